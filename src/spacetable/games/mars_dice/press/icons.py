"""The signs of `drawing.signs` as shapes. Each is 1 high, with (0, 0) at its top left."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations

from spacetable.games.mars_dice.drawing.pictures import PACKAGE, tile_of
from spacetable.games.mars_dice.drawing.signs import Sign
from spacetable.games.mars_dice.press.kit import Kit
from spacetable.games.mars_dice.rules import dice
from spacetable.markup import symbols
from spacetable.markup.artwork import BLACK, DARK, WHITE, Pen, label, moved, shape, stamp
from spacetable.markup.artwork.fonts import font
from spacetable.markup.artwork.shapes import mixed

DICE = {
    "red": "#d8402f",
    "blue": "#2677d6",
    "green": "#2a9150",
    "grey": "#6d7587",
    "yellow": "#f2c230",
    "wild": "#8b4fd8",
}
_ICON_COLOURS = {"temperature": "#c9461a", "air": "#1c8f50", "attack": "#c0271c"}
_ARROWS = {"support": "#ffd45e", "main": "#ff8d82", "free": "#7de08f"}
PLANET_RADIUS = 15
_GAP = 0.12
# Signs are drawn at about their printed size, so that outlines and letters come out right.
_SIZE = 5.0


@dataclass(frozen=True, slots=True)
class Strip:
    shapes: str
    width: float

    def centred(self, x: float, y: float, height: float, room: float = 1000) -> str:
        size = min(height, room / self.width) if self.width else 0
        return moved(self.shapes, x - self.width * size / 2, y - size / 2, size) if size else ""


def glyph(name: str, x: float, y: float, size: float, colour: str) -> str:
    """One of the game's icons, about that centre."""
    shapes = shape("g", str(symbols(PACKAGE, "icons")[name]), fill=colour, fill_rule="evenodd")
    return moved(shapes, x - size / 2, y - size / 2, size / 24)


def tile(pen: Pen, name: str, x: float, y: float, width: float) -> str:
    return moved(pen.art(tile_of(name), width / 97), x, y)


def planet(pen: Pen) -> str:
    """About its centre."""
    marks = "M-12-4q4-5 9-3t8 3q-6 3-11 2zM-3 4q6-3 11 0-3 5-11 0zM-12 3q4 0 6 6-4-1-6-6z"
    night = "M10.61-10.61a15 15 0 0 1-21.22 21.22 19 19 0 0 0 21.22-21.22z"
    return pen.art(
        shape("circle", r=PLANET_RADIUS, fill="#c96c3c")
        + shape("path", d=marks, fill="#a9482a")
        + shape("path", d="M-6.5-13.5a15 15 0 0 1 13 0q-6.5 3.5-13 0z", fill="#f3efe9")
        + pen.ornament(shape("path", d=night, fill="#8f3c26")),
        1,
    )


def row(kit: Kit, signs: Iterable[Sign]) -> Strip:
    return joined([_sign(sign, kit.pen, kit.translations) for sign in signs], _GAP)


def joined(strips: Iterable[Strip], gap: float) -> Strip:
    shapes, x = [], 0.0
    for strip in strips:
        shapes.append(moved(strip.shapes, x, 0))
        x += strip.width + gap
    return Strip("".join(shapes), max(0, x - gap))


def box(kit: Kit, style: str, signs: list[Sign]) -> Strip:
    """One of the boxes of `signs.of_card`."""
    if style == "ribbon":
        band = kit.pen.filled("path", "#c0271c", d="M0 .3h10L8.8 2.5 10 4.7H0L1.2 2.5z")
        points = _figure(signs[0][1], 5, 4, kit.pen.ink(WHITE), 6)
        return _shrunk(band + points, 10)
    inside = row(kit, signs)
    if style != "production":
        return inside
    width = inside.width * _SIZE + 1.6
    frame = kit.pen.filled("rect", "#c99a6b", "#7a4c2a", 0.35, y=-0.65, width=width, height=6.3, rx=1.1)
    return _shrunk(frame + moved(inside.shapes, 0.8, 0, _SIZE), width)


def _figure(text: str, x: float, size: float, colour: str, room: float) -> str:
    if text == "*":  # the font's is small, and sits high
        return label(text, x, 2.5 + size * 0.27, size * 1.5, colour, weight=BLACK)
    return label(text.replace("-", "−"), x, 2.5, size, colour, room=room, weight=BLACK)


def _shrunk(shapes: str, width: float) -> Strip:
    return Strip(moved(shapes, 0, 0, 1 / _SIZE), width / _SIZE)


@lru_cache(maxsize=1024)
def _sign(sign: Sign, pen: Pen, translations: NullTranslations) -> Strip:
    kind, what = sign
    match kind:
        case "die" | "rolled":
            return _shrunk(stamp(_die(what, kind == "rolled", pen)), _SIZE)
        case "icon":
            return _shrunk(stamp(glyph(what, 2.5, 2.5, 4.8, pen.ink(_ICON_COLOURS.get(what, DARK)))), _SIZE)
        case "tile":
            return _shrunk(tile(pen, what, 2.6, 2.5, 5.2), 5.2)
        case "vp":
            medal = pen.filled("circle", "#7a4d18", "#e0a93c", 0.4, cx=2.5, cy=2.5, r=2.35)
            return _shrunk(medal + _figure(what, 2.5, 3.6, pen.ink(WHITE), 3.6), _SIZE)
        case "text":
            width = font(BLACK).width(what) * 4.2
            return _shrunk(_figure(what, width / 2, 4.2, DARK, width * 1.5), width)
    pgettext = translations.pgettext
    letter = {
        "support": pgettext("one letter for a support action", "S"),
        "main": pgettext("one letter for a main action", "M"),
        "free": pgettext("one letter for a free action", "F"),
    }[kind]
    arrow = pen.filled("path", _ARROWS[kind], DARK, d="M.1.7h3.9V0l2.6 2.5L4 5v-.7H.1z")
    return _shrunk(arrow + label(letter, 2.5, 2.5, 3.4, weight=BLACK), 6.7)


def _die(name: str, rolled: bool, pen: Pen) -> str:
    family = dice.COLOURS[dice.SYMBOL_OF[name] // 3] if name in dice.RESOURCES else name
    colour = DICE.get(family, WHITE)
    edge = mixed(colour, DARK, 0.25 if pen.save_ink and family in DICE else 0.5)
    ink = DARK if family == "yellow" or family not in DICE else edge if pen.save_ink else WHITE
    body = pen.box(0.1, 0.1, 4.8, 4.8, colour, 2.4 if name == "wild" else 1.05, edge)
    if name in symbols(PACKAGE, "icons"):
        return body + glyph(name, 2.5, 2.5, 3.7, ink)
    face = "roll" if rolled else "chosen"
    if name not in dice.COLOURS:
        return body + glyph(face, 2.5, 2.5, 3.4, ink)
    # The colour's common resource tells it apart in black and white.
    common = dice.RESOURCES[dice.COLOURS.index(name) * 3]
    badge = pen.disc(3.75, 3.75, 1.4, WHITE, edge) + glyph(common, 3.75, 3.75, 2.05, mixed(colour, DARK, 0.5))
    return body + glyph(face, 2.05, 2.05, 2.9, ink) + badge
