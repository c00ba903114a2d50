"""The bounds on the workshop's work."""

import asyncio
import os
import time
from contextlib import closing
from functools import partial

import pytest

from spacetable.core.errors import BadInput
from spacetable.tables import TooFast
from spacetable.tables.allowances import Allowance
from spacetable.tables.workshop import Bench, Jobs, bench, bounds, jobs
from spacetable.tables.workshop.jobs import Kind, NoSuchJob, Product

PATIENCE = 60  # only so that a broken test ends
ONE = Kind("test", at_once=1, seconds=PATIENCE, niceness=7)


def until_told(progress):
    progress.share = 0.5
    while not progress.must_wrap_up:
        time.sleep(0.01)
    return Product(b"", (os.getpid(), os.nice(0)))


def deaf(progress):
    time.sleep(PATIENCE)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_an_allowance_is_one_addresss_and_comes_back(monkeypatch):
    allowance, now = Allowance(10, window=60), time.monotonic()
    allowance.spend("a", 6)
    bounds.check_share(allowance, "a")
    allowance.spend("a", 6)
    bounds.check_share(allowance, "b")
    with pytest.raises(TooFast):
        bounds.check_share(allowance, "a")
    monkeypatch.setattr(time, "monotonic", lambda: now + 70)
    bounds.check_share(allowance, "a")


@pytest.mark.slow
def test_a_job_runs_humbly_elsewhere_takes_its_place_and_wraps_up():
    with closing(Jobs(seconds=1000)) as running:
        job = running.find(id := running.start("a", ONE, until_told))
        for address, refusal in (("a", "already started"), ("b", "busy")):
            with pytest.raises(TooFast, match=refusal):
                running.start(address, ONE, until_told)
        wait_until(lambda: job.progress.share == 0.5)
        job.progress.must_wrap_up = True
        wait_until(lambda: job.outcome)
        process, niceness = running.collect(id).notes
        assert process != os.getpid()
        assert niceness == min(19, os.nice(0) + ONE.niceness)
        with pytest.raises(NoSuchJob):
            running.collect(id)


@pytest.mark.slow
def test_a_job_out_of_time_wraps_up_or_is_ended():
    with closing(Jobs()) as running:
        job = running.find(running.start("a", Kind("test", 1, 0, 0), until_told))
        wait_until(lambda: job.outcome)
        assert isinstance(job.outcome, Product)
        id = running.start("a", Kind("test", 1, -jobs.WRAP_UP_SECONDS, 0), deaf)
        wait_until(lambda: running.find(id).outcome)
        with pytest.raises(BadInput, match="limits"):
            running.collect(id)


@pytest.mark.slow
def test_the_bench_refuses_a_crowd_and_gives_up_what_is_too_large_or_long(monkeypatch):
    monkeypatch.setattr(bench, "MOST_WAITING_AN_ADDRESS", 1)

    async def ask(at):
        hog = partial(bytearray, bounds.MOST_MEMORY)
        large, crowded = await asyncio.gather(at.do("a", hog), at.do("a", hog), return_exceptions=True)
        assert (str(large), str(crowded)) == (bounds.FAILED, bounds.BUSY)
        monkeypatch.setattr(bench, "LONGEST_SECONDS", 0.1)
        with pytest.raises(BadInput, match="limits"):
            await at.do("a", partial(time.sleep, PATIENCE))

    with closing(Bench()) as at:
        asyncio.run(ask(at))
