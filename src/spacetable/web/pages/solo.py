"""What a solo game adds to the pages: its rating, its deal code and the player's past results."""

from collections.abc import Sequence
from dataclasses import dataclass

from spacetable.core import deal_codes, registry
from spacetable.core.errors import IllegalMove
from spacetable.core.game import HasSolo
from spacetable.core.packs import Pack
from spacetable.tables import Summary, Table


@dataclass(frozen=True, slots=True)
class Result:
    """A finished solo game. A lost one has no `rating`."""

    table: Summary
    rating: str


def rating_of(
    game: str, rules: int, scores: Sequence[int], winners: Sequence[int], pack: Pack | None = None
) -> str:
    found = registry.find_game(game)
    return found.rating(rules, scores[0], pack) if winners and isinstance(found, HasSolo) else ""


def results(tables: Sequence[Summary], game: str) -> list[Result]:
    """The best first. Scores made with a pack cannot be compared, and are left out."""
    version = registry.find_game(game).rules_version
    found = [
        Result(table, rating_of(game, table.rules, table.scores, table.winners))
        for table in tables
        if table.game == game and table.is_over and len(table.seats) == 1 and table.rules <= version
        if table.pack_name is None
    ]
    return sorted(found, key=lambda result: -result.table.scores[0] if result.rating else 1)


def deal_code(table: Table) -> str | None:
    """Only once the game is over, since the code tells how every card and die will fall."""
    if not table.state.is_over:
        return None
    try:
        table.state_at(0).apply(table.steps[0].text)
    except IllegalMove:  # the record begins with a deal of its own, which the seed does not give
        return None
    return deal_codes.encode(table.state.setup)
