"""The moves worth weighing."""

from typing import Final

from spacetable.core.shortlist import Shortlist, only
from spacetable.games.mars_dice.knowledge import features, habits
from spacetable.games.mars_dice.knowledge.outlook import Outlook
from spacetable.games.mars_dice.knowledge.prices import steps_to_end
from spacetable.games.mars_dice.knowledge.sketch import Sketch
from spacetable.games.mars_dice.rules.dice import COLOURS, SYMBOL_OF
from spacetable.games.mars_dice.rules.position import Position

# Of the many ways to place a tile, to pay or to turn a die, only the likeliest are described.
MOST_ALIKE: Final = 4
CLOSING_STEPS: Final = 3
# Each move's description goes through all the goals. Only a pack's hand of hundreds makes this many pairs.
MOST_PAIRS: Final = 40_000
FEW_MOVES: Final = 16


def shortlist(position: Position, moves: list[str]) -> Shortlist:
    task = position.tasks[-1]
    if task.verb == "pay":
        moves = [move for move in moves if move.count("wild") == moves[0].count("wild")]
    if len(moves) == 1:
        return only(moves[0])
    if task.verb == "order":
        return only("resolve")  # cards are written in an order that works
    if task.verb == "stop" or (task.verb == "keep" and habits.dice_too_many(position, task.seat) <= 0):
        return only("done")
    outlook = Outlook(position.copy(), task.seat)
    if task.verb == "solo_tile" or (task.verb == "keep" and habits.dice_too_many(position, task.seat) > 1):
        return only(habits.answer(outlook, position, task))
    found = Shortlist()
    for move in _thinned(outlook, _likeliest(outlook, moves)):
        add(found, move, Sketch(outlook, move))
    return found


def add(found: Shortlist, entry: object, sketch: Sketch) -> None:
    found.add_row(entry, features.describe(sketch, found.features))


def idle_move(position: Position, root: Position) -> str | None:
    """Until the end is near, rivals hardly touch a seat's plans, so in a playout they only take dice."""
    verb, most = position.tasks[-1].verb, max(position.pool)
    if steps_to_end(root) <= CLOSING_STEPS or not most:
        return None
    if verb == "start" or verb == "main":
        return "take " + COLOURS[position.pool.index(most)]
    return "done" if verb == "window" else None


def _likeliest(outlook: Outlook, moves: list[str]) -> list[str]:
    position = outlook.position
    kept: list[str] = []
    alike: list[tuple[float, str]] = []
    for move in moves:
        if not move.startswith(("turn ", "pay ", "place ")):
            kept.append(move)
        elif not _is_idle_turn(outlook, move):
            alike.append((-habits.appeal(outlook, position, position.tasks[-1], move), move))
    alike.sort()
    return kept + [each[1] for each in alike[:MOST_ALIKE]] or moves


def _thinned(outlook: Outlook, moves: list[str]) -> list[str]:
    """The first and last moves are the ones that name no card."""
    if len(moves) <= FEW_MOVES:
        return moves
    most = max(FEW_MOVES, MOST_PAIRS // len(outlook.goals(outlook.position)))
    return moves if len(moves) <= most else moves[: most // 2] + moves[len(moves) - most // 2 :]


def _is_idle_turn(outlook: Outlook, move: str) -> bool:
    if not move.startswith("turn "):
        return False
    face = SYMBOL_OF[move.split()[2]]
    return not outlook.demand.wants(face, outlook.position.players[outlook.seat].purse[face])
