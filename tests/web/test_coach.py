"""Hints, reviews and branches through the server."""

import json
import re
from html import unescape

import pytest
from tables.hosting import eventually
from web.visitors import visitor

import spacetable
from spacetable.core import records
from spacetable.lab import review as reviewing
from spacetable.tables import HouseRules, Seat, agreements, coach
from spacetable.web.pages.race import race

STAR = "star-architect"
PEOPLE = [Seat("Ann"), Seat("Bo")]


@pytest.fixture
def client(host):
    with visitor(host) as client:
        yield client


def at_a_choice(name=STAR, least=20):
    state, bot = spacetable.new_game(name, 2, 2), spacetable.bot("easy", 2)
    while len(state.history()) < least or len(state.legal_moves()) < 4:
        state.apply(bot.choose(state))
    return state


def hosted(host, state, seats=PEOPLE, **settings):
    return host.create(state.setup.game, seats, moves=state.history(), seed=state.setup.seed, **settings)


def as_seat(table, seat):
    return {"Authorization": f"Bearer {table.seats[seat].token}"}


def seat_path(table, seat):
    return f"/tables/{table.id}/seats/{table.seats[seat].token}"


def test_agreed_hints_are_for_the_seat_to_move_and_can_be_played(host, client):
    state = at_a_choice()
    table, seat = hosted(host, state, house_rules=HouseRules(hints=True)), state.to_move
    path = f"/api/tables/{table.id}"
    assert client.get(f"{path}/hints").status_code == 401
    assert "your own move" in client.get(f"{path}/hints", headers=as_seat(table, 1 - seat)).json()["detail"]
    hints = client.get(f"{path}/hints", headers=as_seat(table, seat)).json()["hints"]
    page = unescape(client.get(f"{seat_path(table, seat)}/regions?hint=0").text)
    assert len(hints) == 3 and all(hint["label"] in page and hint["reasons"][0] in page for hint in hints)
    for other in (f"{seat_path(table, 1 - seat)}/regions?hint=0", f"{seat_path(table, seat)}/regions?hint=7"):
        assert 'id="hints"' not in client.get(other).text
    made = client.post(
        f"{path}/moves", json={"version": 0, "moves": hints[0]["moves"]}, headers=as_seat(table, seat)
    )
    assert made.status_code == 200


def test_several_people_get_no_hints_unless_they_agreed_at_setup(host, client):
    state = at_a_choice()
    table, seat = hosted(host, state), state.to_move
    refused = client.get(f"/api/tables/{table.id}/hints", headers=as_seat(table, seat))
    assert (refused.status_code, refused.json()["detail"]) == (403, "This table was set up without hints.")
    page = client.get(f"{seat_path(table, seat)}/regions?hint=0").text
    assert 'id="ask"' not in page and 'id="hints"' not in page
    body = {"game": STAR, "seats": [{"name": "Ann"}, {"name": "Bo"}]}
    for extra, expected in (
        ({}, False),
        ({"hints": True}, True),
        ({"seats": [{"name": "Ann"}, {"bot": "easy"}]}, True),
    ):
        assert (
            coach.gives_hints(host.table(client.post("/api/tables", json=body | extra).json()["id"]))
            is expected
        )


def test_an_unfinished_game_is_not_reviewed(host, client):
    table = hosted(host, at_a_choice())
    for refused in (client.post(f"/api/tables/{table.id}/review"), client.get(f"/tables/{table.id}/review")):
        assert refused.status_code == 422 and "This game is not finished" in refused.text


def ended_early(host):
    table = hosted(host, at_a_choice(least=40))
    asked = host.act(
        table.id, table.seats[0].token, lambda table, seat: agreements.propose(table, seat, 0, "end")
    )
    number = asked.affairs.proposal.number
    host.act(table.id, table.seats[1].token, lambda table, seat: agreements.answer(table, seat, number, True))
    return table


def test_a_review_shows_its_progress_then_its_findings_and_a_second_try(host, client, monkeypatch):
    monkeypatch.setattr(reviewing, "usual_effort", lambda state: 1)
    table = ended_early(host)
    assert "<progress" in client.get(f"/tables/{table.id}/review").text
    eventually(lambda: client.post(f"/api/tables/{table.id}/review").json()["moves"])
    page = client.get(f"{seat_path(table, 1)}/review").text
    body = json.loads(unescape(re.search('data-body="(.*?)"', page)[1]))
    assert [seat["bot"] for seat in body["seats"]] == [None, "normal"]
    assert 'id="hindsight"' in client.get(f"{seat_path(table, 1)}?at={body['at']}").text
    branch = host.table(client.post(f"/tables/{table.id}/branches", json=body).json()["url"].split("/")[2])
    assert (branch.to_move, branch.state.history()) == (0, table.state.history()[: body["at"]])
    saved = client.get(f"{seat_path(table, 1)}/review?file")
    assert "attachment" in saved.headers["content-disposition"] and table.seats[1].token not in saved.text


def test_a_failed_review_says_so_and_can_be_asked_for_again(host, client, monkeypatch):
    monkeypatch.setattr(reviewing, "review", lambda *_, **__: 1 / 0)
    path = f"/api/tables/{ended_early(host).id}/review"
    eventually(lambda: "could not work this out" in client.post(path).text)
    monkeypatch.setattr(reviewing, "review", lambda *_, **__: reviewing.Review((0.5, 0.5), []))
    eventually(lambda: client.post(path).json().get("moves") == [])


@pytest.mark.parametrize("name", [STAR, "mars-dice"])
@pytest.mark.parametrize("seat", [None, 0])
def test_a_branch_of_a_game_in_progress_depends_only_on_what_the_seat_knows(
    host, client, monkeypatch, name, seat
):
    state, made = at_a_choice(name), []
    seats = [{"name": "Ann"}, {"name": "Bo"}]
    twins = [hosted(host, state.sample(seat, seed)) for seed in (1, 2)]
    for table, luck in ((twins[0], 5), (twins[1], 5), (twins[1], 6)):
        monkeypatch.setattr("spacetable.web.pages.branching.secrets.randbits", lambda _, luck=luck: luck)
        path = f"/tables/{table.id}" if seat is None else seat_path(table, seat)
        url = client.post(f"{path}/branches", json={"at": len(table.steps), "seats": seats}).json()["url"]
        branch = host.table(url.split("/")[2])
        assert branch.state.view(seat) == table.state.view(seat)
        made.append(records.to_document(branch.state))
    assert made[0] == made[1] != made[2]
    online = {"at": 3, "seats": [{"name": "Ann"}, {"open": True}], "online": True}
    assert "one screen only" in client.post(f"{path}/branches", json=online).json()["detail"]
    assert (
        client.post(f"/tables/{table.id}/seats/guess/branches", json={"at": 3, "seats": seats}).status_code
        == 403
    )


def test_the_link_to_a_move_carries_no_token(host, client):
    table = hosted(host, at_a_choice())
    link = re.search(
        'id="move-link".*?value="(.*?)"', client.get(f"{seat_path(table, 0)}?at=7").text, re.DOTALL
    )[1]
    assert link == f"http://127.0.0.1:8021/tables/{table.id}?at=7"
    assert "Looking back: move 7 of" in client.get(link).text


def test_a_winner_and_many_losers_all_keep_their_labels_on_the_chart():
    chart = race([[25, 25, 25, 25], [0, 100, 0, 0]], [], levels=range(0, 101, 25))
    assert chart.label_heights == [206, 14, 228, 250]
