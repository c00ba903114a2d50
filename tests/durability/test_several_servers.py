"""Servers that share a PostgreSQL serve the same tables, and between them do each thing once."""

import json
import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from durability.playing import BOTS, GAMES, PERSON_AND_BOT, Party, connected, log_of
from servers import PATIENCE
from sqlalchemy import update
from tables.hosting import eventually
from websockets.sync.client import connect

from spacetable.tables import schema
from spacetable.tables.sweep import SECONDS_BETWEEN_SWEEPS

pytestmark = pytest.mark.slow


def leave_time_for_a_repeat():
    time.sleep(2.5 * SECONDS_BETWEEN_SWEEPS)


@contextmanager
def frozen(server):
    server.process.suspend()
    try:
        yield
    finally:
        server.process.resume()


def watch(server, party):
    return connect(f"ws://127.0.0.1:{server.port}{party.path}/live", proxy=None)


def heard(socket):
    return json.loads(socket.recv(PATIENCE))["version"]


def test_a_move_at_one_reaches_the_sockets_of_both(serve, postgres, postgres_db):
    with serve(postgres_db) as (first, one), serve(postgres_db) as (second, other), ExitStack() as stack:
        parties = [Party(one, game) for game in GAMES]
        sockets = {
            party: [stack.enter_context(watch(at, party)) for at in (first, second)] for party in parties
        }

        def check_heard():
            for party in parties:
                assert [heard(socket) for socket in sockets[party]] == [party.version(one)] * 2
                assert party.views(one) == party.views(other)

        def move_at(client):
            assert all(party.move(client) for party in parties)

        check_heard()
        for client in (one, other):
            move_at(client)
            check_heard()
        with frozen(second):  # so that it cannot be listening again by the time of these moves
            postgres.stop()
            postgres.start()
            move_at(one)
        check_heard()
        for client in (other, one):
            move_at(client)
            check_heard()


def test_a_bot_moves_once_when_both_take_its_turn(serve, postgres_db):
    with serve(postgres_db) as (first, one), serve(postgres_db) as (second, other):
        parties = [Party(one, game, PERSON_AND_BOT) for game in GAMES]

        def set_pace(client, seconds):
            for party in parties:
                pace = {"seconds": seconds}
                client.post(f"{party.path}/pace", json=pace, headers=party.headers(0)).raise_for_status()

        set_pace(one, 3)
        for party in parties:
            while party.move(one):
                pass
        with frozen(first):  # with its bots' moves in hand
            set_pace(other, 0)
            eventually(lambda: all(party.look(other)["to_move"] == 0 for party in parties))
            logs = [log_of(postgres_db, party.id) for party in parties]
        time.sleep(3)  # for its pace to pass
        leave_time_for_a_repeat()
        assert [log_of(postgres_db, party.id) for party in parties] == logs
        assert [party.views(one) for party in parties] == [party.views(other) for party in parties]
        assert "Traceback" not in first.output() + second.output()


def test_the_bots_of_a_killed_server_play_on_at_the_other(serve, postgres_db):
    with serve(postgres_db) as (first, one), serve(postgres_db) as (second, _):
        parties = [Party(one, game, BOTS) for game in GAMES]
        eventually(lambda: all(party.version(one) for party in parties))
        first.process.kill()
        left = [log_of(postgres_db, party.id) for party in parties]
        for party, log in zip(parties, left, strict=True):
            eventually(lambda party=party, log=log: len(log_of(postgres_db, party.id)) > len(log) + 5)
            assert log_of(postgres_db, party.id)[: len(log)] == log
        with serve(postgres_db) as (_, fresh):  # a move that was made twice would not replay
            assert all(party.look(fresh) for party in parties)
        assert "Traceback" not in second.output() and "random move" not in second.output()


@pytest.mark.parametrize("killed", [False, True], ids=["both alive", "one killed"])
def test_each_clock_runs_out_once(serve, postgres_db, killed):
    with serve(postgres_db) as (first, one), serve(postgres_db) as (second, other):
        parties = [
            Party(one, game, clock={"seconds": 2, "on_timeout": outcome})
            for game in GAMES
            for outcome in ("warn", "end", "bot")
        ]
        if killed:
            first.process.kill()

        def timeouts(party):
            messages = other.get(f"{party.path}/messages").json()
            return Counter(message["seat"] for message in messages if message["kind"] == "timed_out")

        eventually(lambda: all(map(timeouts, parties)))
        leave_time_for_a_repeat()
        assert [set(timeouts(party).values()) for party in parties] == [{1}] * len(parties)
        assert all(party.look(other)["is_over"] for party in parties[1::3])
        assert "Traceback" not in first.output() + second.output()


class Receiver(ThreadingHTTPServer):
    """Stands in for an alert service. While it is not `accepting`, a request hangs and is then dropped."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Receiving)
        self.service = f"json://127.0.0.1:{self.server_port}"
        self.accepting = threading.Event()
        self.accepting.set()
        self.accepted, self.dropped = [], []

    def enrol(self, client, party, seat):
        address = {"address": f"{self.service}/{party.id}/{seat}"}
        client.post(f"{party.path}/alerts", json=address, headers=party.headers(seat)).raise_for_status()


class Receiving(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["message"]
        alert = self.path, message.partition(".")[0]
        if not self.server.accepting.is_set():
            self.server.dropped.append(alert)
            self.server.accepting.wait(PATIENCE)
            return
        self.server.accepted.append(alert)
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        threading.Thread(target=receiver.serve_forever, args=[0.05], daemon=True).start()
        yield receiver
        receiver.accepting.set()
        receiver.shutdown()


def waiting_alerts(db):
    with connected(db) as connection:
        return connection.execute(schema.alerts.select().where(schema.alerts.c.due.is_not(None))).all()


@pytest.mark.parametrize("killed", [False, True], ids=["both alive", "one killed"])
def test_each_alert_is_sent_once(serve, postgres_db, receiver, killed):
    flags = ("--alert-service", receiver.service, "--alert-delay", 3600)
    with serve(postgres_db, *flags) as (first, one), serve(postgres_db, *flags):
        parties = [Party(one, game) for game in GAMES * 2]
        seats = {party: 1 - party.look(one)["to_move"] for party in parties}
        for party, seat in seats.items():
            receiver.enrol(one, party, seat)
        eventually(lambda: not waiting_alerts(postgres_db))
        for party, seat in seats.items():
            while party.look(one)["to_move"] != seat:
                party.move(one)
        if killed:
            first.process.kill()
        make_due(postgres_db, time.time() + 0.5)
        with connected(postgres_db) as connection:  # so that every server is trying to claim each alert
            connection.execute(schema.alerts.select().with_for_update())
            time.sleep(2 * SECONDS_BETWEEN_SWEEPS)
        eventually(lambda: not waiting_alerts(postgres_db))
        leave_time_for_a_repeat()
    texts = ("Alerts for your table will come here", "It is your move")
    wanted = [(f"/{party.id}/{seat}", text) for party, seat in seats.items() for text in texts]
    assert sorted(receiver.accepted) == sorted(wanted)


def make_due(db, when):
    with connected(db) as connection:
        connection.execute(update(schema.alerts).where(schema.alerts.c.due.is_not(None)).values(due=when))


def test_an_alert_that_a_killed_server_was_sending_is_sent_by_the_other(serve, postgres_db, receiver):
    receiver.accepting.clear()
    with serve(postgres_db, "--alert-service", receiver.service) as (first, one):
        receiver.enrol(one, Party(one, GAMES[0]), 0)
        eventually(lambda: receiver.dropped)
        first.process.kill()
    receiver.accepting.set()
    with serve(postgres_db, "--alert-service", receiver.service):
        make_due(postgres_db, 0)  # rather than wait for the claim to lapse
        eventually(lambda: not waiting_alerts(postgres_db))
    assert receiver.accepted == receiver.dropped


def test_an_alert_is_not_repeated_when_postgresql_goes_away_as_it_is_sent(
    serve, postgres, postgres_db, receiver, monkeypatch
):
    def stop_then_answer(request, status):
        monkeypatch.undo()
        postgres.stop()
        request.send_response(status)

    monkeypatch.setattr(Receiving, "send_response", stop_then_answer)
    with serve(postgres_db, "--alert-service", receiver.service) as (server, client):
        receiver.enrol(client, Party(client, GAMES[0]), 0)
        eventually(lambda: postgres.process is None and "database failed" in server.output())
        time.sleep(1)  # for the server to fail to note that it was sent
        postgres.start()
        eventually(lambda: not waiting_alerts(postgres_db))
    assert len(receiver.accepted) == 1
