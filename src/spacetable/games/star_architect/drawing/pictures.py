"""The cards' pictures."""

from functools import cache
from gettext import NullTranslations

from markupsafe import Markup

from spacetable.games.star_architect.rules.cards import CONTROL, Card
from spacetable.markup import environment, package_text, symbols

PACKAGE = "spacetable.games.star_architect.drawing"
SHEETS = ("compartments", "energy", "events", "heroes")
_NO_WORDS = NullTranslations()


def pictures() -> dict[str, Markup]:
    """Shapes in a box of 64 by 64, by the name in a card's `Picture` column."""
    return symbols(PACKAGE, *SHEETS)


def picture(card: Card) -> Markup:
    """The one that the card names, or else a stand-in that shows its kind and its effect."""
    if card.picture in pictures():
        return pictures()[card.picture]
    if card.kind == CONTROL:
        return pictures()["control-compartment"]
    return _stand_in(card.kind, card.effect or ("bonus" if card.bonus else ""))


@cache
def _stand_in(kind: str, effect: str) -> Markup:
    template = environment(PACKAGE, _NO_WORDS).get_template("stand_in.html")
    return Markup(template.render(kind=kind, effect=effect).replace("\n", ""))


def planet() -> Markup:
    return Markup(package_text(PACKAGE, "art/planet.svg"))
