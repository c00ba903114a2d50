"""One turn after another, and the end of the game (D47, D48, D57 to D60)."""

from typing import Final

from spacetable.games.mars_dice.rules.content import TRACKS
from spacetable.games.mars_dice.rules.position import EXPIRED, NOBODY, Position
from spacetable.games.mars_dice.rules.tasks import Task

MOST_TURNS: Final = 200
SOLO_TURNS: Final = 50
# After these turns of a solo game, the milestone in each slot is gone.
SOLO_DEADLINES: Final[list[int]] = [16, 20, 24]


def begin(position: Position, task: Task) -> None:
    position.active = task.seat
    position.turns += 1
    position.readied = []
    position.tell("round" if task.seat == position.deal.first else "turn", task.seat, position.round())
    position.schedule([task.then("start"), task.then("window"), task.then("end_turn")])


def end(position: Position, task: Task) -> None:
    if position.seats == 1:
        _end_solo_turn(position, task)
        return
    if position.last_turns != NOBODY:
        position.last_turns -= 1
    elif position.completed() >= 2 or position.turns >= MOST_TURNS * position.seats:
        position.last_turns = position.seats
        position.tell("last_turns", task.seat)
    following = (task.seat + 1) % position.seats
    position.schedule([Task("begin_turn" if position.last_turns else "game_over", following)])


def _end_solo_turn(position: Position, task: Task) -> None:
    for slot, milestone in enumerate(position.deal.milestones):
        if position.turns == SOLO_DEADLINES[slot] and position.claims[slot] == NOBODY:
            position.claims[slot] = EXPIRED
            position.tell("expired", task.seat, 0, milestone.id)
    if position.turns == SOLO_TURNS:
        position.schedule([task.then("game_over")])
    else:
        position.schedule([task.then("stop" if position.completed() == len(TRACKS) else "begin_turn")])


def stop_choices(position: Position, task: Task) -> list[str]:
    return ["finish", "done"]


def choose_to_stop(position: Position, task: Task, words: list[str]) -> None:
    position.schedule([task.then("game_over" if words[0] == "finish" else "begin_turn")])


def game_over(position: Position, task: Task) -> None:
    position.tell("game_over", task.seat)
