import json
import shutil
import sys

import pytest

import spacetable
from spacetable.lab.arena import arena

MATCH = ("arena", "star-architect", "--games", 4)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_with_an_effort_the_number_of_workers_changes_nothing(command, tmp_path):
    match = (*MATCH, "--bots", "easy,random", "--effort", 1, "--seed", 5, "--json")
    one, two = (command(*match, "--jobs", jobs, "--records", tmp_path / jobs) for jobs in "12")
    assert one == two and (one.status, one.err) == (0, "")
    assert files(tmp_path / "1") == files(tmp_path / "2")
    assert sorted(files(tmp_path / "1")) == [f"game-000{number}.json" for number in range(1, 5)]
    report = json.loads(one.out)
    assert (report["games"], [bot["name"] for bot in report["bots"]]) == (4, ["easy", "random"])
    assert sum(bot["win_rate"] for bot in report["bots"]) == 1
    assert arena("star-architect", ["easy", "random"], 4, seed=5, effort=1, jobs=1) == report


def test_a_second_match_keeps_the_records_of_the_first(command, tmp_path):
    match = ("arena", "star-architect", "--games", 2, "--bots", "random,random", "--jobs", 1)
    assert command(*match, "--records", tmp_path).status == 0
    first = files(tmp_path)
    assert command(*match, "--records", tmp_path, "--seed", 1).status == 0
    both = files(tmp_path)
    assert sorted(both) == [f"game-000{number}.json" for number in range(1, 5)]
    assert first.items() < both.items() and len(set(both.values())) == 4


def test_the_table_for_people(command):
    ran = command(*MATCH, "--bots", "easy,random", "--jobs", 1, "--clock-scale", 0.5)
    assert ran.out.startswith("Star Architect, 4 games, seed 0, clocks scaled by 0.5\n")
    assert all(words in ran.out for words in ("95% interval", "easy", "random", "Seat 1"))


def test_solo_with_options(command, tmp_path):
    options = ("--option", "extra_cards=true", "--option", "board=b")
    ran = command("arena", "mars-dice", "--bots", "easy", "--games", 1, *options, "--records", tmp_path)
    state = spacetable.load(tmp_path / "game-0001.json")
    assert (state.setup.options["extra_cards"], state.setup.options["board"]) == (True, "b")
    assert f" {len(state.winners()):.1%} " in ran.out


def test_a_bot_in_the_current_folder_may_print_without_spoiling_the_json(command, tmp_path, monkeypatch):
    (tmp_path / "my_own_bot.py").write_text("from arena_bots import Chatty\nprint('loaded')\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    ran = command(*MATCH, "--bots", "my_own_bot:Chatty,easy", "--jobs", 1, "--json")
    assert json.loads(ran.out)["bots"][0]["name"] == "my_own_bot:Chatty"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--bots", "easy,genius"], "no bot called “genius”"),
        (["--bots", "easy,"], "no bot called “”"),
        (["--bots", "easy"], "players, not 1"),
        (["--bots", "easy,no_such_module:Bot"], "No module named 'no_such_module'"),
        (["--bots", "easy,:"], "Cannot load the bot “:”"),
        (["--bots", "easy,arena_bots:Missing"], "no attribute 'Missing'"),
        (["--bots", "easy,arena_bots:os"], "a class or a function"),
        (["--bots", "easy,arena_bots:Cheat"], "illegal move “win”"),
        (["--bots", "easy,arena_bots:Die"], "died at every try of the game with seed"),
        (["--bots", "easy,strong@soon"], "not “soon”"),
        (["--bots", "easy,strong@nan"], "above 0"),
        (["--bots", "easy,strong@1", "--effort", 5], "goes by the clock"),
        (["--seconds", 1, "--effort", 5], "only one of"),
        (["--seconds", 0], "above 0"),
        (["--clock-scale", -1], "above 0"),
        (["--effort", 0], "from 1"),
        (["--games", 0], "at least one game"),
        (["--jobs", 0], "number of jobs"),
        (["--option", "fast"], "NAME=VALUE"),
        (["--option", "fast=true"], "no option “fast”"),
        (["--records", __file__], "Cannot write records"),
    ],
)
def test_bad_input_gets_one_line(command, arguments, message):
    assert message in command(*MATCH, "--bots", "easy,easy", "--jobs", 1, *arguments).refusal


def test_a_cluster_without_the_extra_says_what_to_install(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    ran = command(*MATCH, "--bots", "easy,easy", "--cluster", "tcp://127.0.0.1:0")
    assert "spacetable[cluster]" in ran.refusal


def test_a_pack_is_played_and_its_records_open_without_it(command, tmp_path):
    pack, heroes = tmp_path / "pack", tmp_path / "pack/heroes.csv"
    command("pack", "export", "star-architect", pack)
    heroes.write_bytes(heroes.read_bytes().replace(b"H01,", b"X01,"))
    ran = command(*MATCH, "--bots", "easy,easy", "--jobs", 1, "--pack", pack, "--records", tmp_path / "games")
    setup = spacetable.new_game("star-architect", pack=pack).setup
    shutil.rmtree(pack)
    state = spacetable.load(tmp_path / "games/game-0001.json")
    assert (ran.status, state.is_over, state.setup.pack) == (0, True, setup.pack)
    assert "X01" in state.sample(None, 1).history()[0]
