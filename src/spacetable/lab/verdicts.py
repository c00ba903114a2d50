"""A reviewed game, as data. Showing one needs none of the bots."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any


class Verdict(StrEnum):
    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True, slots=True)
class Income:
    corporation: str
    earned: int
    most: int


@dataclass(frozen=True, slots=True)
class Judged:
    """A move of the record, numbered from 1. `chances` are every seat's once it was made.

    `better` is the best move, with the rest of its decision. `loss` is the winning chance given up,
    as far as the seat could tell. `reveals` says that dice or cards followed.
    """

    number: int
    seat: int
    move: str
    better: tuple[str, ...]
    loss: float
    verdict: Verdict
    chances: tuple[float, ...]
    reveals: bool
    income: Income | None

    @property
    def best(self) -> str:
        return self.better[0]


@dataclass(frozen=True, slots=True)
class Review:
    """`opening` has each seat's chance before the first move."""

    opening: tuple[float, ...]
    moves: Sequence[Judged]

    def chances_at(self, count: int) -> tuple[float, ...]:
        return self.moves[count - 1].chances if count else self.opening

    def entries(self) -> list[dict[str, Any]]:
        """The moves as plain JSON data."""
        return [
            {
                "number": move.number,
                "seat": move.seat,
                "move": move.move,
                "best": move.best,
                "loss": move.loss,
                "verdict": move.verdict.value,
                "chances": list(move.chances),
                **({"income": asdict(move.income)} if move.income else {}),
            }
            for move in self.moves
        ]
