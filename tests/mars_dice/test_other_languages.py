"""No English is left where everything is translated, and nouns can agree with their numbers."""

import re
from gettext import NullTranslations
from html import unescape

import pytest
from babel.messages.catalog import Catalog
from mars_dice.scenes import QUESTIONS, scene

from spacetable.core import languages
from spacetable.core.drawing import Scene
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.drawing.words import Words
from spacetable.games.mars_dice.game import GAME

DRAWING = GAME.drawing()
CONTENT = content_sets.shipped(GAME.rules_version, "a", True)


class Masked(NullTranslations):
    """Every word becomes one foreign letter, and fields stay."""

    def gettext(self, message):
        return re.sub(r"\{\w*\}|%\(\w+\)s|([A-Za-z]+)", lambda found: "ж" if found[1] else found[0], message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, n):
        return self.gettext(many)


MASKED = Masked()


def english_in(*pieces):
    html = "".join(f"{piece} " for piece in pieces)
    read = [re.sub("<[^>]*>", " ", html), *re.findall(r'\s(?:title|aria-label|data-why)="([^"]*)"', html)]
    return set(re.findall("[A-Za-z]{2,}", unescape(" ".join(read)))) - {"Player"}


@pytest.mark.parametrize("question", QUESTIONS)
def test_no_english_is_left_in_a_decision_or_its_explanation(question):
    state = scene(question)
    for move in (state.legal_moves()[0], state.legal_moves()[-1]):
        told = DRAWING.explain(state, [move], MASKED)
        picture = DRAWING.draw(Scene(state, state.to_move, True, told.draft or {}, (), (), MASKED))
        assert english_in(told.label, *told.reasons, picture.prompt, picture.decision) == set()


def test_no_english_is_left_on_a_card_or_in_the_rulebooks_pictures():
    words, book = Words(MASKED, CONTENT.special_tiles), DRAWING.rulebook()
    drawn = [figure.draw(MASKED) for rule in book.rules for figure in rule.figures]
    assert english_in(*map(words.about, CONTENT.by_id.values()), *drawn, book.aid(MASKED)) == set()


def test_russian_cards_can_be_grammatical():
    catalogue = Catalog("ru")
    for english, russian in {
        ("{n} plant", "{n} plants"): ("{n} растение", "{n} растения", "{n} растений"),
        ("{n} energy", "{n} energy"): ("{n} энергию", "{n} энергии", "{n} энергии"),
        ("{n} red card", "{n} red cards"): ("{n} красную карту", "{n} красные карты", "{n} красных карт"),
        ("{n} VP", "{n} VP"): ("{n} ПО",) * 3,
        "{cards} played": "{cards} в игре",
        "{text} per {things}": "{text} за {things}",
    }.items():
        catalogue.add(english, russian)
    words = Words(languages.Words("ru", [catalogue]), {})
    assert words.listed(["energy", *["plant"] * 2]) == "1 энергию, 2 растения"
    assert words.listed(["plant"] * 5) == "5 растений"
    assert words.ribbon(CONTENT.by_id["K8"]) == "1 ПО за 2 красные карты в игре"
