import pytest
from star_architect.scenes import closing_builds, scene

import spacetable
from spacetable.games.star_architect.game import GAME


@pytest.mark.parametrize("stacked", [False, True], ids=["flat", "stacked"])
def test_it_beats_the_random_bot(stacked):
    wins = 0
    for seed in range(20):
        state = spacetable.new_game(GAME.name, 2, seed, {"stacked_decks": stacked})
        bots = [spacetable.bot(name, seed) for name in ("easy", "random")]
        while not state.is_over:
            state.apply(bots[(state.to_move + seed) % 2].choose(state))
        wins += state.winners() == [seed % 2]
    assert wins >= 18


def test_it_keeps_its_last_exit_open():
    state = scene("last exit")
    assert all(spacetable.bot("easy", seed).choose(state) not in closing_builds(state) for seed in range(5))


def test_it_pays_a_toll_rather_than_lose_a_point():
    assert str(spacetable.bot("easy", 1).choose(scene("toll"))) == "pay"


def test_it_opens_an_auction_at_the_minimum():
    state = scene("opening bid")
    assert spacetable.bot("easy", 1).choose(state) == state.legal_moves()[0]
