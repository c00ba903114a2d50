"""The coach at the table: hints for the move at hand, and a review's word on a past one."""

from collections.abc import Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import TYPE_CHECKING

from spacetable.core.errors import BadInput
from spacetable.core.explanations import Explanation, explained
from spacetable.core.game import State
from spacetable.lab.report import Decision, decision_from
from spacetable.lab.verdicts import Verdict
from spacetable.tables import Table
from spacetable.tables.stand_ins import USUAL_LEVEL
from spacetable.web.callers import AnyRequest
from spacetable.web.coaching import coach_of

if TYPE_CHECKING:  # it loads NumPy
    from spacetable.bots.judge import Rated


@dataclass(frozen=True, slots=True)
class Advice:
    """The hints, or why there are none."""

    hints: "Sequence[tuple[Rated, Explanation]]" = ()
    trouble: str = ""


@dataclass(frozen=True, slots=True)
class Hindsight:
    """Everybody's chances at a past position, and the decision made in it, unless that was forced."""

    chances: Sequence[float]
    decision: Decision | None


def advice(request: AnyRequest, table: Table, sample: State, translations: NullTranslations) -> Advice:
    assert sample.to_move is not None
    try:
        hints = coach_of(request).hints(table, sample.to_move)
    except BadInput as error:
        return Advice(trouble=error.translated(translations.gettext))
    return Advice([(hint, explained(sample, hint.moves, translations)) for hint in hints])


def hindsight(request: AnyRequest, table: Table, at: int, translations: NullTranslations) -> Hindsight | None:
    review = coach_of(request).finished_review(table)
    if review is None:
        return None
    moves = review.moves[at:]
    is_forced = moves[0].verdict is Verdict.FORCED
    decision = None if is_forced else decision_from(table.state_at(at), moves, translations)
    return Hindsight(review.chances_at(at), decision)


def second_try(table: Table, decision: Decision) -> dict[str, object]:
    """The body of a request for a branch in which the seat that decided plays against bots."""
    seats = [
        {"name": seat.name, "bot": None if number == decision.judged.seat else seat.bot or USUAL_LEVEL}
        for number, seat in enumerate(table.seats)
    ]
    return {"at": decision.at, "seats": seats}
