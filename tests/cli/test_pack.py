import json

from pack_files import ADD, as_csv, changed


def test_a_card_is_added_to_an_empty_export(command, tmp_path):
    assert command("pack", "export", "star-architect", tmp_path, "--empty").status == 0
    with (tmp_path / "energy.csv").open("a") as file:
        file.write("b9,Big Cell,2,Gain 5 energy\n")
    ran = command("pack", "check", tmp_path, "--json")
    assert (ran.status, ran.err) == (0, "")
    pack = json.loads(ran.out)
    assert (pack["game"], pack["name"]) == ("star-architect", "")
    assert pack["sheets"]["energy"][-1] == {
        "Id": "B9",
        "Name": "Big Cell",
        "Copies": "2",
        "Effect": "gain 5 energy",
    }
    summary = [line.split() for line in command("pack", "check", tmp_path).out.splitlines()]
    assert ["energy", str(len(pack["sheets"]["energy"])), "1", "0", "0"] in summary


def test_faults_go_to_standard_error_one_to_a_line(command, tmp_path):
    (tmp_path / "about.csv").write_bytes(ADD)
    (tmp_path / "cards.csv").write_bytes(as_csv(changed(Kind="projekt", Storage="many")))
    ran = command("pack", "check", tmp_path, "--json")
    assert (ran.status, ran.out) == (2, "")
    assert [line.partition(":")[0] for line in ran.err.splitlines()] == [
        "Sheet cards, row 2, column D (Kind)",
        "Sheet cards, row 2, column G (Storage)",
        "The pack has 2 faults.",
    ]


def test_work_is_overwritten_only_by_force(command, tmp_path):
    for out, mine in ((tmp_path / "a.zip", tmp_path / "a.zip"), (tmp_path, tmp_path / "cards.csv")):
        mine.write_bytes(b"mine")
        assert "--force" in command("pack", "export", "mars-dice", out).refusal
        assert mine.read_bytes() == b"mine"
        assert command("pack", "export", "mars-dice", out, "--force").status == 0
        assert mine.read_bytes() != b"mine"


def test_bad_arguments_are_refused(command, tmp_path):
    assert "takes no pack" in command("pack", "export", "21moon", tmp_path).refusal
    assert "or a folder" in command("pack", "export", "mars-dice", tmp_path / "a.csv").refusal
    assert "no language" in command("pack", "export", "mars-dice", tmp_path, "--language", "xx").refusal
    assert "Cannot read" in command("pack", "check", tmp_path / "none").refusal
    assert "no pack here" in command("pack", "check", tmp_path).refusal


def test_an_unknown_game_is_answered_with_those_that_take_packs(command, tmp_path):
    refusal = command("pack", "export", "mars", tmp_path).refusal
    assert "star-architect" in refusal and "21moon" not in refusal
    assert "Did you mean “mars-dice”?" in refusal
