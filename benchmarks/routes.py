"""Time the route search on the reference games.

    python benchmarks/routes.py FOLDER

FOLDER has 18xx.games records and `hardest-routes.json`. Run it with the compiled wheel installed.
Times are CPU time, the least of a few tries. The exit status is 1 if a target is missed.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from spacetable.games.moon21.rules import operating_round, route_search, routes
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.state import as_moon
from spacetable.games.moon21.site import reader

MEDIAN_TARGET_MS = 2
HARDEST_TARGET_MS = 250
# No recorded game gives a corporation this much, so these are put on the games' fullest boards.
HEAVY_FLEETS = [((6, 6), (10, 10)), ((6, 10), (6, 10)), ((10, 10), (10, 10))]


@dataclass(frozen=True)
class Timing:
    milliseconds: float
    revenue: int
    proven: bool

    def __str__(self) -> str:
        return f"{self.milliseconds:9.2f} ms  {self.revenue:5}  {'proven' if self.proven else 'NOT PROVEN'}"


def timed(position: Position, tries: int) -> Timing:
    corporation = position.acting()
    least = float("inf")
    for _ in range(tries):
        began = time.process_time()
        best = route_search.best_runs(position, corporation)
        least = min(least, time.process_time() - began)
    return Timing(least * 1000, routes.takings(position, corporation, best.total.routes).total, best.proven)


def run_positions(record: Path) -> Iterator[Position]:
    game = reader.Reader(json.loads(record.read_bytes()))
    for _ in game.play():
        if operating_round.wants_run(game.position):
            yield game.position.copy()


def position_after(record: Path, action: int) -> Position:
    return as_moon(reader.read(json.loads(record.read_bytes()), action)).position


def summary(timings: list[Timing]) -> str:
    times = sorted(timing.milliseconds for timing in timings)
    return (
        f"{sum(timing.proven for timing in timings)} of {len(times)} proven; "
        f"median {statistics.median(times):.3f} ms, mean {statistics.mean(times):.3f} ms, "
        f"99th percentile {times[len(times) * 99 // 100]:.2f} ms, slowest {times[-1]:.2f} ms"
    )


def time_every_run(games: list[list[Position]], tries: int) -> bool:
    timings = [timed(position, tries) for positions in games for position in positions]
    print(f"Every run position of {len(games)} games (target: median under {MEDIAN_TARGET_MS} ms)")
    print(f"  {summary(timings)}")
    median = statistics.median(timing.milliseconds for timing in timings)
    return median < MEDIAN_TARGET_MS and all(timing.proven for timing in timings)


def time_hardest(folder: Path, tries: int) -> bool:
    met = True
    print(f"The hardest positions (target: each under {HARDEST_TARGET_MS} ms)")
    for entry in json.loads((folder / "hardest-routes.json").read_bytes()):
        timing = timed(position_after(folder / entry["file"], entry["at"]), tries)
        right = timing.revenue == entry["best_revenue"]
        print(f"  {entry['file']} at {entry['at']:<5}{timing}{'' if right else '  WRONG'}")
        met &= right and timing.proven and timing.milliseconds < HARDEST_TARGET_MS
    return met


def time_heavy_fleets(games: list[list[Position]]) -> None:
    print("Four large transports at the last three run positions of each game (no target)")
    late = [position for positions in games for position in positions[-3:]]
    for home, port in HEAVY_FLEETS:
        for position in late:
            position.acting().at_home, position.acting().at_port = home, port
        print(f"  LB {home}, SP {port}: {summary([timed(position, 1) for position in late])}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tries", type=int, default=3, help="searches of each position (default 3)")
    parser.add_argument("--heavy", action="store_true", help="also run four large transports")
    arguments = parser.parse_args()
    if not (arguments.folder / "hardest-routes.json").is_file():
        parser.error(f"{arguments.folder} has no hardest-routes.json")
    if arguments.tries < 1:
        parser.error("--tries must be at least 1")
    if route_search.__file__.endswith(".py"):
        print("The engine is running INTERPRETED. The targets are for the compiled wheel.")
    else:
        print("The engine is compiled.")
    records = [path for path in sorted(arguments.folder.glob("*.json")) if path.name != "hardest-routes.json"]
    games = [list(run_positions(record)) for record in records]
    usual = time_every_run(games, arguments.tries)
    hardest = time_hardest(arguments.folder, arguments.tries)
    if arguments.heavy:
        time_heavy_fleets(games)
    print("Targets met." if usual and hardest else "A target was MISSED.")
    return 0 if usual and hardest else 1


if __name__ == "__main__":
    sys.exit(main())
