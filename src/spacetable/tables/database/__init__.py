"""Opening a database, of either kind, and writing to it."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import ArgumentError, NoSuchModuleError

from spacetable.core.errors import BadInput
from spacetable.tables.database import postgres, sqlite
from spacetable.tables.database.faults import cause_of, detail_of, reporting
from spacetable.tables.database.places import (
    cannot_use,
    check_writable,
    file_of,
    is_sqlite,
    locate,
    place_of,
    unknown_kind,
)
from spacetable.tables.database.revisions import check_known, is_known, migrate, revision_of
from spacetable.tables.database.sqlite import decode_text

__all__ = [
    "cannot_use",
    "cause_of",
    "check_known",
    "check_writable",
    "connect",
    "decode_text",
    "detail_of",
    "file_of",
    "is_known",
    "is_sqlite",
    "locate",
    "migrate",
    "open_database",
    "place_of",
    "reporting",
    "revision_of",
    "writing",
]

LOCK_SECONDS = 4.0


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


def connect(url: URL, *, patient: bool = False) -> Engine:
    """An engine that has not been migrated. A patient one lets PostgreSQL take its time over long work."""
    try:
        if is_sqlite(url):
            return sqlite.engine_for(url, LOCK_SECONDS)
        return postgres.engine_for(url, LOCK_SECONDS, patient)
    except NoSuchModuleError:
        raise unknown_kind(url) from None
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
