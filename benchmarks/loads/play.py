"""The server in play: every socket open, and moves arriving whether or not it keeps up."""

import asyncio
import gc
import math
import random
import time
from collections.abc import Sequence

from speeds.report import Report

from loads import disk
from loads.browser import Browser
from loads.plan import Arrival, Phase, Stocked, arrivals, stock
from loads.players import Party, Tally
from loads.process import Server, allow_many_sockets, serving

TARGET_SECONDS = 0.1
TARGET_MEGABYTES = 500
TABLES_JOINING_AT_ONCE = 10
SECONDS_BETWEEN_WEIGHINGS = 0.25


def measure(report: Report, db: str, tables: int, phases: Sequence[Phase]) -> None:
    chance = random.Random(0)
    plan = [(phase, arrivals(phase, tables, chance)) for phase in phases]
    planned = [arrival for _, each in plan for arrival in each]
    stocked = stock(db, tables, planned, chance)
    before = disk.size(db)
    allow_many_sockets()
    with serving(db) as server:
        asyncio.run(_Run(report, server, stocked).through(plan))
    report.row("Disk, for each move", f"{(disk.size(db) - before) / len(planned):,.0f} bytes")


class _Run:
    def __init__(self, report: Report, server: Server, stocked: Sequence[Stocked]) -> None:
        self._report = report
        self._server = server
        self._browser = Browser(server.port)
        self._parties = [Party(self._browser, table) for table in stocked]
        self._peak = 0.0

    async def through(self, plan: Sequence[tuple[Phase, Sequence[Arrival]]]) -> None:
        weighing = asyncio.create_task(self._weigh())
        await self._sit_down()
        gc.freeze()  # or the client's own collections would count as the server's delay
        for phase, planned in plan:
            await self._play(phase, planned)
        await self._leave()
        weighing.cancel()

    async def _sit_down(self) -> None:
        tally, door = Tally(), asyncio.Semaphore(TABLES_JOINING_AT_ONCE)

        async def admit(party: Party) -> None:
            async with door:
                with tally.noting_errors():
                    await party.sit_down()

        await self._browser.visit_front_page()
        empty, began = self._server.megabytes(), time.perf_counter()
        await asyncio.gather(*map(admit, self._parties))
        sockets = sum(len(party.players) for party in self._parties)
        self._report.heading(f"Opening {len(self._parties):,} tables and {sockets:,} sockets on a new server")
        self._report.row("Time", f"{time.perf_counter() - began:.1f} s")
        self._report.row("Memory", f"{empty:.0f} MB, then {self._server.megabytes():.0f} MB")
        self._errors(tally)

    async def _play(self, phase: Phase, planned: Sequence[Arrival]) -> None:
        tally, cpu, own_cpu = Tally(), self._server.cpu_seconds(), time.process_time()
        began = time.perf_counter()
        async with asyncio.TaskGroup() as moves:
            for arrival in planned:
                due = began + arrival.due
                await asyncio.sleep(due - time.perf_counter())
                moves.create_task(self._parties[arrival.table].move(due, tally, phase.pages))
        seconds = time.perf_counter() - began
        cpu, own_cpu = self._server.cpu_seconds() - cpu, time.process_time() - own_cpu
        report, pages = self._report, ", every seat fetching its page after each" if phase.pages else ""
        report.heading(f"{len(planned):,} moves at {phase.rate} a second{pages}: p50, p95, p99, worst")
        if phase.pages:
            report.row("Answer", _spread(tally.answers))
            report.row("Page", _spread(tally.pages))
        else:
            met = sum(delay <= TARGET_SECONDS for delay in tally.answers) >= 0.95 * len(planned)
            report.judged("Answer", _spread(tally.answers), f"95% within {TARGET_SECONDS * 1000:g} ms", met)
        report.row("Socket message", _spread(tally.messages))
        for name, used in ("Server", cpu), ("Client", own_cpu):
            report.row(
                f"{name} CPU", f"{used / len(planned) * 1000:.1f} ms a move, {used / seconds:.0%} of a core"
            )
        self._errors(tally)

    async def _leave(self) -> None:
        tally = Tally()
        self._peak = max(self._peak, self._server.megabytes())
        for party in self._parties:
            for player in party.players:
                with tally.noting_errors():
                    await player.leave()
        tally.errors.update(self._server.complaints())
        self._report.heading("The whole run")
        self._errors(tally, "Dropped sockets and logged lines")
        met = self._peak < TARGET_MEGABYTES
        self._report.judged("Peak memory", f"{self._peak:.0f} MB", f"under {TARGET_MEGABYTES} MB", met)

    async def _weigh(self) -> None:
        while True:
            self._peak = max(self._peak, self._server.megabytes())
            await asyncio.sleep(SECONDS_BETWEEN_WEIGHINGS)

    def _errors(self, tally: Tally, name: str = "Errors") -> None:
        self._report.judged(name, f"{tally.errors.total():,}", "none", not tally.errors)
        for error, count in tally.errors.most_common(5):
            self._report.row("", f"{count:,} × {error}")


def _spread(delays: Sequence[float]) -> str:
    if not delays:
        return "none arrived"
    ranked = sorted(delays)
    picked = (ranked[math.ceil(share * len(ranked)) - 1] for share in (0.5, 0.95, 0.99, 1))
    return ", ".join(f"{delay * 1000:.1f}" for delay in picked) + " ms"
