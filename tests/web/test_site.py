"""The addresses that a server answers to and hands out, and its limits on new tables."""

import socket
import time
from types import SimpleNamespace

import pytest
from litestar.exceptions import WebSocketDisconnect
from litestar.testing import TestClient

from spacetable.tables import Host, Seat, TooManyTables, allowances
from spacetable.tables.workers import Workers
from spacetable.web import site
from spacetable.web.app import create_app
from spacetable.web.limits import NO_LIMITS, Limits
from spacetable.web.site import Site

LOCAL = "http://127.0.0.1:8021"
AT_HOME = Site(local_only=False, network_url="http://192.168.1.20:8021")
PROXIED = Site(public_url="https://games.example")
OPEN_TABLE = {"game": "21moon", "seats": [{"name": "Ann"}, {"open": True}]}


def client_of(host, where, url=LOCAL, limits=NO_LIMITS):
    return TestClient(create_app(host, site=where, limits=limits), url)


@pytest.mark.parametrize(
    ("where", "asked_at", "base"),
    [
        (Site(), LOCAL, LOCAL),
        (AT_HOME, LOCAL, "http://192.168.1.20:8021"),
        (AT_HOME, "http://attic.local:8021", "http://attic.local:8021"),
        (PROXIED, LOCAL, "https://games.example"),
    ],
)
def test_an_invitation_has_an_address_that_friends_can_reach_or_says_how_to_get_one(
    host, where, asked_at, base
):
    client = client_of(host, where, asked_at)
    table = client.post("/api/tables", json=OPEN_TABLE).json()
    assert table["invitation"].startswith(f"{base}/join/{table['id']}/")
    page = client.get(table["seats"][0]["url"].removeprefix(base)).text
    assert table["invitation"] in page
    assert ("--host 0.0.0.0" in page, 'class="qr"' in page) == (base == LOCAL, base != LOCAL)


def test_a_server_on_every_address_learns_the_home_networks(monkeypatch):
    monkeypatch.setattr(site, "home_network_address", lambda: "192.168.1.20")
    assert Site.of(SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8021)), None) == AT_HOME
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert Site.of(listener, " HTTPS://Games.Example:443/") == PROXIED


@pytest.mark.parametrize(
    ("where", "good", "bad"),
    [
        (
            AT_HOME,
            ["192.168.1.20:8021", "attic", "attic.local", "[fe80::1]"],
            ["games.example", "x.local.example"],
        ),
        (PROXIED, ["games.example", "localhost:1"], ["other.example", "games.example.net", "192.168.1.20"]),
    ],
)
def test_pages_and_sockets_answer_only_to_the_servers_names(host, where, good, bad):
    client = client_of(host, where)
    path = f"/api/tables/{client.post('/api/tables', json=OPEN_TABLE).json()['id']}/live"
    for name in good + bad:
        assert client.get("/", headers={"host": name}).status_code == (200 if name in good else 400)
    for name in bad:
        headers = {"host": name, "origin": f"http://{name}"}
        with pytest.raises(WebSocketDisconnect), client.websocket_connect(path, headers=headers):
            pass


def test_behind_a_proxy_cookies_are_secure_and_the_public_origin_is_ours(host):
    client = client_of(host, PROXIED)
    cookies = client.get("/", headers={"host": "games.example"}).headers.get_list("set-cookie")
    assert [cookie.endswith("; Secure") for cookie in cookies] == [True, True]
    client.cookies.clear()
    headers = {"x-csrftoken": client.get("/").cookies["csrftoken"]}
    for origin, status in [("https://games.example", 201), ("http://games.example", 403)]:
        assert (
            client.post("/api/tables", json=OPEN_TABLE, headers=headers | {"origin": origin}).status_code
            == status
        )


def test_one_address_starts_only_so_many_tables_an_hour_by_any_route(host, monkeypatch):
    client = client_of(host, Site(), limits=Limits(tables_an_address=1))
    id = client.post("/api/tables", json=OPEN_TABLE).json()["id"]
    for path in (
        "/api/tables",
        "/new",
        "/import",
        "/deals",
        f"/tables/{id}/rematch",
        f"/api/tables/{id}/rematch",
    ):
        refused = client.post(path, json=OPEN_TABLE)
        assert (refused.status_code, "at most 1 tables an hour" in refused.json()["detail"]) == (429, True)
    monkeypatch.setattr(allowances, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 3600))
    assert client.post("/api/tables", json=OPEN_TABLE).status_code == 201


def test_while_the_bots_are_busy_only_tables_without_them_start(sqlite_db, monkeypatch):
    monkeypatch.setattr(Workers, "ask", lambda *_: SimpleNamespace(add_done_callback=id))
    with Host(sqlite_db, busy_tables=1) as host:
        host.create("21moon", [Seat(bot="strong")] * 2)
        with pytest.raises(TooManyTables, match="bots are busy"):
            host.create("21moon", [Seat("Ann"), Seat(bot="easy")])
        assert host.create("21moon", [Seat("Ann"), Seat("Bo")]).has_started


def test_the_whole_server_takes_only_so_many_sockets(host):
    client = client_of(host, Site(), limits=Limits(all_sockets=0))
    with client.websocket_connect("/api/tables/any/live", headers={"host": "localhost"}) as live:
        with pytest.raises(WebSocketDisconnect) as closed:
            live.receive_json()
        assert closed.value.code == 4429
