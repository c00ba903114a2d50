"""The tracks of temperature, oxygen, oceans and VP."""

from collections.abc import Iterator

from spacetable.core.errors import N_
from spacetable.core.packs import Row
from spacetable.core.press import TALLEST, WIDEST, Piece
from spacetable.games.mars_dice.drawing import signs
from spacetable.games.mars_dice.drawing.words import capitalised
from spacetable.games.mars_dice.press import icons
from spacetable.games.mars_dice.press.kit import NIGHT, PAPER, Kit, number
from spacetable.games.mars_dice.rules.solo import SOLO_DEADLINES
from spacetable.markup.artwork import BLACK, WHITE, label, moved, paragraph
from spacetable.markup.artwork.lettering import LEFT, RIGHT
from spacetable.markup.artwork.shapes import mixed

LAP = 100
HEAD, MARGIN = 9.0, 3.0
_STEPS_IN_A_ROW, _STEP_HEIGHT = 11, 21.0
_SCORES_IN_A_ROW, _SCORE_HEIGHT = 10, 12.5
_LOOKS = {
    "temperature": (N_("Temperature"), "#ff7a4d"),
    "oxygen": (N_("Oxygen"), "#5fd07a"),
    "oceans": (N_("Oceans"), "#55b4ff"),
}


def stacked(panels: list[Piece]) -> Iterator[Piece]:
    """Joined into as few boards as pages allow."""
    face, height = "", 0.0
    for each in panels:
        if height + each.height > TALLEST:
            yield Piece(panels[0].name, WIDEST, height, face)
            face, height = "", 0.0
        face, height = face + moved(each.face, 0, height), height + each.height
    yield Piece(panels[0].name, WIDEST, height, face)


def track(kit: Kit, name: str) -> Piece:
    steps = [row for row in kit.rows("tracks") if row.get("Track") == name]
    if name == "vp":
        return _score_track(kit, {number(row, "Value") for row in steps})
    return _steps(kit, name, steps)


def panel(kit: Kit, title: str, note: str, shapes: str, height: float) -> Piece:
    """A strip as wide as the page, with a heading above `shapes`."""
    pen, whole = kit.pen, HEAD + height + MARGIN
    face = (
        pen.box(0, 0, WIDEST, whole, NIGHT, edge=NIGHT)
        + label(title, MARGIN + 0.5, HEAD / 2 + 0.3, 4.6, pen.ink(WHITE), room=48, weight=BLACK, align=LEFT)
        + paragraph(note, (55, 1.2, WIDEST - 58.5, HEAD - 2), 2.9, colour=pen.ink(WHITE), align=RIGHT)
        + moved(shapes, MARGIN, HEAD)
    )
    return Piece(title, WIDEST, whole, face)


def _steps(kit: Kit, name: str, steps: list[Row]) -> Piece:
    title, colour = _LOOKS[name]
    width = (WIDEST - 2 * MARGIN) / min(len(steps), _STEPS_IN_A_ROW)
    shapes = []
    for place, step in enumerate(steps):
        value, bonus = number(step, "Value"), kit.reader.bonus(step)
        reading = {"temperature": signs.degrees(value or 0), "oxygen": f"{value}%"}.get(name, str(value))
        shade = mixed(PAPER, colour, 0.1 + 0.8 * place / len(steps))
        cell = (
            kit.pen.box(0.4, 0, width - 0.8, _STEP_HEIGHT - 0.8, shade, 1.5, colour)
            + label("?" if value is None else reading, width / 2, 3.6, 3.8, room=width - 2, weight=BLACK)
            + icons.row(kit, signs.of_effects(bonus)).centred(width / 2, 9.8, 6, room=width - 2)
            + paragraph(capitalised(kit.words.effects(bonus)), (1, 13.2, width - 2, 6.6), 2.1)
        )
        line, column = divmod(place, _STEPS_IN_A_ROW)
        shapes.append(moved(cell, column * width, line * _STEP_HEIGHT))
    note = kit.gettext("Each step scores 2 VP, or 1 once the track is complete.")
    rows = -(-len(steps) // _STEPS_IN_A_ROW)
    return panel(kit, kit.gettext(title), note, "".join(shapes), rows * _STEP_HEIGHT - 0.8)


def _score_track(kit: Kit, thresholds: set[int | None]) -> Piece:
    _, pen = kit.gettext, kit.pen
    width = (WIDEST - 2 * MARGIN) / _SCORES_IN_A_ROW
    shapes = []
    for score in range(LAP):
        bonus = score in thresholds or score + LAP in thresholds
        colour = "#ff9d8f" if bonus else "#ffe2a3" if score % 5 == 0 else PAPER
        cell = pen.box(0.4, 0, width - 0.8, _SCORE_HEIGHT - 0.8, colour, 1.5, "#a8925f")
        cell += label(str(score), 2, 3.4, 4.2, weight=BLACK, align=LEFT)
        if bonus:
            cell += icons.glyph("card", width - 4.5, 5.4, 6.5, "#7a1c1c")
        if score in SOLO_DEADLINES:
            cell += icons.glyph("milestone", 4, 8, 3.4, NIGHT)
        line, column = divmod(score, _SCORES_IN_A_ROW)
        shapes.append(moved(cell, column * width, line * _SCORE_HEIGHT))
    note = _(
        "A card icon: play a bonus card. A flag: in a solo game, a milestone is removed after that turn."
    )
    return panel(kit, _("Score"), note, "".join(shapes), LAP // _SCORES_IN_A_ROW * _SCORE_HEIGHT - 0.8)
