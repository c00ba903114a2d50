"""A Dask cluster as a pool of workers. Dask itself runs again the jobs of a worker that dies."""

import logging
import pickle
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import ExitStack, suppress
from functools import cache
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from typing import Any, TypeVar, cast

from spacetable.core.errors import BadInput, quoted
from spacetable.lab.errors import WorkerDied

T = TypeVar("T")

CONNECT_SECONDS = 5.0
FIRST_WORKER_SECONDS = 5.0
# Long enough for Dask to restart the only worker.
NO_WORKER_SECONDS = 30.0
# Dask waits for ever on a scheduler that has frozen while its machine keeps the connection alive.
SILENCE_SECONDS = 60.0


class ClusterPool:
    def __init__(self, address: str) -> None:
        self.count = 0
        self._address = quoted(address)
        self._dask = _import_dask()
        with ExitStack() as stack:
            _silence_dask(stack)
            self._client = self._connect(address)
            stack.callback(self._disconnect)
            self._give_up_at = time.monotonic() + FIRST_WORKER_SECONDS
            while not self.count:
                self.check()
                time.sleep(0 if self.count else 0.2)
            self._check_versions()
            self._executor = self._client.get_executor(pure=False)
            self._stack = stack.pop_all()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        try:
            return cast(Future[T], self._executor.submit(_run_on_worker, job, _our_version()))
        except Exception:
            self.check()
            raise

    def result(self, future: Future[T]) -> T:
        try:
            answer = cast(bytes, future.result())
        except self._dask.KilledWorker:
            raise WorkerDied("Dask gave it up") from None
        except (CancelledError, self._dask.comm.CommClosedError):
            raise self._lost() from None
        return cast(T, pickle.loads(answer))

    def check(self) -> None:
        if self._client.status != "running":
            raise self._lost()
        try:
            threads = sum(self._client.nthreads(callback_timeout=SILENCE_SECONDS).values())
        except (OSError, CancelledError):
            raise self._lost() from None
        if threads:
            self.count, self._give_up_at = threads, time.monotonic() + NO_WORKER_SECONDS
        elif time.monotonic() > self._give_up_at:
            raise BadInput("The cluster at {address} has no workers.", {"address": self._address})

    def close(self) -> None:
        self._stack.close()

    def _connect(self, address: str) -> Any:
        if not address.strip():  # given none, Dask would start a cluster of its own
            raise BadInput("A cluster needs an address, such as tcp://127.0.0.1:8786.")
        try:
            self._check_address(address)
            return self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception:  # Dask has many ways to refuse an address, and none is worded for a user
            raise BadInput(
                "Cannot reach a Dask scheduler at {address}. Is one running, and is that a tcp://HOST:PORT?",
                {"address": self._address},
            ) from None

    def _disconnect(self) -> None:
        with suppress(TimeoutError):  # which would hide why the work has ended
            self._client.close(timeout=CONNECT_SECONDS)

    def _check_address(self, address: str) -> None:
        """A client that fails on one of these hangs for a while as it is collected."""
        self._dask.comm.get_address_host_port(address)
        is_secure = self._dask.comm.parse_address(address)[0] in ("tls", "wss")
        if is_secure and not self._dask.Security().get_connection_args("client")["ssl_context"]:
            raise ValueError("no certificates are configured")

    def _check_versions(self) -> None:
        # The scheduler unpickles each job, so it needs the package too.
        found = self._client.run(version, "spacetable", on_error="return")
        try:
            found[self._client.scheduler.address] = self._client.run_on_scheduler(version, "spacetable")
        except PackageNotFoundError as error:
            found[self._client.scheduler.address] = error
        for address, theirs in found.items():
            if isinstance(theirs, str | PackageNotFoundError) and theirs != _our_version():
                raise _lacks(_our_version(), address)

    def _lost(self) -> BadInput:
        return BadInput("The connection to the cluster at {address} was lost.", {"address": self._address})


def _run_on_worker(job: Callable[[], object], wanted_version: str) -> bytes:
    """Given a result that does not pickle, or does not unpickle, Dask's executor would never answer."""
    if _our_version() != wanted_version:  # this worker has joined since the start
        raise _lacks(wanted_version, _import_dask().get_worker().address)
    return cast(bytes, import_module("cloudpickle").dumps(job()))


@cache
def _our_version() -> str:
    return version("spacetable")


def _lacks(wanted_version: str, address: str) -> BadInput:
    return BadInput(
        "Install Spacetable {version} on every machine of the cluster: {address} lacks it.",
        {"version": wanted_version, "address": quoted(address)},
    )


def _import_dask() -> Any:
    try:
        return import_module("distributed")
    except ImportError:
        raise BadInput('A cluster needs Dask. Install it with: pip install "spacetable[cluster]"') from None


def _silence_dask(stack: ExitStack) -> None:
    """Dask logs a traceback for each trouble that we report in one line."""
    for logger in map(logging.getLogger, ("distributed", "distributed.client")):
        stack.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.CRITICAL + 1)
