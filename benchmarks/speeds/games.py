"""The games that are measured."""

import random
from functools import cache

import spacetable
from spacetable import State

GAMES = ("star-architect", "mars-dice", "21moon")
PLAYERS = 3
EASY_SEEDS = range(4)


def play_at_random(game: str, count: int) -> int:
    """Set up and play whole games. Return the number of decisions."""
    choose = random.Random(0).choice
    decisions = 0
    for seed in range(count):
        state = spacetable.new_game(game, PLAYERS, seed)
        while not state.is_over:
            state.apply(choose(state.legal_moves()))
            decisions += 1
    return decisions


@cache
def easy_moves(game: str, seed: int) -> list[str]:
    """A whole game between `easy` bots, which goes as far as people's games do."""
    state, bot = spacetable.new_game(game, PLAYERS, seed), spacetable.bot("easy", seed)
    while not state.is_over:
        state.apply(bot.choose(state))
    return state.history()


def easy_state(game: str, seed: int, share: float) -> State:
    """That game after a share of its moves, but never over, with all that listing moves leaves cached."""
    moves = easy_moves(game, seed)
    state = spacetable.new_game(game, PLAYERS, seed)
    for move in moves[: int((len(moves) - 1) * share)]:
        state.apply(move)
        state.legal_moves()
    return state
