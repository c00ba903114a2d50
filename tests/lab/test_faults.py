"""Real processes, on the loopback address only: Ctrl-C, kills and a Dask cluster."""

import itertools
import json
import operator
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import arena_bots
import pytest
from servers import PATIENCE, SPACETABLE

from spacetable import BadInput
from spacetable.lab.workers import workers as lab_workers

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="needs process groups")]
psutil = pytest.importorskip("psutil")
pytest.importorskip("distributed")

TESTS = Path(__file__).parents[1]
DASK = [sys.executable, "-m", "dask"]
MATCH = ["arena", "star-architect", "--bots", "arena_bots:fragile,random", "--effort", 1, "--json"]


@contextmanager
def started(*command, output=subprocess.PIPE, **environment):
    with subprocess.Popen(
        list(map(str, command)),
        cwd=TESTS,
        env={**os.environ, **environment},
        stdout=output,
        stderr=output,
        text=True,
        start_new_session=True,
        # A shell starts its background jobs deaf to Ctrl-C, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def finished(process):
    out, err = process.communicate(timeout=2 * PATIENCE)
    return process.returncode, out, err


def played(folder, *flags, **environment):
    with started(*SPACETABLE, *MATCH, "--games", 8, "--records", folder, *flags, **environment) as process:
        return *finished(process), {path.name: path.read_bytes() for path in folder.iterdir()}


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def dask(folder, *arguments, **environment):
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    quiet = {"output": subprocess.DEVNULL, "DASK_TEMPORARY_DIRECTORY": str(folder)}
    return started(*DASK, *arguments, *local, **quiet, **environment)


@contextmanager
def cluster(folder, workers, **environment):
    """Gives the scheduler's address and its process."""
    card = folder / "scheduler.json"
    with ExitStack() as stack:
        scheduler = stack.enter_context(dask(folder, "scheduler", "--port", 0, "--scheduler-file", card))
        until(lambda: card.exists() and card.read_text().endswith("}"))
        address = json.loads(card.read_text())["address"]
        if workers:
            sizes = ["--nworkers", workers, "--nthreads", 1]
            stack.enter_context(dask(folder, "worker", address, *sizes, **environment))
            with sys.modules["distributed"].Client(address) as client:
                client.wait_for_workers(workers, PATIENCE)
        yield address, scheduler


@pytest.fixture(scope="module")
def standing_cluster(tmp_path_factory):
    with cluster(tmp_path_factory.mktemp("cluster"), 1) as found:
        yield found


def late_worker(folder, address, **environment):
    return dask(folder, "worker", address, "--nthreads", 1, "--no-nanny", **environment)


def keep_busy(pool):
    """With jobs so short that no second passes without a result."""
    deadline = time.monotonic() + PATIENCE
    for _ in pool.results(time.sleep, itertools.repeat(0.1)):
        assert time.monotonic() < deadline
        yield


@contextmanager
def long_match(folder, *flags):
    """A match that is under way."""
    with started(*SPACETABLE, *MATCH, "--games", 5000, "--records", folder, *flags) as process:
        until((folder / "game-0002.json").exists)
        until((folder / "game-0003.json").exists)
        yield process


def check_ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)
    status, out, err = finished(process)
    games = json.loads(out)["games"]
    assert (status, err) == (130, f"Stopped after {games:,} of 5,000 games.\n")
    assert 0 < games < 5000


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    status, _, err, records = result = played(tmp_path_factory.mktemp("records"), "--jobs", 1)
    assert (status, err, len(records)) == (0, "", 8)
    return result


@pytest.fixture
def fuses(tmp_path):
    """Two deaths of a worker, in the middle of a game."""
    (folder := tmp_path / "fuses").mkdir()
    for name in "ab":
        (folder / name).touch()
    yield str(folder)
    assert not list(folder.iterdir())


def test_workers_that_die_change_nothing(undisturbed, fuses, tmp_path):
    assert played(tmp_path / "records", "--jobs", 2, FUSES=fuses) == undisturbed


def test_a_cluster_whose_workers_die_gives_the_same_games(undisturbed, fuses, tmp_path):
    with cluster(tmp_path, 2, FUSES=fuses) as (address, _):
        assert played(tmp_path / "records", "--cluster", address) == undisturbed


def test_ctrl_c_reports_the_games_so_far(tmp_path):
    with long_match(tmp_path, "--jobs", 2) as process:
        check_ctrl_c(process)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_busy_worker_ends_with_its_parent(tmp_path, ending):
    script = """
import pathlib, sys, arena_bots
from spacetable.lab.workers import workers
with workers(1) as pool:
    list(pool.results(arena_bots.hang, [pathlib.Path(sys.argv[1])]))
"""
    note = tmp_path / "pid"
    with started(sys.executable, "-c", script, note) as parent:
        until(note.exists)
        worker = int(note.read_text())
        assert not is_gone(worker)
        parent.send_signal(ending)
        until(lambda: is_gone(worker))


def test_troubles_on_a_cluster_each_get_one_line(tmp_path):
    with cluster(tmp_path, 1) as (address, scheduler):
        with long_match(tmp_path / "stopped", "--cluster", address) as process:
            check_ctrl_c(process)
        for bot, message in [("Cheat", "illegal move “win”"), ("Die", "died at every try")]:
            bots = ["--bots", f"easy,arena_bots:{bot}"]
            with started(*SPACETABLE, *MATCH, "--games", 1, *bots, "--cluster", address) as process:
                status, out, err = finished(process)
            assert (status, out, err.count("\n")) == (2, "", 1) and message in err
        with sys.modules["distributed"].Client(address) as client:
            client.wait_for_workers(1, PATIENCE)
        with long_match(tmp_path / "lost", "--cluster", address) as process:
            scheduler.kill()
            assert finished(process) == (2, "", f"The connection to the cluster at “{address}” was lost.\n")


def test_a_worker_that_joins_a_busy_cluster_is_given_work(standing_cluster, tmp_path):
    address, _ = standing_cluster
    with lab_workers(cluster=address) as pool, late_worker(tmp_path, address):
        assert any(pool.count == 2 for _ in keep_busy(pool))


def test_a_worker_that_joins_with_another_version_is_named(standing_cluster, tmp_path):
    (tmp_path / "spacetable-0.0.dist-info").mkdir()
    (tmp_path / "spacetable-0.0.dist-info/METADATA").write_text("Name: spacetable\nVersion: 0.0\n")
    address, _ = standing_cluster
    path = os.pathsep.join([str(tmp_path), *sys.path])
    with (
        lab_workers(4, address) as pool,
        late_worker(tmp_path, address, PYTHONPATH=path),
        pytest.raises(BadInput, match="on every machine of the cluster"),
    ):
        list(keep_busy(pool))


def test_a_result_that_cannot_travel_is_an_error_and_no_endless_wait(standing_cluster):
    with lab_workers(cluster=standing_cluster[0]) as pool:
        with pytest.raises(TypeError, match="pickle"):
            list(pool.results(operator.call, [threading.Lock]))
        with pytest.raises(ZeroDivisionError):
            list(pool.results(operator.call, [arena_bots.Unreadable]))
        assert list(pool.results(lambda number: -number, [1])) == [(0, -1)]


def test_a_frozen_scheduler_is_given_up(standing_cluster, monkeypatch):
    address, scheduler = standing_cluster
    try:
        with pytest.raises(BadInput, match="was lost"), lab_workers(cluster=address) as pool:
            monkeypatch.setattr("spacetable.lab.cluster.SILENCE_SECONDS", 0.5, raising=False)
            scheduler.send_signal(signal.SIGSTOP)
            list(pool.results(abs, [1]))
    finally:
        scheduler.send_signal(signal.SIGCONT)


def test_a_cluster_with_no_workers(tmp_path):
    with (
        cluster(tmp_path, 0) as (address, _),
        started(*SPACETABLE, *MATCH, "--games", 2, "--cluster", address) as process,
    ):
        assert finished(process) == (2, "", f"The cluster at “{address}” has no workers.\n")


@pytest.mark.parametrize("scheme", ["tcp", "tls", "pigeon"])
def test_an_unreachable_cluster(scheme):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"{scheme}://127.0.0.1:{deaf.getsockname()[1]}"
        with started(*SPACETABLE, *MATCH, "--games", 2, "--cluster", address) as process:
            status, out, err = finished(process)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"Cannot reach a Dask scheduler at “{address}”")


def test_training_and_searching_give_the_same_on_one_worker_and_on_a_cluster(tmp_path):
    def outputs(*flags):
        name = "weights.npz"
        (tmp_path / name).unlink(missing_ok=True)
        train = ["train", "star-architect", "--rounds", 2, "--games", 6, "-o", tmp_path / name]
        match = ["arena", "mars-dice", "--bots", "strong,normal", "--games", 2, "--effort", 12, "--json"]
        with (
            started(*SPACETABLE, *train, *flags) as training,
            started(*SPACETABLE, *match, *flags) as playing,
        ):
            return finished(training), finished(playing), (tmp_path / name).read_bytes()

    alone = outputs("--jobs", 1)
    assert [status for status, _, _ in alone[:2]] == [0, 0]
    with cluster(tmp_path, 2) as (address, _):
        assert outputs("--cluster", address) == alone
