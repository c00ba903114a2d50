"""Where Litestar, left to itself, does not do what the server needs."""

import asyncio
import mimetypes
import os
import threading
from concurrent.futures import Future

import httpx
import pytest
from litestar import _parsers
from litestar.testing import TestClient
from tables.hosting import PATIENCE, PEOPLE
from web.visitors import SITE

from spacetable.lab.pools import LocalPool
from spacetable.tables import HouseRules, coach
from spacetable.web import limits
from spacetable.web.app import create_app
from spacetable.web.limits import NO_LIMITS, Limits

SCRIPT = "/static/server.js"


@pytest.fixture
def client(host):
    with TestClient(create_app(host, limits=NO_LIMITS), SITE) as client:
        yield client


@pytest.fixture
def limited(host, monkeypatch):
    """Allows three requests in a second that never ends."""
    monkeypatch.setattr("litestar.middleware.rate_limit.time", lambda: 0)
    monkeypatch.setattr("litestar.middleware.rate_limit.DURATION_VALUES", {"second": 3600})
    return create_app(host, limits=Limits(requests_a_second=3))


async def status_for(app, address, path="/health"):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app, client=(address, 1))) as client:
        return (await client.get(SITE + path)).status_code


def test_a_file_that_the_browser_holds_is_not_sent_again(client):
    sent = client.get(SCRIPT)
    for tags in (sent.headers["etag"], f'"other", W/{sent.headers["etag"]}'):
        again = client.get(SCRIPT, headers={"if-none-match": tags})
        assert (again.status_code, again.content, again.headers["cache-control"]) == (304, b"", "no-cache")
    assert client.get(SCRIPT, headers={"if-none-match": '"other"'}).text == sent.text != ""


def test_a_name_that_no_file_could_have_is_not_found(client):
    for name in ("%00", "x" * 5000, "server.js/x", "workshop", "..%2fapp.py"):
        assert client.get(f"/static/{name}").status_code == 404


def test_a_script_is_a_script_whatever_the_system_says(host, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    with TestClient(create_app(host), SITE) as client:
        assert client.get(SCRIPT).headers["content-type"].startswith("text/javascript")


def test_a_monitor_may_ask_with_head(client):
    assert client.head("/health").status_code == 200


def test_every_route_reads_json_strictly(client):
    assert client.post("/language", content=b"[" * 30000 + b"]" * 30000).status_code == 400


def test_a_form_is_refused_unread(client):
    _parsers.parse_url_encoded_form_data.cache_clear()
    for kind, body in [
        ("application/x-www-form-urlencoded", b"kept=for+ever"),
        (
            "multipart/form-data; boundary=a",
            b'--a\r\nContent-Disposition: form-data; name="x"\r\n\r\n\xff\r\n--a--',
        ),
    ]:
        headers = {"origin": SITE, "content-type": kind}
        assert client.post("/import", content=body, headers=headers).status_code == 403
    assert _parsers.parse_url_encoded_form_data.cache_info().currsize == 0


def test_long_queries_and_cookies_are_not_kept(client):
    client.get("/?" + "a&" * 1000, headers={"cookie": "a=b; " * 1000})
    for parser in (_parsers.parse_query_string, _parsers.parse_cookie_string):
        assert parser.cache_info().currsize == 0


def test_a_request_that_is_cut_short_is_no_fault_of_the_servers(host, caplog):
    app, sent = create_app(host), []

    async def cut_short(scope, _, send):
        async def receive():
            return {"type": "http.disconnect"}

        async def note(message):
            sent.append(message.get("status"))
            await send(message)

        await app(scope, receive, note)

    async def ask():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(cut_short)) as client:
            await client.post(f"{SITE}/api/tables", json={})

    asyncio.run(ask())
    assert sent[0] == 400 and "failed" not in caplog.text


def test_requests_to_several_routes_at_once_are_all_counted(limited):
    async def ask():
        paths = ["/health", "/api/tables/none", "/api/tables/none/pack", "/api/tables/none/notes"] * 5
        return await asyncio.gather(*(status_for(limited, "127.0.0.1", path) for path in paths))

    assert asyncio.run(ask()).count(429) == 17


def test_one_subscribers_addresses_count_as_one(limited):
    async def ask(*addresses):
        return [await status_for(limited, address) for address in addresses]

    one = "2001:db8::1", "2001:db8::2", "2001:db8::3:4", "2001:db8::5"
    assert asyncio.run(ask(*one, "2001:db8:0:1::1")) == [200, 200, 200, 429, 200]
    mapped = ["::ffff:192.0.2.1"] * 3
    assert asyncio.run(ask(*mapped, "192.0.2.1", "::ffff:192.0.2.2")) == [200, 200, 200, 429, 200]


def test_the_rate_limit_forgets_addresses(host, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_CLEARINGS", 0, raising=False)
    monkeypatch.setattr("litestar.stores.base.StorageObject.expired", True)
    app = create_app(host)

    async def ask():
        for address in ("192.0.2.1", "192.0.2.2"):
            await status_for(app, address)
        store = app.stores.get("rate_limit")
        return [await store.exists(f"RateLimitMiddleware::192.0.2.{last}") for last in (1, 2)]

    assert asyncio.run(ask()) == [False, True]


def test_those_who_wait_for_hints_leave_threads_for_play(host, monkeypatch):
    waiting = threading.Semaphore(0)

    class Slow(Future):
        def result(self):
            waiting.release()
            return super().result(PATIENCE)

    answer = Slow()
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(LocalPool, "lend", lambda *_: answer)
    table = host.create("star-architect", PEOPLE, house_rules=HouseRules(hints=True))
    path, seat = f"/api/tables/{table.id}", {"Authorization": f"Bearer {table.seats[table.to_move].token}"}
    app = create_app(host, limits=NO_LIMITS)

    async def ask():
        async with (
            app.lifespan(),
            httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=SITE) as client,
        ):
            try:
                hints = [
                    asyncio.create_task(client.get(f"{path}/hints", headers=seat))
                    for _ in range(coach.MOST_HINTS_WAITING)
                ]
                for _ in hints:
                    while not waiting.acquire(blocking=False):
                        await asyncio.sleep(0.01)
                async with asyncio.timeout(PATIENCE / 4):
                    others = [await client.get(path), await client.get(f"{path}/hints", headers=seat)]
            finally:
                answer.set_result([])
            return [response.status_code for response in (*others, *await asyncio.gather(*hints))]

    assert asyncio.run(ask()) == [200, 429, *[200] * coach.MOST_HINTS_WAITING]
