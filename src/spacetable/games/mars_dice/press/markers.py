"""Milestones, the places for them and the awards, and small markers."""

from collections.abc import Iterator

from spacetable.core.packs import Row
from spacetable.core.press import Piece
from spacetable.games.mars_dice.drawing.words import sentence
from spacetable.games.mars_dice.press import icons
from spacetable.games.mars_dice.press.kit import NIGHT, PAPER, Kit
from spacetable.games.mars_dice.press.tracks import LAP, panel
from spacetable.games.mars_dice.rules.scoring import FIRST_VP, MILESTONE_VP, SECOND_VP
from spacetable.games.mars_dice.rules.setup import AWARDS
from spacetable.games.mars_dice.rules.solo import SOLO_DEADLINES
from spacetable.markup.artwork import BLACK, DARK, WHITE, label, moved, paragraph

_WIDTH, _HEIGHT = 37.0, 24.0
_MARKER = 12.0
_WILDS, _USED_PER_PLAYER = 24, 6
_PLAYERS = ("#e8590c", "#1098ad", "#c2255c", "#495057")


def milestone(kit: Kit, row: Row) -> Piece:
    pen, condition = kit.pen, kit.reader.milestone(row).condition
    text = sentence(kit.words.condition(condition)) if condition.amounts or condition.parts else ""
    footer = row.get("Id", "") + (f" · {kit.gettext('Extra cards')}" if row.get("Set") == "extra" else "")
    face = (
        pen.box(0, 0, _WIDTH, _HEIGHT, PAPER, edge=DARK)
        + pen.box(0, 0, _WIDTH, 8, "#f2c230", edge=DARK)
        + paragraph(kit.name(row), (1.5, 0.5, _WIDTH - 10, 7), 3.6, BLACK)
        + icons.row(kit, [("vp", str(MILESTONE_VP))]).centred(_WIDTH - 4.2, 4, 6)
        + paragraph(text, (1.5, 8.8, _WIDTH - 3, 11.8), 3)
        + label(footer, _WIDTH / 2, _HEIGHT - 1.9, 1.9, "#555555", room=_WIDTH - 3)
    )
    return Piece(row.get("Id", ""), _WIDTH, _HEIGHT, face)


def goals(kit: Kit) -> Piece:
    _, pen = kit.gettext, kit.pen
    shapes = []
    for place, turn in enumerate(SOLO_DEADLINES):
        slot = (
            pen.box(0, 0, _WIDTH + 1, _HEIGHT + 1, PAPER, 1.5, "#a8925f")
            + icons.glyph("milestone", 19, 8, 9, "#a8925f")
            + paragraph(
                _("Solo: remove this milestone after turn {turn}.").format(turn=turn), (2, 14, 34, 9), 2.9
            )
        )
        shapes.append(moved(slot, place * (_WIDTH + 2.5), 0))
    for place in range(AWARDS):
        slot = pen.box(0, 0, 20.5, _HEIGHT + 1, PAPER, 1.5, "#a8925f")
        slot += icons.glyph("award", 10.25, 9, 11, "#a8925f")
        slot += label(f"{FIRST_VP} / {SECOND_VP}", 10.25, 20.5, 4, weight=BLACK)
        shapes.append(moved(slot, 119.5 + place * 22, 0))
    note = _("Three milestones lie on the left, and the three award dice on the right.")
    return panel(kit, _("Milestones and awards"), note, "".join(shapes), _HEIGHT + 1)


def markers(kit: Kit) -> Iterator[Piece]:
    _, pen, middle = kit.gettext, kit.pen, _MARKER / 2

    def marker(name: str, colour: str, shapes: str, copies: int = 1) -> Piece:
        edge = NIGHT if pen.save_ink else WHITE
        face = pen.box(0, 0, _MARKER, _MARKER, colour, edge=edge) + shapes
        return Piece(name, _MARKER, _MARKER, face, copies=copies)

    def pictured(icon: str, colour: str, copies: int = 1) -> Piece:
        return marker(icon, colour, icons.glyph(icon, middle, middle, 8, pen.ink(WHITE)), copies)

    def worded(text: str, colour: str, size: float, copies: int = 1) -> Piece:
        return marker(text, colour, paragraph(text, (0.8, 1, 10.4, 10), size, BLACK, pen.ink(WHITE)), copies)

    yield pictured("wild", icons.DICE["wild"], _WILDS)
    # Translators: a small marker for a blue card whose action has been used, in about 7 letters.
    yield worded(kit.translations.pgettext("marker", "Used"), "#2a5ea8", 3.4, _USED_PER_PLAYER * kit.players)
    yield pictured("temperature", "#c9461a")
    yield pictured("air", "#1c8f50")
    yield pictured("water", "#2677d6")
    # Translators: a small marker that counts the turns of a solo game.
    yield worded(kit.translations.pgettext("marker", "Turn"), NIGHT, 3.4)
    for seat, colour in enumerate(_PLAYERS[: kit.players], 1):
        yield worded(str(seat), colour, 8, 2)
        yield worded(f"+{LAP}", colour, 4.4)
