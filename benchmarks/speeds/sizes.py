"""The memory that one state takes."""

import gc
import pickle
import tracemalloc
from itertools import product

from speeds.games import EASY_SEEDS, GAMES, easy_moves, easy_state
from speeds.report import Report

TARGET_KB = 20
STAGES = {"mid-game": (0.4, 0.45, 0.5, 0.55, 0.6), "late": (0.8, 0.85, 0.9, 0.95, 1.0)}


def measure(report: Report) -> None:
    report.heading("A state with its history: the largest of those sampled from easy bots' games")
    for game in GAMES:
        for stage, shares in STAGES.items():
            sizes = [_sizes(game, seed, share) for seed, share in product(EASY_SEEDS, shares)]
            own, pickled = (max(each) / 1000 for each in zip(*sizes, strict=True))
            figure = f"{own:.1f} KB, {pickled:.1f} KB pickled"
            report.judged(f"{game}, {stage}", figure, f"under {TARGET_KB} KB", own < TARGET_KB)


def _sizes(game: str, seed: int, share: float) -> tuple[int, int]:
    """The bytes that dropping the state frees, which leaves out what all states share, and its pickle's."""
    easy_moves(game, seed)
    tracemalloc.start()
    state = easy_state(game, seed, share)
    pickled = len(pickle.dumps(state))
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    del state
    gc.collect()
    left, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held - left, pickled
