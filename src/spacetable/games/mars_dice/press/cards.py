"""Projects, bonus cards and corporations."""

import re
from collections import Counter
from functools import lru_cache

from spacetable.core.errors import N_
from spacetable.core.packs import Row
from spacetable.core.press import Piece
from spacetable.games.mars_dice.drawing import signs
from spacetable.games.mars_dice.drawing.pictures import picture_of
from spacetable.games.mars_dice.press import icons
from spacetable.games.mars_dice.press.icons import Strip
from spacetable.games.mars_dice.press.kit import NIGHT, PALE, PAPER, Kit
from spacetable.games.mars_dice.rows import Reader
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import BONUS, CORPORATION, PROJECT, Card
from spacetable.markup.artwork import BLACK, DARK, WHITE, Pen, cropped, fit, label, moved, paragraph, shape
from spacetable.markup.artwork.lettering import LEFT, RIGHT
from spacetable.markup.artwork.ornaments import stars

WIDTH, HEIGHT = 55.0, 77.0
_EDGE = 3.0
_INNER = WIDTH - 2 * _EDGE
_TEXT_WIDTH = _INNER - 3
_PICTURE_TOP, _PANEL_BOTTOM = 19.0, 71.0
_TALLEST_PICTURE = 25.0
# A height for the picture, and the size of text that is worth lowering it for.
_SQUEEZES = ((20.0, 2.8), (16.0, 2.5), (7.0, 2.2))
_SIGN, _SIGN_LINE = 5.8, 1.4
_MOST_DICE_IN_A_ROW = 7
_SENTENCE_END = re.compile(r"(?<=\.) ")
_FAMILIES = {"green": "#56c271", "red": "#ff7666", "blue": "#5aa9ff", "": "#bd93ff"}
# Translators: at the foot of a printed card.
_COLOURS = {"green": N_("Green card"), "red": N_("Red card"), "blue": N_("Blue card")}
_KINDS = {PROJECT: N_("Project"), BONUS: N_("Bonus card"), CORPORATION: N_("Corporation")}
_BACKS = {PROJECT: "#17336e", BONUS: "#7a1c1c", CORPORATION: "#45257a"}


def card(kit: Kit, row: Row) -> Piece:
    choices = {"Kind": _KINDS, "Colour": _COLOURS}  # which may be half typed
    cells = {column: text for column, text in row.items() if text in choices.get(column, (text,))}
    unread: list[str] = []
    made = Reader(kit.tiles, lambda _row, column, _reason: unread.append(column)).card(0, cells)
    back = _back(kit.gettext(_KINDS[made.kind]), _BACKS[made.kind], kit.pen)
    return Piece(made.id, WIDTH, HEIGHT, _face(kit, made, "Cost" in unread), back)


def _face(kit: Kit, card: Card, cost_is_unread: bool) -> str:
    _, pen, family = kit.gettext, kit.pen, _FAMILIES[card.colour]
    boxes, boxes_height = _boxes(kit, card)
    room = _PANEL_BOTTOM - _PICTURE_TOP - boxes_height - 3
    words = tuple(_SENTENCE_END.split(kit.words.text(card)))

    text = fit(words, _TEXT_WIDTH, room - _TALLEST_PICTURE, 3.3)
    for lowest, size in _SQUEEZES:
        if text.size < size:
            text = fit(words, _TEXT_WIDTH, room - lowest, size)
    picture = min(_TALLEST_PICTURE, room - text.height)
    panel = _PICTURE_TOP + picture
    top = panel + 1.5 + (room - picture - text.height) / 2
    footer = f"{card.id} · {_('Extra cards')}" if card.card_set == "extra" else card.id
    return "".join(
        [
            pen.ground(WIDTH, HEIGHT, NIGHT),
            _cost(kit, card, cost_is_unread) if card.kind == PROJECT else _kind(kit, card),
            pen.ornament(pen.box(_EDGE, 11, _INNER, _PANEL_BOTTOM - 11, PAPER, 1.6)),
            pen.ornament(pen.box(_EDGE, 11, _INNER, 10, family, 1.6)),
            cropped(_picture(pen, card, picture), _EDGE, _PICTURE_TOP, _INNER, picture),
            _frame(pen, family, panel),
            paragraph(kit.words.title(card), (_EDGE + 1.5, 11.3, _TEXT_WIDTH, 7.4), 4.1, BLACK),
            moved(boxes, WIDTH / 2, top),
            text.at(WIDTH / 2, top + boxes_height),
            label(footer, _EDGE + 0.5, 73.2, 2.1, pen.ink(PALE), room=27, align=LEFT),
            label(_(_COLOURS[card.colour]), WIDTH - 3.5, 73.2, 2.1, pen.ink(family), room=20, align=RIGHT)
            if card.colour
            else "",
        ]
    )


def _frame(pen: Pen, family: str, panel: float) -> str:
    if not pen.save_ink:
        return pen.box(_EDGE, panel - 0.3, _INNER, 0.6, family)
    rules = shape("path", d=f"M{_EDGE} {_PICTURE_TOP}h{_INNER}M{_EDGE} {panel:.2f}h{_INNER}")
    outline = shape("rect", x=_EDGE, y=11, width=_INNER, height=_PANEL_BOTTOM - 11, rx=1.6)
    return shape("g", rules + outline, fill="none", stroke=family, stroke_width=0.4)


def _picture(pen: Pen, card: Card, height: float) -> str:
    scale = max(height / 40, (_INNER + 1) / 96)
    shapes = picture_of(card)
    return moved(pen.art(shapes, scale), WIDTH / 2 - 48 * scale, _PICTURE_TOP + height / 2 - 20 * scale)


def _kind(kit: Kit, card: Card) -> str:
    return label(kit.gettext(_KINDS[card.kind]), WIDTH / 2, 6.4, 3.8, kit.pen.ink(WHITE), room=_INNER)


def _cost(kit: Kit, card: Card, is_unread: bool) -> str:
    names = dice.names(card.cost)
    if not names:
        text = "?" if is_unread else kit.gettext("Costs nothing")
        return label(text, _EDGE, 6.4, 3.4, kit.pen.ink(WHITE), room=_INNER, align=LEFT)
    if len(names) <= _MOST_DICE_IN_A_ROW:
        row, bed = icons.row(kit, [("die", name) for name in names]), False
    else:
        counted = [(("text", f"{count}×"), ("die", name)) for name, count in Counter(names).items()]
        row, bed = icons.row(kit, [sign for pair in counted for sign in pair]), True
    size = min(6.6 - 1.4 * bed, (_INNER - 2 * bed) / row.width)
    under = kit.pen.box(_EDGE, 3, row.width * size + 2, 6.8, PAPER, 1.4) if bed else ""
    return under + moved(row.shapes, _EDGE + bed, 6.4 - size / 2, size)


def _boxes(kit: Kit, card: Card) -> tuple[str, float]:
    """In one or two centred lines, and their height. Too many are left to the text."""
    boxes = [icons.box(kit, style, row) for style, row in signs.of_card(card)]
    if not boxes:
        return "", 0
    lines = [icons.joined(boxes, 0.55)]
    if _size(lines) < 4.4 and len(boxes) > 1:
        cuts = (
            [icons.joined(part, 0.55) for part in (boxes[:cut], boxes[cut:])]
            for cut in range(1, min(len(boxes), 12))
        )
        lines = max(cuts, key=_size)
    size = min(_size(lines), _SIGN if len(lines) == 1 else 4.8)
    if size < 2.6:
        return "", 0
    step = size * _SIGN_LINE
    shapes = "".join(line.centred(0, (place + 0.45) * step, size) for place, line in enumerate(lines))
    return shapes, len(lines) * step + 0.4


def _size(lines: list[Strip]) -> float:
    return _TEXT_WIDTH / max(line.width for line in lines)


@lru_cache(maxsize=32)
def _back(kind: str, colour: str, pen: Pen) -> str:
    """Nothing is near the edge, where a printer's drift would show."""
    x, y = WIDTH / 2, 33
    air = shape("circle", r=17, fill="none", stroke="#7fd4ff", stroke_width=0.35)
    planet = air + icons.planet(pen)
    return (
        pen.ground(WIDTH, HEIGHT, colour)
        + pen.ornament(stars(WIDTH, HEIGHT, 60))
        + moved(planet, x, y)
        + label(kind, x, 60, 5, DARK if pen.save_ink else WHITE, room=42, weight=BLACK)
    )
