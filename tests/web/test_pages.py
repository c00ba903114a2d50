"""The pages' routes, without a browser."""

import json
import re
from urllib.parse import unquote

import pytest
from moon21.positions import new_game
from sample_files import OURS
from web.visitors import visitor

from spacetable.core import records

TWO_PEOPLE = {"game": "21moon", "seats": [{"name": "Ann"}, {"name": "Bo"}]}


def tokens_on(page):
    return set(re.findall(r'token="([^"]+)"', page.text))


def test_a_seats_link_holds_its_own_token_alone_and_a_spectator_gets_none(host):
    client = visitor(host)
    table = client.post("/api/tables", json=TWO_PEOPLE).json()
    for seat, access in enumerate(table["seats"]):
        page = client.get(access["url"])
        assert tokens_on(page) == {access["token"]}
        assert ("data-moves" in page.text) == (seat == 0)
    watched = client.get(f"/tables/{table['id']}")
    assert tokens_on(watched) == set()
    assert "Ann is choosing" in watched.text


def test_a_wrong_link_gets_a_page_that_says_so(host):
    client = visitor(host)
    table = client.post("/api/tables", json=TWO_PEOPLE).json()
    for path, status in ((f"/tables/{table['id']}/seats/wrong", 403), ("/tables/none", 404)):
        page = client.get(path)
        assert (page.status_code, "Go to the front page" in page.text) == (status, True)


@pytest.mark.parametrize("local_only", [True, False])
def test_the_front_page_lists_only_this_browsers_games(host, local_only):
    ann, stranger = visitor(host, local_only), visitor(host, local_only)
    url = ann.post("/new", json=TWO_PEOPLE).json()["url"]
    assert url in ann.get("/").text
    assert url not in stranger.get("/").text


@pytest.mark.parametrize(
    "query", ["at=-1", "at=99999999999999", "at=½", "tab=result&cue=privates-0", "draft.=x"]
)
def test_any_query_draws_the_table(host, query):
    client = visitor(host)
    url = client.post("/new", json=TWO_PEOPLE).json()["url"]
    assert 'id="stage-privates"' in client.get(f"{url}/regions?version=0&{query}").text


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"at": 99999, "seats": [{"name": "A"}] * 3}, "This game has no move 99999."),
        ({"at": 5, "seats": [{"name": "A"}] * 2}, "A game goes on with as many players as it had."),
        ({"at": 5, "seats": [{"bot": "easy"}] * 3}, "At least one seat needs a person."),
        ({"at": 5, "seats": [{"name": " "}] * 3}, "Every player needs a name."),
    ],
)
def test_a_bad_request_to_play_on_starts_nothing(host, body, message):
    client = visitor(host)
    table = client.post("/import", content=OURS.read_bytes()).json()["url"].split("/")[2]
    response = client.post(f"/tables/{table}/branches", json=body)
    assert (response.status_code, response.json()["detail"]) == (422, message)
    assert len(host.summaries(None)) == 1


def test_an_exports_warning_comes_with_the_file(host):
    state = new_game(2)
    while not state.is_over:  # nobody founds anything, so the last round has no decision
        state.apply(state.legal_moves()[-1])
    client = visitor(host)
    table = client.post("/import", content=json.dumps(records.to_document(state))).json()["url"].split("/")[2]
    response = client.get(f"/api/tables/{table}/record?to=18xx.games")
    assert "would not notice the end" in unquote(response.headers["Spacetable-Warning"])
