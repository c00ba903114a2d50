"""Timing that stays fair on a machine whose speed drifts."""

import statistics
import time
from collections.abc import Callable, Mapping

ROUNDS = 11

Trial = Callable[[], float]


def timed(work: Callable[[], int]) -> Trial:
    """`work` says how many things it did. The trial gives the CPU seconds for one."""

    def trial() -> float:
        began = time.process_time()
        count = work()
        return (time.process_time() - began) / count

    return trial


def medians(trials: Mapping[str, Trial], rounds: int = ROUNDS) -> dict[str, float]:
    """Run the trials in turn, round after round. A first round warms them up and does not count."""
    results = [{name: trial() for name, trial in trials.items()} for _ in range(rounds + 1)]
    return {name: statistics.median(result[name] for result in results[1:]) for name in trials}
