"""Measure what a new process pays for `import spacetable`, and for its first game.

    python benchmarks/imports.py [--runs 15]

Times are medians of CPU time, with bytecode cached as after an install. `import numpy` is timed in
the same run as a yardstick. The exit status is 1 if the import takes 100 ms or more.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile

from spacetable.core import registry

ALLOWED_MS = 100
IMPORT = "import spacetable"
YARDSTICK = "import numpy"
TIMED = """\
import time
{before}
began = time.process_time()
{statement}
print(1000 * (time.process_time() - began))
"""


def milliseconds(statement: str, before: str, cache: str) -> float:
    settings = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    settings.update(PYTHONPYCACHEPREFIX=cache, OPENBLAS_NUM_THREADS="1")  # idle threads would count
    program = TIMED.format(before=before, statement=statement)
    return float(subprocess.check_output([sys.executable, "-c", program], env=settings))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    if runs < 1:
        parser.error("Make at least one run.")
    steps = {
        YARDSTICK: "",
        IMPORT: "",
        **{f"spacetable.new_game({game!r})": IMPORT for game in registry.games()},
    }
    with tempfile.TemporaryDirectory() as cache:
        rounds = [[milliseconds(*step, cache) for step in steps.items()] for _ in range(1 + runs)]
    medians = dict(zip(steps, map(statistics.median, zip(*rounds[1:], strict=True)), strict=True))
    for statement, median in medians.items():
        print(f"{statement:40}{median:5.0f} ms  {median / medians[YARDSTICK]:.2f} of NumPy's import")
    return int(medians[IMPORT] >= ALLOWED_MS)


if __name__ == "__main__":
    sys.exit(main())
