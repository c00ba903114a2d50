"""The tables in play, kept in memory so that a move never replays its game."""

import logging
import re
import threading
from collections import OrderedDict
from contextlib import AbstractContextManager
from dataclasses import replace
from weakref import WeakValueDictionary

from spacetable.core import registry
from spacetable.core.errors import N_
from spacetable.tables import changes
from spacetable.tables.errors import NoSuchTable, StorageFailed, UnreadableTable
from spacetable.tables.rows import Stored
from spacetable.tables.storage import Storage
from spacetable.tables.table import Table

logger = logging.getLogger(__name__)

_ID = re.compile(r"[0-9a-f]{24}")


class Shelf:
    """Holds the `size` tables used last. The database stays the authority on which revision is current."""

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
            return self._current(id) or self.refresh(id)

    def refresh(self, id: str) -> Table:
        """Read what the copy in memory lacks, or the whole table. The caller holds its lock."""
        kept = self._tables.get(id)
        if kept and not kept.has_started:  # its players' names may have changed, and the game knows those
            kept = None
        stored = self.stored(id, kept.version + 1 if kept else 0)
        if kept and not (isinstance(stored.row["version"], int) and stored.row["version"] >= kept.version):
            kept, stored = None, self.stored(id)  # an older backup has been restored
        try:
            table = _catch_up(kept, stored) if kept else _restore(id, stored)
        except Exception as error:
            self.drop(id)
            # The cause may name a hidden card, so only the operator is told it.
            logger.error("Table %s cannot be read: %s: %s", id, type(error).__name__, error)
            if stored.row["game"] not in registry.games():
                raise UnreadableTable(
                    N_("This table cannot be opened: its game is not installed here.")
                ) from error
            raise UnreadableTable(
                N_("This table cannot be opened: it is damaged, or needs a newer Spacetable.")
            ) from error
        self.put(table)
        return table

    def stored(self, id: str, first_version: int = 0) -> Stored:
        stored = self._storage.read(id, first_version) if _ID.fullmatch(id) else None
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

    def peek(self, id: str) -> Table | None:
        """The copy in memory, which another server may have outdated."""
        with self._guard:
            if table := self._tables.get(id):
                self._tables.move_to_end(id)
            return table

    def is_current(self, table: Table) -> bool:
        try:
            return self._storage.revision(table.id) == table.revision
        except StorageFailed:
            return True  # people can still look; a move is refused when it cannot be stored

    def _current(self, id: str) -> Table | None:
        table = self.peek(id)
        return table if table and self.is_current(table) else None


def _restore(id: str, stored: Stored) -> Table:
    log = stored.log()
    timeline, submissions = changes.restore(stored.setup(), log)
    return Table(id, log[-1].version, timeline=timeline, submissions=submissions, **stored.particulars())


def _catch_up(kept: Table, stored: Stored) -> Table:
    return replace(changes.catch_up(kept, stored.log(kept.version + 1)), **stored.particulars())
