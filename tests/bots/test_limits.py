"""Seconds and effort. The clock here is a counter that moves on each time it is read."""

from itertools import count

import numpy as np
import pytest
from random_games import every_game, positions

import spacetable
from spacetable.bots import CLOCKS, budget, policy
from spacetable.bots.contest import CONFIDENCE
from spacetable.core import registry

TICK = 0.001


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        readings = count()
        now = 0.0

        def perf_counter(self):
            self.now = next(self.readings) * TICK
            return self.now

    monkeypatch.setattr(budget, "time", fake := Clock())
    return fake


@pytest.fixture
def weighed(monkeypatch):
    """The shortlists that bots have made."""
    made, weigh = [], policy.Policy.weigh
    monkeypatch.setattr(policy.Policy, "weigh", lambda *given: made.append(weigh(*given)) or made[-1])
    return made


def open_positions(name):
    return (state for state in positions(name, 2, every=17) if len(state.legal_moves()) > 1)


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ({"seconds": 0}, "above 0"),
        ({"seconds": float("nan")}, "above 0"),
        ({"seconds": float("inf")}, "above 0"),
        ({"seconds": "1"}, "above 0"),
        ({"effort": 0}, "whole number from 1"),
        ({"effort": 2.5}, "whole number from 1"),
        ({"effort": True}, "whole number from 1"),
        ({"seconds": 1, "effort": 1}, "not both"),
    ],
)
def test_a_senseless_limit_is_refused(limit, message):
    with pytest.raises(spacetable.BadSetup, match=message):
        spacetable.bot("strong", **limit)


def test_numpy_numbers_are_limits_too():
    assert budget.checked_limit(None, np.int64(3), 1).effort == 3
    assert budget.checked_limit(np.float32(0.5), None, 1).seconds == 0.5


@every_game
@pytest.mark.parametrize("level", CLOCKS)
def test_it_stops_at_the_first_reading_past_its_deadline(name, level, clock):
    taken = []
    for state in open_positions(name):
        began = clock.perf_counter()
        assert spacetable.bot(level, 1, seconds=10 * TICK).choose(state) in state.legal_moves()
        taken.append(round((clock.now - began) / TICK))
    assert 10 <= max(taken) <= 13  # a reading to start, ten in the limit, and two as its loops end


def test_no_slow_step_is_begun_that_would_run_well_over(clock):
    clock.readings = count(step=40)
    allowance = budget.Budget(budget.Limit(100 * TICK))
    assert [allowance.is_spent, allowance.is_spent] == [False, True]


@every_game
def test_effort_counts_the_decisions_weighed_whatever_the_clock_says(name, clock, weighed):
    counts = []
    for state in open_positions(name):
        weighed.clear()
        spacetable.bot("strong", 1, effort=8).choose(state)
        counts.append(1 + sum(bool(each.shortlist.weights) for each in weighed[1:]))
    assert max(counts) == 8


@every_game
def test_an_obvious_move_is_made_at_once(name, clock, weighed):
    doubt = registry.find_game(name).knowledge().searching.doubt
    obvious = 0
    for state in positions(name, 2, every=2):
        weighed.clear()
        if not state.is_over:
            spacetable.bot("strong", 1, seconds=3 * TICK).choose(state)
        if weighed:
            ranked = sorted(map(sum, zip(weighed[0].opinions, weighed[0].shortlist.leanings, strict=True)))
            if len(ranked) > 1 and ranked[-1] - ranked[-2] > CONFIDENCE * doubt:
                obvious += 1
                assert len(weighed) == 1
    assert obvious
