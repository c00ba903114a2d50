"""The game's signs as shapes."""

from collections.abc import Mapping, Sequence
from functools import cache
from gettext import NullTranslations

from spacetable.games.star_architect.drawing.pictures import PACKAGE
from spacetable.markup import environment
from spacetable.markup.artwork import BLACK, DARK, label, moved, shape
from spacetable.markup.artwork.fonts import font

SPACE, WINDOW, PALE, PAPER, BLUE = "#0b1024", "#182142", "#c0c7dd", "#f4f6ff", "#1f5fae"
ON_DARK = {"energy": "#ffa94d", "people": "#68d391", "star": "#ffd75e"}
_ON_LIGHT = {
    "energy": "#d9730d",
    "people": "#1c8f50",
    "card": "#7250d6",
    "star": "#b98700",
    "hazard": "#cf4a1b",
    "ban": "#cf4a1b",
}


@cache
def paths() -> Mapping[str, str]:
    """Each sign's path, in a box of 16 by 16."""
    pieces = environment(PACKAGE, NullTranslations()).get_template("pieces.html").module
    shapes: dict[str, str] = vars(pieces)["shapes"]
    return shapes


def sign(name: str, x: float, y: float, size: float, colour: str = "") -> str:
    """About that centre."""
    path = shape("path", d=paths()[name], fill=colour or _ON_LIGHT.get(name, DARK), fill_rule="evenodd")
    return moved(path, x - size / 2, y - size / 2, size / 16)


def row(words: Sequence[str], x: float, y: float, size: float, room: float) -> str:
    """The signs of `Words.signs`, about that centre."""
    widths = [(1 if word in paths() else font(BLACK).width(word) * 1.15) + 0.22 for word in words]
    size = min(size, room / (sum(widths) or 1))
    shapes, left = [], x - sum(widths) * size / 2
    for word, width in zip(words, widths, strict=True):
        middle = left + width * size / 2
        shapes.append(
            sign(word, middle, y, size)
            if word in paths()
            else label(word, middle, y, size * 1.15, weight=BLACK)
        )
        left += width * size
    return "".join(shapes)
