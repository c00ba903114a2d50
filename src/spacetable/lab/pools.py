"""What `lab.workers` needs from a pool of workers, and the pool on this machine."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import LifoQueue
from typing import Protocol, TypeVar

from spacetable.lab.errors import WorkerDied
from spacetable.lab.process import WorkerProcess

T = TypeVar("T")

TRIES = 4  # as on a Dask cluster with its usual settings


class Pool(Protocol):
    @property
    def count(self) -> int:
        """How many jobs can run at once."""

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """A job whose worker dies is run again, a few times."""

    def result(self, future: Future[T]) -> T:
        """What a finished job returned or raised; `WorkerDied` if it used up its tries."""

    def check(self) -> None:
        """Bring `count` up to date, and raise `BadInput` if waiting for the jobs has become hopeless."""

    def close(self) -> None:
        """Give up all jobs at once."""


class LocalPool:
    """A thread for each process waits on it. A process starts only when it is needed."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._threads = ThreadPoolExecutor(count)
        self._processes = [WorkerProcess() for _ in range(count)]
        self._idle: LifoQueue[WorkerProcess] = LifoQueue()
        for process in self._processes:
            self._idle.put(process)

    def submit(self, job: Callable[[], T]) -> Future[T]:
        return self.lend(partial(_persist, job))

    def lend(self, use: Callable[[WorkerProcess], T]) -> Future[T]:
        """Call `use` on a thread here, once a process is free for it alone."""
        return self._threads.submit(self._with_process, use)

    def result(self, future: Future[T]) -> T:
        return future.result()

    def check(self) -> None:
        """A dead process is replaced, so there is always hope."""

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.close()
        self._threads.shutdown()

    def _with_process(self, use: Callable[[WorkerProcess], T]) -> T:
        process = self._idle.get()
        try:
            return use(process)
        finally:
            self._idle.put(process)


def _persist(job: Callable[[], T], process: WorkerProcess) -> T:
    for _ in range(TRIES - 1):
        with suppress(WorkerDied):
            return process.call(job)
    return process.call(job)
