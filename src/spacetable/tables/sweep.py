"""What happens at tables with nobody asking: bots' moves, standing orders, timeouts and alerts.

A server attends to what its own changes lead to. Once a second it also looks for what is overdue, which
takes over from a server that has died. If two act at once, the database takes one's change.
"""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sqlalchemy import bindparam, func, select

from spacetable.core.errors import N_
from spacetable.tables import changes, orders, timeouts
from spacetable.tables.bot_turns import BotTurns
from spacetable.tables.changes import Change
from spacetable.tables.errors import NoSuchTable, StaleVersion, StorageFailed, UnreadableTable
from spacetable.tables.keeper import Keeper
from spacetable.tables.outbox import Outbox
from spacetable.tables.scheduler import Scheduler
from spacetable.tables.schema import tables
from spacetable.tables.table import Table

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_SWEEPS = 1.0
GRACE_SECONDS = 5.0  # for the server that made the last change
SECONDS_IN_QUARANTINE = 600.0
THREADS = 2

_NEAREST = select(func.min(tables.c.deadline)).where(tables.c.deadline < 1e18)  # a damaged one is text
_TIMED_OUT = select(tables.c.id).where(tables.c.deadline <= bindparam("now"))
_PENDING = select(tables.c.id).where(tables.c.pending_since <= bindparam("before"))


class Sweeper:
    def __init__(self, keeper: Keeper, outbox: Outbox) -> None:
        self._keeper = keeper
        self._outbox = outbox
        self._bots = BotTurns(self._commit_bot_move)
        self._scheduler = Scheduler(THREADS)
        self._not_before: dict[str, float] = {}  # the tables with a job waiting, or in quarantine
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._keep_sweeping, daemon=True)
        keeper.on_change = self.attend
        self._thread.start()

    def attend(self, table: Table) -> None:
        self._bots.attend(table)
        if table.affairs.order_due:
            carry_out = partial(self._keeper.change, deed=orders.carry_out)
            self._scheduler.run(partial(self._attempt, table.id, carry_out), table.pace)

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        self._scheduler.close()
        self._bots.close()

    def _keep_sweeping(self) -> None:
        grace = 0.0  # a server that starts may well be the one that left them waiting
        while True:
            try:
                self._sweep(grace)
                grace = GRACE_SECONDS
            except StorageFailed:
                pass  # the storage has said why
            except Exception:
                logger.exception("Looking after the tables failed.")
            if self._closed.wait(SECONDS_BETWEEN_SWEEPS):
                return

    def _sweep(self, grace: float) -> None:
        pulse = self._keeper.pulse
        with self._keeper.storage.reading() as connection:
            pulse.read(connection)
            nearest = connection.scalar(_NEAREST)
            timed_out = connection.scalars(_TIMED_OUT, {"now": pulse.now()}).all()
            pending = connection.scalars(_PENDING, {"before": time.time() - grace}).all()
            self._outbox.send_due(connection)
        for id in timed_out:
            self._once(
                id, partial(self._keeper.change, deed=lambda table: timeouts.enforce(table, pulse.now()))
            )
        for id in pending:
            if not self._bots.is_attending(id):
                self._once(id, lambda id: self.attend(self._keeper.table(id)))
        if nearest is not None:
            pulse.beat(nearest)

    def _once(self, id: str, job: Callable[[str], object]) -> None:
        if self._not_before.get(id, 0.0) <= time.monotonic():
            self._not_before[id] = float("inf")
            self._scheduler.run(partial(self._attempt, id, job))

    def _attempt(self, id: str, job: Callable[[str], object]) -> None:
        try:
            job(id)
        except (StorageFailed, NoSuchTable):
            pass  # the next sweep finds whatever is still to do
        except Exception as error:
            if not isinstance(error, UnreadableTable):  # which the shelf has logged
                logger.exception("Table %s could not be attended to.", id)
            self._not_before[id] = time.monotonic() + SECONDS_IN_QUARANTINE
            return
        self._not_before.pop(id, None)

    def _commit_bot_move(self, move: Change) -> None:
        def deed(table: Table) -> Change:
            """The move was made on an earlier copy of the table, at which people may since have talked."""
            entry = move.entry
            if entry is None or entry.version != table.version + 1 or not table.bot_to_move:
                raise StaleVersion(N_("The bot’s turn has passed."))
            return replace(move, table=changes.entered(table, entry, move.table.timeline))

        self._keeper.change(move.table.id, deed)
