"""Where track should head: for rich stops that a base cannot reach yet, and for the east-west run."""

from collections.abc import Iterator
from itertools import product
from typing import Final

from spacetable.games.moon21.easy import geography, outlook
from spacetable.games.moon21.easy.surveying import Survey, Way, place_of
from spacetable.games.moon21.rules import revenue, track
from spacetable.games.moon21.rules.components import END_TOKEN_VALUE, LB, SHARES, SP
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import EAST, HEXES, STOP_HEXES, WEST
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.position import Position

# A new stop is counted on for at most this many runs.
RUNS_COUNTED: Final = 3
MOST_LAYS_FOR_A_STOP: Final = 3
LOCAL_BASE_WEIGHT: Final = 0.8
# Early on, a stop that is of no use yet has this part of its value for larger transports.
FOR_LATER: Final = 0.5
# For each stop by which it lies beyond the transports' range.
OUT_OF_RANGE: Final = 0.4
# Rivals' tokens and the tile supply spoil many east-west plans.
EAST_WEST_ODDS: Final = 0.6
HOPED_FOR_SIZE: Final = 6


class Prospect:
    """The next piece of a plan, and its share of what the plan will bring."""

    def __init__(self, piece: int, worth: float) -> None:
        self.piece = piece
        self.worth = worth


def prospects(position: Position, corporation: Corporation, run: Move) -> list[Prospect]:
    """`run` is the best that the corporation can make today."""
    survey = Survey(position, corporation)
    lays = outlook.rounds_left(position) + 1
    found: list[Prospect] = []
    for base in (LB, SP):
        if track.open_bases(position) >> base & 1:
            ways = survey.ways(base, lays + 1)
            found += _east_west(position, corporation, ways)
            if corporation.transports(base):
                found += _new_stops(position, corporation, base, ways, run)
    return found


def _new_stops(
    position: Position, corporation: Corporation, base: int, ways: dict[int, Way], run: Move
) -> Iterator[Prospect]:
    rounds = outlook.rounds_left(position)
    displaced = _weakest_stop(position, corporation, base, run)
    for stop, way in ways.items():
        lays = len(way.missing)
        runs = min(RUNS_COUNTED, rounds + 1 - lays)
        if 0 < lays <= MOST_LAYS_FOR_A_STOP and runs > 0:
            value = geography.lasting_value(position, STOP_HEXES[stop])
            worth = runs * max(value - displaced, value * FOR_LATER if rounds > outlook.GROWING_ROUNDS else 0)
            worth -= sum(
                track.terrain_cost(position, corporation, place_of(piece)) for piece in way.missing[1:]
            )
            for _ in way.stops[max(corporation.transports(base)) - 1 :]:
                worth *= OUT_OF_RANGE
            if worth > 0:
                yield Prospect(way.missing[0], worth / lays * (LOCAL_BASE_WEIGHT if base == LB else 1))


def _weakest_stop(position: Position, corporation: Corporation, base: int, run: Move) -> int:
    """The value of the stop that a new one would displace, or 0 if the transports have room."""
    stops = [
        point >> 1
        for route in run.routes
        if route.base == base
        for point in route.waypoints
        if HEXES[point >> 1].stop_count
    ]
    if len(stops) < sum(corporation.transports(base)):
        return 0
    return min(revenue.current_value(position, place) for place in stops)


def _east_west(position: Position, corporation: Corporation, ways: dict[int, Way]) -> list[Prospect]:
    """The best pair of ways, one to each side of the Moon, that one transport could run."""
    wests = [way for stop, way in ways.items() if WEST >> stop & 1]
    easts = [way for stop, way in ways.items() if EAST >> stop & 1]
    pairs = product(wests, easts)
    plans = [(_crossing_worth(position, corporation, west, east), west, east) for west, east in pairs]
    if not plans:
        return []
    worth, west, east = max(plans, key=lambda plan: (plan[0], plan[1].rank(), plan[2].rank()))
    return [Prospect(way.missing[0], worth) for way in (west, east) if way.missing]


def _crossing_worth(position: Position, corporation: Corporation, west: Way, east: Way) -> float:
    rounds = outlook.rounds_left(position)
    lays = len(west.missing) + len(east.missing)
    stops = sum(1 << stop for stop in {*west.stops, *east.stops})
    size = revenue.size_needed(stops, len(west.stops) + len(east.stops) + 1)
    hoped = HOPED_FOR_SIZE if rounds > outlook.NOTICE else 0
    overlap = (west.hexes & east.hexes).bit_count() > 1
    if overlap or not 0 < lays <= rounds + 2 or size > max((hoped, *outlook.fleet(corporation))):
        return 0
    tokens = (revenue.end_tokens(stops) & revenue.end_tokens_open_to(position, corporation)).bit_count()
    return (tokens * END_TOKEN_VALUE * SHARES + revenue.bonus(stops)) * EAST_WEST_ODDS / (lays + 1)
