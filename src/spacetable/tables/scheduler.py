"""A few threads that run jobs when they are due, so that a waiting job costs no thread."""

import heapq
import itertools
import logging
import threading
import time
from collections.abc import Callable

logger = logging.getLogger(__name__)

Job = Callable[[], object]


class Scheduler:
    def __init__(self, threads: int) -> None:
        self._jobs: list[tuple[float, int, Job]] = []
        self._order = itertools.count()
        self._changed = threading.Condition()
        self._closed = False
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(threads)]
        for thread in self._threads:
            thread.start()

    def run(self, job: Job, after: float = 0.0) -> None:
        with self._changed:
            heapq.heappush(self._jobs, (time.monotonic() + after, next(self._order), job))
            self._changed.notify_all()

    def close(self) -> None:
        """Wait for the jobs that are running, and drop the rest."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while job := self._next_due():
            try:
                job()
            except Exception:
                logger.exception("A background job failed.")

    def _next_due(self) -> Job | None:
        with self._changed:
            while not self._closed:
                wait = self._jobs[0][0] - time.monotonic() if self._jobs else None
                if wait is not None and wait <= 0:
                    return heapq.heappop(self._jobs)[2]
                self._changed.wait(wait)
        return None
