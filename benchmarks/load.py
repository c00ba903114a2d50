"""Put one real server under load on loopback, and print each figure against its target.

    python benchmarks/load.py [--pages 15] [--db URL]

docs/load.md gives the method. The exit status is 1 if a target is missed.
"""

import argparse
import platform
import sys
import tempfile
from pathlib import Path

from loads import disk, idle, play
from loads.plan import Phase
from speeds.report import Report

from spacetable import BadInput
from spacetable.core import chance


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("--tables", type=count, default=500, help="tables in play, with three sockets each (default: 500)")
    add("--rate", type=count, default=100, help="moves a second (default: 100)")
    add("--seconds", type=count, default=60, help="how long moves arrive (default: 60)")
    add("--pages", type=count, metavar="RATE", help="then half as long at RATE, every seat fetching its page")
    add("--idle", type=count, default=15, metavar="SECONDS", help="each idle watch (default: 15)")
    add("--no-idle", action="store_true", help="leave out the comparison with ten times as many tables")
    add("--db", metavar="URL", help="an empty database, which is left full (default: a temporary SQLite)")
    arguments = parser.parse_args()
    phases = [Phase(arguments.rate, arguments.seconds, pages=False)]
    if arguments.pages:
        phases.append(Phase(arguments.pages, arguments.seconds / 2, pages=True))
    report = Report()
    with tempfile.TemporaryDirectory() as folder:
        db = arguments.db or f"sqlite:///{Path(folder, 'games.db')}"
        try:
            kind = disk.check_empty(db)
            engine = "interpreted" if chance.__file__.endswith(".py") else "compiled"
            print(f"The {engine} engine on Python {platform.python_version()}, {platform.machine()}, {kind}")
            play.measure(report, db, arguments.tables, phases)
            if not arguments.no_idle:
                idle.measure(report, db, arguments.tables, arguments.idle)
        except BadInput as error:
            parser.error(str(error))
    return report.finish()


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


if __name__ == "__main__":
    sys.exit(main())
