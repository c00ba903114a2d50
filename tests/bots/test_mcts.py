import pytest
from tables.hosting import install_dice_game

import spacetable


def near_the_goal(monkeypatch):
    """Seat 1 has 2 points of 3, so seat 0 must score its last two at once."""
    install_dice_game(monkeypatch)
    state = spacetable.new_game("dice", 2, 1, {"goal": 3})
    for move in ("take", "bet", "2", "bet"):
        state.apply(move)
    return state


@pytest.mark.parametrize("level", ["mcts", "normal", "strong"])
def test_a_game_that_brings_no_knowledge_is_played_by_tree_search(level, monkeypatch):
    state = near_the_goal(monkeypatch)
    assert {spacetable.bot(level, seed, effort=40).choose(state) for seed in range(10)} == {"2"}


def test_it_beats_the_random_bot(monkeypatch):
    install_dice_game(monkeypatch)
    wins = 0
    for seed in range(10):
        state = spacetable.new_game("dice", 2, seed, {"goal": 20})
        bots = [spacetable.bot("random", seed), spacetable.bot("mcts", seed, effort=60)]
        while not state.is_over:
            state.apply(bots[state.to_move].choose(state))
        wins += state.winners() == [1]
    assert wins >= 8


@pytest.mark.parametrize("level", spacetable.bots.CLOCKS)
def test_a_finished_game_is_refused(level, monkeypatch):
    state = near_the_goal(monkeypatch)
    state.apply("2")
    with pytest.raises(spacetable.IllegalMove, match="over"):
        spacetable.bot(level).choose(state)
