"""Measure whether the coach can be trusted, and print each figure against its target.

    python benchmarks/review.py [--game 21moon] [--only calibration]

docs/coach-method.md gives the method. The exit status is 1 if a target is missed.
"""

import argparse
import sys

from reviews import blunders, calibration
from speeds.report import Report

from spacetable.lab.workers import workers

PARTS = {"calibration": (calibration.measure, 240), "blunders": (blunders.measure, 48)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", nargs="+", choices=blunders.BLUNDERS, default=list(blunders.BLUNDERS))
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="run only these parts")
    parser.add_argument("--games", type=int, help="for each part (default: 240, and 48 for the blunders)")
    arguments = parser.parse_args()
    if arguments.games is not None and arguments.games < 1:
        parser.error("Play at least one game.")
    report = Report()
    with workers() as pool:
        for game in arguments.game:
            for measure, usual_count in map(PARTS.get, arguments.only):
                measure(report, pool, game, arguments.games or usual_count)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
