"""A real server process: starting, stopping, real sockets, and being killed in the middle of 21Moon."""

import json
import os
import random
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from servers import PATIENCE, running_server
from tables.hosting import eventually
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from spacetable import BadInput
from spacetable.core import records
from spacetable.web.server import serve

PEOPLE = [{"name": "<script>"}, {"name": "=1+1"}, {"name": "Zoë 星"}]
BOTS = [{"bot": "random"}] * 2

needs_proc = pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="reads Linux's process list")


def client_of(server):
    return httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False)


def new_table(client, seats):
    """The table's path, and the headers for each seat."""
    created = client.post("/api/tables", json={"game": "21moon", "seats": seats}).json()
    headers = [{"Authorization": f"Bearer {seat['token']}"} for seat in created["seats"]]
    return f"/api/tables/{created['id']}", headers


def watch(server, path, **settings):
    return connect(f"ws://127.0.0.1:{server.port}{path}/live", proxy=None, **settings)


def processes_of(server):
    """The living processes in the server's session, which are it and those it started."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, _, session = path.read_text().rpartition(")")[2].split()[:4]
            if int(session) == server.process.pid and state != "Z":
                found.append(path.parent.name)
    return found


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server") / "games.db") as server:
        yield server


@pytest.fixture
def client(server):
    with client_of(server) as client:
        yield client


def test_of_50_submissions_at_once_one_is_accepted(client):
    path, seats = new_table(client, PEOPLE)
    seat = seats[client.get(path).json()["to_move"]]
    body = {"version": 0, "move": client.get(path, headers=seat).json()["legal_moves"][0]}
    together = threading.Barrier(50)

    def submit(_):
        together.wait(PATIENCE)
        return client.post(f"{path}/moves", json=body, headers=seat).status_code

    with ThreadPoolExecutor(50) as pool:
        assert sorted(pool.map(submit, range(50))) == [200] + [409] * 49
    assert client.get(path).json()["version"] == 1


@pytest.mark.parametrize("query", ["", "?to=18xx.games"])
def test_the_record_downloads_with_its_names_whole(client, query):
    path, _ = new_table(client, PEOPLE)
    document = client.get(f"{path}/record{query}").json()
    assert (records.foreign_format(document) is not None) == bool(query)
    assert set(records.from_document(document).setup.players) == {seat["name"] for seat in PEOPLE}


def test_nonsense_moves_are_refused_with_a_reason(client):
    path, seats = new_table(client, PEOPLE)
    seat = seats[client.get(path).json()["to_move"]]
    for move in ("", " ", "\0", "run", "buy", "buy {0}", "bid OLS " + "9" * 1900, "bid OLS ²", "星 " * 900):
        response = client.post(f"{path}/moves", json={"version": 0, "move": move}, headers=seat)
        assert response.status_code == 422 and 0 < len(response.json()["detail"]) < 300, move


def test_the_socket_tells_of_a_move(server, client):
    path, seats = new_table(client, PEOPLE)
    seat = seats[client.get(path).json()["to_move"]]
    with watch(server, path) as live:
        assert json.loads(live.recv(PATIENCE)) == {"version": 0}
        client.post(f"{path}/moves", json={"version": 0, "move": "buy OLS"}, headers=seat)
        assert json.loads(live.recv(PATIENCE)) == {"version": 1}


def test_the_socket_refuses_another_site_and_an_unknown_table(server, client):
    path, _ = new_table(client, PEOPLE)
    with pytest.raises(InvalidStatus, match="403"), watch(server, path, origin="http://games.example"):
        pass
    with pytest.raises(ConnectionClosed, match="4404"), watch(server, "/api/tables/none") as live:
        live.recv(PATIENCE)


def test_tokens_stay_out_of_the_log(server, client):
    seat = client.post("/api/tables", json={"game": "21moon", "seats": PEOPLE}).json()["seats"][0]
    client.get(seat["url"])
    client.post(seat["url"] + "/nothing")
    assert seat["token"] not in server.output()


def test_a_port_that_cannot_be_used_gets_one_plain_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port, words in [(taken.getsockname()[1], r"in use.*--port"), (70000, "no port 70000")]:
            with pytest.raises(BadInput, match=words):
                serve("127.0.0.1", port, f"sqlite:///{tmp_path}/games.db", False, True)


def test_the_browser_is_opened_once_the_server_answers(tmp_path, monkeypatch, capsys):
    opened = {}

    def browser(url):
        try:
            opened[url] = httpx.get(f"{url}health", timeout=PATIENCE, trust_env=False).status_code
        finally:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr("webbrowser.open", browser)
    serve("127.0.0.1", 0, f"sqlite:///{tmp_path}/games.db", True, True)
    ((url, status),) = opened.items()
    assert status == 200 and url in capsys.readouterr().out


@needs_proc
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_server_stops_cleanly_with_bots_playing_and_a_socket_open(tmp_path, stop):
    with running_server(tmp_path / "games.db") as server, client_of(server) as client:
        with watch(server, new_table(client, BOTS)[0]) as live:
            eventually(lambda: json.loads(live.recv(PATIENCE))["version"] > 1)
            os.killpg(server.process.pid, stop)  # to the workers too, as a terminal or systemd does
            assert server.process.wait(PATIENCE) == 0
        eventually(lambda: not processes_of(server))
        assert "Traceback" not in server.output()


@pytest.mark.slow
@needs_proc
def test_workers_end_with_a_killed_server_and_bots_go_on_after_it(tmp_path):
    with running_server(tmp_path / "games.db") as server, client_of(server) as client:
        path, _ = new_table(client, BOTS)
        eventually(lambda: client.get(path).json()["version"])
        assert len(processes_of(server)) > 1
        server.process.kill()
        eventually(lambda: not processes_of(server))
    with running_server(tmp_path / "games.db", "--port", server.port) as server, client_of(server) as client:
        version = client.get(path).json()["version"]
        eventually(lambda: client.get(path).json()["version"] > version)


def play_until_killed(server, client, path, seats, chance):
    """Yield each acknowledged move with its version, until the server dies in the middle of one."""
    kill = threading.Timer(chance.uniform(0, 0.03), server.process.kill)
    position = client.get(path).json()
    with pytest.raises(httpx.TransportError):
        for count in range(1000):
            if count == 10:
                kill.start()
            seat = seats[position["to_move"]]
            move = chance.choice(client.get(path, headers=seat).json()["legal_moves"])
            body = {"version": position["version"], "move": move}
            position = client.post(f"{path}/moves", json=body, headers=seat).raise_for_status().json()
            yield position["version"], move


@pytest.mark.slow
def test_every_acknowledged_move_survives_a_kill(tmp_path):
    chance = random.Random(1)
    with running_server(tmp_path / "games.db") as server, client_of(server) as client:
        path, seats = new_table(client, PEOPLE)
    acknowledged = []
    for _ in range(4):
        with running_server(tmp_path / "games.db", "--no-rate-limit") as server, client_of(server) as client:
            acknowledged += play_until_killed(server, client, path, seats, chance)
    with running_server(tmp_path / "games.db") as server, client_of(server) as client:
        version = client.get(path).json()["version"]
        stored = iter(client.get(f"{path}/record").json()["moves"])
    versions, moves = zip(*acknowledged, strict=True)
    assert len(versions) >= 40 and list(versions) == sorted(set(versions))
    assert version - versions[-1] in (0, 1)  # the last may have been stored with its answer lost
    assert all(move in stored for move in moves)  # in order, with forced moves between


@pytest.mark.slow
def test_the_server_starts_without_numpy():
    script = "import sys, spacetable.web.server; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
