"""Games and tables with a pack's cards."""

import gc
import re
import weakref
from html import unescape
from xml.etree import ElementTree

import pytest
from pages import OrdersTab, Page
from star_architect.random_packs import play_out, random_pack

import spacetable
from spacetable.core import languages, registry
from spacetable.core.drawing import Scene
from spacetable.core.packs import Pack
from spacetable.games.star_architect.drawing import pictures
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.rules.cards import Card
from spacetable.games.star_architect.rules.effects import KEYWORDS

DRAWING = GAME.drawing()
ODD = '<b>&"%s{x} 100%'


@pytest.mark.parametrize(
    ("seed", "bots"), [(0, "normal random"), (3, "random easy random"), (8, "random random random random")]
)
def test_a_random_pack_is_played_to_the_end(seed, bots):
    assert play_out(random_pack(seed), seed, bots.split(), every=100).winners()


def pack(name, russian="Своё", **sheets):
    names = {"Name": name, "Name (ru)": russian}
    rows = {
        "control": [{"Id": "C", "Airlocks": "NESW"}],
        "compartments": [{"Id": "A", "Airlocks": "NS", "Copies": "9"}],
        "energy": [{"Id": "B", "Effect": "gain 2 people", "Copies": "9"}],
        "events": [{"Id": "V", "Copies": "25"}],
        "heroes": [{"Id": "H", "Minimum bid": "1", "Copies": "11"}],
    }
    return Pack(
        GAME.name, "Odd", {sheet: [names | row for row in each] for sheet, each in (rows | sheets).items()}
    )


def started(pack, events=None):
    return registry.start(spacetable.new_game(GAME.name, 2, 1, pack=pack).setup, events)


@pytest.mark.parametrize(
    ("name", "language", "shown"), [(ODD, "en", ODD), ("Pass", "nl", "Pass"), ("Guard", "ru", "Своё")]
)
def test_a_name_is_the_packs_own_text_wherever_it_is_shown(name, language, shown):
    words, events = languages.translations(language, GAME.name), []
    state = started(pack(name), events)
    seat, orders = state.to_move, GAME.orders()
    texts = [
        orders.describe(orders.give(state, seat, text), state, words) for text in ("hire H 2", "build A 0,1")
    ]
    texts.append(DRAWING.explain(state, ["open 1"], words).label)
    texts += [DRAWING.narrate(event, state.setup, words).text for event in events if event.kind == "turn"]
    with pytest.raises(spacetable.IllegalMove) as refusal:
        orders.give(state, seat, "build B 0,1")
    texts.append(refusal.value.translated(words.gettext))
    assert [text for text in texts if shown not in text] == []
    picture = DRAWING.draw(Scene(state, seat, True, {}, events, (), words, orders=()))
    html = "".join([picture.decision, *(tab.draw() for tab in picture.stage)])
    assert '<b>&"' not in html
    assert {unescape(each) for each in re.findall('class="line"><b>(.*?)</b>', html)} == {shown}


def test_an_energy_card_that_gives_people_says_so():
    state = started(pack("Ferry"))
    assert (
        "Plays it first, for 2 people."
        in OrdersTab(state, state.to_move, {"order_card": "A", "order_cell": "0,1"}).text
    )
    while state.view(None)["phase"] != "energy":
        state.apply("pass")
    assert "Ferry +2 people" in Page(state).text


def test_the_guide_counts_a_packs_cards_and_lists_no_more_than_a_page_can_bear():
    many = [{"Id": f"A{number}", "Airlocks": "N", "Copies": "2"} for number in range(160)]
    text = Page(started(pack("Hut", compartments=many)), tab="guide").text
    for words in (
        "Compartments: 320",
        "20 more cards are not",
        "Events: 25",
        "×25 Nothing happens.",
        "Heroes: 11",
    ):
        assert words in text
    assert "Heroes: " not in Page(spacetable.new_game(GAME.name), tab="guide").text


def test_spare_events_are_not_promised():
    assert "Events that may still come" in Page(started(pack("Lull")), tab="cards").text


def test_packs_with_the_same_ids_are_not_confused_and_old_ones_are_let_go():
    first = pack("First")
    assert "First" in Page(started(first)).text
    assert "First" not in Page(started(pack("Second"))).text
    sheet = type("Sheets", (dict,), {})(pack("Third").sheets)
    Page(started(Pack(GAME.name, "Old", sheet)))
    old = weakref.ref(sheet)
    del sheet
    for number in range(40):
        started(pack(str(number)))
    gc.collect()
    assert old() is None


def test_every_kind_and_effect_has_a_stand_in():
    cards = [
        Card(kind, "X", "", keyword, picture="no such") for keyword in KEYWORDS for kind in KEYWORDS[keyword]
    ]
    cards += [Card(kind, "X", "") for kind in ("control", "compartment", "event", "hero")]
    for card in cards:
        assert len(ElementTree.fromstring(f"<g>{pictures.picture(card)}</g>"))
    assert len({pictures.picture(card) for card in cards if card.effect == "gain_energy"}) == 4
    assert pictures.picture(Card("hero", "X", "", picture="pilot")) == pictures.pictures()["pilot"]
