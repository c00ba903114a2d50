"""What every rule of thumb is given: the position, the legal moves and this player's tastes."""

from collections.abc import Callable, Iterable
from typing import Final

from spacetable.core import chance
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.position import Position

TASTE_STEPS: Final = 100


class Decision:
    """With no seed, the player has no tastes."""

    def __init__(self, position: Position, seat: int, moves: list[Move], seed: int | None) -> None:
        self.position = position
        self.seat = seat
        self.moves = moves
        self.seed = seed

    def of_kind(self, kind: int) -> list[Move]:
        return [move for move in self.moves if move.kind == kind]

    def if_legal(self, move: Move) -> Move | None:
        return move if move in self.moves else None

    def presided(self) -> list[Corporation]:
        return [charter for charter in self.position.corporations if charter.president == self.seat]

    def taste(self, topic: str) -> float:
        """A leaning from -1 to 1. It holds for the whole game, so plans need no memory."""
        if self.seed is None:
            return 0.0
        luck = chance.stream(str(self.seed), f"easy bot {self.seat} {topic}")
        return luck.below(2 * TASTE_STEPS + 1) / TASTE_STEPS - 1


def best_above(floor: float, moves: Iterable[Move], worth: Callable[[Move], float]) -> Move | None:
    """The first of the moves that are worth most, unless none is worth more than `floor`."""
    best = None
    for move in moves:
        value = worth(move)
        if value > floor:
            best, floor = move, value
    return best
