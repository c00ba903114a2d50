"""The benchmark's games. Their seeds lie far from those that the odds were learnt from."""

import spacetable
from spacetable.bots.training import knowledge_of

FIRST_SEED = 7 * 10**12
LEVELS = ("easy", "normal")


def start(game: str, number: int, effort: int) -> tuple[spacetable.State, spacetable.Bot, str]:
    """The tables that the bots practise, in turn, and each with every level in all its seats."""
    tables = knowledge_of(game).schooling.tables
    players, options = tables[number // len(LEVELS) % len(tables)]
    level, seed = LEVELS[number % len(LEVELS)], FIRST_SEED + number
    return (
        spacetable.new_game(game, players, seed, options),
        spacetable.bot(level, seed, effort=effort),
        level,
    )
