"""Running many jobs, on this machine's cores or on a Dask cluster."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice
from typing import TypeVar

from spacetable.core.errors import BadInput, quoted
from spacetable.lab.cluster import ClusterPool
from spacetable.lab.errors import JobLost, WorkerDied
from spacetable.lab.pools import LocalPool, Pool
from spacetable.lab.process import usable_cores

A = TypeVar("A")
T = TypeVar("T")

MAX_JOBS = 1024
JOBS_IN_FLIGHT_PER_WORKER = 2
SECONDS_BETWEEN_CHECKS = 1.0


class Workers:
    """`most` is a limit on the jobs handed out at once, for sharing a cluster."""

    def __init__(self, pool: Pool, most: int | None = None) -> None:
        self._pool = pool
        self._most = most

    @property
    def count(self) -> int:
        return min(self._pool.count, self._most or self._pool.count)

    def results(self, function: Callable[[A], T], arguments: Iterable[A]) -> Iterator[tuple[int, T]]:
        """Yield `(index, function(argument))` as each job finishes, reading `arguments` only as needed.

        All three must pickle, so `function` is a module's own or a `partial` of one. What it raises is
        raised here. A job whose worker dies runs again; if that keeps happening, `JobLost` is raised.
        """
        waiting = enumerate(arguments)
        flying: dict[Future[T], int] = {}
        check_at = time.monotonic() + SECONDS_BETWEEN_CHECKS
        try:
            while True:
                room = (self._most or self.count * JOBS_IN_FLIGHT_PER_WORKER) - len(flying)
                for index, argument in islice(waiting, max(0, room)):
                    flying[self._pool.submit(partial(function, argument))] = index
                if not flying:
                    return
                done = wait(flying, SECONDS_BETWEEN_CHECKS, FIRST_COMPLETED).done
                if time.monotonic() >= check_at:  # also while all goes well, since workers may have joined
                    self._pool.check()
                    check_at = time.monotonic() + SECONDS_BETWEEN_CHECKS
                for future in sorted(done, key=flying.__getitem__):
                    index = flying.pop(future)
                    yield index, self._result(future, index)
        finally:
            for future in flying:
                future.cancel()

    def _result(self, future: Future[T], index: int) -> T:
        try:
            return self._pool.result(future)
        except WorkerDied as death:
            raise JobLost(
                "The worker died at every try of job {index}: {cause}.", {"index": index, "cause": str(death)}
            ) from None


@contextmanager
def workers(jobs: int | None = None, cluster: str | None = None) -> Iterator[Workers]:
    """`jobs` processes here, by default one for each core, or the workers of the Dask scheduler `cluster`.

    Leaving the block gives up all unfinished jobs at once.
    """
    if jobs is not None and not 1 <= jobs <= MAX_JOBS:
        raise BadInput(
            "The number of jobs is from 1 to {most}, not {jobs}.", {"most": MAX_JOBS, "jobs": quoted(jobs)}
        )
    pool: Pool = LocalPool(jobs or usable_cores()) if cluster is None else ClusterPool(cluster)
    with closing(pool):
        yield Workers(pool, None if cluster is None else jobs)
