"""States and bots go on in another process exactly as they would have here, and come back."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest
from mars_dice.random_packs import random_pack as mars_pack
from random_games import every_game, play_on, random_moves, start
from star_architect.random_packs import random_pack as star_pack
from twins import go_on, go_on_and_send_back

import spacetable
from spacetable import bots
from spacetable.core import registry

TO_THE_END = 20_000


@pytest.fixture(scope="module")
def elsewhere():
    """Spawned, so that it shares no object, cache or hash seed with this process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield pool


def assert_goes_on_alike(elsewhere, state, bot, moves):
    away = elsewhere.submit(go_on_and_send_back, pickle.dumps((state, bot)), moves)
    here = go_on(state, bot, moves)
    there, state_back, bot_back = away.result()
    assert there == here
    assert go_on(state_back, bot_back, 1) == go_on(state, bot, 1)


def after(name, share):
    players = registry.find_game(name).player_counts[-1]
    state, moves = start(name, players, 1), random_moves(name, players, 1)
    for move in moves[: int(share * len(moves))]:
        state.apply(move)
    return state


@every_game
@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_bot_before_and_after_it_has_played(elsewhere, name, level):
    is_mcts = level == "mcts"  # which plays every game out
    bot = spacetable.bot(level, 5, effort=2 if is_mcts else 8)
    state = after(name, 0.9 if is_mcts else 0.4)
    for _ in ("new", "used"):
        assert not state.is_over
        assert_goes_on_alike(elsewhere, state, bot, 2 if is_mcts else 5)


@every_game
def test_a_state_and_its_sample_to_the_end(elsewhere, name):
    state = after(name, 0.7)
    for each in (state.sample(0, 3), state):
        assert_goes_on_alike(elsewhere, each, spacetable.bot("easy", 2), TO_THE_END)
        assert each.is_over


@pytest.mark.parametrize("make_pack", [mars_pack, star_pack], ids=["mars-dice", "star-architect"])
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_state_brings_its_pack(elsewhere, make_pack, level):
    pack = make_pack(1)
    state, bot = (
        play_on(spacetable.new_game(pack.game, 2, 1, pack=pack), 20),
        spacetable.bot(level, 1, effort=3),
    )
    for _ in ("new", "used"):
        assert_goes_on_alike(elsewhere, state, bot, 15)


def test_a_bot_brings_its_own_weights(elsewhere, tmp_path):
    weights = tmp_path / "weights.npz"
    weights.write_bytes(registry.find_game("star-architect").knowledge().weights.read_bytes())
    bot = spacetable.bot("normal", 1, effort=3, weights=weights)
    weights.unlink()  # as on another machine
    assert_goes_on_alike(elsewhere, after("star-architect", 0.4), bot, 5)


@every_game
def test_moves_come_back_equal(elsewhere, name):
    moves = after(name, 0.5).legal_moves()
    assert elsewhere.submit(list, moves).result() == moves
