"""The route search against brute force, and its limits."""

import random
from itertools import pairwise, product

import pytest
from moon21.boards import scatter_tiles, scatter_tokens, trails
from moon21.positions import EAST_WEST, TERMINAL_EAST, operating

from spacetable.games.moon21.rules import routes
from spacetable.games.moon21.rules.components import LB, SP
from spacetable.games.moon21.rules.hexes import EAST, HEXES, STOP_COUNT, STOP_HEXES, WEST, base_stop
from spacetable.games.moon21.rules.moves import Route
from spacetable.games.moon21.rules.route_search import best_runs
from spacetable.games.moon21.rules.tiles import PRINTED

SEEDS = range(80)
CROWDED_SEED = 6
AIMS = {
    "total": lambda takings: (takings.total, takings.payout),
    "payout": lambda takings: (takings.payout, takings.total),
    "treasury": lambda takings: (takings.treasury, takings.total),
    "end_tokens": lambda takings: (takings.end_tokens.bit_count(), takings.total),
}
# Random track seldom crosses the map, so each position starts from some of these.
TRUNKS = [
    EAST_WEST,
    TERMINAL_EAST,
    "E9-D8-C9-B8-B6-A5",
    "E9-D10-C11-C13-B14",
    "I11-H10-G9-F8-E9",
    "I11-I9-J8-K7-K5-K3-K1",
    "E9-E7-E5a-D4-C3-B4-B2",
    "I11-H12-G13a-F12-E11-E9",
]
FLEETS = [
    (),
    (2,),
    (3,),
    (5,),
    (10,),
    (2, 2),
    (2, 3),
    (3, 3),
    (2, 4),
    (3, 4),
    (4, 4),
    (3, 5),
    (5, 6),
    (4, 10),
]


def small_position(seed):
    chance = random.Random(seed)
    fleet = [f"{base}{size}" for base in ("LB", "SP") for size in chance.choice(FLEETS)] or ["SP3"]
    position = operating(
        "run",
        seed=seed,
        phase=chance.choice([3, 5, 10]),
        transports={"LG": " ".join(fleet)},
        track=" ".join(chance.sample(TRUNKS, chance.randint(2, 4))),
        end_tokens={"LG": chance.choice(["", "", "SW", "NW SE"])},
        lab=chance.choice([None, "F8", "E5", "I11"]),
    ).position
    built = [place for place in HEXES if position.board.face(place.index).tile != PRINTED]
    near = sorted({other for place in built for other in place.neighbours if other >= 0})
    board = scatter_tiles(position.board, chance, chance.sample(near, 14), upgrades=1)
    position.board = scatter_tokens(board, chance, [position.queue[0]] * 3 + [0, 1], 14)
    return position


def waypoint(place, stop):
    return place * 2 + (0 if stop is None else stop - HEXES[place].first_stop)


def every_path(position, corporation, most_stops):
    """Every trail between two stops that includes one of the corporation's tokens, one way round."""
    for start in range(STOP_COUNT):
        for trail in trails(position.board, corporation.index, start, most_stops):
            stops = [start] + [stop for _, _, stop in trail if stop is not None]
            is_route = trail[-1][2] is not None and stops[-1] > start
            if is_route and any(position.board.has_token(corporation.index, stop) for stop in stops):
                yield (waypoint(STOP_HEXES[start], start), *(waypoint(at, stop) for at, _, stop in trail))


def every_run(position, corporation):
    """Every legal set. A base's routes are legal on their own, so the two bases are listed apart."""
    paths = list(every_path(position, corporation, max(corporation.at_home + corporation.at_port) + 1))
    by_base = []
    for base in (LB, SP):
        choices = [
            [None] + [Route(base, size, path) for path in paths] for size in corporation.transports(base)
        ]
        sets = (tuple(filter(None, chosen)) for chosen in product(*choices))
        by_base.append([each for each in sets if routes.refusal(position, corporation, each) is None])
    sides = {each: sides_of(each) for sets in by_base for each in sets}
    return [home + port for home, port in product(*by_base) if sides[home].isdisjoint(sides[port])]


def sides_of(run):
    hexes = [[point >> 1 for point in route.waypoints] for route in run]
    return {frozenset(pair) for path in hexes for pair in pairwise(path)}


def worth(position, run, aim):
    assert routes.refusal(position, position.acting(), run) is None
    return AIMS[aim](routes.takings(position, position.acting(), run))


def worths(position, best):
    return {aim: worth(position, getattr(best, aim).routes, aim) for aim in AIMS}


def crowded_position():
    """Four large transports on a map with a great many routes."""
    position = operating("run", phase=10, transports={"LG": "LB6 LB10 SP6 SP10"}, track=EAST_WEST).position
    position.board = scatter_tiles(position.board, random.Random(CROWDED_SEED), range(len(HEXES)), upgrades=1)
    return position


@pytest.mark.parametrize("seed", SEEDS)
def test_pitfall_11_each_best_run_equals_brute_force_with_and_without_tolls(seed):
    position = small_position(seed)
    corporation = position.acting()
    everything = [routes.takings(position, corporation, run) for run in every_run(position, corporation)]
    expected = {aim: max(map(measure, everything)) for aim, measure in AIMS.items()}
    for best in (best_runs(position, corporation), best_runs(position, corporation, steps_before_tolls=0)):
        assert best.proven
        assert worths(position, best) == expected


def test_the_small_positions_reach_every_corner_of_the_rules():
    seen = set()
    for position in map(small_position, SEEDS):
        best = best_runs(position, position.acting())
        seen |= {f"{aim} differs" for aim in AIMS if getattr(best, aim) != best.total}
        seen |= {"four routes"} if len(best.total.routes) == 4 else set()
        for route in best.total.routes:
            seen |= features(position, route)
    assert seen == {
        *["payout differs", "treasury differs", "end_tokens differs", "four routes"],
        *["extra stop", "east-west", "double city", "blocked end", "away from base"],
    }


def features(position, route):
    corporation = position.acting()
    stops = routes.stops_of(route)
    cities = [stop for stop in range(STOP_COUNT) if (stops & ~(EAST | WEST)) >> stop & 1]
    has = {
        "extra stop": stops.bit_count() > route.size,
        "east-west": stops & EAST and stops & WEST,
        "double city": any(HEXES[STOP_HEXES[stop]].stop_count == 2 for stop in cities),
        "blocked end": not all(position.board.can_pass(corporation.index, stop) for stop in cities),
        "away from base": base_stop(corporation.index, route.base) not in cities,
    }
    return {name for name, present in has.items() if present}


def test_pitfall_11_the_best_set_need_not_contain_the_best_route():
    state = operating(
        "run", transports={"LG": "SP3 LB2"}, track="E9-F10-G11-H12-I11 E9-D10", tokens={"LG": "D10"}
    )
    position = state.position
    offered = [move for move in state.legal_moves() if str(move).startswith("run")]
    takings = [routes.takings(position, position.acting(), move.routes) for move in offered]
    assert [(each.payout, each.treasury) for each in takings] == [(50, 50), (80, 0), (0, 0)]


@pytest.mark.parametrize(
    "limit", [{"step_limit": 0}, {"step_limit": 50}, {"step_limit": 3_100}, {"route_limit": 100}], ids=str
)
def test_pitfall_12_a_search_cut_short_says_so_and_gives_the_same_legal_runs_each_time(limit):
    position = crowded_position()
    best = best_runs(position, position.acting(), **limit)
    assert not best.proven
    assert worths(position, best)["total"] > (0, 0)
    assert best.moves() == best_runs(position, position.acting(), **limit).moves()


def test_a_search_cut_short_still_uses_both_transports_of_the_base_aimed_at():
    position = crowded_position()
    best = best_runs(position, position.acting(), step_limit=1)
    assert [route.base for route in best.payout.routes].count(SP) == 2
    assert [route.base for route in best.treasury.routes].count(LB) == 2


def test_tolls_do_not_change_the_answer_on_a_crowded_map():
    position = crowded_position()
    plain = best_runs(position, position.acting(), steps_before_tolls=10**9)
    tolled = best_runs(position, position.acting())
    assert plain.proven
    assert tolled.proven
    assert worths(position, tolled) == worths(position, plain)
