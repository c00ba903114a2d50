"""The sides of the board, and the tiles that are laid on them."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

from spacetable.core.packs import Row
from spacetable.core.press import TALLEST, WIDEST, Piece
from spacetable.games.mars_dice.drawing import signs
from spacetable.games.mars_dice.drawing.words import capitalised
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.press import icons
from spacetable.games.mars_dice.press.icons import PLANET_RADIUS, planet
from spacetable.games.mars_dice.press.kit import NIGHT, PALE, PAPER, Kit, number
from spacetable.games.mars_dice.rows import side_of, tile_id
from spacetable.games.mars_dice.rules.content import Space
from spacetable.markup.artwork import BLACK, BOLD, DARK, WHITE, cropped, label, moved, paragraph, shape
from spacetable.markup.artwork.lettering import LEFT
from spacetable.markup.artwork.ornaments import stars

# Across the flats of a space.
HEX, _SMALLEST_HEX = 25.0, 18.0
_ROW = math.sqrt(3) / 2
_RIM = 7.5
_TILE_SHARE = 0.96
_RIMS = {"ocean": "#55a8f0", "greenery": "#6cc353", "city": "#9aa3b5"}
_PLACING = re.compile(r"place\s+([\w-]+)")
# Copies of a special tile: for a card that can place it again and again, and in all.
_REPEATS, _MOST_ALIKE = 4, 12
_SIDES = next(option for option in GAME.options if option.name == "board")


def sides(kit: Kit) -> Iterator[Piece]:
    """A board too large for a page comes in parts, to be laid edge to edge."""
    size = _hex_size(kit)
    for name in _SIDES.values:
        if whole := side(kit, str(name), size):
            across, down = math.ceil(whole.width / WIDEST - 1e-6), math.ceil(whole.height / TALLEST)
            width, height = whole.width / across, whole.height / down
            for y, x in product(range(down), range(across)):
                part = moved(
                    cropped(whole.face, x * width, y * height, width, height), -x * width, -y * height
                )
                edge = shape("rect", width=width, height=height, fill="none", stroke=DARK, stroke_width=0.2)
                yield Piece(whole.name, width, height, part + edge)


def _spaces(kit: Kit, name: str) -> list[tuple[float, float, Space]]:
    """Each with its centre, in spaces from the middle of the board."""
    rows = [row for row in _rows(kit, name) if None not in (number(row, "Q"), number(row, "R"))]
    spaces = [(space.q + space.r / 2, space.r * _ROW, space) for space in kit.reader.spaces(rows)]
    if not spaces:
        return []
    xs, ys = [x for x, _, _ in spaces], [y for _, y, _ in spaces]
    return [(x - (min(xs) + max(xs)) / 2, y - (min(ys) + max(ys)) / 2, space) for x, y, space in spaces]


def _rows(kit: Kit, name: str) -> list[Row]:
    return [row for row in kit.rows("boards") if side_of(row) == name]


def _hex_size(kit: Kit) -> float:
    """Both sides have one size, so that the same tiles fit them."""
    spaces = [space for name in _SIDES.values for space in _spaces(kit, str(name))]
    across = max(2 * abs(x) + 1 for x, _, _ in spaces)
    return max(_SMALLEST_HEX, min(HEX, (WIDEST - 2 * _RIM) / across))


def side(kit: Kit, name: str, size: float) -> Piece | None:
    if name not in _SIDES.values or not (spaces := _spaces(kit, name)):
        return None
    pen = kit.pen
    width = max(WIDEST, max(2 * abs(x) + 1 for x, _, _ in spaces) * size + 2 * _RIM)
    height = max(WIDEST, max(2 * abs(y) + 1.2 for _, y, _ in spaces) * size + 4 * _RIM)
    radius = min(width, height) / 2 - 3
    # Translators: {side} is A or B.
    title = kit.gettext("Side {side}").format(side=name.upper())
    shapes = [
        pen.ornament(pen.box(0, 0, width, height, NIGHT) + stars(width, height, 300)),
        pen.ornament(pen.disc(width / 2, height / 2, radius + 1.2, "#3d6f9c")),
        pen.disc(width / 2, height / 2, radius, "#a94e2b"),
        pen.ornament(moved(planet(pen), width / 2, height / 2, radius / PLANET_RADIUS)),
        label(title, 5, 8, 6, pen.ink(WHITE), room=42, weight=BLACK, align=LEFT),
        *(
            moved(_space(kit, space), width / 2 + x * size, height / 2 + y * size, size / HEX)
            for x, y, space in spaces
        ),
    ]
    return Piece(title, width, height, "".join(shapes))


def _hexagon(width: float) -> str:
    x, y = width / 2, width / 4 / _ROW
    return f"M0 {-2 * y:.3f}L{x:.3f} {-y:.3f}V{y:.3f}L0 {2 * y:.3f}L{-x:.3f} {y:.3f}V{-y:.3f}z"


def _space(kit: Kit, space: Space) -> str:
    pen, wet, bonus = kit.pen, space.ocean, space.bonus
    colour, edge = ("#8cc6f5", "#17529f") if wet else ("#e9b183", "#7d371d")
    shapes = [
        pen.filled("path", colour, edge, 0.3 if pen.save_ink else 0.6, d=_hexagon(HEX - 0.8)),
        label(space.name, 0, -10.2, 2.3, pen.ink(edge), room=8),
        icons.row(kit, signs.of_effects(bonus)).centred(0, -2.4, 7.5, room=20),
        paragraph(capitalised(kit.words.effects(bonus)), (-10, 2.2, 20, 5.6), 2.1),
    ]
    if wet:
        waves = "M-4.5 10q1.5-1.8 3 0t3 0 3 0"
        shapes.append(shape("path", d=waves, fill="none", stroke=edge, stroke_width=0.5))
        shapes.append(shape("path", d=_hexagon(HEX - 2.6), fill="none", stroke=edge, stroke_width=0.2))
    return "".join(shapes)


def tiles(kit: Kit) -> Iterator[Piece]:
    size = _hex_size(kit)
    oceans = sum(row.get("Track") == "oceans" for row in kit.rows("tracks")) - 1
    land = max(sum(not row.get("Ocean") for row in _rows(kit, str(name))) for name in _SIDES.values)
    # Cities never touch, so they can take about a third of the land.
    for name, copies in (
        ("ocean", oceans),
        ("greenery", math.ceil(land * 0.75)),
        ("city", math.ceil(land * 0.4)),
    ):
        yield _tile(kit, name, "", size, copies)
    placed = _placings(kit)
    for row in kit.rows("tiles"):
        yield special_tile(kit, row, size, min(max(1, placed[tile_id(row)]), _MOST_ALIKE))


def special_tile(kit: Kit, row: Row, size: float, copies: int = 1) -> Piece:
    return _tile(kit, tile_id(row), kit.name(row), size, copies)


def _placings(kit: Kit) -> Counter[str]:
    """How often cards may place each tile."""
    placed: Counter[str] = Counter()
    for card in kit.rows("cards"):
        for column, times in (("On play", 1), ("Actions", _REPEATS), ("Triggers", _REPEATS)):
            placed.update(_PLACING.findall(card.get(column, "").lower()) * times)
    return placed


def _tile(kit: Kit, name: str, title: str, size: float, copies: int) -> Piece:
    width = size * _TILE_SHARE
    shapes = icons.tile(kit.pen, name, 0, 0, width)
    if kit.pen.save_ink:
        rim = _RIMS.get(name, "#a9713f")
        shapes += shape("path", d=_hexagon(width * 0.95), fill="none", stroke=rim, stroke_width=width * 0.04)
    if title:
        plate = kit.pen.box(-9, 4.4, 18, 4.2, PAPER, 1, PALE) + paragraph(
            title, (-8.6, 4.4, 17.2, 4.2), 2.3, BOLD
        )
        shapes += moved(plate, 0, 0, size / HEX)
    height = width / _ROW
    return Piece(title or name, width, height, moved(shapes, width / 2, height / 2), copies=copies)
