"""A whole study, on this machine's cores or on a cluster."""

from collections.abc import Callable
from functools import partial

from spacetable.lab.balance.games import play
from spacetable.lab.balance.tally import Tally
from spacetable.lab.workers import Workers


def run(tally: Tally, workers: Workers, advance: Callable[[int], None] = lambda games: None) -> None:
    """If this is interrupted, `tally` has the games so far."""
    for _, batch in workers.results(partial(play, tally.study), range(tally.study.batches)):
        tally.add(batch)
        advance(batch.games)
