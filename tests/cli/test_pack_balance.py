import json

import pytest

from spacetable import packs

QUICK = ("--bot", "random", "--players", 2)


@pytest.mark.slow
def test_the_number_of_workers_changes_nothing(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study = ("pack", "balance", "star-architect", *QUICK, "--games", 11, "--json")
    one, two = (command(*study, "--jobs", jobs) for jobs in "12")
    assert one == two and one.status == 0
    assert json.loads(one.out)["games_by_players"] == {"2": 11}
    assert not list(tmp_path.iterdir())


def test_a_folder_comes_before_the_game_of_its_name(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    packs.write_pack(packs.shipped_pack("star-architect"), tmp_path / "star-architect")
    heroes = tmp_path / "star-architect/heroes.csv"
    heroes.write_bytes(heroes.read_bytes().replace(b"Saboteur", b"Wrecker"))
    ran = command("pack", "balance", "star-architect", *QUICK, "--games", 1, "--jobs", 1)
    assert ran.status == 0 and "too few games" in ran.out and "--games 4000" in ran.out
    assert ran.err.endswith("The report is in star-architect-balance.html.\n")
    assert "Wrecker" in (tmp_path / "star-architect-balance.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["21moon"], "no cards"),
        (["nowhere.xlsx"], "nowhere.xlsx"),
        (["star-architect", "--games", 0], "number of games"),
        (["star-architect", "--players", 1], "2 to 4 players"),
        (["star-architect", "--players", "two"], "like 2 or 2,3,4"),
        (["star-architect", "--against", "mars-dice"], "not for star-architect"),
        (["star-architect", "--bot", "clever"], "no bot"),
        (["star-architect", "--weights", "nothing.npz"], "nothing.npz"),
        (["star-architect", "--option", "board=b"], "no option"),
        (["star-architect", "-o", "cards.xlsx"], "ends in .html"),
        (["star-architect", "-o", "no/such/folder.html"], "Cannot write"),
    ],
)
def test_bad_input_is_refused_before_any_game(command, arguments, cause):
    assert cause in command("pack", "balance", *arguments).refusal
