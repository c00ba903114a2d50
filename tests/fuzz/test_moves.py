"""A move's text, at every kind of decision."""

from functools import partial

import pytest
from fuzz import campaigns, corpus, mutations, oracles
from fuzz.campaigns import REFUSED, attempt

from spacetable import IllegalMove
from spacetable.games.moon21.rules.hexes import HEXES
from spacetable.games.moon21.rules.moves import waypoint_name

WRONG_TYPES = (*mutations.VALUES, b"pass", ("pass",), 10**5000, [10**5000], object(), print)
WAYPOINTS = [
    waypoint_name(place.index * 2 + city) for place in HEXES for city in range(place.stop_count or 1)
]


def tried(luck, position, move, method):
    state, events = position.clone(), []
    state.listen(events)
    if attempt(getattr(state, method), move, refusal=IllegalMove) is REFUSED:
        assert (oracles.views(state), events) == (oracles.views(position), [])
        if luck.random() < 0.1:
            assert oracles.shown(state) == oracles.shown(position)
        return False
    oracles.check_sound(state)
    if luck.random() < 0.1:
        oracles.check_works(state, luck)
    return True


def moves(game, luck):
    position, move = luck.choice(luck.choice(list(corpus.decisions(game).values())))
    if luck.random() < 0.03:
        return tried(luck, position, luck.choice(WRONG_TYPES), "apply")
    others = [move, corpus.any_step(luck, game), luck.choice(corpus.steps(game)[move.split()[0]])]
    if luck.random() < 0.3:
        move = luck.choice(others)
    else:
        for _ in mutations.few(luck):
            move = mutations.text(luck, move, others)
    if game == "21moon" and luck.random() < 0.1:
        move += "".join(f" #{luck.randrange(9)}" for _ in mutations.few(luck))
    return tried(luck, position, move, luck.choice(["apply", "replay"]))


def runs(luck):
    """Routes that are well spelt, so that it is the rules that must refuse them."""
    position, move = luck.choice(corpus.decisions("21moon")["run"])
    routes = [word.replace(":", "-").split("-") for word in move.split()[1:]] or [["SP2", "E9"]]
    for _ in mutations.few(luck):
        at = luck.randrange(len(routes))
        (transport, *path), other = routes[at], luck.choice(routes)[1:] or WAYPOINTS
        match luck.randrange(6):
            case 0:
                routes = mutations.sequence(luck, routes, routes) or routes
            case 1:
                routes[at] = [luck.choice(["SP", "LB"]) + luck.choice(["2", "3", "4", "5", "6", "10"]), *path]
            case 2:
                routes[at] = [transport, *luck.choice([path[::-1], path + path[-2::-1], path + other[1:]])]
            case _:
                routes[at] = [transport, *mutations.sequence(luck, path, luck.choice([other, WAYPOINTS]))]
    move = " ".join(["run", *(f"{transport}:{'-'.join(path)}" for transport, *path in routes)])
    return tried(luck, position, move, "apply")


@pytest.mark.parametrize("game", corpus.GAMES)
def test_moves(game):
    campaigns.run(partial(moves, game), 200)


def test_runs():
    campaigns.run(runs, 100)
