"""How much each visitor may have of something that all share."""

import threading
import time
from collections import deque


class Allowance:
    """Each address may spend `limit` in any `window` of seconds. `None` is no limit."""

    def __init__(self, limit: float | None, window: float) -> None:
        self.limit = limit
        self._window = window
        self._spent: deque[tuple[float, str, float]] = deque()
        self._totals: dict[str, float] = {}
        self._lock = threading.Lock()

    def is_used_up(self, address: str) -> bool:
        with self._lock:
            while self._spent and self._spent[0][0] < time.monotonic() - self._window:
                _, spender, amount = self._spent.popleft()
                if (left := self._totals.pop(spender, 0) - amount) > 1e-6:
                    self._totals[spender] = left
            return self.limit is not None and self._totals.get(address, 0) >= self.limit

    def spend(self, address: str, amount: float) -> None:
        if self.limit is not None:
            with self._lock:
                self._spent.append((time.monotonic(), address, amount))
                self._totals[address] = self._totals.get(address, 0) + amount
