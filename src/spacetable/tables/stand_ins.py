"""Bots that hold people's seats: for a while, or for good."""

from collections.abc import Sequence
from dataclasses import replace

from spacetable.core.errors import N_, BadInput
from spacetable.tables import changes, clocks
from spacetable.tables.affairs import Absence, StandIn
from spacetable.tables.changes import Change, aside
from spacetable.tables.messages import Notice
from spacetable.tables.seats import check_level
from spacetable.tables.table import Table

USUAL_LEVEL = "normal"


def hand_over(table: Table, by: int, seat: int, level: str = USUAL_LEVEL) -> Change:
    """Have a bot hold one's own seat, or as the host another's, until its player returns."""
    if seat != by:
        table.check_host(by)
    _check_may_leave(table, seat, level)
    notice = Notice.AWAY if seat == by else Notice.SENT_AWAY
    return hold(aside(table), seat, StandIn(level, Absence.AWAY)).telling(notice, by, table.seats[seat].name)


def resign(table: Table, seat: int, level: str = USUAL_LEVEL) -> Change:
    _check_may_leave(table, seat, level)
    return hold(aside(table), seat, StandIn(level, Absence.RESIGNED)).telling(Notice.RESIGNED, seat)


def take_back(table: Table, seat: int) -> Change | None:
    table.check_not_resigned(seat)
    stand_ins = dict(table.affairs.stand_ins)
    held = stand_ins.pop(seat, None)
    if held is None:
        return None
    change = aside(table, stand_ins=stand_ins).telling(Notice.RETURNED, seat)
    return clocks.grant_grace(change, seat) if held.why is Absence.TIMEOUT else change


def play_in_person(table: Table, seat: int, moves: Sequence[str]) -> Change:
    """Whoever moves is back."""
    back = take_back(table, seat) or Change(None, table)
    return replace(changes.play(back.table, seat, moves), messages=back.messages)


def hold(change: Change, seat: int, stand_in: StandIn) -> Change:
    return change.amend(stand_ins=change.table.affairs.stand_ins | {seat: stand_in})


def _check_may_leave(table: Table, seat: int, level: str) -> None:
    table.check_in_play()
    table.check_person(seat)
    table.check_not_resigned(seat)
    check_level(level)
    if len(table.seats) == 1:
        raise BadInput(N_("A bot cannot take over a solo game."))
