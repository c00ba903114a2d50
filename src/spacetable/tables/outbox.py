"""Sending the alerts that are due. Whichever server claims one first sends it."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection, select, update

from spacetable.core import languages, registry
from spacetable.core.errors import N_, BadInput
from spacetable.tables.affairs import Call
from spacetable.tables.alert_queue import row_of
from spacetable.tables.alert_services import AlertServices
from spacetable.tables.changes import Change, aside
from spacetable.tables.errors import StorageFailed
from spacetable.tables.scheduler import Scheduler
from spacetable.tables.schema import alerts
from spacetable.tables.storage import Storage
from spacetable.tables.table import Table

logger = logging.getLogger(__name__)

THREADS = 4
MOST_TRIES = 3
# Longer than a service is given to answer. A claim lapses, so that a server's death loses no alert.
CLAIM_SECONDS = 30.0
RETRY_SECONDS = 0.25
# An address is stored as ADDRESS#LANGUAGE, or bare by earlier releases. None that is allowed holds a "#".
LANGUAGE_MARK = "#"

_GREETING = N_("Alerts for your table will come here.")
_TEXTS: dict[str | None, str] = {
    Call.MOVE: N_("It is your move."),
    Call.ANSWER: N_("A player is asking for your agreement."),
    Call.REMATCH: N_("A rematch is waiting for you."),
    Call.TIMEOUT: N_("Your time ran out, so a bot holds your seat until you return."),
    Call.OVER: N_("The game is over."),
}


@dataclass(frozen=True, slots=True)
class AlertSetting:
    """The rest of an address is a secret, so only its `service` is ever shown."""

    service: str
    failed: bool


class Outbox:
    """`site` is where an alert's link leads."""

    def __init__(
        self, storage: Storage, look: Callable[[str], Table], services: AlertServices, site: str
    ) -> None:
        self._storage = storage
        self._look = look
        self.services = services
        self._site = site
        self._sending: set[tuple[str, int]] = set()
        self._closed = threading.Event()
        self._scheduler = Scheduler(THREADS if services.beginnings else 0)

    def direct(
        self, table: Table, seat: int, address: str | None, language: str = languages.SOURCE
    ) -> Change:
        """Have a seat's alerts go to `address`, starting with a greeting, or stop them."""
        others = tuple(other for other in table.affairs.alerts if other != seat)
        if not address:
            return aside(table, alerts=others)
        self.services.check(address)
        return replace(
            aside(table, alerts=(*others, seat)), address=(seat, f"{address}{LANGUAGE_MARK}{language}")
        )

    def setting(self, table: Table, seat: int) -> AlertSetting | None:
        if seat not in table.affairs.alerts:
            return None
        with self._storage.reading() as connection:
            row = connection.execute(select(alerts).where(row_of(table.id, seat))).first()
        return None if row is None else AlertSetting(row.address.partition(":")[0], row.tries > MOST_TRIES)

    def send_due(self, connection: Connection) -> None:
        if not self.services.beginnings:
            return
        due = select(alerts.c.table_id, alerts.c.seat).where(alerts.c.due <= time.time())
        for id, seat in connection.execute(due):
            if (id, seat) not in self._sending:
                self._sending.add((id, seat))
                self._scheduler.run(partial(self._attempt, id, seat))

    def close(self) -> None:
        self._closed.set()
        self._scheduler.close()

    def _attempt(self, id: str, seat: int) -> None:
        try:
            self._send(id, seat)
        except StorageFailed:
            return  # it stays due
        finally:
            self._sending.discard((id, seat))

    def _send(self, id: str, seat: int) -> None:
        lapses = time.time() + CLAIM_SECONDS
        with self._storage.writing() as connection:
            claim = update(alerts).where(row_of(id, seat), alerts.c.due <= time.time())
            if not connection.execute(claim.values(due=lapses, tries=alerts.c.tries + 1)).rowcount:
                return
            row = connection.execute(select(alerts).where(row_of(id, seat))).one()
        was_sent = row.tries <= MOST_TRIES and self._deliver(id, row.address, row.call)
        if was_sent or row.tries >= MOST_TRIES:
            self._settle(id, seat, lapses, 0 if was_sent else MOST_TRIES + 1)

    def _settle(self, id: str, seat: int, lapses: float, tries: int) -> None:
        """Until this is stored, the claim may lapse and the alert go out again."""
        claimed = update(alerts).where(row_of(id, seat), alerts.c.due == lapses)
        while True:
            with suppress(StorageFailed):
                with self._storage.writing() as connection:
                    connection.execute(claimed.values(due=None, tries=tries))
                return
            if self._closed.wait(RETRY_SECONDS):
                return

    def _deliver(self, id: str, stored: str, call: str | None) -> bool:
        address, _, language = stored.partition(LANGUAGE_MARK)
        gettext = languages.translations(languages.nearest(language) or languages.SOURCE).gettext
        try:
            title = gettext(registry.find_game(self._look(id).state.setup.game).title)
        except BadInput:
            return False
        # No player's words go in, since a service may read them as markup or as mentions.
        text = gettext(_TEXTS.get(call, _GREETING))
        body = f"{text} {self._site}/tables/{id}/mine"
        if not (was_sent := self.services.send(address, f"{title} · Spacetable", body)):
            logger.warning(
                "An alert for table %s could not be sent through %s.", id, address.partition(":")[0]
            )
        return was_sent
