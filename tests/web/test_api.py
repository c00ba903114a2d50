"""The HTTP API, its guards and its socket, against an application in this process."""

from contextlib import ExitStack

import pytest
from litestar import get
from litestar.exceptions import WebSocketDisconnect
from litestar.testing import TestClient
from tables.dice_game import DiceState
from tables.hosting import PATIENCE, PEOPLE, eventually, failing_writes, install_dice_game, sql

from spacetable.core import records
from spacetable.tables import Host
from spacetable.web import pages
from spacetable.web.app import create_app
from spacetable.web.limits import MAX_BODY_BYTES, NO_LIMITS, Limits

SITE = "http://127.0.0.1:8021"
NEW_TABLE = {"game": "dice", "seats": [{"name": "Ann"}, {"name": "Bo"}], "options": {"goal": 3}}


@get("/page")
async def page() -> str:
    return "A page. " * 200


class Seated:
    """A new table, and requests to it."""

    def __init__(self, client, **changes):
        self.client = client
        self.created = client.post("/api/tables", json=NEW_TABLE | changes).json()
        self.path = f"/api/tables/{self.created['id']}"

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.created['seats'][seat]['token']}"}

    def get(self, seat=None):
        return self.client.get(self.path, headers=self.headers(seat)).json()

    def post(self, route, seat, **body):
        return self.client.post(f"{self.path}/{route}", json=body, headers=self.headers(seat))


def watch(client, path, **headers):
    return client.websocket_connect(f"{path}/live", headers={"host": "127.0.0.1:8021"} | headers)


def close_code(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json(timeout=PATIENCE)
    return closed.value.code


@pytest.fixture
def db_path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def host(db_path, monkeypatch):
    install_dice_game(monkeypatch)
    with Host(f"sqlite:///{db_path}") as host:
        yield host


@pytest.fixture
def connect(host, monkeypatch):
    monkeypatch.setattr(pages, "ROUTES", [page])
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(TestClient(create_app(host, **settings), SITE))


@pytest.fixture
def client(connect):
    return connect(limits=NO_LIMITS)


@pytest.fixture
def table(client):
    return Seated(client)


# Playing


def test_a_new_table_gives_people_a_token_and_a_link(client):
    response = client.post("/api/tables", json=NEW_TABLE | {"seats": [{"name": "Ann"}, {"bot": "random"}]})
    person, bot = response.json()["seats"]
    assert response.status_code == 201
    assert person["url"] == f"{SITE}/tables/{response.json()['id']}/seats/{person['token']}"
    assert bot == {"token": None, "url": None}


def test_only_the_seat_to_move_is_shown_moves(table):
    assert table.get(0) == {
        "game": "dice",
        "version": 0,
        "seats": [{"name": "Ann", "bot": None}, {"name": "Bo", "bot": None}],
        "to_move": 0,
        "view": {"points": [0, 0], "you": 0},
        "legal_moves": ["take", "pass", "roll", "bet", "gift"],
        "is_over": False,
        "scores": [0, 0],
        "winners": [],
    }
    for seat in (1, None):
        assert (table.get(seat)["legal_moves"], table.get(seat)["view"]["you"]) == ([], seat)


def test_a_game_is_played_to_its_end_and_then_gives_its_record(client, table):
    assert table.post("moves", 0, version=0, moves=["bet", "2"]).json() == table.get(0)
    assert client.get(f"{table.path}/record").status_code == 403
    table.post("moves", 1, version=1, move="pass")
    end = table.post("moves", 0, version=2, move="take").json()
    assert (end["is_over"], end["to_move"], end["winners"]) == (True, None, [0])
    record = client.get(f"{table.path}/record")
    assert records.from_document(record.json()).scores() == [3, 0]
    name = f"dice-{table.created['id'][:6]}-move-4.json"
    assert record.headers["content-disposition"] == f'attachment; filename="{name}"'
    assert client.get(f"{table.path}/record?to=papyrus").status_code == 422


def test_each_refusal_has_its_status_and_a_reason(table):
    for status, seat, version, move, words in [
        (401, None, 0, "take", "Only a player"),
        (403, 1, 0, "take", "Ann is to move"),
        (409, 0, 1, "take", "has changed"),
        (409, 0, 10**30, "take", "has changed"),
        (422, 0, 0, "fly", "not a move"),
    ]:
        response = table.post("moves", seat, version=version, move=move)
        assert response.status_code == status and words in response.json()["detail"]
    assert response.json()["rule"] == "D1"
    assert table.get()["version"] == 0


def test_a_bad_token_is_not_taken_for_a_spectator(client, table):
    for header, status in [
        ("Bearer guess", 403),
        (b"Bearer \xff", 403),
        ("Bearer", 401),
        ("Basic eA==", 401),
    ]:
        assert client.get(table.path, headers={"Authorization": header}).status_code == status


def test_undo_makes_a_new_version(table):
    table.post("moves", 0, version=0, move="take")
    refused = table.post("undo", 1, version=1)
    assert (refused.status_code, refused.json()) == (422, {"detail": "You have no move to take back."})
    undone = table.post("undo", 0, version=1).json()
    assert (undone["version"], undone["scores"]) == (2, [0, 0])


def test_any_seat_sets_the_pace(host, table):
    assert host.table(table.created["id"]).pace == 0
    assert table.post("pace", None, seconds=1).status_code == 401
    assert table.post("pace", 1, seconds=1e300).status_code == 422
    assert table.post("pace", 1, seconds=1).status_code == 200
    assert host.table(table.created["id"]).pace == 1


def test_a_table_is_deleted_by_its_host_or_at_its_one_screen(host, client, table):
    assert [client.delete(table.path, headers=table.headers(seat)).status_code for seat in (1, 0)] == [
        403,
        204,
    ]
    ours = host.create("dice", PEOPLE, one_screen=True)
    path = f"/api/tables/{ours.id}"
    assert ours.seats[0].token not in client.get(path).text
    assert client.delete(path).status_code == 401
    assert client.delete(path, headers={"Authorization": f"Bearer {ours.seats[1].token}"}).status_code == 204
    assert client.get(path).status_code == 404


def test_names_stay_text(client):
    names = ["<script>", "=1+1", "Zoë 星", "{name}"]
    table = Seated(client, seats=[{"name": name} for name in names])
    assert [seat["name"] for seat in table.get()["seats"]] == names
    refusal = table.post("moves", 1, version=0, move="take")
    assert refusal.json()["detail"] == "It is not your turn: <script> is to move."
    assert refusal.headers["content-type"] == "application/json"


def test_the_schema_describes_the_bodies(client):
    schema = client.get("/api/schema/openapi.json").json()
    assert "requestBody" in schema["paths"]["/api/tables/{table_id}/moves"]["post"]


# Bad input and faults


def test_unknown_addresses_and_methods_get_a_plain_message(client):
    for id in ("nothing", "0" * 24, "%00", "%ED%A0%80", "x" * 5000):
        for suffix in ("", "/record"):
            assert client.get(f"/api/tables/{id}{suffix}").status_code == 404
        assert client.post(f"/api/tables/{id}/undo", json={"version": 0}).status_code == 404
    assert client.get("/nothing").json() == {"detail": "There is nothing at this address."}
    assert client.put("/health").json() == {"detail": "This address does not take that method."}


def test_no_body_gives_a_server_error(client, table):
    values = [b"null", b"true", b"[]", b"{}", b'"\\ud800"', b'"\xff"', b"1e999", b"NaN", b"9" * 5000]
    values += [b"[" * 30000 + b"]" * 30000, b'"' + b"x" * 3000 + b'"']
    shapes = [
        ("/api/tables", b'{"game": %s, "seats": [{"name": "A"}, {"name": "B"}]}'),
        ("/api/tables", b'{"game": "dice", "seats": %s}'),
        ("/api/tables", b'{"game": "dice", "seats": [{"name": "A"}, {"name": %s}]}'),
        ("/api/tables", b'{"game": "dice", "seats": [{"name": "A"}, {"bot": %s}]}'),
        (
            "/api/tables",
            b'{"game": "dice", "seats": [{"name": "A"}, {"name": "B"}], "options": {"goal": %s}}',
        ),
        (f"{table.path}/moves", b'{"version": %s, "move": "take"}'),
        (f"{table.path}/moves", b'{"version": 0, "move": %s}'),
        (f"{table.path}/moves", b'{"version": 0, "moves": %s}'),
        (f"{table.path}/moves", b'{"version": 0, "unknown": %s}'),
        (f"{table.path}/undo", b"%s"),
        (f"{table.path}/pace", b'{"seconds": %s}'),
    ]
    for path, shape in shapes:
        for body in [b"", *(shape % value for value in values)]:
            response = client.post(path, content=body, headers=table.headers(0))
            assert response.status_code in (400, 409, 422), body[:100]
            assert 0 < len(response.json()["detail"]) < 200
    assert table.get()["version"] == 0


def test_a_malformed_body_is_told_what_is_wrong(table):
    assert "version" in table.post("moves", 0, version="0", move="take").json()["detail"]
    assert table.post("moves", 0, version=0, move="take", moves=["take"]).status_code == 400


def test_a_large_body_is_refused(table):
    assert table.post("moves", 0, version=0, move="take", padding="x" * MAX_BODY_BYTES).status_code == 413


def test_a_move_that_cannot_be_stored_gets_503_and_can_be_sent_again(table, db_path):
    with failing_writes(db_path):
        refused = table.post("moves", 0, version=0, move="take")
    assert refused.status_code == 503 and "could not be saved" in refused.json()["detail"]
    assert table.post("moves", 0, version=0, move="take").status_code == 200


def test_a_damaged_table_says_so(table, db_path):
    sql(db_path, "UPDATE game_tables SET version = 5, revision = 5")
    assert "damaged" in table.get()["detail"]


def test_a_fault_in_a_game_is_logged_and_changes_nothing(table, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(DiceState, "_gain", lambda state, move: 1 // 0)
        response = table.post("moves", 0, version=0, move="take")
    assert (response.status_code, response.json()) == (500, {"detail": "Something went wrong on the server."})
    assert "ZeroDivisionError" in caplog.text
    assert table.post("moves", 0, version=0, move="take").json()["scores"] == [1, 0]


# Guards


def test_a_program_is_handed_no_cookie_and_needs_no_csrf_token(client, table):
    assert client.get("/health").json() == {"status": "ok"}
    assert table.get()["version"] == 0
    assert not client.cookies
    assert table.post("moves", 0, version=0, move="take").status_code == 200


def test_a_browser_needs_the_csrf_token_and_our_origin(client):
    def create(**headers):
        return client.post("/api/tables", json=NEW_TABLE, headers=headers).status_code

    assert create(origin=SITE) == 403
    token = {"x-csrftoken": client.get("/page").cookies["csrftoken"]}
    assert create() == create(**{"x-csrftoken": b"\xff" * 100}) == 403
    assert create(origin="http://127.0.0.1:9", **token) == create(origin="null", **token) == 403
    assert create(origin=SITE, **token) == 201


def test_a_csrf_token_outlasts_a_restart(client, connect):
    token = client.get("/page").cookies["csrftoken"]
    headers = {"cookie": f"csrftoken={token}", "x-csrftoken": token}
    assert connect().post("/api/tables", json=NEW_TABLE, headers=headers).status_code == 201


def test_another_servers_csrf_cookie_is_replaced(client):
    assert client.get("/page", headers={"cookie": "csrftoken=" + "a" * 128}).cookies["csrftoken"] != "a" * 128


def test_a_server_on_loopback_answers_only_to_its_own_names(client, connect):
    for name in ("localhost", "localhost:9000", "[::1]:8021"):
        assert client.get("/health", headers={"host": name}).status_code == 200
    for name in ("games.example", "localhost.example", "[", ""):
        assert client.get("/health", headers={"host": name}).status_code == 400
    assert connect(local_only=False).get("/health", headers={"host": "games.example"}).status_code == 200


def test_pages_and_errors_carry_the_security_headers(client):
    for response in (client.get("/page"), client.get("/nothing")):
        assert response.headers["content-security-policy"].startswith("default-src 'self';")
        assert response.headers["referrer-policy"] == "no-referrer"
        assert "unsafe" not in response.headers["content-security-policy"]
        assert response.headers["x-content-type-options"] == "nosniff"


def test_pages_are_compressed(client):
    assert client.get("/page").headers["content-encoding"] == "gzip"


def test_too_many_requests_are_refused(connect, monkeypatch):
    monkeypatch.setattr("litestar.middleware.rate_limit.time", lambda: 0)
    client = connect(limits=Limits(requests_a_second=0))
    response = client.get("/health")
    assert response.status_code == 429 and "too many requests" in response.json()["detail"]


# The live socket


def test_the_socket_tells_each_version(client, table):
    with watch(client, table.path, origin=SITE) as socket:
        assert socket.receive_json(timeout=PATIENCE) == {"version": 0}
        socket.send_text("ignored")
        table.post("moves", 0, version=0, move="take")
        table.post("undo", 0, version=1)
        assert [socket.receive_json(timeout=PATIENCE)["version"] for _ in range(2)] == [1, 2]


def test_the_socket_closes_when_there_is_no_table(host, client):
    table = host.create("dice", PEOPLE, one_screen=True)
    with watch(client, f"/api/tables/{table.id}") as socket:
        socket.receive_json(timeout=PATIENCE)
        host.delete(table.id, table.seats[0].token)
        assert close_code(socket) == 4404
    with watch(client, f"/api/tables/{table.id}") as socket:
        assert close_code(socket) == 4404


@pytest.mark.parametrize("headers", [{"origin": "http://games.example"}, {"host": "games.example"}])
def test_another_site_cannot_open_the_socket(client, table, headers):
    with pytest.raises(WebSocketDisconnect), watch(client, table.path, **headers):
        pass


def test_sockets_are_capped_until_one_closes(connect, table):
    client = connect(limits=Limits(sockets=1))
    for _ in range(2):
        with watch(client, table.path) as first:
            assert first.receive_json(timeout=PATIENCE) == {"version": 0}
            with watch(client, table.path) as second:
                assert close_code(second) == 4429
        eventually(lambda: client.app.state.watchers.has_room("testclient"))
