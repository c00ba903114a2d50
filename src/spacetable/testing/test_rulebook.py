"""Every game's rulebook is whole, and everything that cites a rule finds it."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

import pytest

from spacetable.core import registry
from spacetable.core.drawing import Scene
from spacetable.core.game import State
from spacetable.core.orders import HasOrders
from spacetable.core.rulebook import HasRulebook
from spacetable.testing.random_games import positions, seats_near
from spacetable.testing.test_drawing import ENGLISH, values

DRAWINGS = registry.from_each_game("drawing", lambda game: game.drawing())
BOOKS = {name: drawing.rulebook() for name, drawing in DRAWINGS.items() if isinstance(drawing, HasRulebook)}
TABLES_OWN_REASONS = {"It is not your move."}
MARKED_FOR_THE_TABLE = re.compile(
    r'\s(?:data-(?:moves|draft|order|zoom)=|role="button"|style=)|<script|<style'
)

every_book = pytest.mark.parametrize("name", BOOKS)


def unknown(name: str, cited: Iterable[str]) -> set[str]:
    return {each for each in cited if BOOKS[name].find(each) is None}


@every_book
def test_each_name_and_number_leads_to_one_rule_that_says_something(name: str) -> None:
    rules = BOOKS[name].rules
    cited = Counter(each.lower() for rule in rules for each in (rule.name, *rule.numbers))
    assert [each for each, count in cited.items() if count > 1 or not re.fullmatch("[a-z0-9-]+", each)] == []
    for rule in rules:
        assert rule.title and rule.paragraphs and not isinstance(rule.paragraphs, str), rule.name
    assert all(chapter.title and chapter.rules for chapter in BOOKS[name].chapters)


@every_book
def test_each_term_is_explained_once_and_leads_to_a_rule(name: str) -> None:
    glossary = BOOKS[name].glossary
    assert len({term.word.lower() for term in glossary if term.meaning}) == len(glossary)
    assert unknown(name, (term.rule for term in glossary)) == set()


@every_book
def test_each_figure_draws_by_itself_and_cannot_be_played(name: str) -> None:
    book = BOOKS[name]
    figures = [figure for rule in book.rules for figure in rule.figures]
    assert all(figure.caption for figure in figures)
    drawn = [(figure.caption, figure.draw) for figure in figures]
    drawn += [(term.word, term.icon) for term in book.glossary if term.icon]
    for label, draw in [*drawn, ("the aid", book.aid)]:
        html = str(draw(ENGLISH))
        assert html.lstrip().startswith("<"), label
        assert MARKED_FOR_THE_TABLE.findall(html) == [], label
        assert set(re.findall(r'(?:<use[^>]* href="|url\()#([\w-]+)', html)) <= set(values("id", html)), label
        assert unknown(name, values("data-rule", html)) == set(), label
    assert re.search(r"<section[^>]*>\s*<h3", str(book.aid(ENGLISH)))


def pages_of(state: State, whims: Random) -> Iterator[str]:
    """All that the seat to move can see, and then the same with one pick after another."""
    game = registry.find_game(state.setup.game)
    drawing = game.drawing()
    orders = () if isinstance(game, HasOrders) and not state.is_over else None
    seat = state.to_move or 0
    sample = state.sample(seat, 0)
    draft: dict[str, str] = {}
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


@cache
def cited_at_the_table(
    name: str, players: int, seed: int, every: int
) -> tuple[set[str], set[tuple[str, str]]]:
    """The rule of each icon, and the reason and rule of each barred control."""
    icons: set[str] = set()
    reasons: set[tuple[str, str]] = set()
    whims = Random(seed)
    for state in positions(name, seats_near(name, players), seed, every):
        for html in pages_of(state, whims):
            icons.update(values("data-rule", html))
            for tag in re.findall(r'<[^<>]*\sdata-why="[^>]*>', html):
                reasons.add((values("data-why", tag)[0], "".join(values("data-why-rule", tag))))
    return icons, reasons


@every_book
@pytest.mark.parametrize(
    ("players", "seed", "every"),
    [
        (3, 2, 61),
        pytest.param(3, 1, 7, marks=pytest.mark.slow),
        pytest.param(1, 3, 7, marks=pytest.mark.slow),
    ],
)
def test_each_icon_and_barred_control_at_the_table_leads_to_a_rule(
    name: str, players: int, seed: int, every: int
) -> None:
    icons, reasons = cited_at_the_table(name, players, seed, every)
    assert unknown(name, icons | {rule for _, rule in reasons if rule}) == set()
    assert {why for why, rule in reasons if not rule} - TABLES_OWN_REASONS == set()
