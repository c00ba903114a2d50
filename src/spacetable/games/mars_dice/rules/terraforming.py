"""Points, and the three parameters (D34 to D36)."""

from typing import Final

from spacetable.games.mars_dice.rules import triggers
from spacetable.games.mars_dice.rules.content import TRACKS
from spacetable.games.mars_dice.rules.counting import amount_of
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.tasks import Task, resolving

STEP_VP: Final = 2
COMPLETED_VP: Final = 1


def score(position: Position, task: Task) -> None:
    """Also a green ribbon (D30)."""
    points = amount_of(position, task)
    if points:
        position.players[task.seat].vp += points
        position.tell("scored", task.seat, points)


def raise_by_steps(position: Position, task: Task) -> None:
    """The effects `temperature` and `oxygen`."""
    position.schedule([task.then("step", TRACKS.index(task.verb))] * amount_of(position, task))


def step(position: Position, task: Task) -> None:
    """D34, D35, D36. `number` is the track."""
    track, name = task.number, TRACKS[task.number]
    if position.complete(track):
        position.players[task.seat].vp += COMPLETED_VP
        position.tell("topped_up", task.seat, COMPLETED_VP, name)
        return
    position.steps[track] += 1
    position.players[task.seat].vp += STEP_VP
    scale = position.content.tracks[track]
    position.tell("raised", task.seat, scale.values[position.steps[track]], name)
    bonus = resolving(scale.bonuses[position.steps[track]], task.seat, task.cause)
    position.schedule(bonus + triggers.set_off(position, task, "raise", [name]))
