"""The contract of `spacetable.core.knowledge`, and the bots that rest on it."""

import pickle
from itertools import product

import pytest
from random_games import every_game, every_table, everything, positions, start

import spacetable
from spacetable.core import registry


def contents(shortlist):
    return [
        getattr(shortlist, name) for name in ("moves", "points", "leanings", "outputs", "weights", "features")
    ]


def unfinished(name, players, seed, every):
    return (state for state in positions(name, players, seed, every) if not state.is_over)


@every_table
@pytest.mark.parametrize("seed", [1, 2])
def test_a_shortlist_has_legal_moves_and_whole_rows_and_hides_no_peek(name, players, seed):
    game = registry.find_game(name)
    knowledge, (width, *_, outputs) = game.knowledge(), game.knowledge().schooling.layers
    for number, state in enumerate(unfinished(name, players, seed, every=7)):
        legal, shortlist = state.legal_moves(), knowledge.shortlist(state)
        assert shortlist.moves and set(shortlist.moves) <= set(legal)
        rows = {output // outputs for output in shortlist.outputs}
        assert len(shortlist.features) == width * len(rows)
        assert all(isinstance(each, int) and abs(each) < 1 << 15 for each in shortlist.features)
        assert contents(game.knowledge().shortlist(state.sample(state.to_move, number))) == contents(
            shortlist
        )


@every_game
def test_a_shortlist_leaves_the_state_alone(name):
    for state in unfinished(name, 3, 1, every=11):
        before = everything(state)
        registry.find_game(name).knowledge().shortlist(state)
        assert everything(state) == before


@every_game
def test_ticks_end_within_the_longest_game_and_the_winner_has_the_best_outcome(name):
    knowledge = registry.find_game(name).knowledge()
    first = knowledge.tick(start(name, 2, 1))
    *_, state = positions(name, 2)
    assert first < knowledge.tick(state) <= knowledge.schooling.longest
    outcomes = [knowledge.outcome(state, seat) for seat in range(2)]
    assert outcomes.index(max(outcomes)) in state.winners()


@every_game
def test_pitfall_19_a_search_makes_the_same_move_in_any_sample_or_process(name):
    used = spacetable.bot("strong", 5, effort=40)
    for number, state in enumerate(unfinished(name, 3, 1, every=37)):
        twin = pickle.loads(pickle.dumps(state.sample(state.to_move, number)))
        assert spacetable.bot("strong", 5, effort=40).choose(twin) == used.choose(state)


@pytest.mark.slow
@every_game
def test_the_shipped_evaluation_beats_easy_without_any_playout(name):
    leads = []
    for seed, seat in product(range(8), (0, 1)):
        state = spacetable.new_game(name, 2, seed)
        bots = {seat: spacetable.bot("normal", seed, effort=1), 1 - seat: spacetable.bot("easy", seed)}
        while not state.is_over:
            state.apply(bots[state.to_move].choose(state))
        leads.append(state.scores()[seat] - state.scores()[1 - seat])
    assert sum(leads) > 0


@pytest.mark.slow
@every_table
@pytest.mark.parametrize("seed", [1, 2])
def test_searching_bots_play_a_game_to_its_end(name, players, seed):
    state, game = start(name, players, seed), registry.find_game(name)
    bot = spacetable.bot("strong", seed, effort=4)
    while not state.is_over:
        state.apply(bot.choose(state))
    assert game.audit(state) == []
    assert game.knowledge().tick(state) <= game.knowledge().schooling.longest
