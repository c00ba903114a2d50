"""The shared suite: the contract of knowledge. And how well the shipped weights must play."""

from itertools import product

import pytest

import spacetable
from spacetable.testing.test_knowledge import *  # noqa: F403


@pytest.mark.slow
@pytest.mark.parametrize("name", ["21moon", "mars-dice", "star-architect"])
def test_the_shipped_evaluation_beats_easy_without_any_playout(name):
    leads = []
    for seed, seat in product(range(8), (0, 1)):
        state = spacetable.new_game(name, 2, seed)
        bots = {seat: spacetable.bot("normal", seed, effort=1), 1 - seat: spacetable.bot("easy", seed)}
        while not state.is_over:
            state.apply(bots[state.to_move].choose(state))
        leads.append(state.scores()[seat] - state.scores()[1 - seat])
    assert sum(leads) > 0
