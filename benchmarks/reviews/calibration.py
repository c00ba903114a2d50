"""Whether a seat that is given 70% wins 70% of the time."""

from functools import partial

import numpy as np
from speeds.report import Report

from reviews import games
from spacetable.bots import judge
from spacetable.lab.review import steadied
from spacetable.lab.workers import Workers

ALLOWED = 0.10


def stated_and_won(game: str, number: int) -> np.ndarray:
    """A row for each seat after each move but the last, whose chances are the result."""
    state, bot, _ = games.start(game, number, effort=1)
    chances = [judge.chances(state)]
    while not state.is_over:
        state.apply(bot.choose(state))
        chances.append(judge.chances(state))
    stated = np.array(steadied(chances)[1:-1])
    return np.column_stack([stated.ravel(), np.tile(chances[-1], len(stated))])


def measure(report: Report, pool: Workers, game: str, count: int) -> None:
    report.heading(f"{game}: stated chances beside wins, in {count} games")
    played = dict(pool.results(partial(stated_and_won, game), range(count)))
    stated, won = np.concatenate(list(played.values())).T
    tenths = np.minimum(10 * stated, 9).astype(int)
    for tenth in range(10):
        name, inside = f"{10 * tenth}% to {10 * tenth + 10}%", tenths == tenth
        if not inside.any():
            report.judged(name, "never stated", "within 10 points", False)
            continue
        gap = won[inside].mean() - stated[inside].mean()
        figure = f"stated {stated[inside].mean():5.1%}, won {won[inside].mean():5.1%}, n {inside.sum():,}"
        report.judged(name, figure, "within 10 points", abs(gap) <= ALLOWED)
