"""A table's past as one seat knows it: the log, its chapters, and the race for the lead."""

from collections.abc import Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from itertools import islice

from spacetable.core.drawing import Drawing, LogLine
from spacetable.core.events import Event
from spacetable.tables import Step, Table


@dataclass(frozen=True, slots=True)
class Told:
    """A line of the log, and how many steps had been made when it was true."""

    at: int
    line: LogLine


def tell(table: Table, seat: int | None, drawing: Drawing, translations: NullTranslations) -> list[Told]:
    return tell_last(table, seat, drawing, translations, len(table.steps), None)


def tell_last(
    table: Table,
    seat: int | None,
    drawing: Drawing,
    translations: NullTranslations,
    at: int,
    count: int | None,
) -> list[Told]:
    """The last `count` lines of the log as it stood after `at` steps. Nothing earlier is put into words."""
    setup = table.state.setup
    newest_first = (
        Told(step, line)
        for step in range(at, -1, -1)
        for event in reversed(_events_of(table, step))
        if event.visible_to(seat) and (line := drawing.narrate(event, setup, translations))
    )
    return list(islice(newest_first, count))[::-1]


def last_own_move(steps: Sequence[Step], seat: int | None) -> int:
    """How many steps had been made once the seat had last decided something."""
    own = (at for at in range(len(steps), 0, -1) if steps[at - 1].seat == seat and not steps[at - 1].forced)
    return next(own, 0)


def events_between(table: Table, seat: int | None, first: int, last: int) -> list[Event]:
    """What the seat saw of the steps from `first` to `last`, counted from 1. Step 0 is the opening."""
    groups = (_events_of(table, at) for at in range(first, last + 1))
    return [event for events in groups for event in events if event.visible_to(seat)]


def next_stop(steps: Sequence[Step], at: int, direction: int) -> int:
    """The nearest position that way which is not the middle of a decision."""
    at += direction
    while 0 < at < len(steps) and steps[at - 1].mid_decision:
        at += direction
    return min(max(at, 0), len(steps))


def _events_of(table: Table, at: int) -> Sequence[Event]:
    return table.timeline.steps[at - 1].events if at else table.timeline.opening


def first_news(log: Sequence[Told], since: int) -> int | None:
    """Where the lines after a move begin. A move's own last lines may head the next turn, and go with it."""
    first = next((index for index, told in enumerate(log) if told.at > since), None)
    while first and (log[first - 1].line.chapter or "turn" in log[first - 1].line.style.split()):
        first -= 1
    return first
