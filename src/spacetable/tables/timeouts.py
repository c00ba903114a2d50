"""What happens when a clock runs out."""

from spacetable.tables import agreements, clocks, stand_ins
from spacetable.tables.affairs import Absence, StandIn
from spacetable.tables.changes import Change, aside
from spacetable.tables.messages import Notice
from spacetable.tables.table import Table


def enforce(table: Table, now: float) -> Change | None:
    clock, deadline, seat = table.affairs.rules.clock, clocks.deadline(table), table.to_move
    if clock is None or deadline is None or seat is None or now < deadline:
        return None
    change = clocks.set_left(aside(table), seat, 0.0).telling(Notice.TIMED_OUT, seat)
    if clock.on_timeout == "end":
        return agreements.end(change, late=seat)
    if clock.on_timeout == "bot":
        return stand_ins.hold(change, seat, StandIn(stand_ins.USUAL_LEVEL, Absence.TIMEOUT))
    return change
