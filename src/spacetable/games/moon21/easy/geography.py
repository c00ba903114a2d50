"""Rough judgements of places, made before there is track to measure."""

from functools import cache
from typing import Final

from spacetable.games.moon21.rules import revenue
from spacetable.games.moon21.rules.components import BEST_COLOUR
from spacetable.games.moon21.rules.hexes import HEXES, MINERAL_HEXES, NOWHERE
from spacetable.games.moon21.rules.position import Position

NEIGHBOURHOOD: Final = 3


@cache
def distances(start: int) -> dict[int, int]:
    """The steps from one hex to every other."""
    found = {start: 0}
    queue = [start]
    for place in queue:
        for neighbour in HEXES[place].neighbours:
            if neighbour != NOWHERE and neighbour not in found:
                found[neighbour] = found[place] + 1
                queue.append(neighbour)
    return found


def lasting_value(position: Position, place: int) -> float:
    """A stop's value, half as it is and half as its next upgrade will make it."""
    colour = max(0, position.board.face(place).colour)
    later = max(colour, min(colour + 1, BEST_COLOUR[position.phase] + 1, max(BEST_COLOUR.values())))
    return (revenue.stop_value(position, place, colour) + revenue.stop_value(position, place, later)) / 2


def riches_near(position: Position, place: int) -> float:
    steps = distances(place)
    return sum(
        lasting_value(position, mineral) / (steps[mineral] * steps[mineral])
        for mineral in MINERAL_HEXES
        if 0 < steps[mineral] <= NEIGHBOURHOOD
    )
