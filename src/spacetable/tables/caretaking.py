"""What a server's operator can do to its tables from outside, whether or not it is running."""

from contextlib import closing

from spacetable.tables import database, keys, links, listing
from spacetable.tables.keeper import Keeper
from spacetable.tables.listing import Summary
from spacetable.tables.storage import Storage


def list_tables(db: str | None) -> list[Summary]:
    with _open(db) as storage:
        return listing.every(storage)


def reissue(db: str | None, id: str, seat: int) -> str:
    """A seat's new token, which replaces every other. The table is told."""
    key, token = keys.cut(seat)
    with _open(db) as storage:
        Keeper(storage, 1).change(id, lambda table: links.reissue(table, None, key))
    return token


def delete(db: str | None, id: str) -> None:
    with _open(db) as storage:
        keeper = Keeper(storage, 1)
        keeper.shelf.stored(id)
        keeper.delete(id)


def _open(db: str | None) -> closing[Storage]:
    url = database.locate(db)
    if (file := database.file_of(url)) and not file.exists():
        raise database.cannot_use(url, "there is no such file")
    return closing(Storage(db))
