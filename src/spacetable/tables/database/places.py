"""Where a database is."""

import os
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import platformdirs
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from spacetable.core.errors import BadInput, quoted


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
        raise unknown_kind(url)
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


def cannot_use(url: URL, cause: str) -> BadInput:
    return BadInput("Cannot use the database {place}: {cause}.", {"place": place_of(url), "cause": cause})


def unknown_kind(url: URL) -> BadInput:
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
