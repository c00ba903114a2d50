"""A piece as an SVG image of its own, for a page."""

import re
from html import escape, unescape

from spacetable.core import registry
from spacetable.core.packs import MAX_CELL_LENGTH, Sheets
from spacetable.core.press import Piece
from spacetable.markup.artwork.fonts import UNITS, font
from spacetable.packs.printing.orders import Order, job_for, press_of

# As `artwork.lettering` writes it.
TEXT = re.compile(
    r'<text x="(.+?)" y="(.+?)" font-size="(.+?)" font-weight="(.+?)" fill="(.+?)">(.*?)</text>'
)


def face(
    game: str, sheets: Sheets, sheet: str, row: int, language: str = "en", save_ink: bool = False
) -> str:
    """What a row is printed on, or nothing if it has no picture. The sheets may have any faults."""
    found = registry.find_game(game)
    job = job_for(found, Order(language, save_ink=save_ink))
    cells = {column: text[:MAX_CELL_LENGTH] for column, text in sheets[sheet][row].items() if text}
    piece = press_of(found).preview(sheets, sheet, cells, job)
    return image(piece) if piece else ""


def image(piece: Piece) -> str:
    """Letters become outlines, so that they look as they will in print with no font to load."""
    said = escape(" ".join(unescape(line[-1]) for line in TEXT.findall(piece.face)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {piece.width:g} {piece.height:g}" role="img" '
        f'aria-label="{said}"><rect width="{piece.width:g}" height="{piece.height:g}" fill="#fff"/>'
        f"{TEXT.sub(_outlines, piece.face)}</svg>"
    )


def _outlines(line: re.Match[str]) -> str:
    x, y, size, weight, colour, text = line.groups()
    letters, scale = font(int(weight)), float(size) / UNITS
    paths, pen = [], 0.0
    for char in unescape(text):
        if outline := letters.outline(char):
            paths.append(f'<path transform="translate({pen * UNITS:.0f})" d="{outline}"/>')
        pen += letters.width(char)
    return f'<g fill="{colour}" transform="matrix({scale:.4g} 0 0 {-scale:.4g} {x} {y})">{"".join(paths)}</g>'
