import json
from xml.etree import ElementTree

import pytest
from sample_files import OURS, SAMPLES, document, stored_trace

GAME = SAMPLES / "g0048.json"


@pytest.fixture(scope="module")
def richest():
    """The line of the site's trace with the best run of the game."""
    return max(stored_trace(GAME), key=lambda line: line["best_revenue"] or 0)


def test_json_gives_the_best_run_after_an_action(command, richest):
    best = json.loads(command("routes", GAME, "--at", richest["action"], "--json").out)
    assert (best["corporation"], best["revenue"]) == (richest["to_act"], richest["best_revenue"])
    assert sum(route["revenue"] for route in best["routes"]) == best["revenue"]
    assert best["proven"] is True
    assert isinstance(best["seconds"], float)


def test_people_get_a_line_for_each_route(command, richest):
    best = json.loads(command("routes", GAME, "--at", richest["action"], "--json").out)
    out = command("routes", GAME, "--at", richest["action"]).out
    assert out.startswith(f"{richest['to_act']} earns {richest['best_revenue']} (proven best, ")
    assert all(" ".join(route["path"]) in out for route in best["routes"])


def test_in_our_records_the_position_is_after_so_many_moves(command):
    made = next(count for count, move in enumerate(document(OURS)["moves"]) if move.startswith("run "))
    assert json.loads(command("routes", OURS, "--at", made, "--json").out)["revenue"] > 0
    assert "No corporation is about to run" in command("routes", OURS, "--at", made + 1).refusal


def test_the_run_is_drawn_as_an_svg_file(command, richest, tmp_path):
    assert command("routes", GAME, "--at", richest["action"], "--svg", tmp_path / "run.svg").status == 0
    assert ElementTree.parse(tmp_path / "run.svg").getroot().tag == "{http://www.w3.org/2000/svg}svg"


@pytest.mark.parametrize(("at", "message"), [(0, "No corporation is about to run"), (9999, "no action 9999")])
def test_a_position_with_no_run_draws_nothing(command, tmp_path, at, message):
    assert message in command("routes", GAME, "--at", at, "--svg", tmp_path / "run.svg").refusal
    assert not any(tmp_path.iterdir())
