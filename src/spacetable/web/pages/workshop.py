"""The card workshop's page. The draft is the browser's, and `workshop_actions` does the work on it."""

from collections import defaultdict
from collections.abc import Sequence

from litestar import Response, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from litestar.response import Redirect
from litestar.types import ControllerRouterHandler

from spacetable import packs
from spacetable.core import languages, pack_checks, registry
from spacetable.core.errors import N_
from spacetable.core.game import Game
from spacetable.core.packs import MAX_BYTES, MAX_NAME_LENGTH, HasWorkshop, Keyword, Row, name_column
from spacetable.web.callers import AnyRequest, TheHost
from spacetable.web.language import translations_for
from spacetable.web.pages.rendering import knowing_browser, page

PICTURE = "Picture"
MOST_FACES = 12
STUDY_SIZES = {
    200: N_("A first look, at scores and the length of a game. Too few to judge most cards."),
    1000: N_("Finds cards that are far too strong. Most of the others stay in doubt."),
    4000: N_("Finds a card that adds about 12 wins in a hundred games, and those that are hardly ever used."),
    10_000: N_("Finds a card that adds about 10 wins in a hundred games, and leaves the fewest in doubt."),
}


def games_with_workshops() -> dict[str, Game]:
    return {name: game for name, game in registry.games().items() if isinstance(game, HasWorkshop)}


def find_game(name: str) -> Game:
    if (game := games_with_workshops().get(name)) is None:
        raise NotFoundException
    return game


@get("/workshop", sync_to_thread=True)
def first_workshop(request: AnyRequest, host: TheHost) -> Redirect:
    """That of the first game, or of a table's, whose pack the page then opens."""
    if id := request.query_params.get("table"):
        table = host.table(id)
        return Redirect(f"/workshop/{table.state.setup.game}?table={table.id}")
    return Redirect(f"/workshop/{next(iter(games_with_workshops()), 'none')}")


@get("/workshop/{name:str}", sync_to_thread=True)
def workshop_page(request: AnyRequest, name: FromPath[str]) -> Response[str]:
    game, words = find_game(name), translations_for(request, name)
    workshop, shipped = (
        pack_checks.workshop_of(game),
        pack_checks.to_document(packs.shipped_pack(name))["sheets"],
    )
    keywords: dict[tuple[str, str], list[Keyword]] = defaultdict(list)
    for keyword in workshop.keywords(words):
        keywords[keyword.sheet, keyword.column].append(keyword)
    sheets = [
        {"name": each.name, "key": each.key, "holdsCards": each.holds_cards} for each in workshop.sheets
    ]
    response = page(
        request,
        "workshop.html",
        game=game,
        games=games_with_workshops().values(),
        say=words.gettext,
        sheets=workshop.sheets,
        keywords=dict(keywords),
        name_columns={tag: name_column(tag) for tag in languages.available() if tag != languages.SOURCE},
        picture_column=PICTURE,
        pictures={sheet: _pictures(rows) for sheet, rows in shipped.items()},
        data={"sheets": sheets, "shipped": shipped},
        study_sizes=[(size, languages.number(size, words)) for size in STUDY_SIZES],
        study_powers=STUDY_SIZES,
        player_counts=[(count, count) for count in game.player_counts],
        most_bytes=MAX_BYTES,
        most_faces=MOST_FACES,
        longest_name=MAX_NAME_LENGTH,
    )
    return knowing_browser(request, response)


def _pictures(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(row[PICTURE] for row in rows if PICTURE in row))


PAGES: list[ControllerRouterHandler] = [first_workshop, workshop_page]
