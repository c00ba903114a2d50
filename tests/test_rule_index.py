"""A rule's number leads to its code: by a search of the source, and by the table in its game's manual."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from spacetable.core import registry

ROOT = Path(__file__).parents[1]
# Each game's folder, the letter of its rules, and its folder among the reference files.
GAMES = {
    "21moon": ("moon21", "M", "21moon"),
    "mars-dice": ("mars_dice", "D", "mars-dice"),
    "star-architect": ("star_architect", "S", "star-architect"),
}

every_game = pytest.mark.parametrize("name", GAMES)


def rules_folder(name):
    return ROOT / "src/spacetable/games" / GAMES[name][0] / "rules"


def manual(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def numbers_of(name):
    return {number for rule in registry.find_game(name).drawing().rulebook().rules for number in rule.numbers}


@cache
def cited_in(path):
    """Below the module's docstring, where a number marks the very function."""
    text = path.read_text(encoding="utf-8")
    code = "\n".join(text.splitlines()[ast.parse(text).body[0].end_lineno :])
    return set(re.findall(r"\b[A-Z]\d+\b", code))


def index_of(name):
    """The files that the manual's table gives for each number. A row may have a range, such as M1–M4."""
    letter, index = GAMES[name][1], {}
    for row in re.findall(r"^\|.*", manual(name), re.MULTILINE):
        files = [rules_folder(name) / file for file in re.findall(r"`([\w./]+\.py)`", row)]
        for first, last in re.findall(rf"\b{letter}(\d+)(?:–{letter}(\d+))?", row) if files else ():
            for number in range(int(first), int(last or first) + 1):
                index.setdefault(f"{letter}{number}", []).extend(files)
    return index


@every_game
def test_the_manual_gives_each_rule_a_file_that_cites_it(name):
    index = index_of(name)
    assert set(index) == numbers_of(name)
    astray = [
        number for number, files in index.items() if not any(number in cited_in(file) for file in files)
    ]
    assert astray == []


@every_game
def test_the_manual_names_no_file_that_is_gone(name):
    assert {file for files in index_of(name).values() for file in files if not file.is_file()} == set()


def test_each_oddity_and_dead_end_of_21moon_is_marked_in_the_rules():
    listed = set(re.findall(r"^\| ([FD]\d+) ", manual("21moon"), re.MULTILINE))
    assert {"F1", "D1"} <= listed
    assert listed - set().union(*map(cited_in, rules_folder("21moon").glob("*.py"))) == set()


@pytest.mark.shared
@every_game
def test_the_rulebook_has_every_rule_of_the_specification(name, shared):
    _, letter, folder = GAMES[name]
    text = (shared / folder / "rules.md").read_text(encoding="utf-8")
    specified = set(re.findall(rf"^(?:\| |(?:- )?\*\*)({letter}\d+)\b", text, re.MULTILINE))
    assert len(specified) > 50
    assert specified - numbers_of(name) == set()
