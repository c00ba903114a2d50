"""The shared suite: a rulebook is whole. And the shipped games cite theirs throughout."""

import ast
import re
from importlib import resources

import pytest

from spacetable.core import registry
from spacetable.testing.test_rulebook import *  # noqa: F403
from spacetable.testing.test_rulebook import BOOKS, cited_at_the_table, unknown

RULE_ARGUMENT = {"Refusal": 0, "Why": 1, "IllegalMove": 2}

every_shipped_book = pytest.mark.parametrize("name", ["21moon", "mars-dice", "star-architect"])


def source_of(name):
    package = type(registry.find_game(name)).__module__.rpartition(".")[0]
    for path in resources.files(package).rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


@every_shipped_book
def test_each_refusal_in_the_source_cites_a_rule_of_the_book(name):
    """A number may reach its refusal through a variable, so every string of that shape counts."""
    letters = {number.rstrip("0123456789") for rule in BOOKS[name].rules for number in rule.numbers}
    cited = set()
    for node in source_of(name):
        if isinstance(node, ast.Call) and (place := RULE_ARGUMENT.get(ast.unparse(node.func))) is not None:
            given = [*node.args[place:][:1], *(each.value for each in node.keywords if each.arg == "rule")]
            cited |= {each.value for each in given if isinstance(each, ast.Constant)}
        elif isinstance(node, ast.Constant) and re.fullmatch(rf"({'|'.join(letters)})\d\d?", str(node.value)):
            cited.add(node.value)
    assert len(cited) > 10
    assert unknown(name, cited) == set()


@every_shipped_book
def test_a_shipped_book_has_terms_and_figures_and_the_table_leads_to_it(name):
    assert BOOKS[name].glossary and any(rule.figures for rule in BOOKS[name].rules)
    assert all(cited_at_the_table(name, 3, 2, 61))
