"""What stored tables cost while nobody plays."""

import statistics
import time
from dataclasses import dataclass

from speeds.report import Report

from loads import disk
from loads.process import serving
from loads.scripts import script_for
from spacetable.tables import Host

FACTOR = 10
STARTS = 3
SECONDS_TO_SETTLE = 2
# The targets are all 1. These allow for noise.
MOST_CPU, MOST_MEMORY, MOST_START = 1.5, 1.05, 1.25


@dataclass(frozen=True, slots=True)
class Idle:
    cpu_milliseconds: float
    megabytes: float
    start_seconds: float


def measure(report: Report, db: str, tables: int, seconds: int) -> None:
    few, before = _watch(db, seconds), disk.size(db)
    added = range(tables, tables * FACTOR)
    with Host(db) as host:
        for number in added:
            script_for(number).store(host, 0)
    grown = disk.size(db) - before
    many = _watch(db, seconds)
    report.heading(f"Idle, with {tables:,} stored tables and then {tables * FACTOR:,}")
    _compare(report, "CPU in a second", few.cpu_milliseconds, many.cpu_milliseconds, "ms", MOST_CPU)
    _compare(report, "Memory", few.megabytes, many.megabytes, "MB", MOST_MEMORY)
    _compare(report, "Start-up", few.start_seconds, many.start_seconds, "s", MOST_START)
    report.row("Disk, for each table before its moves", f"{grown / len(added):,.0f} bytes")


def _watch(db: str, seconds: int) -> Idle:
    starts = []
    for _ in range(STARTS - 1):
        with serving(db) as server:
            starts.append(server.start_seconds)
    with serving(db) as server:
        starts.append(server.start_seconds)
        time.sleep(SECONDS_TO_SETTLE)
        cpu = server.cpu_seconds()
        time.sleep(seconds)
        return Idle(
            (server.cpu_seconds() - cpu) / seconds * 1000, server.megabytes(), statistics.median(starts)
        )


def _compare(report: Report, name: str, few: float, many: float, unit: str, most: float) -> None:
    ratio = f": {many / few:.2f}x" if few else ""
    report.judged(
        name, f"{few:.3g} {unit}, then {many:.3g} {unit}{ratio}", f"at most {most}x", many <= most * few
    )
