"""The speed benchmark's refusal. Its figures are not tested."""

import subprocess
import sys
from pathlib import Path

import pytest

from spacetable.core import chance

SCRIPT = Path(__file__).parents[2] / "benchmarks/speed.py"


@pytest.mark.skipif(not chance.__file__.endswith(".py"), reason="the engine is compiled")
def test_it_will_not_measure_the_interpreted_engine():
    done = subprocess.run([sys.executable, SCRIPT], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (2, "")
    assert "the engine is interpreted" in done.stderr
