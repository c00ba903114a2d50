"""A real server in a process of its own, for tests that need a browser, a socket or a kill."""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PATIENCE = 60  # only so that a broken test ends
SPACETABLE = [sys.executable, "-c", "from spacetable.cli import main; main()"]

# Python's own complaint, before any code of ours runs, if a server is killed as it starts a worker.
STILLBORN_WORKER = re.compile(
    r"Traceback \(most recent call last\):\n"
    r'  File "<string>".*\n(?:  File ".*spawn\.py".*\n|    .*\n)+EOFError: Ran out of input\n'
)


@dataclass(frozen=True)
class Server:
    url: str  # with no slash at the end
    process: subprocess.Popen
    log: Path

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    def output(self):
        """All that the server and its workers have printed, but for `STILLBORN_WORKER`."""
        return STILLBORN_WORKER.sub("", self.log.read_text(encoding="utf-8"))


@contextmanager
def running_server(db, *flags):
    """Run `spacetable serve` on a free loopback port. To restart on the same one, pass "--port", port.

    `db` is an SQLAlchemy URL, or the path of an SQLite file.
    """
    url = db if "://" in str(db) else f"sqlite:///{db}"
    command = [*SPACETABLE, "serve", "--no-browser", "--port", "0", "--db", url]
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "server.log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, *map(str, flags)], stdout=output, stderr=output, start_new_session=True
            )
        try:
            yield Server(wait_for_address(process, log), process, log)
        finally:
            _stop(process)


def wait_for_address(process, log):
    deadline = time.monotonic() + PATIENCE
    while not (found := re.search(r"(http://\S+)/ ", log.read_text(encoding="utf-8"))):
        assert process.poll() is None and time.monotonic() < deadline, log.read_text(encoding="utf-8")
        time.sleep(0.02)
    return found[1]


def _stop(process):
    process.terminate()
    try:
        process.wait(PATIENCE)
    finally:
        process.kill()
