"""Pages in a made-up language, in which every message turns Greek. A Latin word has missed gettext."""

import re
from html.parser import HTMLParser

import pytest
from babel.messages.catalog import Catalog
from random_games import every_game, random_moves, start
from web.visitors import visitor

from spacetable.core import languages, registry
from spacetable.tables import Seat
from translate import extraction
from translate.catalogues import forms

NAMES = ("Анна", "Борис", "Юлия")
SPOKEN = ("title", "alt", "placeholder", "aria-label", "data-why", "data-question")
NOT_PROSE = ("code", "kbd", "script", "style")
POSITIONS = 4
ENGLISH = {"Accept-Language": "en"}
# Abbreviations and codes, such as IPO or C12, are the same in every language.
WORD = re.compile(r"[A-Za-z][a-z]{2,}")
KEPT = {"Spacetable", "games", "Ann"}  # 18xx.games, and a player in the rulebooks' figures
GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπ;ρστθωςχυζ")


def greek(text):
    parts = re.split(r"(\{[^{}]*\}|%\(\w+\)[a-z]|<[^<>]*>|&\w+;)", text)
    return "".join(part if number % 2 else part.translate(GREEK) for number, part in enumerate(parts))


@pytest.fixture(scope="module")
def pseudo():
    """Only what the translators would be given is translated, and only in the catalogue where it is."""
    catalogues = {}
    for domain, template in extraction.templates().items():
        catalogue = catalogues[None if domain == extraction.SHARED else domain] = Catalog("nl")
        for message in list(template)[1:]:  # the first is the header
            texts = tuple(map(greek, forms(message.id)))
            catalogue.add(message.id, texts if message.pluralizable else texts[0], context=message.context)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "_catalogue", lambda language, game: catalogues[game])
        languages._merged.cache_clear()
        yield {"Accept-Language": "nl"}
    languages._merged.cache_clear()


class Prose(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self._skipping = [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if not self._skipping and (tag in NOT_PROSE or attributes.get("translate") == "no"):
            self._skipping = tag
        if attributes.get("translate") != "no":
            self.texts += [attributes[name] for name in SPOKEN if attributes.get(name)]

    def handle_endtag(self, tag):
        if tag == self._skipping:
            self._skipping = None

    def handle_data(self, data):
        if not self._skipping:
            self.texts.append(data.strip())


def english_in(html):
    return {text for text in Prose(html).texts if set(WORD.findall(text)) - KEPT}


def test_english_is_noticed():
    html = f'<p title="Cash">{greek("Buy")} IPO <kbd>Tab</kbd><b>3 cards</b></p>'
    assert english_in(html) == {"Cash", "3 cards"}


def table_after(host, name, count, moves):
    setup = start(name, count, 1).setup
    seats = [Seat(each) for each in NAMES[:count]]
    table = host.create(name, seats, setup.options, moves=[str(move) for move in moves], seed=setup.seed)
    return f"/tables/{table.id}/seats/{table.seats[table.to_move or 0].token}"


def every_tab(client, path, headers):
    html = client.get(f"{path}?all", headers=headers).text
    yield html
    cue = re.search('data-cue="(.*?)"', html)[1]
    for tab in sorted(set(re.findall('data-tab="(.*?)"', html))):
        yield client.get(f"{path}/regions", params={"cue": cue, "tab": tab}, headers=headers).text


@pytest.mark.slow
def test_each_reader_of_one_table_has_the_log_in_their_own_language(host, pseudo):
    client = visitor(host)
    table = host.create("star-architect", [Seat(name) for name in NAMES[:2]], seed="1")
    logs = []
    for seat, headers in ((0, pseudo), (1, ENGLISH), (0, ENGLISH)):
        page = client.get(f"/tables/{table.id}/seats/{table.seats[seat].token}/regions", headers=headers)
        logs.append(re.search(r'id="log".*?</ol>', page.text, re.DOTALL)[0].partition(">")[2])
    assert [bool(english_in(log)) for log in logs] == [False, True, True]
    assert [greek("e") in log for log in logs] == [True, False, False]


@pytest.mark.slow
def test_the_shared_pages_hold_no_english(host, pseudo):
    client = visitor(host)
    seats = [{"name": NAMES[0]}, {"open": True}]
    made = client.post("/api/tables", json={"game": "star-architect", "seats": seats}).json()
    paths = ["/", made["seats"][0]["url"], made["invitation"], f"/tables/{made['id']}/mine", "/tables/0"]
    paths += [
        "/games/21moon/calculator",
        "/workshop/mars-dice",
        "/workshop/star-architect",
        *(f"/games/{name}/{page}" for name in registry.games() for page in ("rules", "aid")),
    ]
    assert {text for path in paths for text in english_in(client.get(path, headers=pseudo).text)} == set()


@pytest.mark.slow
@every_game
def test_a_table_holds_no_english(host, pseudo, name):
    client, count = visitor(host), min(len(NAMES), registry.find_game(name).player_counts[-1])
    moves = random_moves(name, count, 1)
    paths = [
        table_after(host, name, count, moves[: len(moves) * n // POSITIONS]) for n in range(POSITIONS + 1)
    ]
    pages = (html for path in paths for html in every_tab(client, path, pseudo))
    left = sorted({text for html in pages for text in english_in(html)})
    assert not left, "\n".join(left)
