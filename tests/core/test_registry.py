import numpy as np
import pytest

import spacetable
from spacetable import BadSetup


def test_a_game_starts_with_the_fewest_players_and_default_options():
    setup = spacetable.new_game("21moon", seed=7).setup
    assert (setup.players, setup.seed, setup.options) == (("Player 1", "Player 2"), "7", {"consent": True})


def test_numpy_values_start_the_same_game_as_plain_ones():
    plain = spacetable.new_game("21moon", ["Ada", "Bo"], 7, {"consent": False}).setup
    setup = spacetable.new_game("21moon", np.array(["Ada", "Bo"]), np.int64(7), {"consent": np.False_}).setup
    assert repr(setup) == repr(plain)


def test_each_game_without_a_seed_draws_its_own():
    assert spacetable.new_game("21moon").setup.seed != spacetable.new_game("21moon").setup.seed


def test_any_kind_of_integer_counts_the_players():
    class Three:
        def __index__(self):
            return 3

    assert len(spacetable.new_game("21moon", Three()).scores()) == 3


@pytest.mark.parametrize("seed", [0, -5, 2**128, "9" * 80])
def test_a_seed_is_kept_as_text(seed):
    assert spacetable.new_game("21moon", seed=seed).setup.seed == str(seed)


def test_a_name_may_have_40_characters():
    assert spacetable.new_game("21moon", ["星" * 40, "Bo"]).setup.players[0] == "星" * 40


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "chess"}, "no game called “chess”. The games are: .*21moon"),
        ({"players": 1}, "takes 2 to 5 players, not 1"),
        ({"players": 10**12}, "takes 2 to 5 players"),
        ({"players": list("abcdef")}, "takes 2 to 5 players, not 6"),
        ({"players": "Ann"}, "a number or a list of names"),
        ({"players": ["Ann", " "]}, "needs a name"),
        ({"players": ["Ann", 2]}, "needs a name"),
        ({"players": ["Ann", "x" * 41]}, "longer than 40"),
        ({"players": ["Ann", "B\no"]}, "cannot be shown"),
        ({"players": ["Ann", "\ud800"]}, "cannot be shown"),
        ({"seed": "moon"}, "whole number"),
        ({"seed": "٣"}, "whole number"),
        ({"seed": 1.5}, "whole number"),
        ({"seed": "9" * 81}, "at most 80 digits"),
        ({"options": {"speed": 1}}, "no option “speed”. Its options are: consent"),
        ({"options": {"consent": 1}}, "consent cannot be “1”"),
    ],
)
def test_a_bad_setup_says_what_is_wrong(arguments, message):
    with pytest.raises(BadSetup, match=message):
        spacetable.new_game(**{"game": "21moon", **arguments})


def test_an_unknown_bot_is_answered_with_the_known_ones():
    with pytest.raises(BadSetup, match=r"no bot called “wise”. The bots are: random, easy"):
        spacetable.bot("wise")
