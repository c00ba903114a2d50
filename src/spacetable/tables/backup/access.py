"""How a backup and a restore get at the server's database."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import (
    URL,
    Connection,
    event,
    inspect,
    sql,
)
from sqlalchemy.exc import SQLAlchemyError

from spacetable.core.errors import BadInput
from spacetable.tables import database, schema
from spacetable.tables.backup.files import file_engine

LEAVING_SECONDS = 2.0  # PostgreSQL takes a moment to notice that a stopped server has gone


@contextmanager
def snapshot(url: URL) -> Iterator[tuple[Connection, str]]:
    """A transaction that sees one moment and holds up no writer, and the schema's revision in it."""
    file = database.file_of(url)
    if database.is_sqlite(url):
        if file is None or not os.path.isfile(file):  # noqa: PTH113 (pathlib raises at a closed folder)
            raise database.cannot_use(url, "there is no such file")
        # Opened read-only, an idle database would be left with side files.
        engine = file_engine(file, "rw", "query_only=ON")
    else:
        engine = database.connect(url, patient=True)
        engine.update_execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
    try:
        with database.reporting(url), engine.connect() as connection:
            revision = database.revision_of(connection)
            if revision is None or not inspect(connection).has_table(schema.tables.name):
                raise database.cannot_use(url, "it is not a Spacetable database")
            database.check_known(connection)
            yield connection, revision
    finally:
        engine.dispose()


@contextmanager
def alone_in(url: URL) -> Iterator[Connection]:
    """A writing transaction, unless a server is running: it would go on from the positions in its memory."""
    if database.is_sqlite(url) and database.file_of(url) is None:
        raise database.cannot_use(url, "it is in memory, and would be gone at once")
    database.check_writable(url)
    engine = database.connect(url, patient=True)
    if database.is_sqlite(url):
        event.listen(
            engine, "connect", lambda driver, _: driver.execute("PRAGMA locking_mode=EXCLUSIVE").close()
        )
    try:
        with database.writing(engine) as connection:
            if not database.is_sqlite(url) and _has_servers(connection):
                raise _in_use(url)
            yield connection
    except SQLAlchemyError as error:
        code = getattr(getattr(error, "orig", None), "sqlite_errorname", "")
        if code.startswith("SQLITE_BUSY"):
            raise _in_use(url) from None
        advice = ". Move it aside first" if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) else ""
        raise database.cannot_use(url, database.detail_of(error) + advice) from None
    finally:
        engine.dispose()


def _has_servers(connection: Connection) -> bool:
    others = sql.text(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        " AND application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
    )
    deadline = time.monotonic() + LEAVING_SECONDS
    while connection.scalar(others):
        if time.monotonic() > deadline:
            return True
        time.sleep(0.05)
        connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
    return False


def _in_use(url: URL) -> BadInput:
    return BadInput("{place} is in use. Stop its servers, then restore.", {"place": database.place_of(url)})
