"""Records of each released version of the rules must keep their meaning."""

import pytest
from sample_files import SAMPLES, document, written

import spacetable

VERSION_1 = SAMPLES / "star-architect-1.json"


def test_a_game_under_version_1_ends_as_it_was_played():
    state = spacetable.load(VERSION_1)
    assert (state.scores(), state.winners()) == ([26, 26, 25], [0])
    assert [state.view(seat)["hand"] for seat in range(3)] == [
        ["C02", "C03", "C04", "C13", "C46"],
        ["C06", "C09", "C17", "C18", "C18", "C24", "C35", "C42"],
        ["C28", "C36", "C40", "C44", "C45", "C46", "C47"],
    ]


def test_a_sample_under_version_1_shows_a_spectator_the_same_game():
    assert spacetable.load(SAMPLES / "star-architect-1-sample.json").view(None) == spacetable.load(
        VERSION_1
    ).view(None)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"moves": ["pass", "build C99 0,1"]}, "Move 2, “build C99 0,1”, is not legal"),
        ({"rules": 99}, "needs a newer Spacetable"),
        ({"players": ["A"] * 5}, "takes 2 to 4 players"),
        ({"options": {"stacked_decks": 1}}, "stacked_decks cannot be"),
    ],
)
def test_a_bad_record_says_what_is_wrong(tmp_path, changes, message):
    with pytest.raises(spacetable.BadRecord, match=message):
        spacetable.load(written(tmp_path, document(VERSION_1) | changes))
