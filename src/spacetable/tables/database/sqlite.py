"""An engine for SQLite, whose writers take turns and whose commits reach the disk."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event
from sqlalchemy.exc import TimeoutError as NoTurn

from spacetable.tables.database.places import file_of

LONGEST_LOG_BYTES = 16 * 1024**2
_PRAGMAS = (
    "synchronous=FULL",
    "checkpoint_fullfsync=ON",  # or on macOS a power cut could ruin the file
    "foreign_keys=ON",
    "secure_delete=ON",
    f"journal_size_limit={LONGEST_LOG_BYTES}",  # the log grows while a backup reads, and would never shrink
)


def engine_for(url: URL, lock_seconds: float) -> Engine:
    file = file_of(url)  # in memory, each connection would be its own database
    engine = create_engine(
        url,
        hide_parameters=True,
        poolclass=QueuePool,
        pool_size=8 if file else 1,
        max_overflow=-1 if file else 0,
        connect_args={"check_same_thread": False, "timeout": lock_seconds},
        execution_options={"write_queue": _WriteQueue(lock_seconds).turn},
    )
    if file:
        with suppress(OSError):  # it is there already, or SQLite will say what is wrong
            file.touch(mode=0o600, exist_ok=False)  # SQLite gives its side files the same mode
    event.listen(engine, "connect", lambda connection, _: _configure(connection, lock_seconds))
    event.listen(engine, "begin", _begin)
    return engine


def decode_text(stored: bytes) -> str:
    """SQLite's driver would fail a whole query, and so every table in a list, over one damaged byte."""
    return stored.decode(errors="replace")


class _WriteQueue:
    """SQLite has a second writer sleep and try again, for up to 100 ms a time. A lock wakes it at once."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._lock = threading.Lock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._lock.acquire(timeout=self._seconds):
            raise NoTurn("other writes have kept the database locked")
        try:
            yield
        finally:
            self._lock.release()


def _configure(connection: sqlite3.Connection, lock_seconds: float) -> None:
    connection.isolation_level = None  # the driver would leave migrations outside any transaction
    connection.text_factory = decode_text
    _switch_to_wal(connection, lock_seconds)
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}").close()


def _switch_to_wal(connection: sqlite3.Connection, seconds: float) -> None:
    """Of two servers that switch a new file at once, SQLite refuses one without letting it wait."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return connection.execute("PRAGMA journal_mode=WAL").close()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _begin(connection: Connection) -> None:
    # A transaction that reads and then writes fails at once if another wrote between. IMMEDIATE waits.
    will_write = connection.get_execution_options().get("will_write")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if will_write else "BEGIN")
