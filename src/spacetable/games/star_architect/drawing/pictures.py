"""The cards' pictures."""

from markupsafe import Markup

from spacetable.markup import package_text, symbols

PACKAGE = "spacetable.games.star_architect.drawing"
SHEETS = ("compartments", "energy", "events", "heroes")


def pictures() -> dict[str, Markup]:
    """Shapes in a box of 64 by 64, by the name in a card's `Picture` column."""
    return symbols(PACKAGE, *SHEETS)


def planet() -> Markup:
    return Markup(package_text(PACKAGE, "art/planet.svg"))
