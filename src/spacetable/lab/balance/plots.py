"""Where things go in the report's plots. Places are per cent of a plot, so that text keeps its size."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from spacetable.lab.balance.findings import Gauge

BARS = 24
MOST_TICKS = 6


@dataclass(frozen=True, slots=True)
class Axis:
    """Values from `low` to `high` lie from `start` to `end`, and any beyond them at the edge."""

    low: float
    high: float
    start: float = 3.0
    end: float = 97.0

    def share(self, value: float) -> float:
        along = min(1.0, max(0.0, (value - self.low) / (self.high - self.low)))
        return self.start + along * (self.end - self.start)

    def at(self, value: float) -> str:
        return f"{self.share(value):.1f}%"

    def length(self, first: float, last: float) -> str:
        return f"{abs(self.share(last) - self.share(first)):.1f}%"

    def ticks(self, least: float = 1.0) -> list[float]:
        """Round values, at least `least` apart."""
        rough = max(least, (self.high - self.low) / MOST_TICKS)
        unit = 10 ** math.floor(math.log10(rough))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
        return [step * n for n in range(math.ceil(self.low / step), math.floor(self.high / step) + 1)]


@dataclass(frozen=True, slots=True)
class Histogram:
    """A bar has its two ends, and its height as a part of the tallest."""

    gauge: Gauge
    axis: Axis
    bars: Sequence[tuple[float, float, float]]


def effect_axis(effects: Sequence[float], start: float = 3.0, end: float = 97.0) -> Axis:
    """Even about zero, and wide enough for all."""
    edge = min(1.0, max(0.15, *(1.15 * abs(effect) for effect in effects), 0))
    return Axis(-edge, edge, start, end)


def histograms(gauges: Sequence[Gauge]) -> list[Histogram]:
    """On one axis, so that the numbers of players can be compared. What never varies is left out."""
    varied = [gauge for gauge in gauges if len(gauge.spread) > 1]
    values = [value for gauge in varied for value in (*gauge.spread, *(gauge.aim or ()))]
    if not values:
        return []
    low = math.floor(min(values))
    width = math.ceil((max(values) - low + 1) / BARS)
    axis = Axis(low - 0.5, low - 0.5 + width * ((max(values) - low + 0.5) // width + 1))
    return [Histogram(gauge, axis, _bars(gauge.spread, axis.low, width)) for gauge in varied]


def _bars(spread: Counter[float], start: float, width: int) -> list[tuple[float, float, float]]:
    counts: Counter[float] = Counter()
    for value, count in spread.items():
        counts[start + (value - start) // width * width] += count
    return [(left, left + width, count / max(counts.values())) for left, count in sorted(counts.items())]
