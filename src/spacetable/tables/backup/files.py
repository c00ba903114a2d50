"""The backup file: writing it whole, and trusting it only once it is checked."""

import os
import secrets
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    NullPool,
    create_engine,
    event,
    inspect,
)
from sqlalchemy.exc import SQLAlchemyError

from spacetable.core.errors import BadInput
from spacetable.tables import database, schema
from spacetable.tables.backup.rows import tables_at

HEADER_BYTES = 100  # SQLite's; the checksum is kept there, as `user_version`, and covers all the rest


def file_engine(path: Path, mode: str, pragma: str = "synchronous=OFF") -> Engine:
    """Unlike a server's engine, it leaves the journal mode alone, so that a backup stays one file."""

    def open_file() -> sqlite3.Connection:
        connection = sqlite3.connect(f"{uri_of(path.resolve())}?mode={mode}", uri=True, isolation_level=None)
        connection.text_factory = database.decode_text
        connection.execute(f"PRAGMA {pragma}").close()
        return connection

    engine = create_engine(
        URL.create("sqlite", database=str(path)), creator=open_file, poolclass=NullPool, hide_parameters=True
    )
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def uri_of(path: PurePath) -> str:
    """SQLite takes no host in a URI, so that of a Windows share stays in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def check_apart(path: Path, url: URL) -> None:
    file = database.file_of(url)
    for suffix in ("", "-wal", "-shm") if file else ():
        with suppress(OSError):
            if path.samefile(f"{file}{suffix}"):
                raise BadInput("{path} is the database itself. Name another file.", {"path": path})


def _check_destination(path: Path, overwrite: bool) -> None:
    with _writing_file(path):
        if not path.exists():
            return
        if not path.is_file():
            raise BadInput("{path} is not a plain file. Name a file to write.", {"path": path})
        if Path(f"{path}-wal").exists():
            raise BadInput("{path} is a database in use. Name another file.", {"path": path})
        if not overwrite:
            raise _taken(path)


def _taken(path: Path) -> BadInput:
    return BadInput("{path} exists already. Name another file, or add --replace.", {"path": path})


@contextmanager
def _writing_file(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, SQLAlchemyError) as error:
        cause = error.strerror if isinstance(error, OSError) else database.cause_of(error)
        raise BadInput("Cannot write {path}: {cause}.", {"path": path, "cause": cause}) from None


@contextmanager
def drafting(path: Path, overwrite: bool) -> Iterator[Connection]:
    """A new, private SQLite file that takes the name `path` once it is whole and on the disk."""
    _check_destination(path, overwrite)
    with _writing_file(path):
        final = Path(os.path.realpath(path))
        draft = final.with_name(f".spacetable-{secrets.token_hex(8)}.tmp")
        draft.touch(mode=0o600, exist_ok=False)
        try:
            with file_engine(draft, "rw").begin() as connection:
                yield connection
            _seal(draft)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            if not overwrite and final.exists():
                raise _taken(path)
            draft.replace(final)
        finally:
            draft.unlink(missing_ok=True)
            Path(f"{draft}-journal").unlink(missing_ok=True)
    with suppress(OSError):  # not every system can flush a folder
        folder = os.open(final.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _checksum(path: Path) -> int:
    """From 1 up, since 0 marks a file that has none."""
    total = 0
    with path.open("rb") as file:
        file.seek(HEADER_BYTES)
        while block := file.read(1 << 20):
            total = zlib.crc32(block, total)
    return total % (2**31 - 1) + 1


def _seal(path: Path) -> None:
    checksum = _checksum(path)
    with file_engine(path, "rw").begin() as connection:
        connection.exec_driver_sql(f"PRAGMA user_version={checksum}")


def _check_seal(path: Path) -> None:
    try:
        if not path.is_file():
            raise BadInput("There is no file {path}.", {"path": path})
        with path.open("rb") as file:
            header = file.read(HEADER_BYTES)
        if not header.startswith(b"SQLite format 3\0"):
            raise _foreign(path)
        checksum = int.from_bytes(header[60:64])
        was_served = header[18:20] == b"\2\2"  # a server switches a file to WAL, and changes it
        if checksum and not was_served and checksum != _checksum(path):
            raise _damaged(path, "it has been changed or cut short since it was made")
    except OSError as error:
        raise BadInput("Cannot read {path}: {cause}.", {"path": path, "cause": error.strerror}) from None


@contextmanager
def upgraded_copy(path: Path) -> Iterator[Connection]:
    """The backup, checked and at the newest schema, in a temporary file that may be changed."""
    _check_seal(path)
    with (
        _writing_file(Path(tempfile.gettempdir())),
        tempfile.TemporaryDirectory(prefix="spacetable-") as folder,
        file_engine(Path(folder, "backup.db"), "rwc").connect() as copy,
    ):
        _load(path, copy)
        try:
            _drop_triggers(copy)
            database.migrate(copy)
        except SQLAlchemyError as error:
            raise BadInput(
                "Cannot upgrade a copy of {path}: {cause}.",
                {"path": path, "cause": database.detail_of(error)},
            ) from None
        yield copy


def _load(path: Path, copy: Connection) -> None:
    try:
        with file_engine(path, "ro").connect() as original:
            _check_contents(path, original)
            source: Any = original.connection.driver_connection
            source.backup(copy.connection.driver_connection)
    except SQLAlchemyError as error:
        raise _damaged(path, database.detail_of(error)) from None
    except sqlite3.Error as error:
        raise BadInput(
            "Cannot copy {path} to the temporary folder: {cause}.", {"path": path, "cause": error}
        ) from None


def _drop_triggers(copy: Connection) -> None:
    """We make none, and upgrading the copy would run them."""
    quote = copy.dialect.identifier_preparer.quote_identifier
    for name in copy.exec_driver_sql("SELECT name FROM sqlite_master WHERE type = 'trigger'").scalars().all():
        copy.exec_driver_sql(f"DROP TRIGGER {quote(name)}")


def _check_contents(path: Path, backup: Connection) -> None:
    if backup.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise _damaged(path, "SQLite finds faults in it")
    layout = inspect(backup).get_multi_columns()
    found = {(table, column["name"]) for (_, table), columns in layout.items() for column in columns}
    # Only real tables are read, since a view could take for ever.
    is_ours = found >= {(schema.tables.name, "id"), ("alembic_version", "version_num")}
    if not is_ours or (revision := database.revision_of(backup)) is None:
        raise _foreign(path)
    if not database.is_known(revision):
        raise BadInput(
            "{path} was made by a newer Spacetable. Upgrade this one to restore it.", {"path": path}
        )
    if not found >= {(table.name, column.name) for table in tables_at(revision) for column in table.columns}:
        raise _damaged(path, "a part of its schema is missing")


def _foreign(path: Path) -> BadInput:
    return BadInput("{path} is not a Spacetable backup.", {"path": path})


def _damaged(path: Path, cause: str) -> BadInput:
    return BadInput("{path} is damaged: {cause}. Nothing was restored.", {"path": path, "cause": cause})
