"""How a table goes from one moment to the next. Nothing here stores or announces anything."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from msgspec import structs

from spacetable.core.errors import N_, BadInput, IllegalMove
from spacetable.core.game import Setup
from spacetable.tables.errors import NotYourTurn, StaleVersion
from spacetable.tables.log import Entry, Kind, standing
from spacetable.tables.messages import Message, Notice
from spacetable.tables.table import Table
from spacetable.tables.timeline import Draft, Step, Timeline
from spacetable.tables.undo import free_takeback

FOR_PEOPLE = (Kind.PERSON, Kind.ORDER)


@dataclass(frozen=True, slots=True)
class Change:
    """The table as it will be once this is stored. Only a change of position has an `entry` for the log.

    `sequel` is the start of a rematch, and `address` is a seat with where its alerts now go.
    """

    entry: Entry | None
    table: Table
    messages: tuple[Message, ...] = ()
    sequel: "Change | None" = None
    address: tuple[int, str] | None = None

    @property
    def steps(self) -> Sequence[Step]:
        return self.table.steps[self.entry.base :] if self.entry else ()

    def amend(self, **affairs: object) -> Self:
        return replace(
            self, table=replace(self.table, affairs=structs.replace(self.table.affairs, **affairs))
        )

    def telling(self, kind: Notice, seat: int | None = None, text: str = "") -> Self:
        message = Message(kind, seat, "" if seat is None else self.table.seats[seat].name, text)
        return replace(self, messages=(*self.messages, message)).amend(news=self.table.affairs.news + 1)

    def marked(self, kind: Kind) -> Self:
        """With a new version but no move, as when a table starts or is ended."""
        entry = Entry(self.table.version + 1, kind, None, len(self.table.steps))
        return replace(self, entry=entry, table=replace(self.table, version=entry.version))

    def rewound(self, seat: int, base: int) -> Self:
        entry = Entry(self.table.version + 1, Kind.UNDO, seat, base)
        return replace(
            self, entry=entry, table=entered(self.table, entry, self.table.timeline.branch(base).finish())
        )


def aside(table: Table, **affairs: object) -> Change:
    """A change that leaves the position as it is."""
    return Change(None, table).amend(**affairs)


def start(setup: Setup, steps: Sequence[str]) -> tuple[Entry, Timeline]:
    draft = Draft.start(setup)
    draft.replay(steps)
    timeline = draft.settle()
    return _entry(0, Kind.START, None, 0, timeline), timeline


def restore(setup: Setup, log: Sequence[Entry]) -> tuple[Timeline, tuple[Entry, ...]]:
    """The timeline that a log leads to, and the submissions that stand."""
    entries = standing(log)
    draft = Draft.start(setup)
    for entry in entries:
        _replay(draft, entry)
    return draft.finish(), tuple(entry for entry in entries if entry.kind in FOR_PEOPLE)


def catch_up(table: Table, entries: Sequence[Entry]) -> Table:
    """Follow what another server has added to the log."""
    for entry in entries:
        draft = table.timeline.branch(entry.base)
        _replay(draft, entry)
        table = entered(table, entry, draft.finish())
    return table


def play(table: Table, seat: int, moves: Sequence[str], kind: Kind = Kind.PERSON) -> Change:
    """One seat's moves, and the forced moves that follow the last of them."""
    if not moves:
        raise BadInput(N_("There is no move in this request."))
    if not table.has_started:
        raise IllegalMove(N_("The game starts once every seat is taken."))
    draft = table.timeline.branch()
    for move in moves:
        # Whether a later move is refused would tell of what was revealed, with nothing given for it.
        if draft.state.revealed_at(seat) > len(table.steps):
            raise BadInput(N_("A move that reveals something must be the last in its request."))
        _check_turn(table, draft.state.to_move, seat)
        draft.play(move)
    timeline = draft.settle()
    entry = _entry(table.version + 1, kind, seat, len(table.steps), timeline)
    return Change(entry, entered(table, entry, timeline))


def leap(table: Table, seat: int, steps: Sequence[str]) -> Change:
    """Steps of any seats, made at the wish of one."""
    draft = table.timeline.branch()
    draft.replay(steps)
    timeline = draft.settle()
    entry = _entry(table.version + 1, Kind.PERSON, seat, len(table.steps), timeline)
    return Change(entry, entered(table, entry, timeline))


def undo(table: Table, seat: int) -> Change:
    """Take back a seat's last decision and what followed it, if nobody need agree."""
    return aside(table).rewound(seat, free_takeback(table, seat).base)


def entered(table: Table, entry: Entry, timeline: Timeline) -> Table:
    submissions = table.submissions
    if entry.kind is Kind.UNDO:
        submissions = tuple(earlier for earlier in submissions if earlier.base < entry.base)
    elif entry.kind in FOR_PEOPLE:
        submissions = (*submissions, entry)
    return replace(table, version=entry.version, timeline=timeline, submissions=submissions)


def check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise StaleVersion(
            N_("The table has changed since you last saw it, so nothing was done. Look again.")
        )


def _replay(draft: Draft, entry: Entry) -> None:
    draft.replay(entry.moves)
    draft.replay(entry.forced, automatic=True)


def _check_turn(table: Table, to_move: int | None, seat: int) -> None:
    if to_move is None or table.is_over:
        raise IllegalMove(N_("The game is over."))
    if to_move != seat:
        raise NotYourTurn(N_("It is not your turn: {name} is to move."), {"name": table.seats[to_move].name})


def _entry(version: int, kind: Kind, seat: int | None, base: int, timeline: Timeline) -> Entry:
    steps = timeline.steps[base:]
    moves = tuple(step.text for step in steps if not step.automatic)
    forced = tuple(step.text for step in steps if step.automatic)
    return Entry(version, kind, seat, base, moves, forced)
