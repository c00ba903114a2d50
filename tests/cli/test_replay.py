import json

import pytest
from sample_files import ODD_NAMES, OUR_SCORES, OURS, SITE, document, renamed, stored_trace, written


def rows(text):
    return [line.split() for line in text.splitlines()]


def test_json_gives_the_result(command):
    ran = command("replay", OURS, "--json")
    assert (ran.status, ran.err) == (0, "")
    assert json.loads(ran.out) == {
        "game": "21moon",
        "moves": len(document(OURS)["moves"]),
        "is_over": True,
        "scores": OUR_SCORES,
        "winners": [OUR_SCORES.index(max(OUR_SCORES))],
    }


def test_a_finished_game_shows_scores_and_the_winner(command):
    out = command("replay", SITE).out
    assert out.startswith("21Moon, finished after ")
    assert rows(out)[-3:] == [["Player", "1", "361"], ["Player", "2", "224"], ["Player", "3", "413", "wins"]]


def test_an_unfinished_game_shows_who_is_to_move(command, tmp_path):
    out = command("replay", written(tmp_path, {**document(OURS), "moves": ["pass"]})).out
    assert out.startswith("21Moon, in progress after 1 move\n")
    assert [row[0] for row in rows(out) if row[-2:] == ["to", "move"]] == ["Bo"]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_is_printed_as_it_is(command, tmp_path, name):
    assert f" {name} " in command("replay", written(tmp_path, renamed(OURS, [name]))).out


def test_the_trace_is_the_sites(command):
    lines = command("replay", SITE, "--trace").out.splitlines()
    assert [json.loads(line) for line in lines] == stored_trace(SITE)


def test_the_trace_of_our_record_is_that_of_its_export(command, tmp_path):
    command("export", OURS, "--to", "18xx.games", "-o", tmp_path / "site.json")
    trace = command("replay", OURS, "--trace").out
    assert trace == command("replay", tmp_path / "site.json", "--trace").out
    assert list(json.loads(trace.splitlines()[-1])["result"].values()) == OUR_SCORES


@pytest.mark.shared
def test_a_real_game_ends_at_its_known_scores(command, shared):
    ran = command("replay", shared / "21moon/records/real-full.json", "--json")
    assert json.loads(ran.out)["scores"] == [2293, 3326]
