"""An extra that is not installed, and a game that does not number its actions."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

PLAIN_GAME = """
from spacetable.core import registry

class Plain:
    name, title = "plain", "Plain"
    def __getattr__(self, name):
        if name == "encoding":
            raise AttributeError(name)
        return getattr(real, name)

real = registry.find_game("21moon")
registry.games = lambda games={**registry.games(), "plain": Plain()}: games
"""


def run(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("adapter", "module", "extra"), [("pettingzoo", "gymnasium", "rl"), ("openspiel", "pyspiel", "openspiel")]
)
def test_a_missing_extra_is_named(adapter, module, extra):
    done = run(f"import sys; sys.modules[{module!r}] = None; import spacetable.adapters.{adapter}")
    assert done.stderr.count("Traceback") == 1
    assert done.stderr.endswith(f'Install it with: pip install "spacetable[{extra}]"\n')


def test_a_game_with_no_encoding_is_refused_by_one_adapter_and_left_out_by_the_other():
    done = run(
        PLAIN_GAME
        + "import pyspiel, spacetable.adapters.openspiel, spacetable.adapters.pettingzoo as zoo\n"
        + "print(*pyspiel.registered_names())\n"
        + "zoo.env('plain')"
    )
    assert "spacetable_21moon" in done.stdout
    assert "spacetable_plain" not in done.stdout
    assert done.stderr.endswith("Plain does not number its actions, so no adapter can offer it.\n")
