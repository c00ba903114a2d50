"""One worker process, which can die or be ended without harm to any other.

`ProcessPoolExecutor` cannot offer that: it fails every job when one worker dies, and waits for ever on a
worker that is killed halfway through sending a result.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from spacetable.lab.errors import WorkerDied, WorkerOverran

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

T = TypeVar("T")

THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")

_starting = threading.Lock()  # the environment belongs to all threads


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class WorkerProcess:
    """Started by the first call, and again after it has died. Only `close` is for other threads too."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        self._lock = threading.Lock()

    def call(self, job: Callable[[], T], seconds: float | None = None) -> T:
        """What `job` returns or raises in the process. May also raise `WorkerDied` or `WorkerOverran`."""
        request = pickle.dumps(job)
        pipe = self._pipe()
        try:
            pipe.send_bytes(request)
            answer = pipe.recv_bytes() if pipe.poll(seconds) else None
        except (EOFError, OSError):
            with self._lock:
                raise WorkerDied(f"its process ended with status {self._end()}") from None
        if answer is None:
            with self._lock:
                self._end()
            raise WorkerOverran(f"it gave no answer in {seconds:g} seconds")
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return cast(T, result)

    def close(self) -> None:
        """End the process for good. A call that is under way raises `WorkerDied`."""
        with self._lock:
            self._closed = True
            if self._running:
                self._running[0].kill()
                self._running[0].join()

    def _pipe(self) -> Connection:
        with self._lock:
            if self._closed:
                raise WorkerDied("its process was closed")
            if self._running and not self._running[0].is_alive():
                self._end()
            self._running = self._running or _start()
            return self._running[1]

    def _end(self) -> int | None:
        assert self._running
        (process, pipe), self._running = self._running, None
        process.kill()
        process.join()
        pipe.close()
        return process.exitcode


def _start() -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    with theirs, _starting, _one_blas_thread(), _interrupts_blocked():
        process.start()
    return process, ours


@contextmanager
def _one_blas_thread() -> Iterator[None]:
    # A worker may import NumPy before any of our code runs in it, so it must inherit these.
    before = {name: os.environ[name] for name in THREAD_SETTINGS if name in os.environ}
    os.environ.update(dict.fromkeys(THREAD_SETTINGS, "1"))
    try:
        yield
    finally:
        for name in THREAD_SETTINGS:
            del os.environ[name]
        os.environ.update(before)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    # A worker inherits this thread's mask, which spares it a Ctrl-C while it is still starting.
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # first, because starting it lifts the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends its workers
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        os.dup2(2, 1)  # what a job prints must not get into the parent's JSON
    sys.stdout = sys.stderr
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _answer(request: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(request)(), None))
    except Exception as error:
        story = traceback.format_exc()
        error.add_note(f"In the worker:\n{story}")
        with suppress(Exception):
            answer = pickle.dumps((None, error))
            pickle.loads(answer)  # not every exception survives the trip
            return answer
        return pickle.dumps((None, RuntimeError(story)))
