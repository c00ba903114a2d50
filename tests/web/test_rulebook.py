"""The rulebook's routes, on a small book of their own."""

import re
from itertools import pairwise
from types import SimpleNamespace

import pytest
from web.visitors import visitor

from spacetable.core import registry
from spacetable.core.rulebook import Chapter, Figure, Rule, Rulebook, Term
from spacetable.web.pages.rulebook import alphabetical, rulebook_of

SELLING = Rule(
    "selling", "Selling", ["At most 50% <b>goes</b>."], ["M24"], [Figure(lambda _: "<svg/>", "A sale.")]
)
BOOK = Rulebook(
    [Chapter("Shares", [Rule("buying", "Buying", ["One a turn."], ["M2"]), SELLING])],
    [Term("Zone", "A part.", "buying"), Term("écu", "A coin.", "selling")],
    lambda _: "<section><h3>Your turn</h3></section>",
)


@pytest.fixture
def client(host, monkeypatch):
    """21Moon has the small book, and the Mars dice game has none."""
    monkeypatch.setattr(type(registry.find_game("21moon").drawing()), "rulebook", lambda _: BOOK)
    mars = registry.find_game("mars-dice")
    bare = SimpleNamespace(**{part: getattr(mars.drawing(), part) for part in ("cover", "draw", "narrate")})
    monkeypatch.setattr(type(mars), "drawing", lambda _: bare)
    rulebook_of.cache_clear()
    yield visitor(host)
    rulebook_of.cache_clear()


def test_the_book_its_cards_and_its_aid_show_text_as_text_and_figures_as_markup(client):
    book = client.get("/games/21moon/rules", params={"q": '"><i>'}).text
    assert re.findall('<a name="(.*?)"', book) == ["buying", "M2", "selling", "M24"]
    assert book.index(">écu<") < book.index(">Zone<")
    assert 'value="&#34;&gt;&lt;i&gt;"' in book
    by_name, by_number = (
        client.get(f"/games/21moon/rules/card?rule={each}").text for each in ("selling", "M24")
    )
    assert by_name == by_number
    for html in (book, by_name):
        assert "At most 50% &lt;b&gt;goes&lt;/b&gt;." in html and "<svg/>" in html
    assert "A coin." in by_name and "A part." not in by_name
    assert "<section><h3>Your turn</h3></section>" in client.get("/games/21moon/aid").text


def test_what_has_no_rulebook_is_not_found_and_its_table_offers_none(client):
    missing = [f"{game}/{part}" for game in ("chess", "mars-dice") for part in ("rules", "aid", "rules/card")]
    for path in (*missing, "21moon/rules/card?rule=M999"):
        page = client.get(f"/games/{path}")
        assert (page.status_code, "There is nothing at this address." in page.text) == (404, True), path
    table = client.post("/api/tables", json={"game": "mars-dice", "seats": [{"name": "Ann"}]}).json()
    assert "rule-card" not in client.get(table["seats"][0]["url"]).text


@pytest.mark.parametrize(
    "words",
    [
        ["ação", "Água", "“alto”", "Zona"],
        ["Ежи", "ёлка", "Ель", "Ирис", "йод", "Карта"],
        ["end token", "Ending"],
    ],
)
def test_a_glossary_is_in_the_order_of_a_dictionary(words):
    assert all(alphabetical(one) < alphabetical(other) for one, other in pairwise(words))
