"""Online tables of the real games, through the API and the pages."""

import re
from html import unescape

import pytest
from random_games import every_game
from tables.hosting import PATIENCE, eventually
from web.visitors import SITE, visitor

import spacetable
from spacetable.core import registry
from spacetable.tables import Seat

HOSTILE = '<img src=x onerror="1">{0}%s'


class Company:
    """Ann opens a table from the front page, and Bo comes by the invitation, each in a browser."""

    def __init__(self, host, game, bo="Bo", **settings):
        self.browsers = [visitor(host) for _ in range(3)]  # the last is a spectator's
        body = {"game": game, "seats": [{"name": "Ann"}, {"open": True}], "online": True} | settings
        url = self.browsers[0].post("/new", json=body).json()["url"]
        _, _, self.id, _, token = url.split("/")
        self.tokens = [token]
        self.invitation = self.get(0, "/affairs")["invitation"]
        if bo:
            self.join(bo)

    def join(self, name):
        body = {"code": self.invitation.rpartition("/")[2], "name": name}
        self.tokens.append(self.browsers[1].post(f"/api/tables/{self.id}/join", json=body).json()["token"])

    def seeded(self, host):
        """Move to a table of the same game whose deal is always the same."""
        created = host.create(self.get(None)["game"], [Seat("Ann"), Seat("Bo")], seed="1")
        self.id, self.tokens = created.id, [seat.token for seat in created.seats]
        return self

    def request(self, method, seat, route, **settings):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        client = self.browsers[2 if seat is None else seat]
        return client.request(method, f"/api/tables/{self.id}{route}", headers=headers, **settings)

    def get(self, seat, route=""):
        return self.request("GET", seat, route).json()

    def post(self, seat, route, **body):
        return self.request("POST", seat, route, json={"version": self.get(None)["version"], **body})

    def page(self, seat):
        place = "" if seat is None else f"/seats/{self.tokens[seat]}"
        return (
            self.browsers[2 if seat is None else seat]
            .get(f"/tables/{self.id}{place}")
            .raise_for_status()
            .text
        )

    def end(self):
        number = self.post(0, "/proposals", kind="end").json()["proposal"]["number"]
        self.post(1, "/answers", proposal=number, agree=True)


@every_game
def test_nobody_sees_a_hand_or_moves_before_the_table_is_full(host, name):
    table = Company(host, name, bo=None)
    assert table.get(0) == table.get(None)
    assert (table.get(0)["to_move"], table.get(0)["is_over"]) == (None, False)
    assert table.post(0, "/moves", move="pass").status_code == 422
    assert (table.get(None, "/affairs")["invitation"], "/join/" in table.page(None)) == (None, False)
    table.join("Bo")
    assert table.get(table.get(None)["to_move"])["legal_moves"]
    late = table.browsers[2].get(table.invitation)
    assert ("Every seat is taken" in late.text, 'name="name"' in late.text) == (True, False)
    assert table.browsers[1].get(table.invitation).url.path.endswith(table.tokens[1])


@every_game
def test_pitfalls_20_to_22_a_repeat_or_a_refusal_changes_nothing(host, name):
    table = Company(host, name)
    for _ in range(8):
        seat = table.get(None)["to_move"]
        before = table.get(seat)
        move = before["legal_moves"][0]
        assert table.post(seat, "/moves", moves=[move, "no such move"]).status_code in (403, 422)
        assert table.post(None, "/moves", move=move).status_code == 401
        assert table.get(seat) == before
        after = table.post(seat, "/moves", move=move).json()
        assert table.post(seat, "/moves", move=move, version=before["version"]).status_code == 409
        assert table.get(seat) == after


@every_game
def test_pitfalls_14_to_16_an_agreed_undo_restores_everything_and_never_passes_a_reveal(host, name):
    table, bot = Company(host, name).seeded(host), spacetable.bot("random", 1)
    outcomes, earlier = set(), {}
    while len(outcomes) < 1 + registry.find_game(name).has_secrets:
        now = host.table(table.id)
        seat, other = now.to_move, 1 - now.to_move
        earlier[seat] = now.state
        table.post(seat, "/moves", move=str(bot.choose(now.state))).raise_for_status()
        if (then := earlier.pop(other, None)) is None:
            continue
        was_revealed = host.table(table.id).state.revealed_at(other) > len(then.history())
        asked = table.post(other, "/proposals", kind="undo")
        assert asked.status_code == (422 if was_revealed else 200)
        if not was_revealed and 200 in outcomes:
            table.post(seat, "/answers", proposal=asked.json()["proposal"]["number"], agree=False)
        elif not was_revealed:
            table.post(seat, "/answers", proposal=asked.json()["proposal"]["number"], agree=True)
            assert [table.get(each)["view"] for each in (0, 1)] == [then.view(0), then.view(1)]
            earlier.clear()
        outcomes.add(asked.status_code)


@every_game
def test_a_table_ended_by_agreement_has_a_result_a_record_and_a_rematch(host, name):
    table = Company(host, name)
    table.end()
    assert (table.get(0)["is_over"], table.get(0)["legal_moves"]) == (True, [])
    assert all("ended by agreement" in table.page(seat) for seat in (0, None))
    assert "data-moves" not in table.page(0) + table.page(1)
    assert table.request("GET", None, "/record").status_code == 200
    table.id = table.post(1, "/rematch").json()["id"]
    assert "Accept the rematch" in table.page(0)
    assert table.post(0, "/return").json()["has_started"]
    table.end()
    assert "Wins after 2 games" in table.page(0)


def test_names_and_chat_stay_text_on_every_page(host):
    table = Company(
        host,
        "21moon",
        bo=HOSTILE,
        seats=[{"name": "Ann"}, {"open": True}, {"open": True}],
        clock={"seconds": 60},
    )
    table.post(1, "/messages", text=HOSTILE)
    pages = [table.page(0), table.browsers[2].get(table.invitation).text]
    table.post(0, "/seats/2/bot", bot="easy")
    table.post(1, "/proposals", kind="end")
    pages += [table.page(0), table.page(1), table.page(None), table.browsers[0].get("/").text]
    assert all(HOSTILE in unescape(page) and "<img src=x" not in page for page in pages)


def test_pitfall_17_orders_and_notes_leave_every_other_response_as_it_was(host):
    table = Company(host, "star-architect")
    seat = 1 - table.get(None)["to_move"]

    def seen(by):
        front = table.browsers[2 if by is None else by].get("/").text
        return [
            table.page(by),
            table.get(by),
            table.get(by, "/affairs"),
            table.get(by, "/messages"),
            re.sub(r"· .* ago", "", front),
        ]

    before = [seen(by) for by in (1 - seat, None, seat)]
    assert table.post(seat, "/orders", order="hire none always").json()["orders"][0]["kind"] == "hire"
    assert table.post(seat, "/notes", text="A secret plan", revision=0).status_code == 200
    after = [seen(by) for by in (1 - seat, None, seat)]
    assert [one == other for one, other in zip(before, after, strict=True)] == [True, True, False]


def test_a_player_may_have_the_table_make_the_passes_that_their_hand_forces(host):
    table = Company(host, "star-architect").seeded(host)
    assert table.post(0, "/orders", order="forced now").status_code == 422
    table.post(0, "/orders", order="forced")
    assert 'id="forced-moves" class="button option" aria-pressed="true"' in table.page(0)
    for _ in range(30):
        now = eventually(lambda: not (now := host.table(table.id)).is_pending and now)
        host.play(table.id, table.tokens[now.to_move], now.version, [str(now.legal_moves[0])])
    made = {(entry.seat, entry.kind, now.steps[entry.base].forced) for entry in now.submissions}
    assert made == {(0, "order", True), (0, "person", False), (1, "person", True), (1, "person", False)}


def test_every_deed_needs_a_seat_and_takes_no_nonsense(host):
    table = Company(host, "21moon")
    sound = {
        "version": 1,
        "kind": "end",
        "proposal": 1,
        "agree": True,
        "text": "Hi",
        "revision": 0,
        "order": "x",
        "address": "x",
    }
    routes = ["seats/1/link", "seats/1/vacate", "seats/1/bot", "return", "resign", "proposals", "answers"]
    routes += ["rematch", "messages", "notes", "orders", "orders/cancel", "alerts"]
    for route in routes:
        assert table.request("POST", None, f"/{route}", json=sound).status_code == 401, route
    assert table.request("GET", None, "/notes").status_code == 401
    for route in [*routes[3:], "join", "seats/-1/bot", "seats/9/link", f"seats/{10**30}/vacate"]:
        for value in (10**30, "\0", [], "x" * 20_000):
            body = dict.fromkeys([*sound, "bot", "code", "name", "seat"], value)
            assert table.request("POST", 0, f"/{route}", json=body).status_code < 500, (route, value)
    assert table.get(None, "/affairs")["news"] == 2  # Bo's coming, and the start


def test_a_second_device_lists_the_table_once_its_page_has_asked_and_an_alerts_link_finds_the_seat(host):
    table, phone = Company(host, "21moon"), visitor(host)
    link, mine = f"/tables/{table.id}/seats/{table.tokens[1]}", f"/tables/{table.id}/mine"
    assert "data-remember" in phone.get(link).text
    assert (table.id in phone.get("/").text, "does not know your seat" in phone.get(mine).text) == (
        False,
        True,
    )
    phone.post(f"/tables/{table.id}/remember", headers={"Authorization": f"Bearer {table.tokens[1]}"})
    assert (table.id in phone.get("/").text, 'data-seat="1"' in phone.get(mine).text) == (True, True)
    assert "data-remember" not in phone.get(link).text
    assert table.post(0, "/seats/1/link").json()["url"].startswith(SITE)
    assert (phone.get(link).status_code, table.id in phone.get("/").text) == (403, False)
    assert "Ann issued a new link for the seat of Bo" in table.page(None)


def test_a_qr_code_is_drawn_only_for_a_link_that_works(host):
    table = Company(host, "21moon", bo=None)
    for link in (table.invitation, f"/tables/{table.id}/seats/{table.tokens[0]}"):
        assert table.browsers[2].get(f"{link}/qr.svg").headers["content-type"].startswith("image/svg+xml")
        assert table.browsers[2].get(f"{link}x/qr.svg").status_code == 403


def test_a_bot_at_an_online_table_is_named_in_the_hosts_language(host):
    table = Company(host, "star-architect", bo=None)
    table.browsers[0].headers["accept-language"] = "ru"
    assert table.post(0, "/seats/1/bot", bot="random").json()["seats"][1]["name"] == "Кеплер"
    body = {
        "game": "star-architect",
        "seats": [{"name": "Ann"}, {"bot": "random"}, {"open": True}],
        "online": True,
    }
    id = table.browsers[0].post("/new", json=body).json()["url"].split("/")[2]
    assert host.table(id).seats[1].name == "Кеплер"


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", [{"version": 1}, {"version": 2}]),
        ("?news", [{"version": v, "news": n} for v, n in ((1, 2), (1, 3), (2, 3))]),
    ],
)
def test_the_socket_tells_of_messages_only_when_asked_to(host, query, expected):
    table = Company(host, "21moon")
    with table.browsers[2].websocket_connect(
        f"/api/tables/{table.id}/live{query}", headers={"host": "localhost"}
    ) as live:
        heard = [live.receive_json(timeout=PATIENCE)]
        table.post(0, "/messages", text="Hello")
        table.post(table.get(None)["to_move"], "/moves", move="pass")
        heard += [live.receive_json(timeout=PATIENCE) for _ in expected[1:]]
    assert heard == expected
