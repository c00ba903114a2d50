"""Seeded games of every registered game, for the tests that all games share."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import cycle
from typing import Any

import pytest

import spacetable
from spacetable.core import registry
from spacetable.core.game import Game, Move, State

SEEDS = (1, 2, 3, 4, 5)
LONG = 500
SHORT = 60
WIDEST_GAP_IN_A_SHORT_GAME = 3
ENDLESS = 20_000
TABLES = [(name, count) for name, game in registry.games().items() for count in game.player_counts]

every_game = pytest.mark.parametrize("name", registry.games())
every_table = pytest.mark.parametrize(("name", "players"), TABLES)


def games_with(part: str, has_it: Callable[[Game], bool]) -> list[str]:
    return [name for name, has in registry.from_each_game(part, has_it).items() if has]


def seats_near(name: str, players: int) -> int:
    """The player count nearest to this one that the game takes."""
    return min(registry.find_game(name).player_counts, key=lambda count: abs(count - players))


def start(name: str, players: int, seed: int) -> State:
    """Successive seeds take successive values of each option."""
    options = {
        each.name: each.values[(seed - 1) % len(each.values)] for each in registry.find_game(name).options
    }
    return spacetable.new_game(name, players, seed * 100 + players, options)


@cache
def random_moves(name: str, players: int, seed: int) -> list[Move]:
    """Random play seldom lives to see a full board, so in the first game the easy bot makes most moves."""
    state = start(name, players, seed)
    levels = ["random", *["easy"] * 7] if seed == SEEDS[0] else ["random"]
    bots = cycle([spacetable.bot(level, seed) for level in levels])
    moves: list[Move] = []
    while not state.is_over:
        assert len(moves) < ENDLESS, f"A random game has not ended after {ENDLESS} moves."
        moves.append(next(bots).choose(state))
        state.apply(moves[-1])
    return moves


def positions(name: str, players: int, seed: int = 1, every: int = 1) -> Iterator[State]:
    """One state, as it stands at the start, after each `every` moves, and at the end.

    In a very long game the gaps, if there are any, are wider, and in a short one narrower.
    """
    state, moves = start(name, players, seed), random_moves(name, players, seed)
    if len(moves) < SHORT:
        every = min(every, WIDEST_GAP_IN_A_SHORT_GAME)
    elif every > 1:
        every *= 1 + len(moves) // LONG
    for number, move in enumerate(moves):
        if number % every == 0:
            yield state
        state.apply(move)
    yield state


def views(state: State) -> list[dict[str, Any]]:
    return [state.view(seat) for seat in (None, *range(len(state.setup.players)))]


def everything(state: State) -> dict[str, Any]:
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


def play_on(state: State, count: int) -> State:
    bot = spacetable.bot("random", 0)
    for _ in range(count):
        if not state.is_over:
            state.apply(bot.choose(state))
    return state
