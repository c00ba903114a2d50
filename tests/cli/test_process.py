"""What only a real process shows: encodings, pipes, the exit status and what is imported."""

import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from sample_files import OURS, SITE, renamed, written


def spacetable(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-m", "spacetable", *arguments],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env={**os.environ, **environment},
        check=False,
    )


def test_the_version():
    assert spacetable("--version").stdout.decode().split() == ["spacetable", version("spacetable")]


def test_help_lists_the_commands_on_any_terminal():
    ran = spacetable("--help", PYTHONIOENCODING="ascii")
    assert ran.returncode == 0
    assert all(name in ran.stdout for name in (b"serve", b"replay", b"export", b"routes"))


@pytest.mark.parametrize(
    ("encoding", "shown"), [("utf-8", "Zoë 星"), ("cp1252", r"Zoë \u661f"), ("ascii", r"Zo\xeb \u661f")]
)
def test_a_name_prints_in_any_encoding(tmp_path, encoding, shown):
    ran = spacetable("replay", written(tmp_path, renamed(OURS, ["Zoë 星"])), PYTHONIOENCODING=encoding)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert shown in ran.stdout.decode(encoding)


def test_bad_input_exits_with_2_and_a_line_that_the_terminal_can_show():
    ran = spacetable("export", OURS, "--to", "星", "-o", os.devnull, PYTHONIOENCODING="ascii")
    assert (ran.returncode, ran.stdout) == (2, b"")
    assert ran.stderr.splitlines() == [
        rb'21Moon cannot be exported to "\u661f". The choices are: 18xx.games.'
    ]


@pytest.mark.parametrize("arguments", [["replay", SITE], ["replay", SITE, "--trace"], ["--help"]])
def test_a_closed_pipe_is_no_error(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        ran = spacetable(*arguments, stdout=pipe)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_an_error():
    with Path("/dev/full").open("wb") as full:
        ran = spacetable("replay", SITE, "--trace", stdout=full)
    assert (ran.returncode, ran.stderr) == (2, b"Cannot write the output: No space left on device.\n")


def test_a_trace_loads_no_server_database_or_drawing():
    report = spacetable("replay", SITE, "--trace", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    imported = {line.split("|")[-1].strip() for line in report.splitlines()}
    assert "typer" in imported
    assert not imported & {"litestar", "uvicorn", "sqlalchemy", "jinja2", "babel", "rich"}
