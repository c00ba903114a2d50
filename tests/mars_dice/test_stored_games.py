"""Records of version 1 keep their meaning, and a bad one is refused with its cause."""

import pytest
from sample_files import SAMPLES, document, written

import spacetable
from spacetable.core import deal_codes

VERSION_1 = SAMPLES / "mars-dice-1.json"


def test_a_game_under_version_1_ends_as_it_was_played():
    state = spacetable.load(VERSION_1)
    assert (state.scores(), state.winners()) == ([47, 38, 41], [0])
    assert state.view(1)["hand"] == ["G19", "R16", "R18", "B10", "B21", "X11"]


def test_a_sample_under_version_1_shows_its_seat_the_same_game():
    assert spacetable.load(SAMPLES / "mars-dice-1-sample.json").view(1) == spacetable.load(VERSION_1).view(1)


def test_a_solo_game_under_version_1_keeps_its_score_and_its_code():
    state = spacetable.load(SAMPLES / "mars-dice-1-solo.json")
    assert (state.scores(), state.winners()) == ([112], [0])
    assert deal_codes.decode("CW80-0000-0000-0004", "Ada") == state.setup


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"moves": ["play Z99"]}, "Move 1, “play Z99”, is not legal"),
        ({"rules": 2}, "needs a newer Spacetable"),
        ({"players": ["A"] * 5}, "takes 1 to 4 players"),
        ({"options": {"board": "c"}}, "board cannot be"),
    ],
)
def test_a_bad_record_says_what_is_wrong(tmp_path, changes, message):
    with pytest.raises(spacetable.BadRecord, match=message):
        spacetable.load(written(tmp_path, document(VERSION_1) | changes))
