"""Each reader gets their own language."""

import pytest
from catalogues import installed
from litestar.testing import TestClient
from tables.hosting import eventually, sql
from web.visitors import SITE, visitor

from spacetable.core import languages
from spacetable.core.errors import BadInput, Phrase
from spacetable.tables import Host, Seat, orders
from spacetable.tables.affairs import Placed, Stopped
from spacetable.tables.alert_services import AlertServices
from spacetable.tables.changes import aside
from spacetable.tables.seats import fill_seats
from spacetable.web.app import create_app

NOTHING = "There is nothing at this address."
GREETING = "Alerts for your table will come here."
SHARED = [NOTHING, GREETING, "Kepler", "{card} is gone: {cause}", "no {thing}", "Guard", "%(name)s is back."]
NEW_TABLE = {"game": "21moon", "seats": [{"name": name} for name in ("Ann", "Bo", "Cy")]}


@pytest.fixture
def tagged(tmp_path, monkeypatch):
    words = {(tag, None): {text: f"{tag}: {text}" for text in SHARED} for tag in ("nl", "pt", "ru")}
    with installed(tmp_path, monkeypatch, words):
        yield


pytestmark = pytest.mark.usefixtures("tagged")


def refusal(client, header):
    return client.get("/nothing", headers={"Accept-Language": header}).json()["detail"].removesuffix(NOTHING)


def test_the_browser_says_which_language(host):
    client = visitor(host)
    for header, tag in [
        ("pt-BR", "pt: "),
        ("nl-BE, en;q=0.5", "nl: "),
        ("fr, en;q=0.2, RU;q=0.7", "ru: "),
        ("en-GB, ru;q=0.9", ""),
        ("ru;q=0", ""),
        ("../ru;q=x,;;,*", ""),
    ]:
        assert refusal(client, header) == tag


def test_the_players_choice_overrules_the_browser(host):
    client = visitor(host)
    assert client.post("/language", json={"language": "nl"}).status_code == 204
    page = client.get("/", headers={"Accept-Language": "ru"})
    assert (page.headers["content-language"], refusal(client, "ru")) == ("nl", "nl: ")
    assert {"Accept-Language", "Cookie"} <= {name.strip() for name in page.headers["vary"].split(",")}
    assert '<html lang="nl">' in page.text
    assert all(f">{name}</option>" in page.text for name in ("English", "Nederlands", "Português", "Русский"))

    refused = client.post("/language", json={"language": "xx"})
    assert refused.status_code == 422 and "There is no language “xx”" in refused.json()["detail"]
    assert refusal(client, "ru") == "nl: "


def test_a_cookie_that_names_no_language_is_passed_over(host):
    headers = {"Cookie": "spacetable_language=../xx", "Accept-Language": "pt"}
    assert visitor(host).get("/", headers=headers).headers["content-language"] == "pt"


def test_a_program_is_handed_no_cookie_for_its_language(host):
    program = TestClient(create_app(host), base_url=SITE)
    assert program.post("/api/tables", json=NEW_TABLE, headers={"Accept-Language": "ru"}).status_code == 201
    assert not program.cookies
    program.cookies["spacetable_language"] = "ru"
    assert program.post("/api/tables", json=NEW_TABLE).status_code == 403  # as with any other cookie


def test_an_alert_is_in_the_language_of_whoever_set_it(tmp_path, monkeypatch):
    sent, address, db = [], "json://127.0.0.1:9/ann", f"sqlite:///{tmp_path}/alerts.sqlite"
    monkeypatch.setattr(AlertServices, "send", lambda _, to, title, body: not sent.append((to, body)))
    monkeypatch.setattr("spacetable.tables.sweep.SECONDS_BETWEEN_SWEEPS", 0.02)
    with Host(db, alert_services=["json://127.0.0.1:9"]) as host:
        client = visitor(host)
        table = client.post("/api/tables", json=NEW_TABLE).json()
        headers = {"Authorization": f"Bearer {table['seats'][0]['token']}", "Accept-Language": "ru"}
        client.post(f"/api/tables/{table['id']}/alerts", json={"address": address}, headers=headers)
        eventually(lambda: sql(db, "SELECT count(due) FROM alerts") == [(0,)])
        sql(db, f"UPDATE alerts SET address = '{address}', due = 1")  # as an earlier release stored it
        eventually(lambda: len(sent) == 2)
    assert [(to, body.partition(GREETING)[0]) for to, body in sent] == [(address, "ru: "), (address, "")]


def test_why_an_order_stopped_is_translated_to_its_last_detail(host):
    table, placed = host.create("21moon", [Seat("Ann"), Seat("Bo"), Seat("Cy")]), Placed(0, "forced", {}, 0)
    why = BadInput(
        "{card} is gone: {cause}",
        {"card": "Guard", "cause": BadInput("no {thing}", {"thing": Phrase("Guard")})},
    )
    [stopped] = orders._stop(aside(table), [placed], why).table.affairs.stopped
    old = Stopped(placed, why.message, {"card": "Guard", "cause": "no Guard"})
    gettext = languages.translations("nl").gettext
    assert orders.why_stopped(stopped).translated(gettext) == "nl: Guard is gone: nl: no nl: Guard"
    assert orders.why_stopped(old).translated(gettext) == "nl: Guard is gone: no Guard"


def test_a_bot_can_be_named_in_a_language():
    [bot] = fill_seats([Seat(bot="easy")], languages.translations("ru").gettext)
    assert bot.name == "ru: Kepler"
