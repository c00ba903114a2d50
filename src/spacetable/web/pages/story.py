"""A table's past as one seat knows it: the log, its chapters, and the race for the lead."""

from collections.abc import Sequence
from dataclasses import dataclass
from gettext import NullTranslations

from spacetable.core.drawing import Drawing, LogLine
from spacetable.core.events import Event
from spacetable.tables import Step, Table


@dataclass(frozen=True, slots=True)
class Told:
    """A line of the log, and how many steps had been made when it was true."""

    at: int
    line: LogLine


def tell(table: Table, seat: int | None, drawing: Drawing, translations: NullTranslations) -> list[Told]:
    players = table.state.setup.players
    return [
        Told(at, line)
        for at, step in enumerate(table.steps, 1)
        for event in step.events
        if event.visible_to(seat) and (line := drawing.narrate(event, players, translations))
    ]


def last_own_move(steps: Sequence[Step], seat: int | None) -> int:
    """How many steps had been made once the seat had last decided something."""
    own = (
        at for at in range(len(steps), 0, -1) if steps[at - 1].seat == seat and not steps[at - 1].automatic
    )
    return next(own, 0)


def events_in(steps: Sequence[Step], seat: int | None) -> list[Event]:
    return [event for step in steps for event in step.events if event.visible_to(seat)]


def next_stop(steps: Sequence[Step], at: int, direction: int) -> int:
    """The nearest position that way which is not the middle of a decision."""
    at += direction
    while 0 < at < len(steps) and steps[at - 1].mid_decision:
        at += direction
    return min(max(at, 0), len(steps))
