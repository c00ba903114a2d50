"""Bots for any game. Nothing here knows a game by name."""

import operator
import secrets
from collections.abc import Callable
from functools import partial

from spacetable.bots.budget import Limit, checked_limit
from spacetable.bots.mcts import MctsBot
from spacetable.bots.simple import EasyBot, RandomBot
from spacetable.core.errors import N_, BadSetup, quoted
from spacetable.core.game import Bot

# The usual seconds for a decision, of each bot that searches.
CLOCKS = {"normal": 0.1, "strong": 1.0, "mcts": 5.0}
# The bots that can sit at a table.
LABELS = {
    "easy": N_("Easy bot"),
    "normal": N_("Normal bot"),
    "strong": N_("Strong bot"),
    "random": N_("Random bot"),
}


def bot(name: str, seed: int | None = None, seconds: float | None = None, effort: int | None = None) -> Bot:
    """Make a bot. One that searches thinks for `seconds` at most, or does `effort` units of work instead.

    With the same seed it makes the same choices, unless it goes by the clock.
    """
    if name not in LEVELS:
        raise BadSetup(
            "There is no bot called {name}. The bots are: {bots}.",
            {"name": quoted(name), "bots": ", ".join(LEVELS)},
        )
    seed = secrets.randbits(60) if seed is None else operator.index(seed)
    limit = checked_limit(seconds, effort, CLOCKS.get(name, 0.0))
    return _searching(name, limit, seed) if name in CLOCKS else LEVELS[name](seed)


def _searching(name: str, limit: Limit, seed: int) -> Bot:
    return MctsBot(seed, limit)


LEVELS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    **{name: partial(_searching, name, Limit(seconds)) for name, seconds in CLOCKS.items()},
}
