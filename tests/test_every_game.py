"""The contract of `spacetable.core.game`, checked on random games of every registered game."""

import copy
import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context

import pytest
from random_games import (
    SEEDS,
    TABLES,
    every_game,
    every_table,
    everything,
    play_on,
    positions,
    random_moves,
    views,
)

import spacetable
from spacetable.core import registry


def wreck(data):
    if isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            wreck(inner)
        data.clear()


def test_some_game_is_registered():
    assert TABLES


@every_table
@pytest.mark.parametrize("seed", SEEDS)
def test_every_move_keeps_the_laws_of_conservation(name, players, seed):
    for state in positions(name, players, seed):
        assert registry.find_game(name).audit(state) == [], state.history()


@every_table
@pytest.mark.parametrize("seed", SEEDS)
def test_a_seat_has_a_legal_move_until_the_end(name, players, seed):
    for state in positions(name, players, seed):
        assert bool(state.legal_moves()) is not state.is_over
        assert state.to_move in ([None] if state.is_over else range(players))
    assert state.is_over


@every_table
def test_every_listed_move_and_its_text_are_accepted_alike(name, players):
    for state in positions(name, players, every=5):
        for move in state.legal_moves():
            by_move, by_text = state.clone(), state.clone()
            by_move.apply(move)
            by_text.apply(str(move))
            assert by_move.view(state.to_move) == by_text.view(state.to_move), move
            assert registry.find_game(name).audit(by_move) == [], move


@every_table
def test_moves_are_listed_in_a_fixed_order_without_repeats(name, players):
    for state, twin in zip(positions(name, players), positions(name, players), strict=True):
        moves = state.legal_moves()
        assert len(set(moves)) == len(set(map(str, moves))) == len(moves)
        state.legal_moves().clear()
        assert state.legal_moves() == twin.legal_moves() == moves


@every_table
@pytest.mark.parametrize("seed", SEEDS[:2])
def test_saving_and_loading_changes_nothing(name, players, seed, tmp_path):
    for state in positions(name, players, seed, every=17):
        spacetable.save(state, tmp_path / "game.json")
        assert everything(spacetable.load(tmp_path / "game.json")) == everything(state)


@every_table
def test_a_refused_move_changes_nothing(name, players):
    from_other_turns = sorted({str(move) for move in random_moves(name, players, 1)})
    untouched = positions(name, players, every=13)
    refused = 0
    for state, twin in zip(positions(name, players, every=13), untouched, strict=True):
        events = []
        state.listen(events)
        for text in ["", "no such move", *from_other_turns]:
            if not accepts(state.clone(), text):
                assert not accepts(state, text)
                refused += 1
        assert (everything(state), events) == (everything(twin), [])
    assert refused > len(from_other_turns)


def accepts(state, move):
    try:
        state.apply(move)
    except spacetable.IllegalMove as error:
        assert str(error)
        return False
    return True


@every_table
def test_a_finished_game_refuses_every_move(name, players):
    *_, state = positions(name, players)
    assert not any(accepts(state, move) for move in random_moves(name, players, 1))


@every_table
def test_clones_are_independent(name, players):
    for state in positions(name, players, every=9):
        before = everything(state)
        clone = state.clone()
        assert everything(clone) == before
        play_on(clone, 15)
        assert everything(state) == before


@every_table
def test_a_sample_keeps_the_view_of_its_seat(name, players):
    for number, state in enumerate(positions(name, players, every=19)):
        before = everything(state)
        for seat in (None, *range(players)):
            sample = state.sample(seat, number)
            assert sample.view(seat) == state.view(seat)
            assert everything(sample) == everything(state.sample(seat, number))
            if seat == state.to_move:
                assert sample.legal_moves() == state.legal_moves()
            assert registry.find_game(name).audit(play_on(sample, 2)) == []
        assert everything(state) == before


@every_table
def test_views_are_plain_json_and_copies(name, players):
    for state in positions(name, players, every=5):
        seen = views(state)
        plain = json.loads(json.dumps(seen, allow_nan=False))
        assert plain == seen
        wreck(seen)
        assert views(state) == plain


@every_table
@pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))], ids=["deepcopy", "pickle"]
)
def test_states_pickle_and_deep_copy(name, players, duplicate):
    for state in positions(name, players, every=9):
        before = everything(state)
        twin = duplicate(state)
        assert everything(twin) == before
        assert duplicate(state.legal_moves()) == state.legal_moves()
        assert everything(play_on(twin, 5)) == everything(play_on(state.clone(), 5))
        assert everything(state) == before


@every_game
def test_states_and_refusals_cross_a_process_pool(name):
    state = next(islice(positions(name, registry.find_game(name).player_counts[0]), 10, None))
    with pytest.raises(spacetable.IllegalMove) as here:
        state.apply("no such move")
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        there = pool.submit(state.apply, "no such move").exception()
        assert everything(pool.submit(state.clone).result()) == everything(state)
    assert (type(there), str(there), there.rule) == (here.type, str(here.value), here.value.rule)


@every_table
def test_listening_changes_nothing(name, players):
    events = []
    for heard, silent in zip(
        positions(name, players, every=7), positions(name, players, every=7), strict=True
    ):
        heard.listen(events)
        assert everything(heard) == everything(silent)
    assert events
    assert all(json.loads(json.dumps(event.data)) == event.data for event in events)


@every_game
def test_a_clone_tells_the_listener_nothing(name):
    state, events = spacetable.new_game(name, seed=1), []
    state.listen(events)
    play_on(state.clone(), 50)
    assert events == []
    play_on(state, 50)
    assert events


@every_table
@pytest.mark.parametrize("seed", SEEDS)
def test_the_highest_score_wins_and_only_at_the_end(name, players, seed):
    for state in positions(name, players, seed, every=3):
        scores = state.scores()
        assert [type(score) for score in scores] == [int] * players
        assert state.is_over or state.winners() == []
    assert state.winners() or players == 1
    assert all(scores[seat] == max(scores) for seat in state.winners())
