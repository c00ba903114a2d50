"""The cards' pictures. Each sheet in `art/` has one symbol a line."""

import re
from functools import cache

from markupsafe import Markup

from spacetable.markup import package_text

PACKAGE = "spacetable.games.star_architect.drawing"
SHEETS = ("compartments", "energy", "events", "heroes")


@cache
def pictures() -> dict[str, Markup]:
    """Shapes in a box of 64 by 64, by the name in a card's `Picture` column."""
    sheets = "".join(package_text(PACKAGE, f"art/{sheet}.svg") for sheet in SHEETS)
    return {
        name: Markup(shapes) for name, shapes in re.findall('<symbol id="(.+?)".*?>(.*)</symbol>', sheets)
    }


def planet() -> Markup:
    return Markup(package_text(PACKAGE, "art/planet.svg"))
