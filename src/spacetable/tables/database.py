"""Opening a database, bringing its schema up to date, and saying why it failed."""

import os
import sqlite3
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, NoSuchModuleError, OperationalError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as NoTurn

from spacetable.core.errors import N_, BadInput, quoted

CONNECT_SECONDS = 3
LOCK_SECONDS = 4.0
STATEMENT_SECONDS = 5.0
SILENCE_SECONDS = 6.0  # longer than a statement may take, so only a PostgreSQL that has frozen meets it
ABANDONED_SECONDS = 20.0  # then PostgreSQL frees the locks of a server that froze in mid-transaction
APPLICATION_NAME = "spacetable"
MIGRATION_LOCK = int.from_bytes(b"spacetbl")

_FULL = N_("the disk is full")
_FAILING = N_("the disk is full or failing")
_BUSY = N_("the database is busy")
_AWAY = N_("the database cannot be reached")
_READ_ONLY = N_("the database cannot be written to")
_DAMAGED = N_("the database is damaged")
_OTHER = N_("the database reported a fault")
# By the start of SQLite's name for the error, or of PostgreSQL's SQLSTATE. The first that fits counts.
_CAUSES = {
    _FULL: ("SQLITE_FULL", "53100"),
    _FAILING: ("SQLITE_IOERR", "58"),
    _BUSY: ("SQLITE_BUSY", "SQLITE_LOCKED", "40", "53", "55P03", "57014"),
    _AWAY: ("SQLITE_CANTOPEN", "08", "25P03", "57"),
    _READ_ONLY: ("SQLITE_READONLY", "25006", "42501"),
    _DAMAGED: ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
}

_alembic = threading.Lock()  # it keeps the migration under way in globals


def open_database(address: str | None) -> Engine:
    """Open the database at an SQLAlchemy URL, or the one in the user's data folder. Raises `BadInput`."""
    url = locate(address)
    check_writable(url)
    engine = connect(url)
    migrator = engine if is_sqlite(url) else connect(url, patient=True)
    try:
        with reporting(url), writing(migrator) as connection:
            migrate(connection)
    except BaseException:
        engine.dispose()
        raise
    finally:
        if migrator is not engine:
            migrator.dispose()
    return engine


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that will write, and is committed when the block ends. Never nest two."""
    queue = engine.get_execution_options().get("write_queue", nullcontext)
    with queue(), engine.connect() as connection, connection.execution_options(will_write=True).begin():
        yield connection


def cause_of(error: SQLAlchemyError) -> BadInput:
    """For players: a few words that name no host, user or path. As a message's detail, they translate."""
    original = getattr(error, "orig", None)
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    if isinstance(error, NoTurn):
        cause = _BUSY
    elif any(words in detail_of(error) for words in ("disk is full", "No space left on device")):
        cause = _FULL
    elif isinstance(error, OperationalError) and not code:  # no server was there to give one
        cause = _AWAY
    else:
        cause = next((words for words, codes in _CAUSES.items() if code.startswith(codes)), _OTHER)
    return BadInput(cause)


def detail_of(error: SQLAlchemyError) -> str:
    """For the operator: the driver's own words, without the statement or its values."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0].rstrip(".")


@contextmanager
def reporting(url: URL) -> Iterator[None]:
    """Turn a failure of the database at `url` into a message for the operator."""
    try:
        yield
    except SQLAlchemyError as error:
        raise cannot_use(url, detail_of(error)) from None


def cannot_use(url: URL, cause: str) -> BadInput:
    return BadInput("Cannot use the database {place}: {cause}.", {"place": place_of(url), "cause": cause})


def locate(address: str | None) -> URL:
    """The URL of a database that may not exist yet."""
    if address is None:
        return _default_url()
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        # The address is not repeated, since it may hold a password.
        raise BadInput("The database address is not a URL such as sqlite:///games.db.") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if not is_sqlite(url):
        raise _unknown_kind(url)
    return url


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def file_of(url: URL) -> Path | None:
    """None for PostgreSQL, and for SQLite in memory."""
    name = url.database or ""
    if "uri" in url.query and name.startswith("file:"):
        name = "" if url.query.get("mode") == "memory" else url2pathname(urlsplit(name).path)
    return Path(name) if is_sqlite(url) and name not in ("", ":memory:") else None


def check_writable(url: URL) -> None:
    """SQLite would open a read-only file, fail only at the first move, and name no cause."""
    file = file_of(url)
    for place in (file.absolute().parent, file, Path(f"{file}-wal"), Path(f"{file}-shm")) if file else ():
        if os.access(place, os.F_OK) and not os.access(place, os.W_OK):
            raise BadInput(
                "Cannot write to {place}. Make it writable, or keep games elsewhere with --db sqlite:///PATH.",
                {"place": place},
            )


def place_of(url: URL) -> str:
    """The URL without its password, which may also be in the query."""
    return (url.database or ":memory:") if is_sqlite(url) else url.set(query={}).render_as_string()


def connect(url: URL, *, patient: bool = False) -> Engine:
    """An engine that has not been migrated. A patient one lets PostgreSQL take its time over long work."""
    try:
        return _sqlite_engine(url) if is_sqlite(url) else _postgres_engine(url, patient)
    except NoSuchModuleError:
        raise _unknown_kind(url) from None
    except ImportError as error:
        if not is_sqlite(url):
            raise BadInput(
                'PostgreSQL needs the postgres extra. Install it with: pip install "spacetable[postgres]"'
            ) from None
        raise BadInput(
            "The driver for {kind} is missing. Install the Python package that provides {module}.",
            {"kind": url.drivername, "module": error.name or url.get_driver_name()},
        ) from None
    except (ArgumentError, ValueError):
        raise cannot_use(url, "its URL is malformed") from None


def migrate(connection: Connection, revision: str = "head") -> None:
    """Upgrade inside the caller's writing transaction. Any other server waits, and then finds it done."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    check_known(revision_of(connection), connection.engine.url)
    with _alembic:
        command.upgrade(_config(connection), revision)


def revision_of(connection: Connection) -> str | None:
    """The last migration that the database has had."""
    return "+".join(MigrationContext.configure(connection).get_current_heads()) or None


def is_known(revision: str | None) -> bool:
    scripts = ScriptDirectory.from_config(_config(None)).walk_revisions()
    return revision is None or any(script.revision == revision for script in scripts)


def check_known(revision: str | None, url: URL) -> None:
    if not is_known(revision):
        raise cannot_use(url, "it was written by a newer Spacetable, so upgrade this one")


def decode_text(stored: bytes) -> str:
    """SQLite's driver would fail a whole query, and so every table in a list, over one damaged byte."""
    return stored.decode(errors="replace")


def _config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "spacetable.tables:migrations")
    return config


def _unknown_kind(url: URL) -> BadInput:
    return BadInput(
        "Spacetable knows no kind of database called {name}. Use sqlite:///PATH or postgresql://HOST/NAME.",
        {"name": quoted(url.drivername)},
    )


def _default_url() -> URL:
    folder = platformdirs.user_data_path("spacetable", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(
            "Cannot make the data folder {folder}: {cause}. Keep games elsewhere with --db sqlite:///PATH.",
            {"folder": folder, "cause": error.strerror},
        ) from None
    return URL.create("sqlite", database=str(folder / "spacetable.db"))


def _sqlite_engine(url: URL) -> Engine:
    file = file_of(url)  # in memory, each connection would be its own database
    engine = create_engine(
        url,
        hide_parameters=True,
        poolclass=QueuePool,
        pool_size=8 if file else 1,
        max_overflow=-1 if file else 0,
        connect_args={"check_same_thread": False, "timeout": LOCK_SECONDS},
        execution_options={"write_queue": _WriteQueue().turn},
    )
    if file:
        with suppress(OSError):  # it is there already, or SQLite will say what is wrong
            file.touch(mode=0o600, exist_ok=False)  # SQLite gives its side files the same mode
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


class _WriteQueue:
    """SQLite has a second writer sleep and try again, for up to 100 ms a time. A lock wakes it at once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._lock.acquire(timeout=LOCK_SECONDS):
            raise NoTurn("other writes have kept the database locked")
        try:
            yield
        finally:
            self._lock.release()


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # the driver would leave migrations outside any transaction
    connection.text_factory = decode_text
    _switch_to_wal(connection)
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}").close()


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """Of two servers that switch a new file at once, SQLite refuses one without letting it wait."""
    deadline = time.monotonic() + LOCK_SECONDS
    while True:
        try:
            return connection.execute("PRAGMA journal_mode=WAL").close()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that reads and then writes fails at once if another wrote between. IMMEDIATE waits.
    will_write = connection.get_execution_options().get("will_write")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if will_write else "BEGIN")


def _postgres_engine(url: URL, patient: bool) -> Engine:
    defaults = {
        "application_name": APPLICATION_NAME,
        "client_encoding": "utf8",
        "connect_timeout": CONNECT_SECONDS,
        # These notice a machine that has vanished, also on a connection that only listens.
        "keepalives_idle": 10,
        "keepalives_interval": 2,
        "keepalives_count": 3,
    }
    engine = create_engine(
        url,
        hide_parameters=True,
        isolation_level="READ COMMITTED",
        pool_pre_ping=True,
        pool_size=10,
        max_overflow=10,
        pool_timeout=LOCK_SECONDS,
        connect_args={name: value for name, value in defaults.items() if name not in url.query},
    )
    limits = {
        "lock_timeout": LOCK_SECONDS,
        "statement_timeout": STATEMENT_SECONDS,
        "idle_in_transaction_session_timeout": ABANDONED_SECONDS,
    }
    settings = [f"SET {name} = {0 if patient else round(1000 * limit)}" for name, limit in limits.items()]
    settings.append(
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )
    driver = engine.dialect.loaded_dbapi.Connection if patient else _impatient_connection()

    @event.listens_for(engine, "do_connect")
    def _open(_dialect: object, _record: object, arguments: list[Any], options: dict[str, Any]) -> Any:
        connection = driver.connect(*arguments, **options)
        connection.execute(";".join(settings))
        connection.commit()
        return connection

    return engine


@cache
def _impatient_connection() -> Any:
    """A frozen PostgreSQL enforces no timeout, while its machine keeps the connection alive."""
    import psycopg

    class Impatient(psycopg.Connection[Any]):
        def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
            return super().wait(self._watched(gen), *arguments, **options)

        def _watched(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
            deadline = time.monotonic() + SILENCE_SECONDS
            try:
                wanted = next(steps)
                while True:
                    ready = yield wanted  # psycopg wakes ten times a second, ready or not
                    if ready:
                        deadline = time.monotonic() + SILENCE_SECONDS
                    elif time.monotonic() > deadline and self._expects_answer():
                        self.pgconn.finish()
                        raise psycopg.OperationalError("the server has stopped answering")
                    wanted = steps.send(ready)
            except StopIteration as done:
                return done.value

        def _expects_answer(self) -> bool:
            return self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE

    return Impatient
