"""Babel finds every message, and every language has a sound translation of it."""

import ast
from pathlib import Path

import pytest
from babel.messages.frontend import parse_mapping_cfg
from babel.util import pathmatch

from spacetable.core import languages
from translate import catalogues, checks, extraction
from translate.catalogues import forms

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src" / "spacetable"
TREES = {path: ast.parse(path.read_bytes()) for path in sorted(SOURCE.rglob("*.py"))}


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def nodes(kind):
    return [(path, node) for path, tree in TREES.items() for node in ast.walk(tree) if isinstance(node, kind)]


def error_classes():
    bases = {node.name: set(map(name_of, node.bases)) for _, node in nodes(ast.ClassDef)}
    found = {"BadInput"}
    while more := {name for name in bases if bases[name] & found} - found:
        found |= more
    return found


@pytest.fixture(scope="module")
def messages():
    """Where each message is given, with the argument that is its template."""
    places = dict.fromkeys(["N_", "_", "gettext", "ngettext", "Phrase", *error_classes()], 0)
    places |= dict.fromkeys(["Refusal", "pgettext", "npgettext"], 1)
    return [
        (f"{path.relative_to(SOURCE).as_posix()}:{call.lineno}", call.args[places[name]])
        for path, call in nodes(ast.Call)
        if (name := name_of(call.func)) in places and len(call.args) > places[name]
    ]


def test_every_template_is_extracted(messages):
    with (ROOT / "babel.cfg").open() as file:
        left_out = [pattern for pattern, method in parse_mapping_cfg(file)[0] if method == "ignore"]
    extracted = {forms(each.id)[0] for template in extraction.templates().values() for each in template}
    written = [
        (place, text.value)
        for place, text in messages
        if isinstance(text, ast.Constant)
        and not any(pathmatch(each, place.split(":")[0]) for each in left_out)
    ]
    assert written
    assert [(place, text) for place, text in written if text not in extracted] == []


def test_no_template_is_put_together_at_run_time(messages):
    """A name or a look-up may stand for a template that `N_` has marked elsewhere."""
    built = ast.JoinedStr | ast.BinOp | ast.IfExp | ast.BoolOp
    assert [
        place
        for place, text in messages
        if isinstance(text, built)
        or (isinstance(text, ast.Call) and name_of(text.func) in ("format", "join"))
    ] == []


def test_a_game_has_its_own_messages_with_the_names_of_its_cards():
    templates = extraction.templates()
    assert templates["mars-dice"]["Cerberus Thermal"].auto_comments == ["Name (corporation)"]
    assert "Cerberus Thermal" not in templates["shared"]
    assert "Observatory" in templates["star-architect"]
    assert templates["shared"]["Kepler"].auto_comments == ["bots are named after astronomers."]


@pytest.mark.parametrize("domain", extraction.folders())
@pytest.mark.parametrize("language", sorted({"nl", "pt", "ru", *languages.available()} - {"en"}))
def test_everything_is_translated(language, domain):
    catalogue = catalogues.read(extraction.folders()[domain] / f"{language}.po")
    found = [checks.describe(*each) for each in checks.problems(extraction.templates()[domain], catalogue)]
    assert not found, f"{len(found)} to do. See `python -m translate check {language}`."
