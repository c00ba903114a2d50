"""Seeded games of every registered game, for the tests that all games share."""

from functools import cache
from itertools import cycle

import pytest

import spacetable
from spacetable.core import registry

SEEDS = (1, 2, 3, 4, 5)
LONG = 500
ENDLESS = 20_000
TABLES = [(name, count) for name, game in registry.games().items() for count in game.player_counts]

every_game = pytest.mark.parametrize("name", registry.games())
every_table = pytest.mark.parametrize(("name", "players"), TABLES)


def start(name, players, seed):
    """Successive seeds take successive values of each option."""
    options = {
        each.name: each.values[(seed - 1) % len(each.values)] for each in registry.find_game(name).options
    }
    return spacetable.new_game(name, players, seed * 100 + players, options)


@cache
def random_moves(name, players, seed):
    """Random play seldom lives to see a full board, so in the first game the easy bot makes most moves."""
    state = start(name, players, seed)
    levels = ["random", *["easy"] * 7] if seed == SEEDS[0] else ["random"]
    bots = cycle([spacetable.bot(level, seed) for level in levels])
    moves = []
    while not state.is_over:
        assert len(moves) < ENDLESS
        moves.append(next(bots).choose(state))
        state.apply(moves[-1])
    return moves


def positions(name, players, seed=1, every=1):
    """One state, as it stands at the start, after each `every` moves, and at the end.

    In a very long game the gaps, if there are any, are wider.
    """
    state = start(name, players, seed)
    if every > 1:
        every *= 1 + len(random_moves(name, players, seed)) // LONG
    for number, move in enumerate(random_moves(name, players, seed)):
        if number % every == 0:
            yield state
        state.apply(move)
    yield state


def views(state):
    return [state.view(seat) for seat in (None, *range(len(state.setup.players)))]


def everything(state):
    """All that a state shows."""
    return {
        "setup": state.setup,
        "views": views(state),
        "legal": [str(move) for move in state.legal_moves()],
        "history": state.history(),
        "turn": (state.to_move, state.is_over, state.mid_decision, state.choice_is_secret),
        "revealed": [state.revealed_at(seat) for seat in range(len(state.setup.players))],
        "result": (state.scores(), state.winners()),
    }


def play_on(state, count):
    bot = spacetable.bot("random", 0)
    for _ in range(count):
        if not state.is_over:
            state.apply(bot.choose(state))
    return state
