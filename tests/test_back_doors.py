"""The ways round the layers that `lint-imports` cannot see."""

import re
from pathlib import Path

from spacetable.core import registry

SOURCE = Path(__file__).parents[1] / "src/spacetable"
PRIVATE = r"_[A-Za-z]\w*"


def modules():
    for path in SOURCE.rglob("*.py"):
        yield path.relative_to(SOURCE), path.read_text(encoding="utf-8")


def private_names_taken(text):
    """Those that a module imports from ours, or reaches through a dot without having made them."""
    imports = " ".join(re.findall(r"from spacetable\S* import (\([^)]*\)|.*)", text))
    reached = set(re.findall(rf"\.(?<!self\.)(?<!os\.)({PRIVATE})", text))
    foreign = {name for name in reached if not re.search(rf"def {name}\(|self\.{name}(: .*)? = ", text)}
    return foreign | set(re.findall(rf"\b{PRIVATE}", imports))


def test_private_names_are_found_however_they_are_taken():
    text = "from spacetable.a import (\n  N_,\n  _one,\n)\nb._two(self._three, b._own)\ndef _own(): ..."
    assert private_names_taken(text) == {"_one", "_two"}


def test_no_module_takes_anothers_private_name():
    assert [(path, taken) for path, text in modules() if (taken := private_names_taken(text))] == []


def test_only_a_state_that_shows_itself_imports_our_code_by_name():
    """Compiled code cannot import the drawing in any other way."""
    importers = {
        path.parts[-2:] for path, text in modules() if re.search(r'import_module\(f?"spacetable', text)
    }
    assert importers == {("rules", "state.py")}


def test_no_code_outside_games_holds_a_games_name():
    """The examples in docstrings may."""
    shipped = [name for name, game in registry.games().items() if game.__module__.startswith("spacetable.")]
    folders = [file.parent.name for file in SOURCE.glob("games/*/game.py")]
    named = re.compile(f'^(?! *>>> ).*"({"|".join(shipped + folders)})"', re.MULTILINE)
    assert [path for path, text in modules() if path.parts[0] != "games" and named.search(text)] == []
