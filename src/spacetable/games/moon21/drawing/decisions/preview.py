"""A drafted move shown on the map to somebody who cannot make it, as in a review."""

from spacetable.core.errors import IllegalMove
from spacetable.games.moon21.drawing.decisions.sketch import Sketch
from spacetable.games.moon21.drawing.desk import Desk, Overlay
from spacetable.games.moon21.rules import operating_round
from spacetable.games.moon21.rules.hexes import STOP_HEXES
from spacetable.games.moon21.rules.moves import LAB, LAY, RUN, TOKEN, parse
from spacetable.games.moon21.rules.tiles import ROTATIONS


def preview(desk: Desk) -> Overlay:
    if "sketch" in desk.draft and operating_round.wants_run(desk.position):
        return Overlay(routes=Sketch.read(desk).routes)
    text = next((desk.draft[key] for key in ("lay", "token", "lab", "run") if key in desk.draft), "pass")
    try:
        move = parse(text)
    except IllegalMove:
        return Overlay()
    if move.kind not in (LAY, TOKEN, LAB, RUN) or desk.refusal(move) is not None:
        return Overlay()
    if move.kind == LAY:
        return Overlay(picked=move.a, trial=ROTATIONS[move.b][move.c])
    if move.kind == TOKEN:
        return Overlay(picked=STOP_HEXES[move.a], token=move.a)
    return Overlay(picked=move.a) if move.kind == LAB else Overlay(routes=move.routes)
