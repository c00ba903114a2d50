"""The contract of `spacetable.core.game`, checked on random games of every registered game."""

import copy
import json
import pickle
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import metadata
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import pytest

import spacetable
from spacetable.core import entry_points, registry
from spacetable.core.events import Event
from spacetable.core.game import Move, State
from spacetable.testing.random_games import (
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


def wreck(data: object) -> None:
    if isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            wreck(inner)
        data.clear()


def test_some_game_is_registered() -> None:
    assert TABLES


@pytest.mark.parametrize("name", sorted(metadata.entry_points(group=entry_points.GROUP).names))
def test_the_entry_point_gives_a_game_that_no_other_clashes_with(name: str) -> None:
    assert [str(fault) for fault in entry_points.load().faults if fault.game == name] == []


@every_table
@pytest.mark.parametrize("seed", SEEDS)
def test_every_move_keeps_the_laws_of_conservation(name: str, players: int, seed: int) -> None:
    for state in positions(name, players, seed):
        assert registry.find_game(name).audit(state) == [], state.history()


@every_table
@pytest.mark.parametrize("seed", SEEDS)
def test_a_seat_has_a_legal_move_until_the_end(name: str, players: int, seed: int) -> None:
    for state in positions(name, players, seed):
        assert bool(state.legal_moves()) is not state.is_over
        assert state.to_move in ([None] if state.is_over else range(players))
    assert state.is_over


@every_table
def test_every_listed_move_and_its_text_are_accepted_alike(name: str, players: int) -> None:
    for state in positions(name, players, every=5):
        for move in state.legal_moves():
            by_move, by_text = state.clone(), state.clone()
            by_move.apply(move)
            by_text.apply(str(move))
            assert by_move.view(state.to_move) == by_text.view(state.to_move), move
            assert registry.find_game(name).audit(by_move) == [], move


@every_table
def test_moves_are_listed_in_a_fixed_order_without_repeats(name: str, players: int) -> None:
    for state, twin in zip(positions(name, players), positions(name, players), strict=True):
        moves = state.legal_moves()
        assert len(set(moves)) == len(set(map(str, moves))) == len(moves)
        wreck(state.legal_moves())
        assert state.legal_moves() == twin.legal_moves() == moves


@every_table
@pytest.mark.parametrize("seed", SEEDS[:2])
def test_saving_and_loading_changes_nothing(name: str, players: int, seed: int, tmp_path: Path) -> None:
    for state in positions(name, players, seed, every=17):
        spacetable.save(state, tmp_path / "game.json")
        assert everything(spacetable.load(tmp_path / "game.json")) == everything(state)


@every_table
def test_a_refused_move_changes_nothing(name: str, players: int) -> None:
    from_other_turns = sorted({str(move) for move in random_moves(name, players, 1)})
    untouched = positions(name, players, every=13)
    refused = 0
    for state, twin in zip(positions(name, players, every=13), untouched, strict=True):
        events: list[Event] = []
        state.listen(events)
        for text in ["", "no such move", *from_other_turns]:
            if not accepts(state.clone(), text):
                assert not accepts(state, text)
                refused += 1
        assert (everything(state), events) == (everything(twin), [])
    assert refused > len(from_other_turns)


def accepts(state: State, move: Move | str) -> bool:
    try:
        state.apply(move)
    except spacetable.IllegalMove as error:
        assert str(error)
        return False
    return True


@every_table
def test_a_finished_game_refuses_every_move(name: str, players: int) -> None:
    *_, state = positions(name, players)
    assert not any(accepts(state, move) for move in random_moves(name, players, 1))


@every_table
def test_clones_are_independent(name: str, players: int) -> None:
    for state in positions(name, players, every=9):
        before = everything(state)
        clone = state.clone()
        assert everything(clone) == before
        play_on(clone, 15)
        assert everything(state) == before


@every_table
def test_a_sample_keeps_the_view_of_its_seat(name: str, players: int) -> None:
    for number, state in enumerate(positions(name, players, every=19)):
        before = everything(state)
        for seat in (None, *range(players)):
            sample = state.sample(seat, number)
            assert sample.view(seat) == state.view(seat)
            assert sample.scores() == state.scores()
            assert everything(sample) == everything(state.sample(seat, number))
            if seat == state.to_move:
                assert sample.legal_moves() == state.legal_moves()
            assert registry.find_game(name).audit(play_on(sample, 2)) == []
        assert everything(state) == before


@every_table
def test_views_are_plain_json_and_copies(name: str, players: int) -> None:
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
def test_states_pickle_and_deep_copy(name: str, players: int, duplicate: Callable[[Any], Any]) -> None:
    for state in positions(name, players, every=9):
        before = everything(state)
        twin = duplicate(state)
        assert everything(twin) == before
        assert duplicate(state.legal_moves()) == state.legal_moves()
        assert everything(play_on(twin, 5)) == everything(play_on(state.clone(), 5))
        assert everything(state) == before


@every_game
def test_states_and_refusals_cross_a_process_pool(name: str) -> None:
    *_, state = islice(positions(name, registry.find_game(name).player_counts[0]), 11)
    with pytest.raises(spacetable.IllegalMove) as here:
        state.apply("no such move")
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        there = pool.submit(state.apply, "no such move").exception()
        assert everything(pool.submit(state.clone).result()) == everything(state)
    assert isinstance(there, spacetable.IllegalMove)
    assert (type(there), str(there), there.rule) == (here.type, str(here.value), here.value.rule)


@every_table
def test_listening_changes_nothing(name: str, players: int) -> None:
    events: list[Event] = []
    for heard, silent in zip(
        positions(name, players, every=7), positions(name, players, every=7), strict=True
    ):
        heard.listen(events)
        assert everything(heard) == everything(silent)
    assert events
    assert all(json.loads(json.dumps(event.data)) == event.data for event in events)


@every_game
def test_a_clone_tells_the_listener_nothing(name: str) -> None:
    state = spacetable.new_game(name, seed=1)
    events: list[Event] = []
    state.listen(events)
    play_on(state.clone(), 50)
    assert events == []
    play_on(state, 50)
    assert events


@every_table
@pytest.mark.parametrize("seed", SEEDS)
def test_the_highest_score_wins_and_only_at_the_end(name: str, players: int, seed: int) -> None:
    for state in positions(name, players, seed, every=3):
        scores = state.scores()
        assert [type(score) for score in scores] == [int] * players
        assert state.is_over or state.winners() == []
    assert state.winners() or players == 1
    assert all(scores[seat] == max(scores) for seat in state.winners())
