"""The tables in play, kept in memory so that a move never replays its game."""

import logging
import re
import secrets
import threading
from collections import OrderedDict
from contextlib import AbstractContextManager
from weakref import WeakValueDictionary

from spacetable.core.errors import N_
from spacetable.tables import changes
from spacetable.tables.errors import NoSuchTable, StorageFailed, UnreadableTable
from spacetable.tables.log import Kind, standing
from spacetable.tables.storage import Head, Storage, Stored
from spacetable.tables.table import Table

logger = logging.getLogger(__name__)

_ID = re.compile(r"[0-9a-f]{24}")


def new_id() -> str:
    return secrets.token_hex(12)


class Shelf:
    """Holds the `size` tables used last. The database stays the authority on which version is current."""

    def __init__(self, storage: Storage, size: int) -> None:
        self._storage = storage
        self._size = size
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._locks: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()
        self._guard = threading.Lock()  # over the two dictionaries, and never held for long

    def lock(self, id: str) -> AbstractContextManager[object]:
        """Held while one table is loaded or changed. No other table waits for it."""
        with self._guard:
            return self._locks.setdefault(id, threading.RLock())

    def get(self, id: str) -> Table:
        if table := self._current(id):
            return table
        with self.lock(id):
            table = self._current(id) or _restore(id, self.stored(id))
            self.put(table)
            return table

    def stored(self, id: str) -> Stored:
        stored = self._storage.read(id) if _ID.fullmatch(id) else None
        if stored is None:
            self.drop(id)
            raise NoSuchTable(N_("There is no such table. It may have been deleted."))
        return stored

    def put(self, table: Table) -> None:
        with self._guard:
            self._tables[table.id] = table
            self._tables.move_to_end(table.id)
            if len(self._tables) > self._size:
                self._tables.popitem(last=False)

    def drop(self, id: str) -> None:
        with self._guard:
            self._tables.pop(id, None)

    def _current(self, id: str) -> Table | None:
        with self._guard:
            table = self._tables.get(id)
            if table is None:
                return None
            self._tables.move_to_end(id)
        try:
            return table if self._storage.head(id) == Head(table.version, table.pace) else None
        except StorageFailed:
            return table  # people can still look; a move is refused when it cannot be stored


def _restore(id: str, stored: Stored) -> Table:
    try:
        log = stored.log()
        entries = standing(log)
        return Table(
            id=id,
            version=log[-1].version,
            seats=stored.seats,
            one_screen=stored.one_screen,
            pace=stored.pace,
            known_deal=stored.known_deal,
            token_digests=stored.token_digests,
            timeline=changes.restore(stored.setup(), entries),
            submissions=tuple(entry for entry in entries if entry.kind is Kind.PERSON),
        )
    except Exception as error:
        # The cause may name a hidden card, so only the operator is told it.
        logger.error("Table %s cannot be read: %s: %s", id, type(error).__name__, error)
        raise UnreadableTable(
            N_("This table cannot be opened: it is damaged, or needs a newer Spacetable.")
        ) from error
