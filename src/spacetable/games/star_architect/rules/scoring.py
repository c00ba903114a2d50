"""Who wins (S57). A score is counted in `Player.score`."""

from spacetable.games.star_architect.rules import (
    markers,
)
from spacetable.games.star_architect.rules.cards import ENERGY, PEOPLE
from spacetable.games.star_architect.rules.position import (
    OVER,
    Position,
)


def markers_left(position: Position, seat: int) -> int:
    return markers.held(position, seat, ENERGY) + markers.held(position, seat, PEOPLE)


def winners(position: Position) -> list[int]:
    """S57."""
    if position.phase != OVER:
        return []
    ranks = [[player.score(), markers_left(position, seat)] for seat, player in enumerate(position.players)]
    return [seat for seat, rank in enumerate(ranks) if rank == sorted(ranks)[-1]]
