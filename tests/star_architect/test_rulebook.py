"""The rulebook against the engine and the table."""

import ast
import re
from importlib import resources

import pytest
from pages import ENGLISH, OrdersTab, Page
from star_architect.scenes import scene

from spacetable.core.drawing import Scene
from spacetable.games.star_architect.drawing.rulebook import figures
from spacetable.games.star_architect.game import GAME

DRAWING = GAME.drawing()
BOOK = DRAWING.rulebook()
RULES = {rule.name: rule for chapter in BOOK.chapters for rule in chapter.rules}
NUMBERS = [number for rule in RULES.values() for number in rule.numbers]


def test_each_number_belongs_to_one_rule():
    assert sorted(NUMBERS) == sorted(f"S{number}" for number in range(1, 60))


@pytest.mark.parametrize("package", ["rules", "orders"])
def test_no_refusal_lacks_a_number(package):
    files = resources.files(f"spacetable.games.star_architect.{package}").iterdir()
    nodes = [
        node for file in files if file.name.endswith(".py") for node in ast.walk(ast.parse(file.read_bytes()))
    ]
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "IllegalMove"]
    assert calls
    for call in calls:
        assert len(call.args) == 3, ast.unparse(call)
        assert set(re.findall(r"S\d+", ast.unparse(call.args[2]))) <= set(NUMBERS)


@pytest.mark.parametrize("name", ["building", "toll", "energy", "sabotage"])
def test_each_icon_and_each_barred_control_names_a_rule(name):
    state = scene(name, stacked=name == "building")
    picture = DRAWING.draw(Scene(state, state.to_move, True, {}, (), (), ENGLISH))
    html = "".join(
        [picture.status, picture.holdings, picture.decision, *(tab.draw() for tab in picture.stage)]
    )
    html += OrdersTab(state).html + Page(state, Page(state).drafts[-1], "orbit").html
    assert set(re.findall('data-(?:why-)?rule="(.*?)"', html)) <= {*RULES, *NUMBERS}
    assert all(
        "data-rule=" in tag for tag in re.findall('<[^>]* class="(?:sign|module|lock|hatch) [^>]*>', html)
    )
    assert all("data-why-rule=" in tag for tag in re.findall("<[^>]* data-why=[^>]*>", html))


def test_every_icon_is_in_the_glossary_with_the_rule_that_it_opens():
    shown = {}
    for term in BOOK.glossary:
        assert term.rule in RULES
        if term.icon and (found := re.search(r'sign-(\S+)" data-rule="(.*?)"', term.icon(ENGLISH))):
            assert found[2] == term.rule
            shown[found[1]] = term
    source = resources.files("spacetable.games.star_architect.drawing").joinpath("templates/pieces.html")
    assert set(shown) == set(re.findall(r'^  "(\S+)": "M', source.read_text(encoding="utf-8"), re.MULTILINE))


def drawn(rule, number=0):
    return RULES[rule].figures[number].draw(ENGLISH)


def test_the_figures_show_what_their_captions_say():
    assert all("<svg" in figure.draw(ENGLISH) for rule in RULES.values() for figure in rule.figures)
    assert [drawn("score").count(each) for each in ('class="module', 'class="bonus"', "Pilot")] == [4, 1, 1]
    assert drawn("placing").count('class="target"') == drawn("placing", 1).count("lock blocked") == 1
    for rule, mark, counts in [
        ("exits", "lock exit", [1, 3]),
        ("stars", 'class="bonus"', [0, 1]),
        ("exposed", 'class="exposed"', [2, 0]),
    ]:
        assert [each.count(mark) for each in drawn(rule).split("<svg")[1:]] == counts
    assert drawn("decks").count("hatch passage") == 2


def test_a_figure_cannot_break_the_rules():
    with pytest.raises(ValueError, match="south edge is a wall"):
        figures.stations("C13 0,1")


def test_the_guide_tab_is_the_aid_and_tells_of_hatches_only_where_there_are_any():
    aid = BOOK.aid(ENGLISH)
    assert aid in Page(scene("building", stacked=True), tab="guide").html
    assert "Stacked decks" in aid
    assert "Stacked decks" not in Page(scene("building"), tab="guide").html
