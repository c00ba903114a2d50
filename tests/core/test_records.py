import pytest
from sample_files import OUR_SCORES, OURS, SAMPLES, SITE, SITE_GAMES, document, stored_trace

import spacetable
from spacetable import BadRecord
from spacetable.core import records


def test_a_whole_game_in_format_1_keeps_its_meaning():
    state = spacetable.load(OURS)
    assert (state.is_over, state.scores()) == (True, OUR_SCORES)


@pytest.mark.parametrize(("game", "scores"), [("mars-dice", [46, 46]), ("star-architect", [35, 27])])
def test_a_whole_game_with_a_pack_in_format_2_keeps_its_meaning(game, scores):
    sample = SAMPLES / f"format-2-{game}.json"
    state = spacetable.load(sample)
    assert (state.is_over, state.scores()) == (True, scores)
    assert records.to_document(state) == document(sample)


def test_a_record_holds_the_setup_and_the_moves_as_text():
    state = spacetable.new_game("21moon", ["Ann", "Bo"], 2**100, {"consent": False})
    state.apply("buy OLS")
    assert records.to_document(state) == {
        "format": 1,
        "game": "21moon",
        "rules": 1,
        "options": {"consent": False},
        "seed": str(2**100),
        "players": ["Ann", "Bo"],
        "moves": ["buy OLS"],
    }


@pytest.mark.parametrize("path", SITE_GAMES, ids=lambda path: path.stem)
def test_a_game_from_the_site_matches_the_sites_own_trace(path):
    game = document(path)
    for ours, theirs in zip(records.foreign_format(game).trace(game), stored_trace(path), strict=True):
        assert ours == theirs


@pytest.mark.parametrize("until", [0, 1, 40])
def test_reading_can_stop_after_any_move(until):
    game = document(OURS)
    assert records.from_document(game, until).history() == game["moves"][:until]


@pytest.mark.parametrize("sample", [OURS, SITE], ids=["ours", "site"])
@pytest.mark.parametrize("until", [-1, 10_000])
def test_reading_cannot_stop_outside_the_game(sample, until):
    with pytest.raises(BadRecord, match=f"no (move|action) {until}"):
        records.from_document(document(sample), until)


@pytest.mark.parametrize(
    ("sample", "changes", "message"),
    [
        (OURS, {"format": 3}, "format 3, which needs a newer Spacetable"),
        (OURS, {"format": 3, "moves": {"shaped": "anew"}}, "needs a newer Spacetable"),
        (OURS, {"format": 0}, "no record format 0"),
        (OURS, {"rules": 99}, "version 99 of the 21Moon rules, which needs a newer Spacetable"),
        (OURS, {"rules": 0}, "no version 0 of the rules"),
        (OURS, {"game": "1830"}, "no game called “1830”"),
        (OURS, {"players": ["Ann"]}, "2 to 5 players, not 1"),
        (OURS, {"moves": [3]}, r"damaged: .*moves\[0\]"),
        (OURS, {"moves": ["pass"] * 50_001}, "more than 50000 actions"),
        (SITE, {"title": "1830"}, "a game of “1830”"),
        (SITE, {"players": [{"name": "Ann"}]}, "2 to 5 players, not 1"),
        (SITE, {"actions": [{"type": "pass", "id": "1"}]}, r"damaged: .*actions\[0\].id"),
        (SITE, {"actions": None}, "damaged: .*actions"),
        (SITE, {"actions": [{"type": "message"}] * 50_001}, "more than 50000 actions"),
        (SITE, {"actions": [{"type": "log", "auto_actions": [{}] * 50_000}]}, "more than 50000 actions"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_record_that_cannot_be_played_says_why(sample, changes, message):
    with pytest.raises(BadRecord, match=message):
        records.from_document({**document(sample), **changes})


def test_a_newer_format_is_known_whatever_its_other_fields():
    with pytest.raises(BadRecord, match="needs a newer Spacetable"):
        records.from_document({"format": 3, "game": "21moon", "title": "Friday", "actions": []})


def test_json_of_another_kind_is_not_a_game():
    with pytest.raises(BadRecord, match="not a saved game"):
        records.from_document({"name": "left-pad"})


def test_50_000_actions_are_allowed():
    chat = [{"type": "message", "entity": 1, "message": "hello"}] * 50_000
    assert records.from_document({**document(SITE), "actions": chat}).history() == []


def test_an_illegal_move_is_named_with_the_reason():
    game = document(OURS)
    game["moves"].append("pass")
    with pytest.raises(BadRecord) as refused:
        records.from_document(game)
    assert str(refused.value) == f"Move {len(game['moves'])}, “pass”, is not legal. The game is over."


def test_an_illegal_action_is_named_with_the_reason():
    game = document(SITE)
    lay = next(action for action in game["actions"] if action["type"] == "lay_tile")
    lay["hex"] = "Z99"
    with pytest.raises(BadRecord) as refused:
        records.from_document(game)
    assert str(refused.value) == f"Action {lay['id']} (“lay_tile”) is not legal. There is no hex “Z99”."
