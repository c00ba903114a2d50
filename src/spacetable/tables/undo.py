"""How far back an undo goes, and whose agreement it needs."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from spacetable.core.errors import N_
from spacetable.tables.errors import CannotUndo, NeedsAgreement
from spacetable.tables.log import Entry

if TYPE_CHECKING:
    from spacetable.tables.table import Table


@dataclass(frozen=True, slots=True)
class Takeback:
    """Keep the game's first `base` steps, once the people in `voters` agree."""

    base: int
    voters: tuple[int, ...] = ()


def free_takeback(table: "Table", seat: int | None) -> Takeback:
    """Raises `CannotUndo`, or `NeedsAgreement` where asking could help."""
    found = takeback(table, seat)
    if found.voters:
        raise NeedsAgreement(
            N_("{name} has moved since, so the others must agree to take your move back."),
            {"name": table.seats[_people_since(table, seat, found.base)[-1]].name},
        )
    return found


def takeback(table: "Table", seat: int | None) -> Takeback:
    """Back to before the seat's last decision, with all that followed it. Raises `CannotUndo`."""
    own = [entry for entry in table.submissions if entry.seat == seat]
    if seat is None or not own or table.affairs.has_resigned(seat):
        raise CannotUndo(N_("You have no move to take back."))
    if table.affairs.ending or table.affairs.rematch:
        raise CannotUndo(N_("The game has been ended, so no move can be taken back."))
    last = own[-1]
    decision = next((entry for entry in reversed(own) if not _was_forced(table, entry)), last)
    # Going further back at another's cost would tell them that the last move was forced.
    if decision is not last and _is_free(table, seat, decision):
        return Takeback(decision.base)
    return _back_to(table, seat, last)


def _back_to(table: "Table", seat: int, entry: Entry) -> Takeback:
    # The end of a game with secrets opens its record, and so shows them all.
    if entry.base < table.state.revealed_at(seat) or (table.has_secrets and table.is_over):
        raise CannotUndo(N_("Something hidden has been shown since, so your move cannot be taken back."))
    if table.affairs.rules.undo == "never":
        movers = [step.seat for step in table.steps[entry.base :] if not step.automatic]
        if others := [mover for mover in movers if mover is not None and mover != seat]:
            raise CannotUndo(
                N_("{name} has moved since, and at this table a move then stands."),
                {"name": table.seats[others[-1]].name},
            )
    overruled = _people_since(table, seat, entry.base)
    # Somebody who is away is asked too if a move of their own would go, or the host could overrule anybody.
    voters = (other for other in table.playing if other in table.present or other in overruled)
    return Takeback(entry.base, tuple(other for other in voters if other != seat) if overruled else ())


def _is_free(table: "Table", seat: int, entry: Entry) -> bool:
    try:
        return not _back_to(table, seat, entry).voters
    except CannotUndo:
        return False


def _was_forced(table: "Table", entry: Entry) -> bool:
    return all(step.forced for step in table.steps[entry.base : entry.base + len(entry.moves)])


def _people_since(table: "Table", seat: int | None, base: int) -> list[int]:
    since = (entry.seat for entry in table.submissions if entry.base >= base)
    return [other for other in since if other is not None and other != seat]
