"""Measure the compiled wheel beside its peers, and print each figure against its target.

    python benchmarks/speed.py --record real-full.json --site CHECKOUT

docs/speed.md gives the method. The exit status is 1 if a target is missed.
"""

import argparse
import platform
import sys
from pathlib import Path

from speeds import clones, decisions, loading, scaling, server, sizes
from speeds.report import Report

from spacetable import BadInput
from spacetable.core import chance

PARTS = ("decisions", "clones", "loading", "sizes", "server", "scaling")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--record", type=Path, help="a game of 21Moon from 18xx.games, to be loaded")
    parser.add_argument("--site", type=Path, help="a checkout of tobymao/18xx")
    parser.add_argument("--ruby", default="ruby", help="a Ruby with YJIT (default: ruby)")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="run only these parts")
    arguments = parser.parse_args()
    if chance.__file__.endswith(".py"):
        parser.error("the engine is interpreted. Install the compiled wheel, or put it on PYTHONPATH.")
    if arguments.record and not arguments.record.is_file():
        parser.error(f"there is no file {arguments.record}")
    report = Report()
    parts = {
        "decisions": decisions.measure,
        "clones": clones.measure,
        "loading": lambda report: loading.measure(report, arguments.record, arguments.site, arguments.ruby),
        "sizes": sizes.measure,
        "server": server.measure,
        "scaling": scaling.measure,
    }
    print(f"The compiled engine on Python {platform.python_version()}, {platform.machine()}")
    try:
        for name in arguments.only:
            parts[name](report)
    except BadInput as error:
        parser.error(str(error))
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
