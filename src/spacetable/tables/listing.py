"""Lists of tables, made without replaying any."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import groupby

import msgspec
from sqlalchemy import ColumnElement, Connection, RowMapping, func, insert, select, update

from spacetable.tables import keys, rows
from spacetable.tables.affairs import Affairs, Call
from spacetable.tables.keys import Key
from spacetable.tables.schema import seat_keys, seats, tables
from spacetable.tables.seats import Seat, people_in
from spacetable.tables.storage import Storage

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list shows of a table. `updated` is in UTC. A browser's own seats come with tokens."""

    id: str
    game: str
    rules: int
    seats: tuple[Seat, ...]
    is_over: bool
    to_move: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    known_deal: bool
    move_count: int
    updated: datetime
    one_screen: bool = True
    host: int | None = None
    affairs: Affairs = field(default_factory=Affairs, repr=False)
    pack_name: str | None = None

    @property
    def own_seats(self) -> list[int]:
        """The browser's seats, those that are wanted first."""
        calls = self.affairs.calls(people_in(self.seats), self.to_move)
        own = [number for number, seat in enumerate(self.seats) if seat.token]
        return own if self.one_screen else sorted(own, key=lambda seat: seat not in calls)

    @property
    def call(self) -> Call | None:
        """What the table is waiting for from this browser. One at a single screen keeps nobody waiting."""
        if self.one_screen or self.is_over or not self.own_seats:
            return None
        return self.affairs.calls(people_in(self.seats), self.to_move).get(self.own_seats[0])


def of_browser(storage: Storage, browser: str) -> list[Summary]:
    """Those that are waiting for it come first, and then the last played."""
    is_its = seat_keys.c.browser_digest == keys.digest(browser)
    held: defaultdict[str, list[Key]] = defaultdict(list)
    with storage.reading() as connection:
        found = _summaries(connection, tables.c.id.in_(select(seat_keys.c.table_id).where(is_its)))
        for row in connection.execute(select(seat_keys).where(is_its)).mappings():
            held[row["table_id"]].append(rows.key_from(row))
    for id, own in held.items():
        if not any(key.salt for key in own):
            own.append(_cut_for(storage, id, own[0].seat, browser))
    listed = (_with_tokens(summary, held[summary.id], browser) for summary in found)
    return sorted(listed, key=lambda summary: summary.call is None)


def every(storage: Storage, *, only_one_screen: bool = False) -> list[Summary]:
    with storage.reading() as connection:
        return _summaries(connection, *([tables.c.one_screen] if only_one_screen else []))


def _summaries(connection: Connection, *conditions: ColumnElement[bool]) -> list[Summary]:
    query = (
        select(tables, seats.c.name, seats.c.bot, seats.c.open).join_from(tables, seats).where(*conditions)
    )
    found = connection.execute(query.order_by(tables.c.updated.desc(), tables.c.id, seats.c.number))
    summaries = (_summary(list(group)) for _, group in groupby(found.mappings(), lambda row: row["id"]))
    return [summary for summary in summaries if summary]


def _summary(seated: Sequence[RowMapping]) -> Summary | None:
    row = seated[0]
    try:
        affairs = rows.affairs_from(row)
        scores = msgspec.json.decode(row["scores"], type=tuple[int, ...])
        if len(scores) != len(seated) or row["to_move"] not in (None, *range(len(seated))):
            raise ValueError("a seat is missing")
        return Summary(
            id=row["id"],
            game=row["game"],
            rules=int(row["rules"]),
            seats=tuple(map(rows.seat_from, seated)),
            is_over=row["to_move"] is None and not affairs.awaited,
            to_move=row["to_move"],
            scores=scores,
            winners=msgspec.json.decode(row["winners"], type=tuple[int, ...]),
            known_deal=bool(row["known_deal"]),
            move_count=int(row["move_count"]),
            updated=datetime.fromtimestamp(row["updated"], UTC),
            one_screen=bool(row["one_screen"]),
            host=row["host"],
            affairs=affairs,
            pack_name=row["pack_name"],
        )
    except (msgspec.DecodeError, TypeError, ValueError, OverflowError):
        logger.warning("Table %s is damaged, and is left out of the list.", row["id"])
        return None


def _with_tokens(summary: Summary, own: Sequence[Key], browser: str) -> Summary:
    tokens = {key.seat: token for key in own if (token := key.token_for(browser))}
    if summary.one_screen and tokens:
        any_token = next(iter(tokens.values()))
        tokens = {seat: keys.sibling(any_token, seat) for seat in people_in(summary.seats)} | tokens
    seated = tuple(replace(seat, token=tokens.get(number)) for number, seat in enumerate(summary.seats))
    return replace(summary, seats=seated)


def _cut_for(storage: Storage, id: str, seat: int, browser: str) -> Key:
    """A table from before schema 0003 knows its browser, which gets a token of its own when it next comes."""
    key, _ = keys.cut(seat, browser)
    with storage.writing() as connection:
        connection.execute(update(tables).where(tables.c.id == id).values(revision=tables.c.revision + 1))
        last = connection.scalar(select(func.max(seat_keys.c.number)).where(seat_keys.c.table_id == id))
        if isinstance(last, int) and last < 2**31 - 1:  # else it is deleted or damaged
            connection.execute(insert(seat_keys), rows.key_row(id, last + 1, key))
    return key
