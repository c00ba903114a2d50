"""Reachability (M42, M44), which never walks trails, against a walk of all of them."""

import random
import sys
from collections import defaultdict

import pytest
from moon21.boards import scatter_tiles, scatter_tokens, trails

from spacetable.games.moon21.rules import track
from spacetable.games.moon21.rules.board import starting_board
from spacetable.games.moon21.rules.components import LB, SP
from spacetable.games.moon21.rules.hexes import HEXES, HOME_HEXES, base_stop
from spacetable.games.moon21.rules.tiles import EDGES_OF
from spacetable.games.moon21.rules.trails import entries_avoiding, reach

# The columns round the Space Port, with both double cities and four local bases.
MIDDLE = [place.index for place in HEXES if place.name[0] in "CDEFG"]


def dense_board(seed):
    chance = random.Random(seed)
    places = chance.sample(MIDDLE, len(MIDDLE))
    board = scatter_tiles(starting_board(), chance, places, upgrades=chance.choice([1, 2, 3, 3]))
    return scatter_tokens(board, chance, range(7), chance.randrange(12)), chance.randrange(4)


def walked(board, corporation, base, barred=frozenset()):
    arrivals = defaultdict(int)
    stops = 0
    for trail in trails(board, corporation, base_stop(corporation, base), barred=barred):
        place, edge, stop = trail[-1]
        arrivals[place] |= 1 << edge
        stops |= 0 if stop is None else 1 << stop
    return arrivals, stops


def uses_new_track(board, corporation, base, place, face):
    """M44 as written: with the tile in place, a trail includes a whole piece that qualifies."""
    if base == LB and place == HOME_HEXES[corporation]:
        return True
    old = board.face(place)
    for trail in trails(board.with_tile(place, face), corporation, base_stop(corporation, base)):
        if trail[-1][0] == place and trail[-1][2] is not None:
            return True
        if not face.cities and len(trail) > 1 and trail[-2][0] == place:
            entry, far = trail[-2][1], (trail[-1][1] + 3) % 6
            if not old.links[entry] >> far & 1:
                return True
    return False


@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in range(0, 300, 50)], ids=str)
def test_reach_is_where_some_trail_goes(seeds):
    for seed in seeds:
        board, corporation = dense_board(seed)
        for base in (LB, SP):
            found = reach(board, corporation, base)
            assert (found.arrivals, found.stops) == walked(board, corporation, base), seed


@pytest.mark.parametrize("seed", range(20))
def test_reach_can_leave_one_side_unused(seed):
    board, corporation = dense_board(seed)
    for place in random.Random(seed).sample(MIDDLE, 4):
        for edge in EDGES_OF[board.face(place).exits]:
            side = frozenset((place, HEXES[place].neighbours[edge]))
            found = reach(board, corporation, SP, place * 6 + edge)
            assert (found.arrivals, found.stops) == walked(board, corporation, SP, frozenset([side]))
            assert entries_avoiding(board, corporation, SP, place * 6 + edge) == found.arrivals.get(place, 0)


@pytest.mark.parametrize("seed", range(12))
def test_a_lay_is_connected_when_some_trail_uses_its_new_track(seed):
    chance = random.Random(seed)
    board = scatter_tiles(starting_board(), chance, chance.sample(MIDDLE, len(MIDDLE) - 3), upgrades=1)
    corporation = chance.randrange(4)
    for place in MIDDLE:
        for face in board.successors(place):
            if not face.exits & HEXES[place].closed:
                for base in (LB, SP):
                    expected = uses_new_track(board, corporation, base, place, face)
                    assert track.is_connected(board, corporation, base, place, face) == expected


@pytest.mark.parametrize("seed", range(5))
def test_pitfall_13_reach_on_the_fullest_board_takes_work_in_proportion_to_the_map(seed):
    board = scatter_tiles(starting_board(), random.Random(seed), range(len(HEXES)), upgrades=3)
    calls = []
    before = sys.getprofile()
    sys.setprofile(lambda frame, event, argument: calls.append(event == "call"))  # none, once compiled
    try:
        found = reach(board, 0, SP)
    finally:
        sys.setprofile(before)
    assert len(found.arrivals) > len(HEXES) // 2
    assert sum(calls) < 100 * len(HEXES)
