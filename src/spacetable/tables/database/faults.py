"""Saying why a database failed: a few words for players, and the detail for the operator."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError, OperationalError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as NoTurn

from spacetable.core.errors import N_, BadInput
from spacetable.tables.database.places import cannot_use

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
