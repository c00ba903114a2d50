"""The bots of a match: how they are named, how long they may think, and how they are made."""

import inspect
import math
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from spacetable import bots
from spacetable.bots.budget import checked_limit
from spacetable.core.errors import BadSetup, quoted
from spacetable.core.game import Bot
from spacetable.lab.errors import cause


@dataclass(frozen=True, slots=True)
class Clock:
    """How long the bots of a match may think. With nothing set, each keeps its own clock."""

    seconds: float | None = None
    scale: float | None = None
    effort: int | None = None

    def __post_init__(self) -> None:
        if sum(each is not None for each in (self.seconds, self.scale, self.effort)) > 1:
            raise BadSetup("Choose only one of seconds, a clock scale and an effort.")
        checked_limit(self.seconds, self.effort, 0.0)
        if self.scale is not None and not 0 < self.scale < math.inf:
            raise BadSetup("A clock scale is a number above 0, not {scale}.", {"scale": quoted(self.scale)})


@dataclass(frozen=True, slots=True)
class Entrant:
    """`name` is as the user wrote it, and `source` is that without its `@`.

    `seconds` and `effort` are what the bot is given. `folder` is searched first for a user's own bot.
    """

    name: str
    source: str
    seconds: float | None
    effort: int | None
    folder: str | None = None

    def make(self, seed: int) -> Bot:
        if self.folder is None:
            return bots.bot(self.source, seed, self.seconds, self.effort)
        factory = _factory(self.source, self.folder)
        offered = {"seed": seed, "seconds": self.seconds, "effort": self.effort}
        taken = _parameters(factory)
        return factory(**{key: value for key, value in offered.items() if key in taken and value is not None})


def entrant(name: str, clock: Clock) -> Entrant:
    """Read `LEVEL` or `MODULE:NAME`, either with `@SECONDS`."""
    source, at, written = name.partition("@")
    folder = str(Path.cwd()) if ":" in source else None
    limits = _builtin_limits(source) if folder is None else _parameters(_factory(source, folder))
    usual = limits.get("seconds")
    seconds = clock.seconds or (float(usual) if isinstance(usual, int | float) else None)
    if at:
        if clock.effort is not None:
            raise BadSetup(
                "{name} goes by the clock, so it cannot play in a match with an effort.",
                {"name": quoted(name)},
            )
        seconds = _seconds(written)
    if seconds and clock.scale:
        seconds = _seconds(f"{seconds * clock.scale:.12g}")
    by_effort = clock.effort is not None and "effort" in limits
    by_clock = "seconds" in limits and not by_effort
    return Entrant(name, source, seconds if by_clock else None, clock.effort if by_effort else None, folder)


def _seconds(written: str) -> float:
    try:
        seconds: float | str = float(written)
    except ValueError:
        seconds = written
    return checked_limit(seconds, None, 0.0).seconds


def _builtin_limits(level: str) -> Mapping[str, object]:
    bots.bot(level)  # refuses an unknown level
    return {"seconds": bots.CLOCKS[level], "effort": None} if level in bots.CLOCKS else {}


def _parameters(factory: Callable[..., Bot]) -> Mapping[str, object]:
    """Those that can be given by name, with their defaults."""
    try:
        parameters = inspect.signature(factory).parameters.values()
    except ValueError:  # a compiled class may not tell
        return {}
    return {
        each.name: each.default
        for each in parameters
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
    }


def _factory(source: str, folder: str) -> Callable[..., Bot]:
    module, _, name = source.partition(":")
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        with redirect_stdout(sys.stderr):  # what it prints must not get into the JSON
            found: Any = import_module(module)
        factory: Callable[..., Bot] = getattr(found, name)
    except (Exception, SystemExit) as error:
        raise BadSetup(
            "Cannot load the bot {name}: {cause}.", {"name": quoted(source), "cause": cause(error)}
        ) from None
    if not callable(factory):
        raise BadSetup("{name} should be a class or a function that makes a bot.", {"name": quoted(source)})
    return factory
