"""Short work, for which a request waits: reading, checking, drawing and writing packs."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from spacetable.core.errors import BadInput
from spacetable.lab.errors import WorkerDied, WorkerOverran
from spacetable.lab.pools import LocalPool
from spacetable.lab.process import WorkerProcess
from spacetable.tables.allowances import Allowance
from spacetable.tables.errors import TooFast
from spacetable.tables.workshop.bounds import BUSY, FAILED, check_share, confine

logger = logging.getLogger(__name__)

T = TypeVar("T")

PROCESSES = 2  # so that a long check holds up no picture
MOST_WAITING = 16
MOST_WAITING_AN_ADDRESS = 6
LONGEST_SECONDS = 25.0
ALLOWANCE_WINDOW = 300
NICENESS = 3


class Bench:
    """For one event loop. Each address may have `seconds` of work in five minutes."""

    def __init__(self, seconds: float | None = None) -> None:
        self._pool = LocalPool(PROCESSES)
        self._allowance = Allowance(seconds, ALLOWANCE_WINDOW)
        self._waiting: Counter[str] = Counter()

    async def do(self, address: str, task: Callable[[], T]) -> T:
        check_share(self._allowance, address)
        if self._waiting.total() >= MOST_WAITING or self._waiting[address] >= MOST_WAITING_AN_ADDRESS:
            raise TooFast(BUSY)
        self._waiting[address] += 1
        try:
            return await asyncio.wrap_future(self._pool.lend(partial(self._timed, address, task)))
        except (WorkerDied, WorkerOverran, MemoryError) as failure:
            logger.warning("Work on a pack was given up: %r", failure)
            raise BadInput(FAILED) from None
        finally:
            self._waiting -= Counter([address])

    def close(self) -> None:
        self._pool.close()

    def _timed(self, address: str, task: Callable[[], T], process: WorkerProcess) -> T:
        began = time.monotonic()
        try:
            return process.call(partial(_confined, task), LONGEST_SECONDS)
        finally:
            self._allowance.spend(address, time.monotonic() - began)


def _confined(task: Callable[[], T]) -> T:
    confine(NICENESS)
    return task()
