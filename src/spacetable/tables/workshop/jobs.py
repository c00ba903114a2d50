"""Long work, which a page starts and then asks after. Each job has a process of its own."""

import logging
import multiprocessing
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from spacetable.core.errors import N_, BadInput
from spacetable.lab.errors import WorkerDied, WorkerOverran
from spacetable.lab.process import WorkerProcess
from spacetable.tables.allowances import Allowance
from spacetable.tables.errors import TooFast
from spacetable.tables.workshop.bounds import BUSY, FAILED, check_share, confine

logger = logging.getLogger(__name__)

ALLOWANCE_WINDOW = 3600
KEPT_SECONDS = 3600  # for a result that nobody has fetched
MOST_KEPT = 8
ASK_SECONDS = 0.3
WRAP_UP_SECONDS = 60.0


@dataclass(frozen=True, slots=True)
class Kind:
    """After `seconds`, a job is asked to wrap up."""

    name: str
    at_once: int
    seconds: float
    niceness: int


STUDY = Kind("study", at_once=2, seconds=900, niceness=19)
PRINTING = Kind("printing", at_once=2, seconds=60, niceness=5)


@dataclass(frozen=True, slots=True)
class Product:
    """`notes` are for its reader, and in their language."""

    data: bytes
    notes: tuple[str, ...] = ()


@dataclass(slots=True)
class Progress:
    """A task says what `share` of it is done, and ends early with what it has once it `must_wrap_up`."""

    share: float = 0.0
    must_wrap_up: bool = False


Task = Callable[[Progress], Product]


class NoSuchJob(BadInput):
    """Its result has been fetched or dropped, or another server has it."""


@dataclass(slots=True)
class Job:
    kind: Kind
    address: str
    progress: Progress = field(default_factory=Progress)
    process: WorkerProcess = field(default_factory=WorkerProcess)
    outcome: Product | BadInput | None = None
    dropped: threading.Event = field(default_factory=threading.Event)


class Jobs:
    """Any thread may call any method. Each address may have `seconds` of work in an hour."""

    def __init__(self, seconds: float | None = None) -> None:
        self._allowance = Allowance(seconds, ALLOWANCE_WINDOW)
        self._is_rationed = seconds is not None
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(self, address: str, kind: Kind, task: Task) -> str:
        """The job's id, which is a secret."""
        check_share(self._allowance, address)
        with self._lock:
            running = [job.address for job in self._jobs.values() if job.kind == kind and not job.outcome]
            if self._is_rationed and address in running:
                raise TooFast(N_("You have already started one. Stop it, or wait until it ends."))
            if len(running) >= kind.at_once:
                raise TooFast(BUSY)
            id, job = secrets.token_urlsafe(16), Job(kind, address)
            self._jobs[id] = job
            ended = [each for each, job in self._jobs.items() if job.outcome]
        for old in ended[:-MOST_KEPT]:
            self.drop(old)
        threading.Thread(target=self._attend, args=(id, job, task), daemon=True).start()
        return id

    def find(self, id: str) -> Job:
        if (job := self._jobs.get(id)) is None:
            raise NoSuchJob(
                N_("The server no longer has this work, perhaps after a restart. Start it again.")
            )
        return job

    def collect(self, id: str) -> Product:
        """An ended job's result, which is then forgotten."""
        outcome = self.find(id).outcome
        if outcome is None:
            raise BadInput(N_("This work is not finished yet."))
        self.drop(id)
        if isinstance(outcome, BadInput):
            raise outcome
        return outcome

    def drop(self, id: str) -> None:
        with self._lock:
            job = self._jobs.pop(id, None)
        if job:
            job.dropped.set()
            job.process.close()

    def close(self) -> None:
        for id in list(self._jobs):
            self.drop(id)

    def _attend(self, id: str, job: Job, task: Task) -> None:
        began = time.monotonic()
        outcome: Product | BadInput = BadInput(FAILED)
        try:
            with closing(job.process):
                outcome = _see_through(job, task)
        except BadInput as refusal:
            outcome = refusal.with_traceback(None)
        except (WorkerDied, WorkerOverran, MemoryError) as failure:
            if not job.dropped.is_set():
                logger.warning("A job (%s) was given up: %r", job.kind.name, failure)
        except Exception:
            logger.exception("A job (%s) failed.", job.kind.name)
        del task  # which holds the pack
        self._allowance.spend(job.address, time.monotonic() - began)
        job.outcome = outcome
        job.dropped.wait(KEPT_SECONDS)
        self.drop(id)


def _see_through(job: Job, task: Task) -> Product:
    progress, deadline = job.progress, time.monotonic() + job.kind.seconds
    job.process.call(partial(_begin, task, job.kind.niceness), WRAP_UP_SECONDS)
    while time.monotonic() < deadline + WRAP_UP_SECONDS:
        must_wrap_up = progress.must_wrap_up or time.monotonic() >= deadline
        progress.share, product = job.process.call(partial(_ask, must_wrap_up), WRAP_UP_SECONDS)
        if product:
            return product
    raise WorkerOverran("it did not wrap up")


# The rest runs in a job's process, where the task has a thread so that the process can still answer.
_progress = Progress()
_work: list[Future[Product]] = []


def _begin(task: Task, niceness: int) -> None:
    confine(niceness)
    multiprocessing.current_process().daemon = False  # so it may start workers, which end when it does
    _work.append(ThreadPoolExecutor(1).submit(task, _progress))


def _ask(must_wrap_up: bool) -> tuple[float, Product | None]:
    _progress.must_wrap_up = must_wrap_up
    is_done = wait(_work, ASK_SECONDS).done
    return _progress.share, _work[0].result() if is_done else None
