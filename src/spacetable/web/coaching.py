"""The API's hints and reviews."""

from typing import Any

from litestar import get, post
from msgspec import Struct

from spacetable.core.explanations import explained
from spacetable.tables.coach import Coach
from spacetable.web.callers import AnyRequest, TableId, TheHost, token_of
from spacetable.web.language import translations_for


class Hint(Struct):
    moves: list[str]
    chance: float
    label: str
    reasons: list[str]


class Hints(Struct):
    version: int
    hints: list[Hint]


class ReviewSoFar(Struct):
    done: int
    total: int
    moves: list[dict[str, Any]] | None


def coach_of(request: AnyRequest) -> Coach:
    coach: Coach = request.app.state.coach
    return coach


@get("/{table_id:str}/hints", sync_to_thread=True)
def show_hints(request: AnyRequest, host: TheHost, table_id: TableId) -> Hints:
    """The best moves of the token's seat, where the table allows hints."""
    table = host.table(table_id)
    seat = table.seat_of(token_of(request))
    rated = coach_of(request).hints(table, seat)
    sample, words, hints = table.state.sample(seat, 0), translations_for(request, table.state.setup.game), []
    for hint in rated:
        told = explained(sample, hint.moves, words)
        hints.append(Hint(list(hint.moves), hint.chance, told.label, list(told.reasons)))
    return Hints(table.version, hints)


@post("/{table_id:str}/review", status_code=200, sync_to_thread=True)
def review_table(request: AnyRequest, host: TheHost, table_id: TableId) -> ReviewSoFar:
    """Start the review of a finished game, or ask how far it is. `moves` is null until it is done."""
    reviewing = coach_of(request).review(host.table(table_id))
    review = reviewing.review
    return ReviewSoFar(reviewing.done, reviewing.total, review.entries() if review else None)


HANDLERS = (show_hints, review_table)
