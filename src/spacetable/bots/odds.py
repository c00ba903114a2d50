"""Winning chances: a softmax over each seat's prospects, with weights that change as the game goes on."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from spacetable.core import documents

Floats = NDArray[np.float64]

# The values of `Prospects.left` at which weights are given. Between them they are interpolated.
KNOTS = (0.0, 0.06, 0.16, 0.32, 0.52, 0.76, 1.0)
# Games of more players than this share one set of weights.
MOST_SEATS = 3


class Weights(msgspec.Struct):
    """For each knot, `strength` has a weight for 1, for the lead and for each measure.

    `slope` is how many log-odds of winning a point of lead is worth when nothing else is known.
    """

    strength: list[list[float]]
    slope: list[float]


def blend(left: float | Floats) -> Floats:
    """Each knot's part in the weights at that point of a game."""
    return np.array([np.interp(left, KNOTS, one) for one in np.eye(len(KNOTS))])


def rows_of(leads: Sequence[float], measures: Sequence[Sequence[float]]) -> Floats:
    """A row for each seat. A lone player's rival is a row of zeros."""
    rows = np.array([[1.0, lead, *own] for lead, own in zip(leads, measures, strict=True)])
    return rows if len(rows) > 1 else np.vstack([rows, np.zeros_like(rows)])


def shifted(chance: float, log_odds: float) -> float:
    odds = chance * math.exp(max(-50.0, min(log_odds, 50.0)))
    return odds / (odds + 1 - chance)


class Odds:
    def __init__(self, by_seats: dict[int, Weights]) -> None:
        self.by_seats = by_seats

    def chances(
        self, leads: Sequence[float], measures: Sequence[Sequence[float]], left: float
    ) -> list[float]:
        strengths = rows_of(leads, measures) @ (blend(left) @ self._weights(len(leads)).strength)
        shares = np.exp(strengths - strengths.max())
        chances: list[float] = (shares / shares.sum())[: len(leads)].tolist()
        return chances

    def slope(self, seats: int, left: float) -> float:
        return float(blend(left) @ self._weights(seats).slope)

    def save(self, path: Path) -> None:
        documents.write_file(path, msgspec.json.encode(self.by_seats) + b"\n")

    def _weights(self, seats: int) -> Weights:
        return self.by_seats[min(seats, MOST_SEATS)]


@cache
def load(path: Path) -> Odds:
    return Odds(msgspec.json.decode(path.read_bytes(), type=dict[int, Weights]))
