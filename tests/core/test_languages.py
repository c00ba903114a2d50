"""Finding a language, and whose words come first."""

import pytest
from catalogues import installed

from spacetable import BadInput, markup
from spacetable.core import languages
from spacetable.core.errors import Phrase

MOVES = ("%(num)s move", "%(num)s moves")
WORDS = {
    ("ru", None): {
        "Share": "shared",
        "Undo": "undo",
        "verb|Order": "to order",
        MOVES: ("one", "few", "many"),
    },
    ("ru", "21moon"): {"Share": "moon", "Tile": "tile", "Undo": "", ("a hex", "hexes"): ("1", "", "")},
    ("ru", "mars-dice"): {"Die": "die", "Tile": "mars", "No {what}.": "{what}!"},
}


@pytest.fixture
def words(tmp_path, monkeypatch):
    with installed(tmp_path, monkeypatch, WORDS):
        yield


def test_a_game_comes_first_at_its_table_and_the_shared_words_elsewhere(words):
    english = ["Share", "Undo", "Tile", "Die", ""]
    moon, shared = languages.translations("ru", "21moon"), languages.translations("ru")
    assert list(map(moon.gettext, english)) == ["moon", "undo", "tile", "Die", ""]
    assert list(map(shared.gettext, english)) == ["shared", "undo", "tile", "die", ""]
    assert moon is languages.translations("ru-RU", "21moon")
    assert languages.translations("ru", "star-architect").gettext("Undo") == "undo"  # it has no catalogue


def test_a_refusal_is_explained_in_the_words_of_the_game_that_gave_it(words):
    assert languages.explain(BadInput("No {what}.", {"what": Phrase("Tile")}), "ru") == "mars!"
    assert languages.explain(BadInput("Undo"), "ru") == "undo"


def test_contexts_and_plurals_pass_through_to_the_shared_words(words):
    moon = languages.translations("ru", "21moon")
    assert [moon.ngettext(*MOVES, n) for n in (1, 2, 5, 11, 21, -2)] == [
        "one",
        "few",
        "many",
        "many",
        "one",
        "few",
    ]
    assert [moon.ngettext("a hex", "hexes", n) for n in (1, 21)] == ["a hex", "hexes"]
    source = "{{ pgettext('verb', 'Order') }}, {{ _('Order') }}, {{ ngettext(one, many, 3) }}"
    assert (
        markup.environment("spacetable.web", moon).from_string(source).render(one=MOVES[0], many=MOVES[1])
        == "to order, Order, few"
    )


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "12,345 -7 0.5 43%"),
        ("nl", "12.345 -7 0,5 43%"),
        ("pt", "12 345 -7 0,5 43%"),
        ("ru", "12 345 -7 0,5 43 %"),
    ],
)
def test_numbers_follow_the_language(language, expected):
    jinja = markup.environment("spacetable.web", languages.Words(language, []))
    drawn = jinja.from_string(
        "{{ 12345|number }} {{ -7|number }} {{ 0.5|number }} {{ 0.432|percent }}"
    ).render()
    assert drawn.replace("\N{NO-BREAK SPACE}", " ") == expected


def test_a_tag_finds_its_language_or_is_refused():
    assert list(map(languages.find_language, ["EN", "pt-BR", "ru_RU.UTF-8"])) == ["en", "pt", "ru"]
    with pytest.raises(BadInput, match=r"no language “\.\./x”\. The languages are: en, .*nl"):
        languages.find_language("../x")


def test_a_games_catalogues_lie_in_its_own_package():
    assert languages.folder_of("21moon").parts[-2:] == ("moon21", "locale")
