"""Keeping long searches to a part of the server's time, however many are asked for."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Spent(Exception):
    """There is no time for this work now."""


class Ration:
    """One piece of work at a time, for `share` of the time. Up to `saved` seconds of work can be saved up."""

    def __init__(self, share: float, saved: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._share = share
        self._saved = saved
        self._clock = clock
        self._lock = threading.Lock()
        self._paid_off_at = float("-inf")

    @contextmanager
    def spending(self) -> Iterator[None]:
        began = self._clock()
        if began < self._paid_off_at or not self._lock.acquire(blocking=False):
            raise Spent
        try:
            yield
        finally:
            owed_from = max(self._paid_off_at, began - self._saved / self._share)
            self._paid_off_at = owed_from + (self._clock() - began) / self._share
            self._lock.release()
