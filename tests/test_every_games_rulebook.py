"""Every game's rulebook is whole, and everything that cites a rule finds it."""

import ast
import json
import re
from collections import Counter
from gettext import NullTranslations
from html import unescape
from importlib import resources
from random import Random

import pytest
from random_games import positions

from spacetable.core import registry
from spacetable.core.drawing import Scene
from spacetable.core.orders import HasOrders
from spacetable.core.rulebook import HasRulebook

ENGLISH = NullTranslations()
BOOKS = {
    name: game.drawing().rulebook()
    for name, game in registry.games().items()
    if isinstance(game.drawing(), HasRulebook)
}
RULE_ARGUMENT = {"Refusal": 0, "Why": 1, "IllegalMove": 2}
TABLES_OWN_REASONS = {"It is not your move."}
MARKED_FOR_THE_TABLE = re.compile(
    r'\s(?:data-(?:moves|draft|order|zoom)=|role="button"|style=)|<script|<style'
)

every_book = pytest.mark.parametrize("name", BOOKS)


def values(attribute, html):
    return [unescape(found) for found in re.findall(rf'\s{attribute}="([^"]*)"', html)]


def unknown(name, cited):
    return {each for each in cited if BOOKS[name].find(each) is None}


def source_of(name):
    package = type(registry.find_game(name)).__module__.rpartition(".")[0]
    for path in resources.files(package).rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


@every_book
def test_each_name_and_number_leads_to_one_rule_that_says_something(name):
    rules = BOOKS[name].rules
    cited = Counter(each.lower() for rule in rules for each in (rule.name, *rule.numbers))
    assert [each for each, count in cited.items() if count > 1 or not re.fullmatch("[a-z0-9-]+", each)] == []
    for rule in rules:
        assert rule.title and rule.paragraphs and not isinstance(rule.paragraphs, str), rule.name
    assert all(chapter.title and chapter.rules for chapter in BOOKS[name].chapters)


@every_book
def test_each_term_is_explained_once_and_leads_to_a_rule(name):
    glossary = BOOKS[name].glossary
    assert len({term.word.lower() for term in glossary if term.meaning}) == len(glossary) > 0
    assert unknown(name, (term.rule for term in glossary)) == set()


@every_book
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


@every_book
def test_each_figure_draws_by_itself_and_cannot_be_played(name):
    book = BOOKS[name]
    figures = [figure for rule in book.rules for figure in rule.figures]
    assert figures and all(figure.caption for figure in figures)
    drawn = [(figure.caption, figure.draw) for figure in figures]
    drawn += [(term.word, term.icon) for term in book.glossary if term.icon]
    for label, draw in [*drawn, ("the aid", book.aid)]:
        html = str(draw(ENGLISH))
        assert html.lstrip().startswith("<"), label
        assert MARKED_FOR_THE_TABLE.findall(html) == [], label
        assert set(re.findall(r'(?:<use[^>]* href="|url\()#([\w-]+)', html)) <= set(values("id", html)), label
        assert unknown(name, values("data-rule", html)) == set(), label
    assert re.search(r"<section[^>]*>\s*<h3", str(book.aid(ENGLISH)))


def pages_of(state, whims):
    """All that the seat to move can see, and then the same with one pick after another."""
    game = registry.find_game(state.setup.game)
    drawing = game.drawing()
    orders = () if isinstance(game, HasOrders) and not state.is_over else None
    seat = state.to_move or 0
    sample, draft = state.sample(seat, 0), {}
    for _ in range(3):
        picture = drawing.draw(Scene(sample, seat, not state.is_over, draft, (), (), ENGLISH, orders=orders))
        tabs = [
            panel.draw() for panel in picture.stage if not draft or panel.name in (picture.focus, "orders")
        ]
        html = "".join(map(str, (picture.status, picture.decision, picture.holdings, *tabs)))
        yield html
        if not (drafts := [each for each in values("data-draft", html) if each != "{}"]):
            return
        draft = json.loads(whims.choice(drafts))


@every_book
@pytest.mark.parametrize(
    ("players", "seed", "every"),
    [
        (3, 2, 61),
        pytest.param(3, 1, 7, marks=pytest.mark.slow),
        pytest.param(None, 3, 7, marks=pytest.mark.slow),
    ],
)
def test_each_icon_and_barred_control_at_the_table_leads_to_a_rule(name, players, seed, every):
    icons, reasons = set(), set()
    whims = Random(seed)
    for state in positions(name, players or registry.find_game(name).player_counts[0], seed, every):
        for html in pages_of(state, whims):
            icons.update(values("data-rule", html))
            for tag in re.findall(r'<[^<>]*\sdata-why="[^>]*>', html):
                reasons.add((*values("data-why", tag), "".join(values("data-why-rule", tag))))
    assert icons and reasons
    assert unknown(name, icons | {rule for _, rule in reasons if rule}) == set()
    assert {why for why, rule in reasons if not rule} - TABLES_OWN_REASONS == set()
