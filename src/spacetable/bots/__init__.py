"""Bots for any game. Nothing here knows a game by name."""

import operator
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from spacetable.bots.budget import Limit, checked_limit
from spacetable.bots.mcts import MctsBot
from spacetable.bots.simple import EasyBot, RandomBot
from spacetable.core.errors import N_, BadSetup, quoted
from spacetable.core.game import Bot

# The usual seconds for a decision, of each bot that searches.
CLOCKS = {"normal": 0.1, "strong": 1.0, "mcts": 5.0}
LEARNT = ("normal", "strong")
# The bots that can sit at a table.
LABELS = {
    "easy": N_("Easy bot"),
    "normal": N_("Normal bot"),
    "strong": N_("Strong bot"),
    "random": N_("Random bot"),
}


def bot(
    name: str,
    seed: int | None = None,
    seconds: float | None = None,
    effort: int | None = None,
    weights: str | Path | None = None,
) -> Bot:
    """Make a bot. One that searches thinks for `seconds` at most, or does `effort` units of work instead.

    With the same seed it makes the same choices, unless it goes by the clock. `weights` names a
    file from `spacetable train`, for `normal` and `strong` to use in place of the game's own.
    """
    if name not in LEVELS:
        raise BadSetup(
            "There is no bot called {name}. The bots are: {bots}.",
            {"name": quoted(name), "bots": ", ".join(LEVELS)},
        )
    if weights is not None and name not in LEARNT:
        raise BadSetup("The bot {name} has no use for weights.", {"name": quoted(name)})
    seed = secrets.randbits(60) if seed is None else operator.index(seed)
    limit = checked_limit(seconds, effort, CLOCKS.get(name, 0.0))
    if name not in CLOCKS:
        return LEVELS[name](seed)
    return _searching(name, limit, seed, None if weights is None else Path(weights))


def _searching(name: str, limit: Limit, seed: int, weights: Path | None = None) -> Bot:
    if name not in LEARNT:
        return MctsBot(seed, limit)
    from spacetable.bots.search import SearchBot  # NumPy is slow to import

    return SearchBot(seed, limit, weights)


LEVELS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    **{name: partial(_searching, name, Limit(seconds)) for name, seconds in CLOCKS.items()},
}
