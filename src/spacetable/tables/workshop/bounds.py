"""How much of a server the workshop may take."""

import os
import threading
import time
from collections import deque
from contextlib import suppress
from functools import cache

from spacetable.core.errors import N_
from spacetable.tables.errors import TooFast

MOST_MEMORY = 2 * 1024**3  # of each process
BUSY = N_("The workshop is busy with other people’s packs. Try again in a moment.")
FAILED = N_("The server could not finish this within its limits of time and memory.")


class Allowance:
    """Each address may have `seconds` of work in any `window` of seconds. `None` is no limit."""

    def __init__(self, seconds: float | None, window: float) -> None:
        self._seconds = seconds
        self._window = window
        self._spent: deque[tuple[float, str, float]] = deque()
        self._totals: dict[str, float] = {}
        self._lock = threading.Lock()

    def check(self, address: str) -> None:
        with self._lock:
            while self._spent and self._spent[0][0] < time.monotonic() - self._window:
                _, spender, seconds = self._spent.popleft()
                if (left := self._totals.pop(spender, 0) - seconds) > 1e-6:
                    self._totals[spender] = left
            if self._seconds is not None and self._totals.get(address, 0) >= self._seconds:
                raise TooFast(N_("You have had your share of this server’s time for now. Try again later."))

    def spend(self, address: str, since: float) -> None:
        """`since` is when the work began, by `time.monotonic`."""
        with self._lock:
            now = time.monotonic()
            self._spent.append((now, address, now - since))
            self._totals[address] = self._totals.get(address, 0) + now - since


@cache
def confine(niceness: int) -> None:
    """Make this process and its own give way to tables' bots and stay small, where the system can."""
    with suppress(AttributeError, OSError):
        os.nice(niceness)
    with suppress(ImportError, OSError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
