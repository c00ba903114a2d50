"""How a table goes from one version to the next. Nothing here stores or announces anything."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spacetable.core.errors import N_, BadInput, IllegalMove
from spacetable.core.game import Setup
from spacetable.tables.errors import NotYourTurn
from spacetable.tables.log import Entry, Kind
from spacetable.tables.table import Table
from spacetable.tables.timeline import Draft, Step, Timeline


@dataclass(frozen=True, slots=True)
class Change:
    """An entry for the log, and the table as it will be once the entry is stored."""

    entry: Entry
    table: Table

    @property
    def steps(self) -> Sequence[Step]:
        return self.table.steps[self.entry.base :]


def start(setup: Setup, steps: Sequence[str]) -> tuple[Entry, Timeline]:
    draft = Draft.start(setup)
    draft.replay(steps)
    timeline = draft.settle()
    return _entry(0, Kind.START, None, 0, timeline), timeline


def restore(setup: Setup, entries: Sequence[Entry]) -> Timeline:
    draft = Draft.start(setup)
    for entry in entries:
        draft.replay(entry.moves)
        draft.replay(entry.forced, automatic=True)
    return draft.finish()


def play(table: Table, seat: int, moves: Sequence[str]) -> Change:
    """One seat's moves, and the forced moves that follow the last of them."""
    if not moves:
        raise BadInput(N_("There is no move in this request."))
    draft = table.timeline.branch()
    for move in moves:
        # Whether a later move is refused would tell of what was revealed, with nothing given for it.
        if draft.state.revealed_at(seat) > len(table.steps):
            raise BadInput(N_("A move that reveals something must be the last in its request."))
        _check_turn(table, draft.state.to_move, seat)
        draft.play(move)
    timeline = draft.settle()
    kind = Kind.BOT if table.seats[seat].bot else Kind.PERSON
    entry = _entry(table.version + 1, kind, seat, len(table.steps), timeline)
    submissions = (*table.submissions, entry) if kind is Kind.PERSON else table.submissions
    return Change(entry, replace(table, version=entry.version, timeline=timeline, submissions=submissions))


def undo(table: Table, seat: int) -> Change:
    """Take back a seat's last submission, with the forced moves and bots' moves after it."""
    if refusal := table.undo_refusal(seat):
        raise refusal
    entry = Entry(table.version + 1, Kind.UNDO, seat, table.submissions[-1].base)
    timeline = table.timeline.branch(entry.base).finish()
    submissions = table.submissions[:-1]
    return Change(entry, replace(table, version=entry.version, timeline=timeline, submissions=submissions))


def _check_turn(table: Table, to_move: int | None, seat: int) -> None:
    if to_move is None:
        raise IllegalMove(N_("The game is over."))
    if to_move != seat:
        raise NotYourTurn(N_("It is not your turn: {name} is to move."), {"name": table.seats[to_move].name})


def _entry(version: int, kind: Kind, seat: int | None, base: int, timeline: Timeline) -> Entry:
    steps = timeline.steps[base:]
    moves = tuple(step.text for step in steps if not step.automatic)
    forced = tuple(step.text for step in steps if step.automatic)
    return Entry(version, kind, seat, base, moves, forced)
