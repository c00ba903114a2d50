"""A real PostgreSQL that lives in a temporary folder and is reached only through a socket there."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 60  # only so that a broken test ends
USER = "tester"
# The tests stop PostgreSQL, never the machine, so nothing needs to reach the disk.
SETTINGS = ("listen_addresses=", "fsync=off", "shared_buffers=16MB", "max_connections=200", "jit=off")


def find_postgres():
    """The folder of PostgreSQL's server programs, or None."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debians[-1] if debians else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb and os.name == "posix" else None


class Postgres:
    def __init__(self, programs, folder):
        self.process = None
        self._programs = programs
        self._folder = folder
        self._numbers = itertools.count(1)
        self._account = _account()
        if self._account:
            os.chown(folder, self._account["user"], self._account["group"])
        options = ("--username", USER, "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        assert self._run("initdb", *options).wait(PATIENCE) == 0, self.output()

    def start(self):
        """Return once it takes connections. It may be running already."""
        import psycopg

        if self.process is None:
            self.process = self._run("postgres", "-k", self._folder, *(f"--{each}" for each in SETTINGS))
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return self._execute("SELECT 1")
            except psycopg.OperationalError:
                assert self.process.poll() is None and time.monotonic() < deadline, self.output()
                time.sleep(0.02)

    def stop(self):
        """Drop every connection and stop. The data stays."""
        if self.process is not None:
            self.process.send_signal(signal.SIGINT)
            self.process.wait(PATIENCE)
            self.process = None

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Connections stay open, and nothing answers."""
        import psutil

        first = psutil.Process(self.process.pid)
        first.suspend()
        processes = [first, *first.children()]
        try:
            for process in processes:
                process.suspend()
            yield
        finally:
            for process in processes:
                process.resume()

    @contextmanager
    def database(self, options=""):
        """The SQLAlchemy URL of a new, empty database."""
        name = f"games_{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name} {options}")
        try:
            yield f"postgresql+psycopg://{USER}@/{name}?host={self._folder}"
        finally:
            self.start()
            self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def output(self):
        return (self._folder / "log").read_text(encoding="utf-8", errors="replace")

    def _execute(self, statement):
        import psycopg

        with psycopg.connect(host=str(self._folder), user=USER, dbname="postgres", autocommit=True) as admin:
            admin.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log, **self._account)


@contextmanager
def running_postgres(programs):
    # Not under pytest's own folder, which is closed to other accounts and too deep for a socket's name.
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        postgres = Postgres(programs, Path(folder))
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop()


def _account():
    """PostgreSQL will not run as root."""
    import pwd

    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
