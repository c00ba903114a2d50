"""With every translated string in brackets, no English word may be left outside them."""

import re
from gettext import NullTranslations
from html import unescape

import pytest
from moon21.positions import new_game
from moon21.scenes import RARE_DECISIONS

import spacetable
from spacetable.core.drawing import Scene
from spacetable.games.moon21.drawing.words import CORPORATION_NAMES
from spacetable.games.moon21.game import GAME

DRAWING = GAME.drawing()
# Proper names, and the corners' letters, which are the only capitals that a language changes.
NAMES = re.compile("|".join([*CORPORATION_NAMES.values(), r"\b(?:Player|Ann|Bo|Cy)\b"]))
ENGLISH_WORD = re.compile(r"\b(?:[A-Za-z][a-z]+|[NS][EW])\b")


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


BRACKETED = Bracketed()


def untranslated(html):
    read_aloud = re.findall(r'\s(?:title|aria-label|data-why)="([^"]*)"', html)
    text = unescape(" ".join([re.sub("<[^>]*>", " ", html), *read_aloud]))
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return set(ENGLISH_WORD.findall(NAMES.sub("", text)))


def everything_shown(state, draft, *, tabs):
    picture = DRAWING.draw(Scene(state, state.to_move, True, draft, (), (), BRACKETED, orders=()))
    panels = [f"{each.label} {each.draw() if tabs else ''}" for each in picture.stage]
    return " ".join([picture.status, picture.prompt, picture.decision, picture.holdings, *panels])


def test_the_check_finds_a_word_outside_the_brackets():
    assert untranslated('<b title="Spare">⟦a ⟦b⟧ word⟧ left NW LG ₡20</b>') == {"Spare", "left", "NW"}


@pytest.mark.slow
@pytest.mark.parametrize("name", RARE_DECISIONS)
def test_a_decision_its_preview_and_its_explanation_are_translated(name):
    state, move = RARE_DECISIONS[name].state(), RARE_DECISIONS[name].choices()[0]
    told = DRAWING.explain(state, [move], BRACKETED)
    shown = [
        everything_shown(state, {}, tabs=name in ("contest", "sale", "receivership")),
        everything_shown(state, told.draft or {}, tabs=False),
    ]
    assert untranslated(" ".join([*shown, told.label, *told.reasons])) == set()


def test_the_log_and_the_score_are_translated():
    state, bot, happened = new_game(4, 3), spacetable.bot("random", 3), []
    state.listen(happened)
    while not state.is_over:
        state.apply(bot.choose(state))
    lines = filter(None, (DRAWING.narrate(event, state.setup, BRACKETED) for event in happened))
    tally = DRAWING.tally(state, BRACKETED)
    texts = [*(line.text + line.chapter for line in lines), *(label for label, _ in tally.sources)]
    assert untranslated(" ".join([*texts, tally.tie_break])) == set()


def test_the_rulebooks_pictures_are_translated():
    book = DRAWING.rulebook()
    pictures = [figure.draw for rule in book.rules for figure in rule.figures]
    pictures += [term.icon for term in book.glossary if term.icon]
    assert untranslated(" ".join(draw(BRACKETED) for draw in pictures)) == set()
