import base64
import json
import re

import pytest

import spacetable
from spacetable.bots import odds
from spacetable.core import records

NAME = "<b>Ann</b>"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    state, bot = spacetable.new_game("star-architect", [NAME, "Bo"], 2), spacetable.bot("easy", 2)
    while not state.is_over:
        state.apply(bot.choose(state))
    path = tmp_path_factory.mktemp("review") / "game.json"
    spacetable.save(state, path)
    return state, path


def test_json_and_the_html_file_tell_of_the_same_game(command, game, tmp_path):
    state, path = game
    ran = command("review", path, "--effort", 1, "--json", "--html", tmp_path / "out.html", "--jobs", 1)
    moves = json.loads(ran.out)["moves"]
    assert [(each["number"], each["move"]) for each in moves] == list(enumerate(state.history(), 1))
    assert set(moves[0]) == {"number", "seat", "move", "best", "loss", "verdict", "chances"}
    assert [seat for seat, chance in enumerate(moves[-1]["chances"]) if chance] == state.winners()
    html = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert NAME not in html and "&lt;b&gt;Ann" in html and html.count("<polyline") == 2
    assert all(link.startswith(("#", "data:")) for link in re.findall('(?:href|src)="(.*?)"', html))
    again = records.from_document(json.loads(base64.b64decode(re.search('base64,(.*?)"', html)[1])))
    worst = max((each for each in moves if each["seat"] == 0), key=lambda each: each["loss"])
    assert again.to_move == 0 and state.history()[: len(again.history())] == again.history()
    assert worst["number"] - len(again.history()) in (1, 2)


def test_the_text_names_the_better_moves_in_the_chosen_language(command, game):
    text = command("review", game[1], "--effort", 1, "--jobs", 1, "--language", "ru").out
    assert NAME in text and len(re.findall(r"\d+\s?%: [\u0400-\u04ff]", text)) >= 3
    assert not re.findall("[a-z]{3}", text)


def test_what_cannot_be_reviewed_is_refused_with_the_cause(command, game, tmp_path):
    path = tmp_path / "begun.json"
    spacetable.save(spacetable.new_game("21moon", 3, 1), path)
    assert "Only a finished game can be reviewed" in command("review", path).refusal
    path.write_text('{"format": 1, "game": "21moon", "mov')
    assert "cut off" in command("review", path).refusal
    assert "--effort" in command("review", game[1], "--effort", 0).refusal
    assert "There is no language" in command("review", game[1], "--language", "xx").refusal


@pytest.mark.slow
@pytest.mark.shared
@pytest.mark.parametrize("name", ["real-full", "real-bankrupt"])
def test_a_game_from_18xx_games_is_reviewed(command, shared, name):
    path = shared / f"21moon/records/{name}.json"
    moves = json.loads(command("review", path, "--effort", 1, "--json").out)["moves"]
    assert [each["move"] for each in moves] == spacetable.load(path).history()
    assert moves[-1]["chances"] == [0, 1] and any("income" in each for each in moves)


@pytest.mark.slow
def test_odds_are_learnt_into_a_file_that_the_coach_can_read(command, tmp_path):
    out = tmp_path / "odds.json"
    assert command("train", "star-architect", "--odds", "--games", 35, "--jobs", 1, "-o", out).status == 0
    ahead, behind = odds.load(out).chances([3, -3], [[20, 5], [17, 5]], 0.1)
    assert ahead > 0.7 and ahead + behind == pytest.approx(1)
    assert "--rounds" in command("train", "star-architect", "--odds", "--rounds", 2, "-o", out).refusal
