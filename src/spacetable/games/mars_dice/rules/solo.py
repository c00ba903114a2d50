"""The solo game: its starting tiles, its timer and its end (D55, D57, D58, D60)."""

from typing import Final

from spacetable.games.mars_dice.rules import placing
from spacetable.games.mars_dice.rules.content import TRACKS, Content
from spacetable.games.mars_dice.rules.position import EXPIRED, NOBODY, Position
from spacetable.games.mars_dice.rules.tasks import NO_CAUSE, Task

SOLO_TILES: Final[list[str]] = ["city", "ocean", "greenery"]
SOLO_TURNS: Final = 50  # D54
# After these turns of a solo game, the milestone in each slot is gone (D58).
SOLO_DEADLINES: Final[list[int]] = [16, 20, 24]


def starts(content: Content) -> list[list[int]]:
    """D55: each legal city, ocean and greenery."""
    spaces = content.spaces
    return [
        [city, ocean, greenery]
        for city, space in enumerate(spaces)
        if not space.ocean and placing.gives(space, "vp")
        for ocean in space.neighbours
        if spaces[ocean].ocean
        for greenery in space.neighbours
        if not spaces[greenery].ocean and greenery in spaces[ocean].neighbours
    ]


def tile_choices(position: Position, task: Task) -> list[str]:
    place = SOLO_TILES.index(task.effect.subject)
    numbers: set[int] = set()
    for start in starts(position.content):
        if all(position.tiles[number] is not None for number in start[:place]):
            numbers.add(start[place])
    return ["place " + position.content.spaces[number].name for number in sorted(numbers)]


def place_tile(position: Position, task: Task, words: list[str]) -> None:
    placing.put(
        position, Task("space", NOBODY, NO_CAUSE, task.effect), position.content.space_numbers[words[1]]
    )
    if task.effect.subject == SOLO_TILES[-1]:
        position.steps = [1, 1, 1]


def end_turn(position: Position, task: Task) -> None:
    """D57, D58, D60."""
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
