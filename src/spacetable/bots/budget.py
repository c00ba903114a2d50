"""How much thought one decision may take: a time, or an amount of work that is the same on every machine."""

import math
import numbers
import time
from dataclasses import dataclass

from spacetable.core.errors import BadSetup, quoted

# The share of its time by which a bot risks running over, for the sake of one more step.
LEEWAY = 0.1


@dataclass(frozen=True, slots=True)
class Limit:
    """With an `effort`, the clock is never read."""

    seconds: float
    effort: int | None = None


def checked_limit(seconds: object, effort: object, usual_seconds: float) -> Limit:
    if seconds is not None and effort is not None:
        raise BadSetup("Give a bot either seconds or an effort, not both.")
    if effort is not None:
        if isinstance(effort, bool) or not isinstance(effort, numbers.Integral) or effort < 1:
            raise BadSetup("An effort is a whole number from 1, not {effort}.", {"effort": quoted(effort)})
        return Limit(math.inf, int(effort))
    if seconds is None:
        return Limit(usual_seconds)
    if (
        isinstance(seconds, bool)
        or not isinstance(seconds, numbers.Real)
        or not 0 < float(seconds) < math.inf
    ):
        raise BadSetup("A bot's seconds are a number above 0, not {seconds}.", {"seconds": quoted(seconds)})
    return Limit(float(seconds))


class Budget:
    """What is left of a limit. The clock starts when this is made."""

    def __init__(self, limit: Limit) -> None:
        self._effort = limit.effort
        self._last_reading = time.perf_counter()
        self._deadline = self._last_reading + limit.seconds
        self._leeway = LEEWAY * limit.seconds
        self._slowest_step = 0.0

    def spend(self) -> None:
        if self._effort is not None:
            self._effort -= 1

    @property
    def is_spent(self) -> bool:
        """Ask between steps. Time is up early if another like the slowest would run well over."""
        if self._effort is not None:
            return self._effort <= 0
        now = time.perf_counter()
        self._slowest_step = max(self._slowest_step, now - self._last_reading)
        self._last_reading = now
        return now + max(0.0, self._slowest_step - self._leeway) >= self._deadline
