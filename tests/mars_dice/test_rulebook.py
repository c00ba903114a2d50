"""The rulebook against the rules: it has them all, and its figures show what their captions say."""

import re
from html import unescape

from pages import ENGLISH

from spacetable import markup
from spacetable.games.mars_dice.drawing import desk
from spacetable.games.mars_dice.game import GAME

BOOK = GAME.drawing().rulebook()


def figure(rule):
    return str(BOOK.find(rule).figures[0].draw(ENGLISH))


def text(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def test_every_rule_of_the_game_is_in_the_book_once():
    numbers = [number for rule in BOOK.rules for number in rule.numbers]
    assert sorted(numbers) == sorted(f"D{number}" for number in range(1, 62))


def test_the_glossary_has_every_icon():
    shown = "".join(str(term.icon(ENGLISH)) for term in BOOK.glossary if term.icon)
    # No card that comes with the game costs dice alike.
    icons = set(markup.symbols(desk.PACKAGE, "icons")) - {"alike"}
    assert set(re.findall("glyph-([a-z]+)", shown)) == icons


def test_the_three_cards_are_paid_for_as_the_caption_says():
    feet = re.findall('class="foot (.*?)"', figure("paying"))
    assert feet == ["within", "within", "far"]
    assert re.search("Affordable.*With 1 wild.*1 short", text(figure("paying")))


def test_the_tiles_score_what_the_engine_gives():
    assert max(re.findall(r"\+(\d)", text(figure("greenery")))) == "5"
    assert sorted(re.findall(r"\+(\d)", text(figure("cities")))) == ["3", "3", "3", "4", "5"]


def test_the_production_keeps_three_dice_of_five_and_rolls_three():
    rows = figure("production").split("<li>")[1:]
    assert [row.count('class="die ') for row in rows] == [5, 3, 3, 6]
