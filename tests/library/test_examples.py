"""The manual's examples run, and pass a strict type check, exactly as they are printed."""

import json
import os
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from manual import EXAMPLES, example, text_of
from servers import SPACETABLE, running_server

import spacetable
from spacetable import packs

pytestmark = pytest.mark.slow

PATIENCE = 600  # only so that a broken example ends
EXCERPTS = {"lessons"}  # pages that quote parts of a game's source
WITH_TESTS_OF_THEIR_OWN = {"greedy.py", "learner.py", "remote.py"}
PROGRAMS = [each for each in EXAMPLES if each.page not in EXCERPTS]
TYPED = [each for each in PROGRAMS if each.page in ("README", "library", "writing-bots", "http-api", "bots")]


def run(folder, *command):
    """In a folder of the user's, with the Spacetable that is under test."""
    found_in = [
        str(Path(spacetable.__file__).parents[1]),
        *os.environ.get("PYTHONPATH", "").split(os.pathsep),
    ]
    settings = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, found_in)), "PYTHONUTF8": "1"}
    return subprocess.run(
        command,
        cwd=folder,
        env=settings,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        check=False,
    )


def output_of(folder, *command):
    done = run(folder, *command)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "program",
    [each for each in PROGRAMS if each.file_name not in WITH_TESTS_OF_THEIR_OWN],
    ids=lambda each: f"{each.page}-{each.number}",
)
def test_an_example_runs(program, tmp_path):
    assert "://" not in program.code, "An example that needs a server needs a test that starts one."
    if "mine.xlsx" in program.code:
        (tmp_path / "mine.xlsx").write_bytes(packs.workbook_bytes(packs.shipped_pack("star-architect")))
    output_of(tmp_path, sys.executable, program.save(tmp_path))


def test_the_bot_of_20_lines_beats_random_in_the_arena(tmp_path):
    greedy = example("greedy.py")
    greedy.save(tmp_path)
    [command] = re.findall(r"^spacetable (arena .*greedy:Greedy.*)$", text_of("writing-bots.md"), re.M)
    report = json.loads(output_of(tmp_path, *SPACETABLE, *shlex.split(command), "--jobs", "1", "--json"))
    assert len(greedy.code.splitlines()) <= 20
    assert report["bots"][0]["interval"][0] > 0.5


def test_the_bot_over_http_plays_a_whole_game(tmp_path):
    with running_server(tmp_path / "tables.sqlite") as server:
        said = output_of(tmp_path, sys.executable, example("remote.py").save(tmp_path), server.url)
        watched = re.search(rf"Watch at ({re.escape(server.url)}/tables/\S+)", said)[1]
        position = httpx.get(watched.replace("/tables/", "/api/tables/")).json()
        assert httpx.get(watched).status_code == 200
    assert position["is_over"]
    assert len(position["view"]["players"][0]["station"]) > 1
    assert said.endswith(f"Scores: {position['scores']}\n")


def test_the_learner_beats_random_only_after_training(tmp_path, capsys):
    """Over 200 games, an even match has a standard error of 3.5 points."""
    runpy.run_path(str(example("learner.py").save(tmp_path)), run_name="__main__")
    before, after = map(
        int, re.fullmatch(r"Before: (\d+)%\nAfter: (\d+)%\n", capsys.readouterr().out).groups()
    )
    assert 39 <= before <= 61
    assert after >= 70


MISTAKES = """\
import spacetable

state = spacetable.new_game("21moon")
state.view("0")
state.scores()[0].upper()
spacetable.bot("easy").choose("state")
spacetable.show(state).page() + 1
spacetable.load("game.json").to_move + 1
spacetable.newgame("21moon")
"""


def test_a_strict_type_check_passes_the_examples_and_finds_mistakes(tmp_path):
    assert Path(spacetable.__file__).with_name("py.typed").is_file()
    (tmp_path / "mistakes.py").write_text(MISTAKES)
    files = [each.save(tmp_path).name for each in TYPED]
    said = run(tmp_path, sys.executable, "-m", "mypy", "--strict", "mistakes.py", *files).stdout
    faults = re.findall(r"^(\S+?:\d+): error", said, re.M)
    assert faults == [f"mistakes.py:{line}" for line in range(4, 10)], said
