"""Estimates from sums, with intervals that hold all together."""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from spacetable.lab.balance.readings import Numbers
from spacetable.lab.balance.tally import WIDTH

CONFIDENCE = 0.95
# With less, the bell curve is no guide.
FEWEST = 30
# The style of a lead in points, beside those of `Measure`.
LEAD = "lead"


@dataclass(frozen=True, slots=True)
class Estimate:
    """`count` is what it rests on: games, draws or auctions. With too little there is no `interval`."""

    value: float
    error: float
    count: float
    interval: tuple[float, float] | None = None

    def is_above(self, limit: float) -> bool:
        return self.interval is not None and self.interval[0] > limit

    def is_below(self, limit: float) -> bool:
        return self.interval is not None and self.interval[1] < limit


def reach(intervals: int) -> float:
    """Bonferroni's: the standard errors to each side with which so many intervals all hold at once."""
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / max(1, intervals))


def ratio(sums: Numbers, style: str, z: float | None, version: int = 0) -> Estimate | None:
    """With no `z`, there is no interval."""
    games, amount, count = _totals(sums, version)
    if count <= 0:
        return None
    value = amount / count
    error = _error(sums, _influence(sums, version), games)
    if z is None or min(games, count) < FEWEST:
        return Estimate(value, error, count)
    z = _student(z, games)
    if style == "share":
        return Estimate(value, error, count, _wilson(value, error, games, count, z))
    width = z * math.hypot(error, _padding(style, z, count))
    least = 0.0 if style == "number" and value >= 0 else -math.inf  # these are counts and prices
    return Estimate(value, error, count, (max(least, value - width), value + width))


def difference(sums: Numbers, style: str, z: float) -> Estimate | None:
    """The first version less the second. What the same deals have in common cancels."""
    new, old = ratio(sums, style, z), ratio(sums, style, z, 1)
    if new is None or old is None:
        return None
    value, count = new.value - old.value, min(new.count, old.count)
    games = min(_totals(sums, version)[0] for version in (0, 1))
    error = _error(sums, _influence(sums, 0) - _influence(sums, 1), games)
    if new.interval is None or old.interval is None:
        return Estimate(value, error, count)
    z = _student(z, games)
    width = z * math.hypot(error, _padding(style, z, count))
    return Estimate(value, error, count, (value - width, value + width))


def _totals(sums: Numbers, version: int) -> list[float]:
    at = WIDTH * version
    totals: list[float] = sums[at, at : at + WIDTH].tolist()
    return totals


def _influence(sums: Numbers, version: int) -> Numbers:
    """The weights of a game's row that give how far it moves the ratio."""
    _, amount, count = _totals(sums, version)
    weights = np.zeros(len(sums))
    weights[WIDTH * version + 1 : WIDTH * (version + 1)] = 1 / count, -amount / count**2
    return weights


def _error(sums: Numbers, influence: Numbers, games: float) -> float:
    return math.sqrt(max(0.0, float(influence @ sums @ influence)) * games / max(1, games - 1))


def _student(z: float, games: float) -> float:
    """Fisher's series for the t distribution, since the error is itself an estimate."""
    return z + (z**3 + z) / (4 * (games - 1)) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * (games - 1) ** 2)


def _padding(style: str, z: float, count: float) -> float:
    """As in Wilson's interval: a run of like results must not pass for certainty."""
    return z / count * (0.5 if style == "edge" else 1.0)


def _wilson(share: float, error: float, games: float, count: float, z: float) -> tuple[float, float]:
    """For as many independent trials as the games are worth."""
    variance = share * (1 - share)
    trials = min(count, variance / error**2) if variance > 0 and error > 1e-9 else min(games, count)

    def end(way: int) -> float:
        hits = share * trials + way / 2  # without this half, a rare thing's interval is too short
        if not 0 < hits < trials:
            return max(0, way)
        return (hits + z**2 / 2 + way * z * math.sqrt(hits * (1 - hits / trials) + z**2 / 4)) / (
            trials + z**2
        )

    return end(-1), end(1)
