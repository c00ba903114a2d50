"""Every message can be translated: Babel finds its template."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src"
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
    places = {**dict.fromkeys(["N_", "_", "gettext", "ngettext", *error_classes()], 0), "Refusal": 1}
    return [
        (f"{path.relative_to(ROOT)}:{call.lineno}", call.args[places[name]])
        for path, call in nodes(ast.Call)
        if (name := name_of(call.func)) in places and len(call.args) > places[name]
    ]


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    template = tmp_path_factory.mktemp("locale") / "messages.pot"
    extract = ["-m", "babel.messages.frontend", "-q", "extract", "-F", "babel.cfg", "-o", template, "src"]
    subprocess.run([sys.executable, *extract], cwd=ROOT, check=True)
    with template.open("rb") as file:
        return read_po(file)


def test_every_template_is_extracted(messages, catalogue):
    written = [(place, text.value) for place, text in messages if isinstance(text, ast.Constant)]
    assert written
    assert [(place, text) for place, text in written if text not in catalogue] == []


def test_no_template_is_put_together_at_run_time(messages):
    """A name or a look-up may stand for a template that `N_` has marked elsewhere."""
    built = ast.JoinedStr | ast.BinOp | ast.IfExp | ast.BoolOp
    assert [
        place
        for place, text in messages
        if isinstance(text, built)
        or (isinstance(text, ast.Call) and name_of(text.func) in ("format", "join"))
    ] == []
