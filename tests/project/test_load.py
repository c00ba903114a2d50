"""The load benchmark runs, and finds no error. Its timings are not tested."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "benchmarks/load.py"


def run(*flags):
    return subprocess.run([sys.executable, SCRIPT, *flags], capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_a_small_run_has_every_move_answered_heard_and_drawn():
    done = run("--tables", "3", "--rate", "10", "--seconds", "2", "--pages", "3", "--idle", "1")
    assert done.stderr == ""
    assert re.findall(r"none: (\w+)", done.stdout) == ["met"] * 4, done.stdout
    assert "none arrived" not in done.stdout
    assert "Idle, with 3 stored tables and then 30" in done.stdout


def test_it_will_not_fill_a_database_that_is_in_use(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        connection.execute("CREATE TABLE game_tables (id)")
    done = run("--db", f"sqlite:///{tmp_path / 'games.db'}")
    assert (done.returncode, done.stdout) == (2, "")
    assert "The database is not empty" in done.stderr
