"""What the coach knows of the Mars dice game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from spacetable.core.coaching import Prospects
from spacetable.core.game import State
from spacetable.core.shortlist import Shortlist
from spacetable.games.mars_dice.knowledge import options
from spacetable.games.mars_dice.knowledge.outlook import Outlook
from spacetable.games.mars_dice.knowledge.prices import steps_to_end, turns_left
from spacetable.games.mars_dice.knowledge.sketch import Sketch
from spacetable.games.mars_dice.rules import sample_records, scoring
from spacetable.games.mars_dice.rules.dice import WILD
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.state import as_mars
from spacetable.games.mars_dice.rules.tasks import Task

# The turns that all seats together have before them at the start.
USUAL_TURNS: Final = 56


class MarsCoaching:
    def __init__(self, odds: Path) -> None:
        self.odds = odds
        self.work = 50_000

    def prospects(self, state: State) -> Prospects:
        position, leads = as_mars(state).position, Shortlist()
        acting = position.tasks[-1].seat
        own = _at_rest(position, acting)
        sketches = [own if seat == acting else _at_rest(own.position, seat) for seat in range(position.seats)]
        for seat, sketch in enumerate(sketches):
            options.add(leads, seat, sketch)
        scores = scoring.totals(own.position)
        turns = sum(turns_left(position, seat) for seat in range(position.seats))
        measures = [[score, *_means(sketch)] for score, sketch in zip(scores, sketches, strict=True)]
        return Prospects(leads, measures, min(1.0, turns / USUAL_TURNS))

    def appraise(self, state: State, moves: Sequence[str]) -> Shortlist:
        position, found = as_mars(state).position, Shortlist()
        task = position.tasks[-1]
        if task.verb != "solo_tile":
            outlook = Outlook(position.copy(), task.seat)
            for move in moves:
                options.add(found, move, Sketch(outlook, move))
        return found

    def first_real_step(self, history: Sequence[str]) -> int:
        hidden = (at for at, step in enumerate(history, 1) if step.startswith(sample_records.HIDDEN))
        return max(hidden, default=0)


def _at_rest(position: Position, seat: int) -> Sketch:
    """With whatever the seat has begun played out. Declining a free action is a move that changes nothing."""
    position = position.copy()
    position.tasks.append(Task("window", seat))
    return Sketch(Outlook(position, seat), "done")


def _means(sketch: Sketch) -> list[float]:
    """Alone, the steps still needed and the dice to pay for them decide the game, whatever the score."""
    purse = sketch.player.purse
    return [steps_to_end(sketch.position), sum(purse) + purse[WILD] + sum(sketch.unrolled), sketch.actions]
