"""Each person's time. `now` is always the tables' own time, which stands still while no server runs."""

from msgspec import structs

from spacetable.core.errors import BadSetup
from spacetable.tables.affairs import Clock, Times
from spacetable.tables.changes import FOR_PEOPLE, Change
from spacetable.tables.log import Kind
from spacetable.tables.table import Table

MOST_DAYS = 365
GRACE_SECONDS = 60


def set_up(clock: Clock, seats: int, steps: int) -> Times:
    if not 1 <= clock.seconds <= MOST_DAYS * 86400:
        raise BadSetup("A clock holds from 1 second to {days} days.", {"days": MOST_DAYS})
    if not 0 <= clock.increment <= clock.seconds:
        raise BadSetup("A clock’s increment is from 0 to the time that it starts with.")
    return Times((float(clock.seconds),) * seats, furthest=steps)


def seconds_left(times: Times, now: float) -> list[float]:
    spent = max(0.0, now - times.since)
    return [max(0.0, left - spent) if seat == times.running else left for seat, left in enumerate(times.left)]


def deadline(table: Table) -> float | None:
    """When the running clock runs out, unless that has been dealt with."""
    clock, times = table.affairs.rules.clock, table.affairs.times
    if clock is None or times is None or times.running is None:
        return None
    left = times.left[times.running]
    return None if clock.on_timeout == "warn" and not left else times.since + left


def wind(change: Change, now: float) -> Change:
    """Charge the time spent, pay for a decision, and start the clock of whoever is to move."""
    table, entry = change.table, change.entry
    clock, times = table.affairs.rules.clock, table.affairs.times
    running = table.to_move if table.to_move in table.present else None
    if clock is None or times is None or (entry is None and running == times.running):
        return change
    left = seconds_left(times, now)
    if entry and entry.kind is Kind.UNDO and entry.seat != times.running:
        left = list(times.left)  # they were thinking about a position that is gone
    is_new_decision = len(table.steps) > times.furthest and not table.state.mid_decision
    if entry and entry.kind in FOR_PEOPLE and entry.seat is not None and is_new_decision:
        left[entry.seat] = min(left[entry.seat] + clock.increment, clock.seconds)
    return change.amend(times=Times(tuple(left), running, now, max(times.furthest, len(table.steps))))


def set_left(change: Change, seat: int, seconds: float) -> Change:
    times = change.table.affairs.times
    left = times and (*times.left[:seat], seconds, *times.left[seat + 1 :])
    return change.amend(times=times and structs.replace(times, left=left))


def grant_grace(change: Change, seat: int) -> Change:
    """Somebody who returns after running out needs time for a move."""
    clock = change.table.affairs.rules.clock
    return (
        set_left(change, seat, max(clock.increment, min(GRACE_SECONDS, clock.seconds))) if clock else change
    )
