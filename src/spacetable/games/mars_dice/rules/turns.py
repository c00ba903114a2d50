"""One turn after another, and the end of the game (D1, D47, D48)."""

from typing import Final

from spacetable.games.mars_dice.rules import solo
from spacetable.games.mars_dice.rules.position import NOBODY, Position
from spacetable.games.mars_dice.rules.tasks import Task

MOST_TURNS: Final = 200


def begin(position: Position, task: Task) -> None:
    position.active = task.seat
    position.turns += 1
    position.readied = []
    position.tell("round" if task.seat == position.deal.first else "turn", task.seat, position.round())
    position.schedule([task.then("start"), task.then("window"), task.then("end_turn")])


def end(position: Position, task: Task) -> None:
    """D1: the turn passes clockwise. D47, D48: two complete parameters leave everyone one more."""
    if position.seats == 1:
        solo.end_turn(position, task)
        return
    if position.last_turns != NOBODY:
        position.last_turns -= 1
    elif position.completed() >= 2 or position.turns >= MOST_TURNS * position.seats:
        position.last_turns = position.seats
        position.tell("last_turns", task.seat)
    following = (task.seat + 1) % position.seats
    position.schedule([Task("begin_turn" if position.last_turns else "game_over", following)])


def game_over(position: Position, task: Task) -> None:
    position.tell("game_over", task.seat)
