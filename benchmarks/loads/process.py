"""`spacetable serve` in a process of its own, and what it uses."""

import ctypes
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from spacetable import BadInput

PATIENCE = 60
SERVE = [sys.executable, "-m", "spacetable", "serve", "--no-browser", "--no-rate-limit", "--port", "0"]


@dataclass(frozen=True, slots=True)
class Server:
    """Its figures include its child processes, and leave out a database server."""

    process: psutil.Process
    port: int
    start_seconds: float
    log: Path

    def cpu_seconds(self) -> float:
        return sum(map(_cpu_seconds, self._family()))

    def megabytes(self) -> float:
        return sum(map(_resident_bytes, self._family())) / 1e6

    def complaints(self) -> list[str]:
        """Its log, which holds only warnings and errors."""
        return self.log.read_text(encoding="utf-8").splitlines()

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


@contextmanager
def serving(db: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        greeting, log = Path(folder, "greeting"), Path(folder, "log")
        began = time.perf_counter()
        with greeting.open("wb") as output, log.open("wb") as errors:
            process = subprocess.Popen([*SERVE, "--db", db], stdout=output, stderr=errors)
        try:
            while not (port := _port_in(greeting.read_text(encoding="utf-8"))):
                if process.poll() is not None or time.perf_counter() - began > PATIENCE:
                    raise BadInput(
                        "The server did not start: {log}", {"log": log.read_text(encoding="utf-8")}
                    )
                time.sleep(0.005)
            yield Server(psutil.Process(process.pid), port, time.perf_counter() - began, log)
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            finally:
                process.kill()


def allow_many_sockets() -> None:
    """Many shells allow 1,024 open files."""
    with suppress(ImportError, ValueError):
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _port_in(printed: str) -> int | None:
    found = re.search(r"Spacetable is at http://127\.0\.0\.1:(\d+)/", printed)
    return int(found[1]) if found else None


def _cpu_seconds(process: psutil.Process) -> float:
    # psutil counts in ticks of 10 ms, and an idle server uses only a few.
    clock = ctypes.c_int()
    with suppress(OSError, psutil.NoSuchProcess):
        if sys.platform == "linux" and not ctypes.CDLL(None).clock_getcpuclockid(
            process.pid, ctypes.byref(clock)
        ):
            return time.clock_gettime(clock.value)
        return float(sum(process.cpu_times()[:2]))
    return 0.0


def _resident_bytes(process: psutil.Process) -> int:
    with suppress(psutil.NoSuchProcess):
        return int(process.memory_info().rss)
    return 0
