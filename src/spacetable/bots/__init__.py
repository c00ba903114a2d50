"""Bots for any game. Nothing here knows a game by name."""

import operator
import secrets
from collections.abc import Callable

from spacetable.bots.simple import EasyBot, RandomBot
from spacetable.core.errors import N_, BadSetup, quoted
from spacetable.core.game import Bot

LEVELS: dict[str, Callable[[int], Bot]] = {"random": RandomBot, "easy": EasyBot}
LABELS = {"easy": N_("Easy bot"), "random": N_("Random bot")}


def bot(name: str, seed: int | None = None) -> Bot:
    """Make a bot. With the same seed it makes the same choices."""
    if name not in LEVELS:
        raise BadSetup(
            "There is no bot called {name}. The bots are: {bots}.",
            {"name": quoted(name), "bots": ", ".join(LEVELS)},
        )
    return LEVELS[name](secrets.randbits(60) if seed is None else operator.index(seed))
