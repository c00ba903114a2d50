"""Word of each change, passed between the servers that share a PostgreSQL."""

import logging
import secrets
import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Self

import msgspec
from sqlalchemy import Connection, Engine, func, select

from spacetable.tables.changes import Change

logger = logging.getLogger(__name__)

CHANNEL = "spacetable"
POLL_SECONDS = 0.25
RETRY_SECONDS = 0.5
POLLS_BETWEEN_PINGS = 40


@dataclass(frozen=True, slots=True)
class Bulletin:
    """What anybody may know of a change. `version` is `None` for a deletion, and new if `moved`."""

    id: str
    version: int | None
    news: int = 0
    moved: bool = True

    @classmethod
    def of(cls, change: Change) -> Self | None:
        """A private change, such as a standing order, has none."""
        table = change.table
        is_public = change.entry or change.messages
        return cls(table.id, table.version, table.affairs.news, bool(change.entry)) if is_public else None


class Relay:
    """It does nothing on SQLite, which has one server."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._is_shared = engine.dialect.name == "postgresql"
        self._name = secrets.token_hex(4)
        self._closed = threading.Event()
        self._in_doubt = threading.Event()
        self._thread: threading.Thread | None = None

    def send(self, connection: Connection, bulletin: Bulletin) -> None:
        """It goes out if, and when, the transaction commits."""
        if self._is_shared:
            payload = msgspec.json.encode((self._name, bulletin)).decode()
            connection.execute(select(func.pg_notify(CHANNEL, payload)))

    def listen(self, hear: Callable[[Bulletin], None], catch_up: Callable[[], None]) -> None:
        """`hear` gets other servers' bulletins. `catch_up` is called whenever some may have been missed."""
        if self._is_shared:
            self._thread = threading.Thread(target=self._keep_listening, args=(hear, catch_up), daemon=True)
            self._thread.start()

    def doubt(self) -> None:
        """A commit went unanswered. If it has been stored, or yet will be, nobody here has been told."""
        self._name = secrets.token_hex(4)  # so that its bulletin counts as another server's
        self._in_doubt.set()

    def close(self) -> None:
        self._closed.set()
        if self._thread:
            self._thread.join()

    def _keep_listening(self, hear: Callable[[Bulletin], None], catch_up: Callable[[], None]) -> None:
        while not self._closed.is_set():
            try:
                with closing(self._connect()) as connection:
                    catch_up()
                    self._receive(connection, hear, catch_up)
            except Exception as error:  # the storage says what is wrong with the database
                logger.debug("Listening for other servers failed: %s", error)
                self._closed.wait(RETRY_SECONDS)

    def _connect(self) -> Any:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        connection.autocommit = True
        connection.execute(f"LISTEN {CHANNEL}")
        return connection

    def _receive(
        self, connection: Any, hear: Callable[[Bulletin], None], catch_up: Callable[[], None]
    ) -> None:
        while True:
            for _ in range(POLLS_BETWEEN_PINGS):
                for notice in connection.notifies(timeout=POLL_SECONDS):
                    sender, bulletin = msgspec.json.decode(notice.payload, type=tuple[str, Bulletin])
                    if sender != self._name:
                        hear(bulletin)
                if self._closed.is_set():
                    return
                if self._in_doubt.is_set():
                    self._in_doubt.clear()
                    catch_up()
            connection.execute("SELECT 1")  # silence may also mean that the server is gone
