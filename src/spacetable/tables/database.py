"""Opening a database and bringing its schema up to date."""

from contextlib import AbstractContextManager
from sqlite3 import Connection as SQLiteConnection

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, NoSuchModuleError, SQLAlchemyError

from spacetable.core.errors import BadInput, quoted


def open_database(address: str | None) -> Engine:
    """Open the database at an SQLAlchemy URL, or the one in the user's data folder. Raises `BadInput`."""
    url = _default_url() if address is None else _parse(address)
    engine = _create_engine(url)
    try:
        with writing(engine) as connection:
            _migrate(connection)
    except SQLAlchemyError as error:
        engine.dispose()
        raise _cannot_open(url, cause_of(error)) from None
    except BadInput:
        engine.dispose()
        raise
    return engine


def writing(engine: Engine) -> AbstractContextManager[Connection]:
    """A transaction that will write, and is committed when the block ends."""
    return engine.execution_options(will_write=True).begin()


def cause_of(error: SQLAlchemyError) -> str:
    """The driver's own words, without the statement."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0].rstrip(".")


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


def _parse(address: str) -> URL:
    try:
        return make_url(address)
    except (ArgumentError, ValueError):
        # The address is not repeated, since it may hold a password.
        raise BadInput("The database address is not a URL such as sqlite:///games.db.") from None


def _create_engine(url: URL) -> Engine:
    try:
        if url.get_backend_name() == "sqlite":
            return _create_sqlite_engine(url)
        return create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except NoSuchModuleError:
        raise BadInput(
            "There is no kind of database called {name}. Use a URL such as sqlite:///games.db.",
            {"name": quoted(url.drivername)},
        ) from None
    except ImportError as error:
        raise BadInput(
            "The driver for {kind} is missing. Install the Python package that provides {module}.",
            {"kind": url.drivername, "module": error.name or url.get_driver_name()},
        ) from None
    except (ArgumentError, ValueError):
        raise _cannot_open(url, "its URL is malformed") from None


def _create_sqlite_engine(url: URL) -> Engine:
    in_memory = url.database in (None, "", ":memory:")  # then each connection would be its own database
    engine = create_engine(
        url,
        hide_parameters=True,
        poolclass=QueuePool,
        pool_size=1 if in_memory else 8,
        max_overflow=0 if in_memory else -1,
        connect_args={"check_same_thread": False},
    )
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def _configure_sqlite(connection: SQLiteConnection, _record: object) -> None:
    connection.isolation_level = None  # the driver would leave migrations outside any transaction
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}").close()


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that reads and then writes fails at once if another wrote between. IMMEDIATE waits.
    will_write = connection.get_execution_options().get("will_write")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if will_write else "BEGIN")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "spacetable.tables:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise _cannot_open(connection.engine.url, "it was written by a newer Spacetable, so upgrade this one")
    command.upgrade(config, "head")


def _cannot_open(url: URL, cause: str) -> BadInput:
    place = url.database if url.get_backend_name() == "sqlite" else url.set(query={}).render_as_string()
    return BadInput("Cannot use the database {place}: {cause}.", {"place": place, "cause": cause})
