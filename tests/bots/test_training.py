from dataclasses import replace

import numpy as np
import pytest

from spacetable.bots import training
from spacetable.bots.training import fitting, self_play
from spacetable.bots.training.self_play import Examples
from spacetable.core.shortlist import Shortlist

SIZES = (3, 16, 2)


def sums_of_rows(count, luck):
    """Each example has one to three rows of large features, and each output a rule of its own."""
    counts = luck.integers(1, 4, count)
    rows = luck.integers(500, 900, (counts.sum(), 3)).astype(np.int16)
    weights = luck.normal(size=(len(rows), 2)).astype(np.float32)
    outputs = np.stack([rows[:, 0] - rows[:, 1], np.maximum(rows[:, 2], 700) - 750], axis=1)
    targets = np.add.reduceat((outputs * weights).sum(axis=1), np.cumsum(counts) - counts)
    return Examples(rows, weights, counts, targets.astype(np.float32), np.zeros(1, np.float32)), outputs


@pytest.fixture(scope="module")
def fitted():
    luck = np.random.default_rng(1)
    examples, _ = sums_of_rows(8000, luck)
    fitter = fitting.Fitter(fitting.blank(SIZES, luck), examples, 100.0, luck)
    errors = [fitter.fit(examples, 0.01) for _ in range(30)]
    return fitter.evaluation(), errors


def test_each_output_is_learnt_from_weighted_sums_alone(fitted):
    evaluation, errors = fitted
    unseen, outputs = sums_of_rows(100, np.random.default_rng(2))
    assert errors[-1] < errors[0] / 10
    assert np.abs(evaluation.outputs(unseen.rows) - outputs).mean() < 5


def test_going_on_from_stored_weights_starts_with_what_they_say(fitted):
    luck = np.random.default_rng(3)
    examples, _ = sums_of_rows(50, luck)
    again = fitting.Fitter(fitted[0], examples, 7.0, luck).evaluation()
    assert again.outputs(examples.rows) == pytest.approx(fitted[0].outputs(examples.rows), abs=0.01)


def test_a_target_blends_later_opinions_with_the_outcome_and_forgives_whims():
    first = self_play._Decision([], [], points=1, worth=2, best=2)
    second = replace(first, points=3, worth=4, best=4)
    assert self_play._targets([first, second], 10, trace=0.5) == [7 - 1, 10 - 3]
    assert self_play._targets([first, replace(second, best=6)], 10, trace=0.5) == [9 - 1, 10 - 3]


def test_an_example_holds_the_rows_that_its_move_uses():
    shortlist = Shortlist()
    shortlist.features = [1, 2, 3, 4, 5, 6, 7, 8, 9]
    for move, outputs in (("a", [0, 3]), ("b", [5, 0, 1])):
        shortlist.add(move, 100.0)
        for output in outputs:
            shortlist.use(output, output + 0.5)
    assert self_play._rows_of(shortlist, 1, SIZES) == ([7, 8, 9, 1, 2, 3], [0, 5.5, 0.5, 1.5])
    assert shortlist.worths([2.0, 0.0, 0.0, 4.0, 0.0, 10.0]) == [115, 156]


def test_the_weights_depend_on_the_seed_and_not_on_the_order_in_which_jobs_end():
    def last_layer(seed, order):
        def run(function, jobs):
            return [(number, function(jobs[number])) for number in range(len(jobs))[::order]]

        *_, last = training.train("star-architect", 1, 2, seed, run)
        return last.evaluation.layers[-1][0].tolist()

    assert last_layer(1, 1) == last_layer(1, -1) != last_layer(2, 1)
