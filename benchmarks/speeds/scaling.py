"""Ten times as many games: ten times as long, and no more memory."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from speeds.games import PLAYERS
from speeds.report import Report

# The games of the short run, in a library loop and in the arena: some tenths of a second of each.
FEW = {"star-architect": (400, 60), "mars-dice": (25, 6), "21moon": (150, 45)}
# What noise may add to ten times the time, and to the same memory.
MOST_TIME = 12
MOST_MEMORY = 1.05

LOOP = "import sys; from speeds.games import play_at_random; play_at_random(sys.argv[1], int(sys.argv[2]))"
# A child's peak starts from its parent's size, so the parent must be a small process and not this one.
WATCH = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


class Used(NamedTuple):
    """CPU seconds, workers included, and the most bytes that any one of the processes held."""

    seconds: float
    peak: int


def measure(report: Report) -> None:
    report.heading("Ten times as many random games: CPU time without start-up, and peak memory")
    if sys.platform == "win32":
        report.skipped("Windows does not report what a child process used.")
        return
    for game, (in_loop, in_arena) in FEW.items():
        _compare(report, f"{game}, library", partial(_loop, game), in_loop)
        _compare(report, f"{game}, arena", partial(_arena, game), in_arena)


def _loop(game: str, count: int) -> list[str]:
    path = f"import sys; sys.path.insert(0, {str(Path(__file__).resolve().parents[1])!r})"
    return [sys.executable, "-c", f"{path}; {LOOP}", game, str(count)]


def _arena(game: str, count: int) -> list[str]:
    options = ["--bots", ",".join(["random"] * PLAYERS), "--games", str(count), "--jobs", "1", "--json"]
    return [sys.executable, "-m", "spacetable", "arena", game, *options]


def _compare(report: Report, name: str, command: Callable[[int], list[str]], few: int) -> None:
    """The short runs are noisy, so they are made on both sides of the long one, and averaged."""
    bare, before, many, after, bare_again = [
        _used(command(count)) for count in (1, few + 1, few * 10 + 1, few + 1, 1)
    ]
    start_up = min(bare.seconds, bare_again.seconds)
    longer = (many.seconds - start_up) / ((before.seconds + after.seconds) / 2 - start_up)
    small, large = before.peak / 1e6, many.peak / 1e6
    report.judged(
        f"{name}, {few} to {few * 10:,}",
        f"{longer:.1f}x as long; {small:.1f} MB, then {large:.1f} MB",
        f"{MOST_TIME}x, +{MOST_MEMORY - 1:.0%}",
        longer <= MOST_TIME and large <= small * MOST_MEMORY,
    )


def _used(command: list[str]) -> Used:
    done = subprocess.run([sys.executable, "-c", WATCH, *command], capture_output=True, text=True, check=True)
    seconds, peak = done.stdout.split()
    return Used(float(seconds), int(peak))
