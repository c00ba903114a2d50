"""Servers forked from a process that has imported their code, which is most of a start's time.

Each is a real `spacetable serve` in a process and session of its own.
"""

import importlib
import json
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from servers import PATIENCE, Server, wait_for_address


class Forked(psutil.Process):
    def poll(self):
        return None if self.is_running() else 1


@contextmanager
def server_parent():
    """Gives a stand-in for `servers.running_server`, whose servers end by a kill."""
    # As a script, this file would be imported again by every bot's worker.
    code = "import sys; sys.path.append(sys.argv[1]); from durability import forking; forking.main()"
    command = [sys.executable, "-c", code, str(Path(__file__).parents[1])]
    direct = {**os.environ, "no_proxy": "127.0.0.1"}  # alerts go to a receiver here
    with subprocess.Popen(
        command, env=direct, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as parent:

        @contextmanager
        def running_server(db, *flags):
            arguments = ["serve", "--no-browser", "--port", "0", "--db", db, *map(str, flags)]
            with tempfile.NamedTemporaryFile(suffix=".log") as log:
                print(json.dumps([log.name, arguments]), file=parent.stdin, flush=True)
                process = Forked(int(parent.stdout.readline()))
                try:
                    yield Server(wait_for_address(process, Path(log.name)), process, Path(log.name))
                finally:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
                    process.wait(PATIENCE)

        yield running_server


def main():
    """Fork a server for each line of input, and answer with its process id."""
    from spacetable import cli
    from spacetable.core import registry

    importlib.import_module("spacetable.web.server")
    importlib.import_module("psycopg")
    registry.games()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that a killed server leaves no zombie
    for request in sys.stdin:
        if pid := os.fork():
            print(pid, flush=True)
            continue
        log, arguments = json.loads(request)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.setsid()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(os.open(log, os.O_WRONLY), 1)
        os.dup2(1, 2)
        sys.exit(cli.run(arguments))
