"""Other packages' games that are broken, or clash. Each is a real distribution on the path."""

import logging
import sys
from dataclasses import replace
from functools import cache

import pytest

import spacetable
from spacetable.core import entry_points, languages, registry

SOUND = """
from spacetable.core.game import Option
from spacetable.games.star_architect.game import StarArchitect

class Comets(StarArchitect):
    name = "comets"

GAME = Comets()
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    def forget():
        for cached in (registry._found, registry.games, registry._warn):
            cached.cache_clear()

    def install(source, name="comets", package="comets"):
        folder = tmp_path / f"{package}-1.dist-info"
        folder.mkdir()
        (folder / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (folder / "entry_points.txt").write_text(f"[{entry_points.GROUP}]\n{name} = {package}:GAME\n")
        (tmp_path / f"{package}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        forget()

    yield install
    for module in tmp_path.glob("*.py"):
        sys.modules.pop(module.stem, None)
    forget()


def test_a_sound_game_joins_the_others_in_silence(install, caplog):
    before = list(registry.games())
    install(SOUND)
    assert list(registry.games()) == sorted([*before, "comets"])
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_module", "ModuleNotFoundError: No module named 'no_such_module'"),
        ("def (", "SyntaxError"),
        ("raise SystemExit('two\\nlines')", "SystemExit: two lines"),
        ("", "has no attribute 'GAME'"),
        ("GAME = 3", "It lacks name, title, "),
        (SOUND + "GAME = Comets", "names a class"),
        (SOUND + "GAME.name = '21moon'", "It calls itself '21moon'"),
        (SOUND + "GAME.title = None", "must be text"),
        (SOUND + "GAME.player_counts = [2, 3]", "player_counts"),
        (SOUND + "GAME.player_counts = range(2, 2)", "player_counts"),
        (SOUND + "GAME.player_counts = range(4)", "player_counts"),
        (SOUND + "GAME.rules_version = '1'", "rules_version"),
        (SOUND + "GAME.options = (Option('laps', (1, 2), 'Laps', ''),)", "labels"),
        (SOUND + "GAME.options = None", "TypeError"),
    ],
    ids=lambda text: text.rpartition("\n")[2],
)
def test_a_broken_game_gets_one_line_and_the_others_play_on(install, caplog, source, cause):
    before = dict(registry.games())
    install(source)
    with pytest.raises(spacetable.BadSetup, match="“comets” of the package comets cannot be loaded") as error:
        spacetable.new_game("comets")
    assert cause in str(error.value) and caplog.messages == []
    assert spacetable.new_game("21moon").legal_moves() and registry.games() == before
    ((_, level, line),) = caplog.record_tuples
    assert line.startswith("The game comets of the package comets is left out. ")
    assert (level, cause in line, "\n" in line) == (logging.WARNING, True, False)


def test_a_name_must_fit_in_an_address(install, caplog):
    install(SOUND + "GAME.name = 'a/b'", name="a/b")
    assert "a/b" not in registry.games()
    assert "lower-case letters" in caplog.text


def test_no_package_takes_the_name_of_one_of_spacetables_games(install, caplog):
    own = registry.find_game("21moon")
    install(SOUND + "GAME.name = '21moon'", name="21moon")
    assert registry.find_game("21moon") is own
    assert caplog.messages == [
        "The game 21moon of the package comets is left out. The package spacetable has a game of that name."
    ]


@pytest.mark.parametrize("packages", [("comets", "meteors"), ("meteors", "comets")])
def test_of_two_packages_with_one_game_the_same_one_always_stays(install, caplog, packages):
    for package in packages:
        install(SOUND, package=package)
    assert type(registry.find_game("comets")).__module__ == "comets"
    assert caplog.messages == [
        "The game comets of the package meteors is left out. The package comets has a game of that name."
    ]


def test_a_part_that_fails_later_is_told_once_and_spares_the_other_games(install, caplog):
    install(SOUND + "GAME.formats = lambda: 1 / 0")
    for _ in range(2):
        formats = registry.from_each_game("formats", lambda game: game.formats())
        assert set(registry.games()) - set(formats) == {"comets"}
    assert caplog.messages == [
        "The formats of the game comets cannot be loaded. ZeroDivisionError: division by zero"
    ]


@pytest.mark.parametrize(
    "header", [b"Plural-Forms: nplurals=2; plural=(n ? ;", b"Content-Type: text/plain; charset=no-such"]
)
def test_a_game_whose_catalogue_is_broken_stays_in_english(install, tmp_path, caplog, monkeypatch, header):
    for name in ("_merged", "_catalogue"):
        monkeypatch.setattr(languages, name, cache(getattr(languages, name).__wrapped__))
    (tmp_path / "locale").mkdir()
    entries = b'msgid ""\nmsgstr "%s\\n"\n\nmsgid "Comet"\nmsgstr "Komeet"\n' % header
    (tmp_path / "locale/nl.po").write_bytes(entries)
    install(SOUND)
    words = languages.translations("nl", "comets")
    assert (words.gettext("Comet"), words.gettext("Mistake") == "Mistake") == ("Comet", False)
    (line,) = caplog.messages
    assert line.startswith("The catalogue of the game comets cannot be loaded.")


def test_newer_rules_name_the_package_to_upgrade(install):
    install(SOUND)
    for game, package in (("comets", "comets"), ("21moon", "Spacetable")):
        with pytest.raises(spacetable.BadSetup, match=f"needs a newer {package}"):
            registry.start(replace(spacetable.new_game(game).setup, rules=99))
