"""With every message blotted out, no English is left."""

import re
from gettext import NullTranslations
from html import unescape

import pytest
from star_architect.scenes import SCENES, scene
from star_architect.test_refusals import CASES, error_of

import spacetable
from spacetable.core import registry
from spacetable.core.drawing import Scene
from spacetable.core.orders import Order
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.drawing.words import Words
from spacetable.games.star_architect.game import GAME

DRAWING = GAME.drawing()
CARDS = card_sets.shipped(1)


class Blotted(NullTranslations):
    """Every letter outside a field becomes a dot, so a word that is left was never translated."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\}|%\(\w+\)s)|[A-Za-z]", lambda found: found[1] or "·", message)

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def pgettext(self, context, message):
        return self.gettext(message)


BLOTTED = Blotted()


def english_in(html):
    read_aloud = re.findall('(?:title|aria-label|data-why)="(.*?)"', html)
    text = unescape(" ".join([re.sub("<[^>]*>", " ", html), *read_aloud]))
    return set(re.findall("[A-Za-z]{2,}", text)) - {"Ann", "Bo", "Cy"}


@pytest.mark.parametrize("name", SCENES)
def test_the_table_and_the_explanations(name):
    state = scene(name, stacked=name == "building")
    explanations = [DRAWING.explain(state, [str(move)], BLOTTED) for move in state.legal_moves()]
    parts = [text for each in explanations for text in (each.label, *each.reasons)]
    for may_move, draft in ((False, {}), (True, {}), (True, explanations[-2:][0].draft or {})):
        picture = DRAWING.draw(Scene(state, state.to_move, may_move, draft, (), (), BLOTTED, orders=()))
        tabs = picture.stage[:1] if may_move else picture.stage
        parts += [picture.status, picture.prompt, picture.decision, picture.holdings]
        parts += [text for tab in tabs for text in (tab.label, tab.draw())]
    assert english_in(" ".join(parts)) == set()


def test_the_log_the_cards_and_the_figures():
    events, setup = [], spacetable.new_game(GAME.name, ["Ann", "Bo", "Cy"], 2).setup
    state, bot = registry.start(setup, events), spacetable.bot("random", 2)
    while not state.is_over:
        state.apply(bot.choose(state))
    parts = [DRAWING.narrate(event, setup, BLOTTED).text for event in events]
    parts += map(Words(BLOTTED).about, CARDS.cards)
    rules = [rule for chapter in DRAWING.rulebook().chapters for rule in chapter.rules]
    parts += [figure.draw(BLOTTED) for rule in rules for figure in rule.figures]
    assert english_in(" ".join(parts)) == set()


def test_refusals_and_orders():
    parts = [error_of(build, moves).translated(BLOTTED.gettext) for build, moves, _, _ in CASES]
    for text in ("hire H15 4", "build C13 0,-1", "build C13 0,-1 B1"):
        parts.append(GAME.orders().describe(Order(text, {"turn": 1}), scene("hiring"), BLOTTED))
    assert english_in(" ".join(parts)) == set()


def test_an_amount_on_a_card_chooses_the_plural_form():
    class Counting(NullTranslations):
        def ngettext(self, one, many, count):
            return f"form for {count}"

    words = Words(Counting())
    assert [words.text(CARDS.by_id[id]) for id in ("C22", "B4", "H04")] == [
        f"form for {n}" for n in (5, 6, 2)
    ]


def test_a_long_name_is_cut_into_two_even_lines():
    class Wordy(NullTranslations):
        def gettext(self, message):
            return "Sala de Controlo da Estação"

    assert Words(Wordy()).halves(CARDS.control) == ["Sala de Controlo", "da Estação"]
