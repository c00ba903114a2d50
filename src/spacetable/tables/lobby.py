"""Filling the seats of a table that has not started. It starts when the last is taken."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace

from spacetable.core.errors import N_, BadInput, BadSetup, quoted
from spacetable.tables.affairs import Series
from spacetable.tables.changes import Change, aside
from spacetable.tables.errors import SeatTaken
from spacetable.tables.keys import Key
from spacetable.tables.log import Kind
from spacetable.tables.messages import Notice
from spacetable.tables.seats import Seat, fill_seats, names_of
from spacetable.tables.table import Table
from spacetable.tables.timeline import Draft


def open_seat(table: Table, wanted: int | None) -> int:
    """The seat that a newcomer gets: the one wanted, or else the first."""
    free = [number for number, seat in enumerate(table.seats) if seat.open]
    if not free:
        raise SeatTaken(N_("Every seat at this table is taken. You can still watch."))
    if wanted is not None and wanted not in free:
        raise SeatTaken(N_("That seat is not free. Choose another."))
    return free[0] if wanted is None else wanted


def join(table: Table, name: str, key: Key) -> Change:
    name = name.strip()
    if all(unicodedata.category(char)[0] in "CMZ" for char in name):  # nothing in it would show
        raise BadSetup("Every player needs a name.")
    others = (seat.name for number, seat in enumerate(table.seats) if number != key.seat)
    if name.casefold() in map(str.casefold, others):
        raise BadSetup("Somebody here is called {name} already. Choose another name.", {"name": quoted(name)})
    change = _reseat(table, key.seat, Seat(name))
    change = replace(change, table=replace(change.table, keys=(*change.table.keys, key)))
    return _arrive(change.telling(Notice.JOINED, key.seat), key.seat)


def accept(table: Table, seat: int) -> Change | None:
    """Take the seat that a rematch has kept."""
    return _arrive(aside(table).telling(Notice.JOINED, seat), seat) if seat in table.affairs.awaited else None


def seat_bot(table: Table, by: int, seat: int, level: str, gettext: Callable[[str], str] = N_) -> Change:
    """The bot is named in the host's language."""
    table.check_host(by)
    if seat not in table.affairs.awaited:
        raise SeatTaken(N_("That seat is not free. Choose another."))
    bot = fill_seats([*table.seats, Seat(bot=level)], gettext)[-1]
    return _arrive(_reseat(table, seat, bot).telling(Notice.BOT_SEATED, by, bot.name), seat)


def vacate(table: Table, by: int, seat: int) -> Change:
    """Leave a seat, or as the host open one again. Whoever is sent off has the invitation, so it changes."""
    if table.has_started:
        raise BadInput(N_("The game has started. A bot can take the seat over instead."))
    if seat != by:
        table.check_host(by)
    if seat == table.host:
        raise BadInput(N_("The host cannot leave, but can delete the table."))
    if not 0 <= seat < len(table.seats) or table.seats[seat].open:
        raise BadInput(N_("Nobody has that seat."))
    told = aside(table).telling(Notice.LEFT if seat == by else Notice.UNSEATED, by, table.seats[seat].name)
    withdrawn = seat != by and not table.seats[seat].bot
    return replace(_reseat(told.table, seat, Seat(open=True)), messages=told.messages).amend(
        awaited=tuple(sorted({*table.affairs.awaited, seat})), invitation=table.affairs.invitation + withdrawn
    )


def _reseat(table: Table, number: int, seat: Seat) -> Change:
    """Nothing of a seat's last holder stays with it."""
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    draft = Draft.start(replace(table.state.setup, players=names_of(seats)))
    for step in table.steps:
        draft.replay([step.text], automatic=step.automatic)
    keys = tuple(key for key in table.keys if key.seat != number)
    series = table.affairs.series
    return aside(
        replace(table, seats=seats, keys=keys, timeline=draft.finish()),
        series=series and Series(series.games, (*series.wins[:number], 0, *series.wins[number + 1 :])),
        alerts=tuple(other for other in table.affairs.alerts if other != number),
    )


def _arrive(change: Change, seat: int) -> Change:
    awaited = tuple(other for other in change.table.affairs.awaited if other != seat)
    change = change.amend(awaited=awaited)
    return change if awaited else change.marked(Kind.START).telling(Notice.STARTED)
