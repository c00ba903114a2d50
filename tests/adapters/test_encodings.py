"""What every game's encoding promises."""

import re
from itertools import islice

import numpy as np
import pytest
from encoded_games import every_game, every_secret_game, every_table, observed, play_of, plays
from random_games import start, views

from spacetable.core import registry


def completions(play):
    """Each way through the masks to a whole move."""
    assert play.legal_actions()
    for action in play.legal_actions():
        fork, name = play.copy(), play.numbering.names[action]
        if (move := fork.take(action)) is not None:
            yield (name,), move
        else:
            yield from (((name, *rest), move) for rest, move in completions(fork))


def check_masks(play):
    reached = dict(completions(play))
    assert set(reached.values()) == set(play.state.legal_moves())
    assert reached == dict(play.numbering.encoding.spellings(play.state))
    return reached


def check_meanings(positions):
    meanings = {}
    for play in positions:
        if play.begun or play.to_move is None:
            continue
        for spelling, move in check_masks(play).items():
            meaning = meaning_of(str(move))
            assert meanings.setdefault(spelling, meaning) == meaning
    assert meanings


def meaning_of(text):
    """All of a move's text but a run's routes and the number of wilds that complete a payment."""
    return re.sub(r"^run.*", "run", re.sub(r"( wild)+$", " wilds", text))


@every_game
def test_the_masks_lead_to_all_legal_moves_and_no_others_and_a_number_keeps_its_meaning(name):
    check_meanings(islice(plays(name, registry.find_game(name).player_counts[-1], seed=3, every=3), 70))


@pytest.mark.slow
@every_table
@pytest.mark.parametrize("seed", [1, 2])
def test_the_same_at_every_table(name, players, seed):
    check_meanings(plays(name, players, seed))


@every_table
@pytest.mark.parametrize("every", [pytest.param(3, marks=pytest.mark.slow), 17])
def test_an_observation_is_the_same_in_a_sample_for_that_seat(name, players, every):
    for play in islice(plays(name, players, seed=players, every=every), 8 if every > 3 else None):
        for seat in range(players):
            seen = observed(play, seat)
            sample = play.on(play.state.sample(seat, play.taken), play.begun_by(seat))
            assert np.array_equal(seen, observed(sample, seat))
            assert 0 < np.abs(seen).max() < 20
            if seat == play.to_move:
                assert sample.legal_actions() == play.legal_actions()


@every_secret_game
def test_a_seat_does_observe_its_own_secrets(name):
    play = play_of(start(name, 2, seed=1))
    samples = [play.on(play.state.sample(1, seed), ()) for seed in range(5)]
    assert len({observed(sample, 0).tobytes() for sample in samples}) > 1


@every_game
def test_a_half_spelt_move_shows_to_its_maker_and_nobody_else(name):
    before = None
    for play in islice(plays(name, 2, seed=2), 200):
        now = [observed(play, seat).tobytes() for seat in range(2)]
        if play.begun:
            assert [now[seat] != before[seat] for seat in range(2)] == [play.to_move == 0, play.to_move == 1]
        before = now


@every_secret_game
def test_reshuffling_changes_nothing_that_anyone_has_seen(name):
    for play in plays(name, 2, seed=1, every=11):
        state = play.state.clone()
        play.numbering.encoding.reshuffle(state, str(play.taken))
        assert views(state) == views(play.state)
        assert registry.find_game(name).audit(state) == []
        assert views(state.sample(0, 1)) == views(play.state.sample(0, 1))
