"""Tables in the database. A method that writes has committed when it returns."""

import logging
import secrets
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from spacetable.core.errors import N_
from spacetable.tables import alert_queue, rows, schema
from spacetable.tables.changes import Change
from spacetable.tables.database import cause_of, detail_of, open_database, writing
from spacetable.tables.errors import StorageFailed
from spacetable.tables.relay import Bulletin, Relay
from spacetable.tables.rows import Stored
from spacetable.tables.table import Table

logger = logging.getLogger(__name__)

IDS_A_QUERY = 500
SECONDS_BETWEEN_COMPLAINTS = 10

_tables, _seats, _keys, _entries = schema.tables, schema.seats, schema.seat_keys, schema.entries
# Every move runs these, and building one costs more than running it.
_REVISION = select(_tables.c.revision).where(_tables.c.id == bindparam("id"))
_ADVANCE = update(_tables).where(_tables.c.id == bindparam("this"), _tables.c.revision == bindparam("was"))
_APPEND = insert(_entries)


class Storage:
    """Any method may raise `StorageFailed`. An alert waits `alert_delay` seconds for its player to move."""

    def __init__(self, address: str | None, alert_delay: float = alert_queue.USUAL_DELAY) -> None:
        self._engine = open_database(address)
        self._alert_delay = alert_delay
        self._quiet_until = 0.0
        self.relay = Relay(self._engine)

    def close(self) -> None:
        self.relay.close()
        self._engine.dispose()

    def add(self, start: Change) -> None:
        with self.writing() as connection:
            self._add(connection, start)

    def commit(self, before: Table, change: Change) -> bool:
        """Store a change made from `before`. False if the table has changed since, or is gone."""
        table = change.table
        advance = rows.progress(change, before.is_pending) | {"this": table.id, "was": before.revision}
        with self.writing() as connection:
            if not connection.execute(_ADVANCE, advance).rowcount:
                return False
            if change.entry:
                connection.execute(_APPEND, rows.entry_row(table, change.entry))
            if change.messages:
                connection.execute(insert(schema.messages), rows.message_rows(change))
            _update_seats(connection, before, table)
            alert_queue.follow(connection, before, change, self._alert_delay)
            if sequel := change.sequel:
                self._add(connection, sequel)
                alert_queue.carry_over(connection, table, sequel.table, self._alert_delay)
            if bulletin := Bulletin.of(change):
                self.relay.send(connection, bulletin)
        return True

    def delete(self, id: str) -> None:
        with self.writing() as connection:
            connection.execute(delete(_tables).where(_tables.c.id == id))
            self.relay.send(connection, Bulletin(id, None))

    def revision(self, id: str) -> int | None:
        with self.reading() as connection:
            return connection.execute(_REVISION, {"id": id}).scalar()

    def bulletins(self, ids: Collection[str]) -> list[Bulletin]:
        """How each table stands, for somebody who may have missed word of it."""
        wanted = list(ids)
        found: dict[str, Bulletin] = {}
        query = select(_tables.c.id, _tables.c.version, _tables.c.news)
        with self.reading() as connection:
            for first in range(0, len(wanted), IDS_A_QUERY):
                some = query.where(_tables.c.id.in_(wanted[first : first + IDS_A_QUERY]))
                found |= {row.id: Bulletin(*row) for row in connection.execute(some)}
        return [found.get(id, Bulletin(id, None)) for id in wanted]

    def read(self, id: str, first_version: int = 0) -> Stored | None:
        with self.reading() as connection:
            if connection.dialect.name == "postgresql":  # or another server's change may land halfway
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            row = connection.execute(select(_tables).where(_tables.c.id == id)).mappings().first()
            if row is None:
                return None
            logged = _entries.c.table_id == id, _entries.c.version >= first_version
            queries = (
                select(_seats).where(_seats.c.table_id == id).order_by(_seats.c.number),
                select(_keys).where(_keys.c.table_id == id).order_by(_keys.c.number),
                select(_entries).where(*logged).order_by(_entries.c.version),
            )
            seats, keys, entries = (connection.execute(query).mappings().all() for query in queries)
            needs_pack = row["pack_name"] is not None and first_version == 0
            sheets = select(schema.packs.c.sheets).where(schema.packs.c.table_id == id)
            return Stored(row, seats, keys, entries, connection.scalar(sheets) if needs_pack else None)

    def count_created_within(self, seconds: float) -> int:
        with self.reading() as connection:
            query = select(func.count()).where(_tables.c.created > time.time() - seconds)
            return connection.execute(query).scalar_one()

    def count_pending(self) -> int:
        with self.reading() as connection:
            return connection.execute(select(func.count()).where(_tables.c.pending_since >= 0)).scalar_one()

    def key(self, purpose: str) -> str:
        """A random key, made when first asked for and the same ever after, on every server."""
        query = select(schema.keys.c.value).where(schema.keys.c.purpose == purpose)
        with self.reading() as connection:
            if value := connection.scalar(query):
                return str(value)
        with self.writing() as connection:
            with suppress(IntegrityError), connection.begin_nested():  # another server was first
                connection.execute(insert(schema.keys), {"purpose": purpose, "value": secrets.token_hex(32)})
            return str(connection.scalar(query))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        message = N_("The saved games cannot be read just now ({cause}). Try again shortly.")
        with self._reporting(message), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        message = N_("That could not be saved ({cause}), so nothing has changed. Try again shortly.")
        with self._reporting(message), writing(self._engine) as connection:
            yield connection
            self._commit(connection)

    def _commit(self, connection: Connection) -> None:
        try:
            connection.commit()
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
            self.relay.doubt()
            message = N_(
                "The database was cut off while saving. Look whether that was done before you repeat it."
            )
            raise self._failure(message, error) from error

    @contextmanager
    def _reporting(self, message: str) -> Iterator[None]:
        try:
            yield
        except SQLAlchemyError as error:
            raise self._failure(message, error) from error

    def _failure(self, message: str, error: SQLAlchemyError) -> StorageFailed:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + SECONDS_BETWEEN_COMPLAINTS
            logger.error("The database failed: %s", detail_of(error))
        return StorageFailed(message, {"cause": cause_of(error)})

    def _add(self, connection: Connection, start: Change) -> None:
        table = start.table
        connection.execute(insert(_tables), rows.table_row(table) | rows.progress(start, False))
        connection.execute(
            insert(_seats), [rows.seat_row(table, number) for number in range(len(table.seats))]
        )
        _insert_keys(connection, table)
        if pack := table.state.setup.pack:
            connection.execute(insert(schema.packs), rows.pack_row(table.id, pack))
        if start.entry:
            connection.execute(_APPEND, rows.entry_row(table, start.entry))


def _update_seats(connection: Connection, before: Table, table: Table) -> None:
    for number, seat in enumerate(table.seats):
        if seat != before.seats[number]:  # a new holder, who does not inherit the last one's notes
            this_seat = update(_seats).where(_seats.c.table_id == table.id, _seats.c.number == number)
            connection.execute(this_seat.values(name=seat.name, bot=seat.bot, open=seat.open, notes=""))
    if table.keys != before.keys:
        connection.execute(delete(_keys).where(_keys.c.table_id == table.id))
        _insert_keys(connection, table)


def _insert_keys(connection: Connection, table: Table) -> None:
    if table.keys:
        connection.execute(insert(_keys), [rows.key_row(table.id, *each) for each in enumerate(table.keys)])
