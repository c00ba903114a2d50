"""The printed typeface: its files, and its letters' widths and outlines."""

import threading
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

REGULAR, BOLD, BLACK = 400, 700, 900
_STYLES = {REGULAR: "Regular", BOLD: "Bold", BLACK: "Black"}
UNITS = 1000
CAP_HEIGHT = 0.66
NO_BREAK_SPACE = "\xa0"
_MISSING = ".notdef"
_reading = threading.Lock()  # fontTools reads a file's tables only as they are used


def font_file(weight: int) -> str:
    return str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{_STYLES[weight]}.ttf")


class Font:
    """Lengths are for a size of 1. A character that the font lacks is a crossed box."""

    def __init__(self, weight: int) -> None:
        from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

        font = TTFont(font_file(weight))
        self._glyphs = font.getGlyphSet()
        self._names: dict[str, str] = {chr(code): name for code, name in font.getBestCmap().items()}
        self._widths: dict[str, float] = {
            char: font["hmtx"][name][0] / UNITS for char, name in self._names.items()
        }
        self._box_width: float = font["hmtx"][_MISSING][0] / UNITS
        self._outlines: dict[str, str] = {}

    def has(self, char: str) -> bool:
        return char in self._names

    def width(self, text: str) -> float:
        return sum(self._widths.get(char, self._box_width) for char in text)

    def outline(self, char: str) -> str:
        """An SVG path in `UNITS`, with y upward."""
        from fontTools.pens.svgPathPen import SVGPathPen  # type: ignore[import-untyped]

        name = self._names.get(char, _MISSING)
        with _reading:
            if name not in self._outlines:
                pen = SVGPathPen(self._glyphs, ntos=lambda number: str(round(number)))
                self._glyphs[name].draw(pen)
                self._outlines[name] = pen.getCommands()
        return self._outlines[name]


@cache
def font(weight: int) -> Font:
    return Font(weight)


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    """On one line, with accents joined to their letters, and nothing that XML forbids."""
    return "".join(map(_printable, unicodedata.normalize("NFC", text))).strip()


def _printable(char: str) -> str:
    if char.isprintable() or char == NO_BREAK_SPACE:
        return char
    if char.isspace():
        return " "
    return "" if unicodedata.category(char) == "Cf" else "\N{REPLACEMENT CHARACTER}"
