"""Which addresses are allowed, and each alert going out once."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from tables.hosting import PATIENCE, PEOPLE, act, eventually, play, sql

from spacetable import BadInput
from spacetable.tables import Host, alert_services, outbox
from spacetable.tables.alert_services import AlertServices

pytestmark = pytest.mark.usefixtures("quick_sweeps")

ALLOWED = ["json://127.0.0.1:9", "tgram"]
ADDRESS = "json://127.0.0.1:9/ann"


@pytest.fixture
def sent(monkeypatch):
    """The body of each alert, with nothing really sent."""
    bodies = []
    monkeypatch.setattr(AlertServices, "send", lambda _, address, title, body: not bodies.append(body))
    return bodies


def alerting(db, delay=0):
    return Host(db, alert_services=ALLOWED, alert_delay=delay, site="https://games.example")


def is_idle(db):
    return sql(db, "SELECT count(due) FROM alerts") == [(0,)]


def test_by_default_no_address_is_allowed(host):
    with pytest.raises(BadInput, match="sends no alerts"):
        act(host, host.create("dice", PEOPLE), 0, host.outbox.direct, ADDRESS)


def test_only_the_operators_services_and_servers_are_allowed():
    services = AlertServices(ALLOWED)
    for address in (ADDRESS, "JSON://me:pw@127.0.0.1:9", "tgram://123456789:abcdefg_hijklmnop/1234"):
        services.check(address)
    for address in [
        "json://127.0.0.1:10/",
        "json://127.0.0.1/",
        "jsons://127.0.0.1:9/",
        "json://127.0.0.1:9@other.invalid/",
        "json://a@other.invalid@127.0.0.1:9/",
        "json://other.invalid\\@127.0.0.1:9/",
        "json://127.0.0.1:9.other.invalid/",
        f"{ADDRESS}?method=DELETE",
        f"{ADDRESS}, json://other.invalid/",
        f"{ADDRESS}\n",
        ADDRESS + "x" * 500,
        "https://other.invalid/",
        "tgram://nonsense",
    ]:
        with pytest.raises(BadInput):
            services.check(address)


@pytest.mark.parametrize(
    ("service", "words"),
    [
        *((scheme, "any server") for scheme in ("json", "ntfy", "zulip", "acs", "bsky://a.invalid", "nostr")),
        ("pigeon", "no service"),
        ("", "no service"),
    ],
)
def test_the_operator_is_told_of_a_service_that_is_unknown_or_would_let_players_name_a_server(service, words):
    with pytest.raises(BadInput, match=words):
        AlertServices([service])


def test_the_operator_is_told_of_a_service_that_lacks_its_library(monkeypatch):
    monkeypatch.setattr("apprise.plugins.telegram.NotifyTelegram.enabled", False)
    with pytest.raises(BadInput, match="cannot use tgram on this machine"):
        AlertServices(["tgram"])


def test_zulip_can_be_allowed_for_one_server():
    services, token = AlertServices(["zulip://club.invalid"]), "a" * 32
    services.check(f"zulip://bot@club.invalid/{token}")
    with pytest.raises(BadInput, match="only to addresses that begin"):
        services.check(f"zulip://bot@other.invalid/{token}")


def test_an_address_names_few_recipients():
    services = AlertServices(["ntfy://127.0.0.1:9"])
    services.check("ntfy://127.0.0.1:9/a/b/c/d/e")
    with pytest.raises(BadInput, match="at most 5 recipients"):
        services.check("ntfy://127.0.0.1:9/a/b/c/d/e/f")


@pytest.mark.parametrize("stage", ["parse_url", "send"])
def test_whatever_a_services_code_raises_is_a_failure_to_send(monkeypatch, stage):
    monkeypatch.setattr(f"apprise.plugins.custom_json.NotifyJSON.{stage}", lambda *_, **__: 1 / 0)
    assert AlertServices(ALLOWED).send(ADDRESS, "Dice", "Your move") is False


@contextmanager
def receiving(answer):
    """A service on loopback, whose requests go to `answer(handler, body)`."""

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            answer(self, self.rfile.read(int(self.headers["Content-Length"])))

    with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        threading.Thread(target=receiver.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"json://127.0.0.1:{receiver.server_port}"
        finally:
            receiver.shutdown()


def test_an_alert_is_really_sent_and_a_redirect_is_not_followed():
    paths = []

    def answer(handler, body):
        paths.append((handler.path, b"Your move" in body))
        handler.send_response(307 if handler.path == "/moved" else 200)
        handler.send_header("Location", "/elsewhere")
        handler.end_headers()

    with receiving(answer) as service:
        results = [
            AlertServices([service]).send(service + path, "Dice", "Your move") for path in ("/ok", "/moved")
        ]
        assert not AlertServices().send(f"{service}/unlisted", "Dice", "Your move")
    assert (results, paths) == ([True, False], [("/ok", True), ("/moved", True)])


def test_a_service_that_answers_drop_by_drop_is_given_up(monkeypatch):
    monkeypatch.setattr(alert_services, "LONGEST_SEND_SECONDS", 0.2, raising=False)
    given_up = threading.Event()

    def answer(handler, _):
        handler.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
        for _ in range(PATIENCE):
            if not given_up.wait(0.25):
                handler.wfile.write(b".")

    with receiving(answer) as service:
        was_sent = AlertServices([service]).send(service, "Dice", "Your move")
        given_up.set()
    assert not was_sent


def test_an_odd_answer_puts_no_address_in_the_log(caplog):
    with receiving(
        lambda handler, _: handler.wfile.write(b"HTTP/1.0 200 OK\r\nno header\r\n\r\n")
    ) as service:
        assert AlertServices([service]).send(f"{service}/secret", "Dice", "Your move")
    assert "secret" not in caplog.text


def test_two_servers_send_one_alert_for_each_turn_with_no_token_in_it(db, sent):
    with alerting(db) as host, alerting(db):
        created = host.create("dice", PEOPLE)
        act(host, created, 1, host.outbox.direct, ADDRESS)
        for moves in ([], ["take"], ["bet"], ["2"], ["take"]):
            play(host, created, *moves)
            eventually(lambda: is_idle(db))
    link = f"https://games.example/tables/{created.id}/mine"
    assert sent == [f"Alerts for your table will come here. {link}", *[f"It is your move. {link}"] * 2]


def test_a_player_who_moves_in_time_or_has_stopped_them_gets_no_alert(db, sent):
    with alerting(db, delay=600) as host:
        created = host.create("dice", PEOPLE)
        act(host, created, 1, host.outbox.direct, ADDRESS)
        eventually(lambda: is_idle(db))
        play(host, created, "take")
        assert not is_idle(db)
        play(host, created, "take")
        assert (is_idle(db), len(sent)) == (True, 1)
        act(host, created, 1, host.outbox.direct, None)
    assert sql(db, "SELECT * FROM alerts") == []


def test_a_service_that_fails_is_tried_three_times_and_then_the_player_is_told(db, monkeypatch, caplog):
    tries = []
    monkeypatch.setattr(outbox, "CLAIM_SECONDS", 0.05)
    monkeypatch.setattr(AlertServices, "send", lambda _, address, *words: tries.append(address))
    with alerting(db) as host:
        table = act(host, host.create("dice", PEOPLE), 1, host.outbox.direct, ADDRESS)
        eventually(lambda: host.outbox.setting(table, 1).failed)
    assert (tries, is_idle(db), ADDRESS in caplog.text) == ([ADDRESS] * 3, True, False)


def test_an_address_goes_with_its_player_to_the_rematch(db, sent):
    with alerting(db) as host:
        created = host.create("dice", PEOPLE, {"goal": 3})
        play(host, created, "take", "pass", "bet", "2")
        act(host, created, 1, host.outbox.direct, ADDRESS)
        eventually(lambda: sent)
        sequel = host.rematch(created.id, created.seats[0].token)
        eventually(lambda: len(sent) == 2)
    assert sent[1] == f"A rematch is waiting for you. https://games.example/tables/{sequel.id}/mine"


def test_a_new_link_stops_the_alerts_that_the_old_one_set(db, sent):
    with alerting(db) as host:
        created = host.create("dice", PEOPLE)
        act(host, created, 1, host.outbox.direct, ADDRESS)
        host.reissue(created.id, created.seats[0].token, 1)
    assert sql(db, "SELECT * FROM alerts") == []
