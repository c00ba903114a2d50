"""Learning a game's evaluation by self-play and TD(λ). docs/search.md has the method."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from spacetable.bots.evaluation import Evaluation
from spacetable.bots.training import fitting
from spacetable.bots.training.self_play import Examples, Practice, joined, knowledge_of, practise

__all__ = ["GAMES_PER_SEED", "Round", "Runner", "knowledge_of", "train"]

JOBS_PER_ROUND = 16
ROUNDS_REMEMBERED = 2
FIRST_RATE = 0.001
FIRST_RATE_GOING_ON = 0.0004
LAST_RATE = 0.0001
# A new network foretells so little that it learns more from what really happened.
FIRST_TRACE = 0.92
GAMES_PER_SEED = 10**9

# Runs the jobs anywhere, and gives each one's number and result in any order.
Runner = Callable[[Callable[[Practice], Examples], list[Practice]], Iterable[tuple[int, Examples]]]


@dataclass(frozen=True, slots=True)
class Round:
    """`error` is how far the evaluation was from its targets, in points."""

    evaluation: Evaluation
    mean_score: float
    error: float


def train(
    game: str, rounds: int, games: int, seed: int, run: Runner, start: Evaluation | None = None
) -> Iterator[Round]:
    """Play `games` games and learn from them, `rounds` times. Any runner gives the same results."""
    schooling = knowledge_of(game).schooling
    luck = np.random.default_rng(abs(seed))
    evaluation = start or fitting.blank(schooling.layers, luck)
    memory: deque[Examples] = deque(maxlen=ROUNDS_REMEMBERED)
    fitter, first_rate = None, FIRST_RATE_GOING_ON if start else FIRST_RATE
    for number in range(rounds):
        first = seed * GAMES_PER_SEED + number * games
        seeds, size = range(first, first + games), -(-games // JOBS_PER_ROUND)
        late = (number + 1) / rounds
        trace = schooling.trace + max(0.0, FIRST_TRACE - schooling.trace) * (0 if start else (1 - late) ** 2)
        jobs = [Practice(game, evaluation, trace, seeds[at : at + size]) for at in range(0, games, size)]
        done = dict(run(practise, jobs))
        memory.append(joined([done[job] for job in range(len(jobs))]))
        fitter = fitter or fitting.Fitter(evaluation, memory[-1], schooling.scale, luck)
        error = fitter.fit(joined(memory), first_rate + (LAST_RATE - first_rate) * late)
        evaluation = fitter.evaluation()
        yield Round(evaluation, float(memory[-1].scores.mean()), error)
