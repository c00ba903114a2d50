"""The chart of every seat's score over a whole game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from spacetable.tables import Step
from spacetable.web.pages.story import Told

LEFT, RIGHT, TOP, BOTTOM = 56, 640, 14, 250
LABEL_GAP = 22
MOST_GRID_LINES = 5
CHAPTER_GAP = 64


@dataclass(frozen=True, slots=True)
class Race:
    """In the chart's own coordinates: a polyline and a label's height for each seat, and both axes' marks."""

    lines: list[str]
    label_heights: list[float]
    levels: list[tuple[float, int]]
    chapters: list[tuple[float, str]]


def race(steps: Sequence[Step], chapters: Sequence[Told]) -> Race:
    by_seat = list(zip(*(step.scores for step in steps), strict=True))
    highest = max(1, *map(max, by_seat))
    lowest = min(0, *map(min, by_seat))
    gap = _round_gap((highest - lowest) / MOST_GRID_LINES)
    levels = range(lowest // gap * gap, highest + gap, gap)

    def x(at: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * at / len(steps), 1)

    def y(score: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (score - levels[0]) / (levels[-1] - levels[0]), 1)

    marks: list[tuple[float, str]] = []
    for told in chapters:
        if not marks or x(told.at) - marks[-1][0] >= CHAPTER_GAP:
            marks.append((x(told.at), told.line.chapter))
    return Race(
        [" ".join(f"{x(at)},{y(score)}" for at, score in enumerate(scores, 1)) for scores in by_seat],
        _spread([y(scores[-1]) for scores in by_seat]),
        [(y(level), level) for level in levels],
        marks,
    )


def _round_gap(least: float) -> int:
    power = int(10 ** math.floor(math.log10(max(least, 1))))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _spread(heights: list[float]) -> list[float]:
    """Push labels apart, from the top down, so that none covers another."""
    spread = list(heights)
    floor = float("-inf")
    for seat in sorted(range(len(heights)), key=heights.__getitem__):
        floor = spread[seat] = max(heights[seat], floor + LABEL_GAP)
    overflow = max(0, max(spread) - BOTTOM)
    return [height - overflow for height in spread]
