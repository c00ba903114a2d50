"""Ratings, past results and deal codes on the pages."""

import re
from functools import cache

from web.visitors import visitor

import spacetable
from spacetable.core import deal_codes
from spacetable.games.mars_dice.game import GAME
from spacetable.tables import Host

SOLO = {"game": "mars-dice", "seats": [{"name": "Ann"}], "options": {"board": "b"}}
A_CODE = re.compile("[0-9A-Z]{4}(?:-[0-9A-Z]{4}){3}")


def table_at(host, url):
    return host.table(url.split("/")[2])


def play_out(host, url, level):
    table, bot = table_at(host, url), spacetable.bot(level, 1)
    while not table.state.is_over:
        table = host.play(table.id, url.rpartition("/")[2], table.version, [bot.choose(table.state)])
    return table


@cache
def winning_code():
    for seed in range(30):
        state, bot = spacetable.new_game("mars-dice", 1, seed), spacetable.bot("easy", 1)
        while not state.is_over:
            state.apply(bot.choose(state))
        if state.winners():
            return deal_codes.encode(state.setup)
    raise AssertionError("the easy bot never won")


def test_a_code_is_shown_only_at_the_end_and_deals_the_same_game_as_a_known_one(host, tmp_path):
    client = visitor(host)
    url = client.post("/new", json=SOLO).json()["url"]
    first = table_at(host, url)
    for page in (url, "/", f"/api/tables/{first.id}"):
        assert not A_CODE.search(client.get(page).text)
    assert "Known deal" not in client.get(url).text
    ended = play_out(host, url, "easy")
    (code,) = set(A_CODE.findall(client.get(url).text))
    again = client.post("/deals", json={"code": code.lower(), "name": "Ann"}).json()["url"]
    assert table_at(host, again).state.setup == first.state.setup
    with Host(f"sqlite:///{tmp_path}/tables.sqlite") as restarted:
        page = visitor(restarted).get(again).text
    assert "Known deal" in page
    assert code not in page
    assert play_out(host, again, "easy").state.view(0) == ended.state.view(0)


def test_the_end_has_a_rating_or_a_loss_and_the_past_results(host):
    client = visitor(host, local_only=False)
    won, lost = (
        client.post("/deals", json={"code": winning_code(), "name": "<b>"}).json()["url"] for _ in "ab"
    )
    score = play_out(host, won, "easy").state.scores()[0]
    assert play_out(host, lost, "random").state.winners() == []
    rating = GAME.rating(GAME.rules_version, score)
    assert f"{rating}, with {score}" in client.get(won).text
    assert re.search('The game is lost.*class="score"><b>–<', client.get(lost).text, re.DOTALL)
    for page in (won, "/"):
        listed = re.search('class="solo-results">(.*?)</ol>', client.get(page).text, re.DOTALL)[1]
        assert re.findall("<span>(.*?)</span>", listed) == [rating, "Lost"]
        assert "<bdi><b>" not in listed
    stranger = visitor(host, local_only=False)
    assert "solo-results" not in stranger.get("/").text + stranger.get(won.partition("/seats")[0]).text


def test_a_bad_code_starts_nothing(host):
    response = visitor(host).post("/deals", json={"code": "<script>", "name": "Ann"})
    assert (response.status_code, "16 letters and digits" in response.json()["detail"]) == (422, True)
    assert host.summaries(None) == []


def test_a_link_fills_the_code_in_as_text(host):
    assert 'value="&#34;&gt;&lt;script&gt;"' in visitor(host).get('/?deal="><script>').text
