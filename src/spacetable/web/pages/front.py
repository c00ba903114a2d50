"""The front page: start a game, import one, or go on with a saved one."""

from datetime import UTC, datetime
from functools import partial

from babel.dates import format_timedelta
from litestar import Response, get
from litestar.di import NamedDependency
from litestar.params import FromPath

from spacetable.core import documents, languages, registry
from spacetable.core.calculator import HasCalculator
from spacetable.core.game import Game
from spacetable.core.lessons import HasLesson
from spacetable.core.packs import HasWorkshop
from spacetable.core.rulebook import HasRulebook
from spacetable.tables import Host, Summary
from spacetable.web.callers import AnyRequest, owner_of
from spacetable.web.language import language_for, translations_for
from spacetable.web.pages import solo
from spacetable.web.pages.rendering import knowing_browser, page, path_to


def saved_tables(request: AnyRequest, host: Host) -> list[Summary]:
    owner = owner_of(request)
    return [table for table in (host.summaries(owner) if owner else []) if table.game in registry.games()]


def age_of(request: AnyRequest, table: Summary) -> str:
    locale = languages.locale(language_for(request))
    return format_timedelta(table.updated - datetime.now(UTC), add_direction=True, locale=locale)


def _ways_to_learn(request: AnyRequest, game: Game) -> dict[str, object]:
    drawing, words = game.drawing(), translations_for(request, game.name)
    return {
        "lesson": isinstance(game, HasLesson),
        "rulebook": isinstance(drawing, HasRulebook),
        "calculator": isinstance(drawing, HasCalculator) and drawing.calculator().title(words),
        "workshop": isinstance(game, HasWorkshop),
    }


@get("/", sync_to_thread=True)
def front_page(request: AnyRequest, host: NamedDependency[Host]) -> Response[str]:
    covers = registry.from_each_game("drawing", lambda game: game.drawing().cover())
    games = {name: registry.games()[name] for name in covers}
    saved = [table for table in saved_tables(request, host) if table.game in games]
    response = page(
        request,
        "front.html",
        games=games,
        covers=covers,
        saved=saved,
        path_to=path_to,
        age=partial(age_of, request),
        wanted=request.query_params.get("game"),
        learning={name: _ways_to_learn(request, game) for name, game in games.items()},
        deal=request.query_params.get("deal", ""),
        solo_results={name: solo.results(saved, name) for name in games},
        most_bytes=documents.MAX_BYTES,
    )
    return knowing_browser(request, response)


@get("/games/{name:str}/style.css", sync_to_thread=True)
def game_stylesheet(name: FromPath[str]) -> Response[str]:
    return Response(registry.find_game(name).drawing().stylesheet(), media_type="text/css")
