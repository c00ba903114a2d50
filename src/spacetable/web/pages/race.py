"""The chart of a figure for each seat over a whole game: its score, or its chance."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

LEFT, RIGHT, TOP, BOTTOM = 56, 640, 14, 250
LABEL_GAP = 22
MOST_GRID_LINES = 5
CHAPTER_GAP = 64
LETTER_WIDTH = 10  # on a phone, where the chart's type is largest


@dataclass(frozen=True, slots=True)
class Race:
    """In the chart's own coordinates: a polyline and a label's height for each seat, and both axes' marks."""

    lines: list[str]
    label_heights: list[float]
    levels: list[tuple[float, int]]
    chapters: list[tuple[float, str]]
    moves: int

    def x(self, at: float) -> float:
        return _x(at, self.moves)


def race(
    figures: Sequence[Sequence[float]], chapters: Sequence[tuple[int, str]], levels: range | None = None
) -> Race:
    """`figures` has every seat's at the start and after each move, and `chapters` the moves before each."""
    by_seat, moves = list(zip(*figures, strict=True)), len(figures) - 1
    scale = levels or _levels(int(min(0, *map(min, by_seat))), int(max(1, *map(max, by_seat))))

    def y(figure: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (figure - scale[0]) / (scale[-1] - scale[0]), 1)

    marks: list[tuple[float, str]] = []
    for at, name in chapters:
        if not marks or _x(at, moves) - marks[-1][0] >= max(
            CHAPTER_GAP, LETTER_WIDTH * max(len(name), len(marks[-1][1]))
        ):
            marks.append((_x(at, moves), name))
    return Race(
        [" ".join(f"{_x(at, moves)},{y(figure)}" for at, figure in enumerate(own)) for own in by_seat],
        _spread([y(own[-1]) for own in by_seat]),
        [(y(level), level) for level in scale],
        marks,
        moves,
    )


def _x(at: float, moves: int) -> float:
    return round(LEFT + (RIGHT - LEFT) * at / moves, 1)


def _levels(lowest: int, highest: int) -> range:
    gap = _round_gap((highest - lowest) / MOST_GRID_LINES)
    return range(lowest // gap * gap, highest + gap, gap)


def _round_gap(least: float) -> int:
    power = int(10 ** math.floor(math.log10(max(least, 1))))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _spread(heights: list[float]) -> list[float]:
    """Push labels apart so that none covers another: downwards, and then up again from the chart's foot."""
    spread, order = list(heights), sorted(range(len(heights)), key=heights.__getitem__)
    for above, below in pairwise(order):
        spread[below] = max(spread[below], spread[above] + LABEL_GAP)
    for place, seat in enumerate(reversed(order)):
        spread[seat] = min(spread[seat], BOTTOM - place * LABEL_GAP)
    return spread
