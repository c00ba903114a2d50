"""The rulebook's pictures, drawn by the table's own templates."""

from gettext import NullTranslations

from spacetable.core.drawing import Scene
from spacetable.core.rulebook import Illustration
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.drawing import panels
from spacetable.games.mars_dice.drawing.deeds import Deed
from spacetable.games.mars_dice.drawing.desk import Desk
from spacetable.games.mars_dice.drawing.rulebook import examples
from spacetable.games.mars_dice.drawing.rulebook.examples import example
from spacetable.games.mars_dice.drawing.signs import Sign
from spacetable.games.mars_dice.rules import dice, scoring
from spacetable.games.mars_dice.rules.state import MarsState


def _desk(state: MarsState, translations: NullTranslations) -> Desk:
    return Desk(Scene(state, 0, True, {}, (), (), translations))


def _draw(desk: Desk, figure: str, *arguments: object) -> str:
    return desk.render("figures.html", figure=figure, arguments=arguments, **panels.values(desk)).strip()


def pieces(figure: str, *arguments: object) -> Illustration:
    """A figure that needs no particular position."""
    return lambda translations: _draw(_desk(examples.blank(), translations), figure, *arguments)


def cards(*ids: str) -> Illustration:
    return pieces("cards", ids)


def icons(*signs: Sign, box: str = "") -> Illustration:
    return pieces("row", signs, box)


def aid(translations: NullTranslations) -> str:
    return _desk(examples.blank(), translations).render("aid_sections.html", seats=0)


def planet(translations: NullTranslations) -> str:
    return _draw(_desk(examples.middle_game(), translations), "planet")


def paying(translations: NullTranslations) -> str:
    return _draw(_desk(example(holds="heat water steel wild", hand="R10 G11 G20"), translations), "holding")


def production(translations: NullTranslations) -> str:
    state = example("start", holds="event oxygen plant plant credit", played="K2")
    after = state.clone()
    for move in ("produce", "return event", "return credit"):
        after.apply(move)
    kept = after.view(0)["players"][0]["dice"]
    after.apply("done")
    return _draw(_desk(state, translations), "producing", kept, after.view(0)["players"][0]["dice"])


def placing(tile: str) -> Illustration:
    """Where the standard action could put its tile."""

    def draw(translations: NullTranslations) -> str:
        tiles = examples.GREEN_NORTH if tile == "city" else examples.NORTH
        desk = _desk(example(holds="wild " * 4, tiles=tiles), translations)
        return _draw(desk, "north", Deed(desk, tile).pay().spaces())

    return draw


def solo_start(translations: NullTranslations) -> str:
    return _draw(_desk(example(tiles={"city": "B3", "ocean": "A3", "greenery": "A2"}), translations), "north")


def awards(translations: NullTranslations) -> str:
    counts = {"heat": [5, 2, 2], "titanium": [4, 4, 2], "animal": [0, 3, 0]}
    races = [(name, each, scoring.award_for(each, dice.SYMBOL_OF[name])) for name, each in counts.items()]
    return pieces("awards", races)(translations)


def ratings(translations: NullTranslations) -> str:
    return pieces("ratings", content_sets.shipped_sheets(examples.SETUP.rules)["ratings"])(translations)
