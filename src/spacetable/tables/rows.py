"""Tables as rows of the database, and back."""

import json
import operator
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import msgspec
from sqlalchemy import RowMapping

from spacetable.core import pack_checks
from spacetable.core.game import OptionValue, Setup
from spacetable.core.packs import Pack
from spacetable.tables import clocks
from spacetable.tables.affairs import Affairs
from spacetable.tables.changes import Change
from spacetable.tables.keys import Key
from spacetable.tables.log import Entry
from spacetable.tables.seats import Seat, names_of, people_in
from spacetable.tables.table import Table

Row = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Stored:
    """A table's rows. They are decoded only when asked for, so that a damaged table can be deleted."""

    row: RowMapping
    seat_rows: Sequence[RowMapping]
    key_rows: Sequence[RowMapping]
    entry_rows: Sequence[RowMapping]
    pack_sheets: str | None = None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(map(seat_from, self.seat_rows))

    @property
    def keys(self) -> tuple[Key, ...]:
        return tuple(map(key_from, self.key_rows))

    @property
    def siblings(self) -> list[int]:
        """The seats that share a screen."""
        return people_in(self.seats) if self.row["one_screen"] else []

    def setup(self) -> Setup:
        options = msgspec.json.decode(self.row["options"], type=dict[str, OptionValue])
        players = names_of(self.seats)
        return Setup(self.row["game"], self.row["rules"], players, self.row["seed"], options, self._pack())

    def _pack(self) -> Pack | None:
        if self.row["pack_name"] is None:
            return None
        document = {"name": self.row["pack_name"], "sheets": json.loads(self.pack_sheets or "null")}
        return pack_checks.from_document(self.row["game"], document)

    def log(self, first: int = 0) -> list[Entry]:
        log = [_entry_from(row) for row in self.entry_rows]
        if [entry.version for entry in log] != list(range(first, self.row["version"] + 1)):
            raise ValueError("the log has a gap")
        return log

    def particulars(self) -> Row:
        """The fields of a `Table` that do not come from its log."""
        return {
            "seats": self.seats,
            "keys": self.keys,
            "one_screen": bool(self.row["one_screen"]),
            "known_deal": bool(self.row["known_deal"]),
            "pace": float(self.row["pace"]),
            "host": self.row["host"],
            "affairs": affairs_from(self.row),
            "revision": operator.index(self.row["revision"]),
        }


def table_row(table: Table) -> Row:
    """The columns that never change."""
    setup = table.state.setup
    return {
        "id": table.id,
        "game": setup.game,
        "rules": setup.rules,
        "seed": setup.seed,
        "options": json.dumps(dict(setup.options)),
        "one_screen": table.one_screen,
        "known_deal": table.known_deal,
        "host": table.host,
        "pack_name": setup.pack and setup.pack.name,
        "created": time.time(),
    }


def pack_row(id: str, pack: Pack) -> Row:
    return {"table_id": id, "sheets": json.dumps(pack_checks.to_document(pack)["sheets"], ensure_ascii=False)}


def progress(change: Change, was_pending: bool) -> Row:
    table = change.table
    row: Row = {
        "revision": table.revision,
        "pace": table.pace,
        "affairs": msgspec.json.encode(table.affairs).decode(),
        "news": table.affairs.news,
        "deadline": clocks.deadline(table),
    }
    if change.entry or was_pending != table.is_pending:
        row["pending_since"] = time.time() if table.is_pending else None
    if change.entry:
        row |= {
            "version": table.version,
            "to_move": table.to_move,
            "scores": json.dumps(table.state.scores()),
            "winners": json.dumps(table.winners),
            "move_count": len(table.steps),
            "updated": time.time(),
        }
    return row


def seat_row(table: Table, number: int) -> Row:
    seat = table.seats[number]
    return {"table_id": table.id, "number": number, "name": seat.name, "bot": seat.bot, "open": seat.open}


def key_row(id: str, number: int, key: Key) -> Row:
    return {"table_id": id, "number": number, **asdict(key)}


def entry_row(table: Table, entry: Entry) -> Row:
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


def message_rows(change: Change) -> list[Row]:
    first = change.table.affairs.news - len(change.messages) + 1
    shared = {"table_id": change.table.id, "created": time.time()}
    return [
        asdict(message) | shared | {"number": number, "kind": message.kind.value}
        for number, message in enumerate(change.messages, first)
    ]


def seat_from(row: RowMapping) -> Seat:
    return Seat(row["name"], row["bot"], open=bool(row["open"]))


def key_from(row: RowMapping) -> Key:
    return Key(row["seat"], row["token_digest"], row["browser_digest"], row["salt"])


def affairs_from(row: RowMapping) -> Affairs:
    return msgspec.json.decode(row["affairs"], type=Affairs)


def _entry_from(row: RowMapping) -> Entry:
    plain = {name: row[name] for name in ("version", "kind", "seat", "base")}
    lists = {name: json.loads(row[name]) for name in ("moves", "forced")}
    return msgspec.convert(plain | lists, Entry)
