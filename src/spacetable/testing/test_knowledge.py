"""The contract of `spacetable.core.knowledge`, and the bots that rest on it."""

import pickle
from collections.abc import Iterator

import pytest

import spacetable
from spacetable.bots.training import knowledge_of
from spacetable.core import registry
from spacetable.core.game import State
from spacetable.core.knowledge import HasKnowledge
from spacetable.core.shortlist import Shortlist
from spacetable.testing.random_games import (
    TABLES,
    every_table,
    everything,
    games_with,
    positions,
    seats_near,
    start,
)

KNOWING = games_with("knowledge", lambda game: isinstance(game, HasKnowledge))

every_game = pytest.mark.parametrize("name", KNOWING)


def contents(shortlist: Shortlist) -> list[object]:
    return [
        getattr(shortlist, name) for name in ("moves", "points", "leanings", "outputs", "weights", "features")
    ]


def unfinished(name: str, players: int, seed: int, every: int) -> Iterator[State]:
    return (state for state in positions(name, players, seed, every) if not state.is_over)


@pytest.mark.parametrize(("name", "players"), [table for table in TABLES if table[0] in KNOWING])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_shortlist_has_legal_moves_and_whole_rows_and_hides_no_peek(
    name: str, players: int, seed: int
) -> None:
    knowledge = knowledge_of(name)
    width, *_, outputs = knowledge.schooling.layers
    for number, state in enumerate(unfinished(name, players, seed, every=7)):
        legal, shortlist = state.legal_moves(), knowledge.shortlist(state)
        assert shortlist.moves and set(shortlist.moves) <= set(legal)
        rows = {output // outputs for output in shortlist.outputs}
        assert len(shortlist.features) == width * len(rows)
        assert all(isinstance(each, int) and abs(each) < 1 << 15 for each in shortlist.features)
        twin = state.sample(state.to_move, number)
        assert contents(knowledge_of(name).shortlist(twin)) == contents(shortlist)


@every_game
def test_a_shortlist_leaves_the_state_alone(name: str) -> None:
    for state in unfinished(name, seats_near(name, 3), 1, every=11):
        before = everything(state)
        knowledge_of(name).shortlist(state)
        assert everything(state) == before


@every_game
def test_ticks_end_within_the_longest_game_and_the_winner_has_the_best_outcome(name: str) -> None:
    knowledge, players = knowledge_of(name), seats_near(name, 2)
    first = knowledge.tick(start(name, players, 1))
    *_, state = positions(name, players)
    assert first < knowledge.tick(state) <= knowledge.schooling.longest
    outcomes = [knowledge.outcome(state, seat) for seat in range(players)]
    assert outcomes.index(max(outcomes)) in state.winners() or players == 1


@every_game
def test_pitfall_19_a_search_makes_the_same_move_in_any_sample_or_process(name: str) -> None:
    used = spacetable.bot("strong", 5, effort=40)
    for number, state in enumerate(unfinished(name, seats_near(name, 3), 1, every=37)):
        twin = pickle.loads(pickle.dumps(state.sample(state.to_move, number)))
        assert spacetable.bot("strong", 5, effort=40).choose(twin) == used.choose(state)


@pytest.mark.slow
@every_table
@pytest.mark.parametrize("seed", [1, 2])
def test_searching_bots_play_a_game_to_its_end(name: str, players: int, seed: int) -> None:
    state, game = start(name, players, seed), registry.find_game(name)
    bot = spacetable.bot("strong", seed, effort=4)
    while not state.is_over:
        state.apply(bot.choose(state))
    assert game.audit(state) == []
    if name in KNOWING:
        assert knowledge_of(name).tick(state) <= knowledge_of(name).schooling.longest
