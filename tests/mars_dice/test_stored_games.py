"""Records of every version keep their meaning, and a bad one is refused with its cause."""

import pytest
from sample_files import SAMPLES, document, written

import spacetable
from spacetable.core import deal_codes
from spacetable.games.mars_dice.game import GAME

VERSION_1 = SAMPLES / "mars-dice-1.json"


@pytest.mark.parametrize(
    ("rules", "scores", "winners", "hand"),
    [
        (1, [47, 38, 41], [0], "G19 R16 R18 B10 B21 X11"),
        (2, [40, 32, 42], [2], "G26 R05 R21 B03 B13"),
    ],
)
def test_a_game_ends_as_it_was_played(rules, scores, winners, hand):
    state = spacetable.load(SAMPLES / f"mars-dice-{rules}.json")
    assert (state.setup.rules, state.scores(), state.winners()) == (rules, scores, winners)
    assert state.view(1)["hand"] == hand.split()


@pytest.mark.parametrize("rules", [1, 2])
def test_a_sample_shows_its_seat_the_same_game(rules):
    sample, whole = (spacetable.load(SAMPLES / f"mars-dice-{rules}{end}.json") for end in ("-sample", ""))
    assert sample.view(1) == whole.view(1)


@pytest.mark.parametrize(
    ("rules", "score", "rating", "code"),
    [(1, 112, "Governor", "CW80-0000-0000-0004"), (2, 103, "Governor", "XCG0-0000-0000-0004")],
)
def test_a_solo_game_keeps_its_score_its_rating_and_its_code(rules, score, rating, code):
    state = spacetable.load(SAMPLES / f"mars-dice-{rules}-solo.json")
    assert (state.scores(), state.winners(), GAME.rating(rules, score)) == ([score], [0], rating)
    assert deal_codes.decode(code, "Ada") == state.setup


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"moves": ["play Z99"]}, "Move 1, “play Z99”, is not legal"),
        ({"rules": GAME.rules_version + 1}, "needs a newer Spacetable"),
        ({"players": ["A"] * 5}, "takes 1 to 4 players"),
        ({"options": {"board": "c"}}, "board cannot be"),
    ],
)
def test_a_bad_record_says_what_is_wrong(tmp_path, changes, message):
    with pytest.raises(spacetable.BadRecord, match=message):
        spacetable.load(written(tmp_path, document(VERSION_1) | changes))
