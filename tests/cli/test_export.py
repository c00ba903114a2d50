from dataclasses import replace

import pytest
from sample_files import OURS, SITE, written

import spacetable
from spacetable.games.moon21.site import SiteFormat


@pytest.mark.parametrize("sample", [OURS, SITE], ids=["ours", "site"])
def test_an_exported_game_opens_to_the_same_result(command, tmp_path, sample):
    ran = command("export", sample, "--to", "18xx.games", "-o", tmp_path / "out.json")
    assert (ran.status, ran.out, ran.err) == (0, "", "")
    assert spacetable.load(tmp_path / "out.json").scores() == spacetable.load(sample).scores()


def test_warnings_go_to_standard_error(command, tmp_path, monkeypatch):
    write = SiteFormat.write
    monkeypatch.setattr(
        SiteFormat, "write", lambda *given: replace(write(*given), warnings=("Mind [this].",))
    )
    ran = command("export", OURS, "--to", "18xx.games", "-o", tmp_path / "out.json")
    assert (ran.status, ran.out, ran.err) == (0, "", "Mind [this].\n")
    assert command("replay", OURS, "--trace").err == "Mind [this].\n"


def test_an_unknown_format_is_answered_with_the_choices(command, tmp_path):
    ran = command("export", OURS, "--to", "pgn", "-o", tmp_path / "out.json")
    assert "The choices are: 18xx.games" in ran.refusal
    assert not any(tmp_path.iterdir())


def test_a_missing_folder_is_named(command, tmp_path):
    out = tmp_path / "nowhere/out.json"
    assert f"Cannot write {out}" in command("export", OURS, "--to", "18xx.games", "-o", out).refusal


def test_the_game_being_read_is_never_written_over(command, tmp_path):
    path = written(tmp_path, OURS.read_bytes())
    assert "is the game being read" in command("export", path, "--to", "18xx.games", "-o", path).refusal
    assert path.read_bytes() == OURS.read_bytes()
