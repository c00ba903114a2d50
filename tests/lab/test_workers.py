import itertools
import multiprocessing
import os

import pytest
from arena_bots import die_once

from spacetable import BadInput
from spacetable.lab.errors import JobLost
from spacetable.lab.pools import TRIES
from spacetable.lab.process import usable_cores
from spacetable.lab.workers import workers


@pytest.fixture(scope="module")
def pool():
    with workers(2) as pool:
        yield pool


def test_each_result_comes_with_its_index(pool):
    assert dict(pool.results(abs, range(0, -50, -1))) == {number: number for number in range(50)}


def test_arguments_are_read_only_as_they_are_needed(pool):
    endless = itertools.count()
    assert len(list(itertools.islice(pool.results(abs, endless), 20))) == 20
    assert next(endless) <= 20 + 2 * pool.count


def test_what_a_job_raises_is_raised_here_and_the_pool_goes_on(pool):
    with pytest.raises(ValueError, match="many"):
        list(pool.results(int, ["many"]))
    assert list(pool.results(int, ["7"])) == [(0, 7)]


def test_only_the_workers_are_held_to_one_blas_thread(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    with workers(1) as pool:
        assert list(pool.results(os.getenv, ["OPENBLAS_NUM_THREADS"])) == [(0, "1")]
    assert os.environ["OPENBLAS_NUM_THREADS"] == "8"


def test_all_cores_are_used_unless_told_otherwise():
    with workers() as pool:
        assert pool.count == usable_cores()


def test_leaving_the_block_ends_the_workers():
    before = set(multiprocessing.active_children())
    with workers(1) as pool:
        list(pool.results(abs, [1]))
        assert set(multiprocessing.active_children()) - before
    assert not set(multiprocessing.active_children()) - before


def test_a_job_whose_worker_dies_runs_again(pool, tmp_path):
    (tmp_path / "fuse").touch()
    assert dict(pool.results(die_once, [tmp_path] * 3)) == dict.fromkeys(range(3), "survived")
    assert not list(tmp_path.iterdir())


def test_a_job_that_always_kills_its_worker_is_given_up(pool, tmp_path):
    for fuse in range(TRIES + 1):
        (tmp_path / str(fuse)).touch()
    with pytest.raises(JobLost, match="every try of job 0: its process ended with status 9"):
        list(pool.results(die_once, [tmp_path]))
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("jobs", [0, -1, 10**9])
def test_an_impossible_number_of_jobs_is_refused(jobs):
    with pytest.raises(BadInput, match="number of jobs"), workers(jobs):
        pass
