"""Tables in the database. A method that writes has committed when it returns."""

import json
import logging
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

import msgspec
from sqlalchemy import Connection, RowMapping, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from spacetable.core.errors import N_
from spacetable.core.game import OptionValue, Setup
from spacetable.tables import schema
from spacetable.tables.database import cause_of, open_database, writing
from spacetable.tables.errors import StorageFailed
from spacetable.tables.log import Entry
from spacetable.tables.seats import Seat, digest
from spacetable.tables.table import Summary, Table

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Head:
    """Enough of a stored table to tell whether a copy of it is current."""

    version: int
    pace: float


@dataclass(frozen=True, slots=True)
class Stored:
    """A table's rows. They are decoded only when asked for, so that a damaged table can be deleted."""

    row: RowMapping
    seat_rows: Sequence[RowMapping]
    entry_rows: Sequence[RowMapping]

    @property
    def one_screen(self) -> bool:
        return bool(self.row["one_screen"])

    @property
    def known_deal(self) -> bool:
        return bool(self.row["known_deal"])

    @property
    def pace(self) -> float:
        return float(self.row["pace"])

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(map(_seat, self.seat_rows))

    @property
    def token_digests(self) -> tuple[str | None, ...]:
        return tuple(row["token_digest"] for row in self.seat_rows)

    def setup(self) -> Setup:
        options = msgspec.json.decode(self.row["options"], type=dict[str, OptionValue])
        players = tuple(seat.name for seat in self.seats)
        return Setup(self.row["game"], self.row["rules"], players, self.row["seed"], options)

    def log(self) -> list[Entry]:
        log = [_entry(row) for row in self.entry_rows]
        if [entry.version for entry in log] != list(range(self.row["version"] + 1)):
            raise ValueError("the log has a gap")
        return log


class Storage:
    """Any method may raise `StorageFailed`."""

    def __init__(self, address: str | None) -> None:
        self._engine = open_database(address)

    def close(self) -> None:
        self._engine.dispose()

    def add(self, table: Table, start: Entry, owner: str | None) -> None:
        setup = table.state.setup
        row = {
            "id": table.id,
            "game": setup.game,
            "rules": setup.rules,
            "seed": setup.seed,
            "options": json.dumps(dict(setup.options)),
            "one_screen": table.one_screen,
            "owner_digest": None if owner is None else digest(owner),
            "pace": table.pace,
            "known_deal": table.known_deal,
            "created": time.time(),
        }
        with self._writing() as connection:
            connection.execute(insert(schema.tables), row | _progress(table))
            connection.execute(insert(schema.seats), _seat_rows(table))
            connection.execute(insert(schema.entries), _entry_row(table, start))

    def append(self, table: Table, entry: Entry) -> bool:
        """Store the entry that led to `table`. False if its version is taken or the table is gone."""
        this_table = update(schema.tables).where(schema.tables.c.id == table.id)
        with self._writing() as connection:
            try:
                connection.execute(insert(schema.entries), _entry_row(table, entry))
            except IntegrityError:
                connection.rollback()
                return False
            connection.execute(this_table, _progress(table))
        return True

    def set_pace(self, id: str, pace: float) -> None:
        with self._writing() as connection:
            connection.execute(update(schema.tables).where(schema.tables.c.id == id), {"pace": pace})

    def delete(self, id: str) -> None:
        with self._writing() as connection:
            connection.execute(delete(schema.tables).where(schema.tables.c.id == id))

    def head(self, id: str) -> Head | None:
        query = select(schema.tables.c.version, schema.tables.c.pace).where(schema.tables.c.id == id)
        with self._reading() as connection:
            row = connection.execute(query).first()
        return None if row is None else Head(*row)

    def read(self, id: str) -> Stored | None:
        tables, seats, entries = schema.tables, schema.seats, schema.entries
        with self._reading() as connection:
            row = connection.execute(select(tables).where(tables.c.id == id)).mappings().first()
            if row is None:
                return None
            seated = select(seats).where(seats.c.table_id == id).order_by(seats.c.number)
            # Bounded, since on PostgreSQL another server's entry may land between these queries.
            logged = select(entries).where(entries.c.table_id == id, entries.c.version <= row["version"])
            return Stored(
                row,
                connection.execute(seated).mappings().all(),
                connection.execute(logged.order_by(entries.c.version)).mappings().all(),
            )

    def summaries(self, owner: str | None) -> list[Summary]:
        tables, seats = schema.tables, schema.seats
        query = select(tables, seats).join_from(tables, seats).where(tables.c.one_screen)
        if owner is not None:
            query = query.where(tables.c.owner_digest == digest(owner))
        query = query.order_by(tables.c.updated.desc(), tables.c.id, seats.c.number)
        with self._reading() as connection:
            rows = connection.execute(query).mappings().all()
        found = (_summary(list(group)) for _, group in groupby(rows, lambda row: row["id"]))
        return [summary for summary in found if summary]

    def waiting_for_bots(self) -> Sequence[str]:
        tables, seats = schema.tables, schema.seats
        query = select(tables.c.id).join_from(tables, seats)
        query = query.where(seats.c.number == tables.c.to_move, seats.c.bot.is_not(None))
        with self._reading() as connection:
            return connection.scalars(query.order_by(tables.c.updated.desc())).all()

    def count_created_within(self, seconds: float) -> int:
        query = select(func.count()).where(schema.tables.c.created > time.time() - seconds)
        with self._reading() as connection:
            return connection.execute(query).scalar_one()

    def key(self, purpose: str) -> str:
        """A random key, made when first asked for and the same ever after."""
        query = select(schema.keys.c.value).where(schema.keys.c.purpose == purpose)
        with self._writing() as connection:
            value: str | None = connection.scalar(query)
            if value is None:
                value = secrets.token_hex(32)
                connection.execute(insert(schema.keys), {"purpose": purpose, "value": value})
        return value

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        message = N_("The saved games cannot be read just now ({cause}). Try again shortly.")
        with _reporting(message), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        message = N_("That could not be saved ({cause}), so nothing has changed. Try again shortly.")
        with _reporting(message), writing(self._engine) as connection:
            yield connection


@contextmanager
def _reporting(message: str) -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        logger.error("The database failed: %s", cause_of(error))
        raise StorageFailed(message, {"cause": cause_of(error)}) from error


def _progress(table: Table) -> dict[str, Any]:
    return {
        "version": table.version,
        "to_move": table.state.to_move,
        "scores": json.dumps(table.state.scores()),
        "winners": json.dumps(table.state.winners()),
        "move_count": len(table.steps),
        "updated": time.time(),
    }


def _seat_rows(table: Table) -> list[dict[str, Any]]:
    return [
        {
            "table_id": table.id,
            "number": number,
            "name": seat.name,
            "bot": seat.bot,
            "token_digest": table.token_digests[number],
            "token": seat.token,
        }
        for number, seat in enumerate(table.seats)
    ]


def _entry_row(table: Table, entry: Entry) -> dict[str, Any]:
    return {
        "table_id": table.id,
        "version": entry.version,
        "kind": entry.kind.value,
        "seat": entry.seat,
        "base": entry.base,
        "moves": json.dumps(entry.moves),
        "forced": json.dumps(entry.forced),
        "created": time.time(),
    }


def _seat(row: RowMapping) -> Seat:
    return Seat(row["name"], row["bot"], row["token"])


def _entry(row: RowMapping) -> Entry:
    plain = {name: row[name] for name in ("version", "kind", "seat", "base")}
    lists = {name: json.loads(row[name]) for name in ("moves", "forced")}
    return msgspec.convert(plain | lists, Entry)


def _summary(rows: Sequence[RowMapping]) -> Summary | None:
    row = rows[0]
    try:
        return Summary(
            id=row["id"],
            game=row["game"],
            rules=row["rules"],
            seats=tuple(map(_seat, rows)),
            is_over=row["to_move"] is None,
            to_move=row["to_move"],
            scores=msgspec.json.decode(row["scores"], type=tuple[int, ...]),
            winners=msgspec.json.decode(row["winners"], type=tuple[int, ...]),
            known_deal=bool(row["known_deal"]),
            move_count=row["move_count"],
            updated=datetime.fromtimestamp(row["updated"], UTC),
        )
    except (msgspec.DecodeError, TypeError, ValueError, OverflowError):
        logger.warning("Table %s is damaged, and is left out of the list.", row["id"])
        return None
