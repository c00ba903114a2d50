"""What needs every person's agreement: taking back others' moves, and ending a game early."""

from typing import Literal

from msgspec import structs

from spacetable.core.errors import N_, BadInput
from spacetable.tables import undo
from spacetable.tables.affairs import Ending, Proposal
from spacetable.tables.changes import Change, aside, check_version
from spacetable.tables.errors import StaleVersion
from spacetable.tables.log import Kind
from spacetable.tables.messages import Notice
from spacetable.tables.table import Table


def propose(table: Table, seat: int, version: int, kind: Literal["undo", "end"]) -> Change:
    """Ask the others. Where there is nobody to ask, it is done at once."""
    check_version(table, version)
    table.check_not_resigned(seat)
    if asked := table.affairs.proposal:
        raise BadInput(
            N_("{name} has asked the table something, which comes first."),
            {"name": table.seats[asked.seat].name},
        )
    if kind == "undo":
        found = undo.takeback(table, seat)
        voters, base = found.voters, found.base
    else:
        table.check_in_play()
        voters, base = tuple(other for other in table.playing if other != seat and not table.one_screen), 0
    change = aside(table).telling(Notice.ASKED_UNDO if kind == "undo" else Notice.ASKED_END, seat)
    return _put(change, Proposal(change.table.affairs.news, kind, seat, voters, base))


def answer(table: Table, seat: int, number: int, agree: bool) -> Change | None:
    """Agree or decline. For whoever asked, declining withdraws the request."""
    asked = table.affairs.proposal
    if asked is None or asked.number != number:
        raise StaleVersion(N_("That request is no longer open."))
    table.check_not_resigned(seat)
    if not agree:
        return aside(table, proposal=None).telling(
            Notice.WITHDREW if seat == asked.seat else Notice.DECLINED, seat
        )
    if seat not in asked.waiting:
        return None
    waiting = tuple(other for other in asked.waiting if other != seat)
    return _put(aside(table).telling(Notice.AGREED, seat), structs.replace(asked, waiting=waiting))


def lapse(before: Table, change: Change) -> Change:
    """A request was about one position and one company, and does not outlast either."""
    asked = change.table.affairs.proposal
    if asked and (change.entry or before.playing != change.table.playing):
        return change.amend(proposal=None).telling(Notice.LAPSED, asked.seat)
    return change


def end(change: Change, late: int | None = None) -> Change:
    """The best score wins, among the players who have neither resigned nor run out of time."""
    is_solo = len(change.table.seats) == 1  # then a game that is given up is lost
    ending = Ending(() if is_solo else tuple(change.table.leaders(without=late)), late)
    return change.amend(ending=ending, proposal=None).marked(Kind.END)


def _put(change: Change, asked: Proposal) -> Change:
    if asked.waiting:
        return change.amend(proposal=asked)
    if asked.kind == "end":
        return end(change).telling(Notice.ENDED)
    return change.amend(proposal=None).rewound(asked.seat, asked.base).telling(Notice.UNDONE, asked.seat)
