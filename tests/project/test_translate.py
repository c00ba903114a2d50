"""The translators' tool, and that its checks can fail."""

import pytest
from babel.messages.catalog import Catalog
from typer.testing import CliRunner

from spacetable.core import languages
from translate import catalogues, checks, extraction
from translate.__main__ import app

CARDS = ("A card", "{count} cards")


def faults(english, translation, language="ru", **more):
    template, catalogue = Catalog(), Catalog(language)
    template.add(english)
    catalogue.add(english, translation, **more)
    return [problem for _, problem in checks.problems(template, catalogue)]


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{a} pays {b}", "{b}: {a}", None),
        ("Pass", "", "missing"),
        ("{name} wins", "{naam} x", "lacks {name}"),
        ("Pass", "x {", "has {, which the English has not"),
        ("%(name)s wins", "%(name) x", "lacks %(name)s"),
        ("Buy 20%%", "x 20%", "lacks %%"),
        ("Half", "50%", "has %, which the English has not"),
        ("<b>Now</b>", "<b>x", "lacks </b>"),
        ("Pass", '"x"', 'has ", which the English has not'),
        (CARDS, ("{count} x", "{count} y", "{count} z"), None),
        (CARDS, ("{count} x", "{count} y"), "needs 3 plural forms"),
        (CARDS, ("{count} x", "", "{count} z"), "needs 3 plural forms"),
        (CARDS, ("x", "{count} y", "{count} z"), "lacks {count}"),  # the first form also serves 21
    ],
)
def test_a_translation_keeps_the_placeholders_and_has_every_form(english, translation, fault):
    assert faults(english, translation) == ([fault] if fault else [])


def test_a_form_for_one_alone_may_leave_the_number_out():
    assert faults(CARDS, ("Een kaart", "{count} kaarten"), "nl") == []


def test_fuzzy_stale_and_absent_entries_are_faults():
    assert faults("Pass", "x", flags=["fuzzy"]) == ["marked fuzzy"]
    template, catalogue = Catalog(), Catalog("nl")
    template.add("Pass", context="verb")
    catalogue.add("Pass", "Pas")
    assert [problem for _, problem in checks.problems(template, catalogue)] == [
        "missing",
        "no longer in the source",
    ]


def test_a_language_is_started_checked_and_updated(tmp_path, monkeypatch):
    def run(*arguments):
        result = CliRunner().invoke(app, arguments)
        return result.exit_code, result.output

    template, path = Catalog(), tmp_path / "de.po"
    template.add("Pass", locations=[("menu.html", 7)])
    monkeypatch.setattr(extraction, "ROOT", tmp_path)
    monkeypatch.setattr(extraction, "folders", lambda: {"shared": tmp_path})
    monkeypatch.setattr(extraction, "templates", lambda: {"shared": template})
    monkeypatch.setattr(
        languages, "available", lambda: ("en", *(each.stem for each in tmp_path.glob("*.po")))
    )
    assert run("start", "../x")[0] == run("start", "en")[0] == run("update", "de")[0] == 2
    assert run("start", "de") == (0, "de.po: 1 of 1 to do\n")
    assert run("check") == (1, "de shared: menu.html:7: missing: Pass\n")

    done = path.read_text().replace('"Pass"\nmsgstr ""', '"Pass"\nmsgstr "Passen"')
    path.write_text(done + '\nmsgid "Gone"\nmsgstr "Weg"\n')
    assert run("check") == (1, "de shared: no longer in the source: Gone\n")
    assert run("update")[0] == run("check")[0] == 0
    assert path.read_text() == done

    template.add(CARDS)
    run("update", "de")
    assert catalogues.read(path)[CARDS[0]].string == ("", "")
