"""The same company again, on a new deal, with the seats moved round by one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from spacetable.core.errors import N_, BadInput
from spacetable.tables import opening
from spacetable.tables.affairs import HouseRules, Series
from spacetable.tables.changes import Change, aside
from spacetable.tables.messages import Notice
from spacetable.tables.seats import Seat
from spacetable.tables.table import Table

T = TypeVar("T")


def tally(table: Table) -> Series:
    """The series so far, with this game once it is over."""
    series = table.affairs.series or Series(0, (0,) * len(table.seats))
    if not table.is_over:
        return series
    winners = table.winners
    return Series(series.games + 1, tuple(wins + (seat in winners) for seat, wins in enumerate(series.wins)))


def next_table(table: Table, *, one_screen: bool) -> Change:
    setup, series = table.state.setup, tally(table)
    seats = _rotated([Seat(name, seat.bot) for name, seat in zip(setup.players, table.seats, strict=True)])
    return opening.lay(
        opening.setup_for(setup.game, seats, setup.options, pack=setup.pack),
        seats,
        HouseRules(hints=table.affairs.rules.hints) if one_screen else table.affairs.rules,
        table.pace,
        one_screen=one_screen,
        series=Series(series.games, _rotated(series.wins)),
    )


def offer(table: Table, seat: int) -> Change:
    """Everybody's links open the new table too, and it waits for them. Whoever asks is its host."""
    if not table.is_over:
        raise BadInput(N_("A rematch can start once this game is over."))
    start = next_table(table, one_screen=table.one_screen)
    keys = tuple(replace(key, seat=next_seat(table, key.seat)) for key in table.keys)
    others = [] if table.one_screen else [other for other in table.people if other != seat]
    sequel = replace(start, table=replace(start.table, keys=keys, host=next_seat(table, seat))).amend(
        awaited=tuple(sorted(next_seat(table, other) for other in others)),
        alerts=tuple(next_seat(table, other) for other in table.affairs.alerts),
    )
    return replace(aside(table, rematch=sequel.table.id), sequel=sequel).telling(Notice.REMATCH, seat)


def next_seat(table: Table, seat: int) -> int:
    return (seat - 1) % len(table.seats)


def _rotated(by_seat: Sequence[T]) -> tuple[T, ...]:
    return (*by_seat[1:], by_seat[0])
