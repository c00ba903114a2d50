import re

import pytest
from typer.main import get_command

from spacetable import cli


def commands(group, path=()):
    yield path
    for name, each in getattr(group, "commands", {}).items():
        yield from commands(each, (*path, name))


@pytest.mark.parametrize("path", list(commands(get_command(cli.app))), ids=" ".join)
def test_help_names_no_python_type_and_cuts_nothing_short(command, path):
    ran = command(*path, "--help")
    assert ran.status == 0 and ran.out.startswith(f"Usage: {' '.join(['spacetable', *path])} ")
    assert not re.findall(r"<.*>|\{.*\}|[a-z]\.\.\.$", ran.out, re.MULTILINE)


def test_help_gives_arguments_and_flags_as_they_are_typed(command):
    said = " ".join(command("backup", "--help").out.split())
    for words in ("backup [OPTIONS] FILE ", "FILE The backup", "--db URL An", "--replace Write over"):
        assert words in said


@pytest.mark.parametrize("group", ["pack", "tables"])
def test_a_group_with_no_command_shows_its_help(command, group):
    ran = command(group)
    assert (ran.status, ran.out, ran.err) == (2, command(group, "--help").out, "")
