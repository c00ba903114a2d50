"""Every change to a table goes through here: it gets its consequences, is stored, and is announced."""

from collections.abc import Callable
from dataclasses import replace

from spacetable.core.errors import BadInput
from spacetable.tables import agreements, clocks, orders
from spacetable.tables.changes import Change
from spacetable.tables.pulse import Pulse
from spacetable.tables.relay import Bulletin
from spacetable.tables.shelf import Shelf
from spacetable.tables.storage import Storage
from spacetable.tables.table import Table

Deed = Callable[[Table], Change | None]


class Keeper:
    """`on_change` is shown each table that this keeper has changed, and `listeners` hear every bulletin."""

    def __init__(self, storage: Storage, live_tables: int) -> None:
        self.storage = storage
        self.shelf = Shelf(storage, live_tables)
        self.pulse = Pulse(storage)
        self.listeners: list[Callable[[Bulletin], None]] = []
        self.on_change: Callable[[Table], None] = lambda _: None

    def table(self, id: str) -> Table:
        return self.shelf.get(id)

    def add(self, start: Change) -> Table:
        start = clocks.wind(start, self.pulse.now())
        self.storage.add(start)
        return self._hold(start.table)

    def change(self, id: str, deed: Deed) -> Table:
        """Do a deed to the table as it is now. It is done again if another server changed that meanwhile."""
        with self.shelf.lock(id):
            before, change = self._stored_change(id, deed)
            if change is None:
                return before
            if change.sequel:
                self._hold(change.sequel.table)
            self._hold(change.table)
            if bulletin := Bulletin.of(change):
                self.announce(bulletin)
            return change.table

    def delete(self, id: str) -> None:
        with self.shelf.lock(id):
            self.storage.delete(id)
            self.shelf.drop(id)
            self.announce(Bulletin(id, None))

    def announce(self, bulletin: Bulletin) -> None:
        for listener in self.listeners:
            listener(bulletin)

    def _stored_change(self, id: str, deed: Deed) -> tuple[Table, Change | None]:
        # Storing a change proves that the copy in memory was current. Only a refusal needs a look.
        before = self.shelf.peek(id) or self.shelf.get(id)
        while True:
            try:
                change = deed(before)
            except BadInput:
                if self.shelf.is_current(before):
                    raise
            else:
                if change is None and self.shelf.is_current(before):
                    return before, None
                if change and self.storage.commit(before, change := self._with_consequences(before, change)):
                    return before, change
            before = self.shelf.refresh(id)

    def _with_consequences(self, before: Table, change: Change) -> Change:
        now = self.pulse.now()
        change = clocks.wind(orders.review(before, agreements.lapse(before, change)), now)
        sequel = change.sequel and clocks.wind(change.sequel, now)
        return replace(change, table=replace(change.table, revision=before.revision + 1), sequel=sequel)

    def _hold(self, table: Table) -> Table:
        self.shelf.put(table)
        self.on_change(table)
        return table
