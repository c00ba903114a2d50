"""Online play, with a browser for each person."""

import random

import httpx
import pytest
from browser import moon_hands, test_mars, test_star_architect
from browser.friends import comes_to_say, meet, open_drawer
from browser.player import DESKTOP, PATIENCE, PHONE
from playwright.sync_api import expect
from servers import running_server

import spacetable

pytestmark = pytest.mark.slow

RECORD_ALERTS = """
    window.alerts = [];
    document.hasFocus = () => false;
    window.Notification = class {
        static permission = "granted";
        static requestPermission = async () => "granted";
        constructor(title) { alerts.push(title); }
        close() {}
    };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { alerts.push("tone"); start.call(this, when); };
"""


@pytest.fixture
def pair(sit_down):
    return sit_down(DESKTOP), sit_down(PHONE)


def press_in_moon(player, _whims):
    state, adviser = player.state(), spacetable.bot("easy", 1)
    moon_hands.make(player, moon_hands.decision(state, adviser.choose(state), adviser))


PRESS = {
    "21moon": press_in_moon,
    "mars-dice": lambda player, whims: player.press_on(test_mars.WAYS_ON, whims, test_mars.turn_or_produce),
    "star-architect": lambda player, whims: player.press_on(test_star_architect.WAYS_ON, whims),
}


def position_at(player):
    return httpx.get(
        f"{player.url}/api/tables/{player.page.get_attribute('#table', 'data-id')}", timeout=60
    ).json()


def play(players, game, whims, most_presses):
    """Whoever is to move presses, once their page has shown them the position unasked."""
    for _ in range(most_presses):
        position = position_at(players[0])
        if position["is_over"]:
            break
        player, version = players[position["to_move"]], position["version"]
        player.page.wait_for_function(
            "version => document.getElementById('table').dataset.version >= version", arg=version
        )
        player.wait()
        if player.page.locator(f".my-move[data-version='{version}']:not([data-forced])").count():
            PRESS[game](player, whims)
        else:  # a forced pass, which the page makes
            player.page.wait_for_selector(f"#table:not([data-version='{version}'])")
    return position_at(players[0])


@pytest.mark.parametrize("game", PRESS)
def test_pitfall_23_separate_browsers_play_a_whole_game_across_a_killed_server(sit_down, tmp_path, game):
    whims = random.Random(1)
    with running_server(tmp_path / "games.db") as server:
        players = meet(
            [sit_down(screen, server.url) for screen in (DESKTOP, PHONE)], game, "[value='1800 20']"
        )
        watcher = sit_down(DESKTOP, server.url)
        watcher.page.goto(players[0].page.url.partition("/seats")[0])
        before = play(players, game, whims, 20)
        while any(player.page.locator("[data-forced]").count() for player in players):
            before = play(players, game, whims, 1)
        server.process.kill()
    assert not before["is_over"]
    for each in (*players, watcher):
        comes_to_say(each, "#link-down:visible", "connection is down")
    with running_server(tmp_path / "games.db", "--port", server.port):
        for each in (*players, watcher):
            expect(each.page.locator("#link-down")).to_be_hidden(timeout=PATIENCE)
        assert position_at(watcher)["version"] >= before["version"]
        watcher.page.goto("about:blank")
        assert play(players, game, whims, 3000)["is_over"]
        for player in players:
            player.page.wait_for_selector("#tab-result")
            player.check_the_end_screen()


def test_pitfalls_20_and_22_a_double_click_or_an_old_tab_never_moves_twice(pair, sit_down):
    ann, bo = meet(pair, "21moon")
    old_tab = sit_down(DESKTOP)
    old_tab.page.route_web_socket("**/live?news", lambda _: None)
    old_tab.page.goto(ann.page.url)
    ann.page.get_by_role("button", name="Pass").dblclick(delay=150)
    bo.page.wait_for_selector(".my-move")
    bo.press_button("Pass")
    old_tab.press_button("Pass")
    assert ann.state().history() == ["pass", "pass"]
    assert "has changed" in old_tab.text("#notice")
    assert "Bo passes" in old_tab.text("#log")


def test_pitfall_23_a_browser_that_was_offline_shows_it_and_catches_up(pair):
    ann, bo = meet(pair, "21moon")
    bo.page.context.set_offline(True)
    comes_to_say(bo, "#link-down:visible", "connection is down")
    ann.press_button("Pass")
    bo.page.context.set_offline(False)
    bo.page.wait_for_selector(".my-move")
    expect(bo.page.locator("#link-down")).to_be_hidden()


def test_a_turn_is_told_by_title_sound_and_notification(pair):
    pair[1].page.add_init_script(RECORD_ALERTS)
    ann, bo = meet(pair, "21moon")
    open_drawer(bo, "alerts")
    bo.press("[name=notify]")
    assert (bo.page.title(), bo.page.evaluate("alerts")) == ("21Moon · Spacetable", [])
    ann.press_button("Pass")
    expect(bo.page).to_have_title(title := "Your move · 21Moon · Spacetable", timeout=PATIENCE)
    assert bo.page.evaluate("alerts") == ["tone", "tone", title]


def test_chat_and_notes_outlast_the_moves_made_while_they_are_typed(pair, sit_down):
    ann, bo = meet(pair, "21moon")
    open_drawer(bo, "chat")
    bo.page.get_by_label("Your message").fill("<b>Good")
    ann.press_button("Pass")
    bo.page.wait_for_selector(".my-move")
    bo.page.keyboard.type(" luck\n")
    comes_to_say(ann, "#toast", "Bo <b>Good luck")
    assert ann.text("#unread") == "1"
    desk = sit_down(DESKTOP)
    desk.page.goto(bo.page.url)
    for device in (bo, desk):
        open_drawer(device, "notes")
        expect(device.page.locator("#notes textarea")).to_be_enabled()
    for device, note in ((bo, "Buy LG"), (desk, "Sell MV")):
        device.page.fill("#notes textarea", note)
        comes_to_say(device, "#notes", "Saved")
    assert desk.page.input_value("#notes textarea") == "Buy LG\n\nSell MV"
    for part in ("chat", "players", "notes", "alerts"):
        open_drawer(bo, part)
        assert bo.grave_findings() == []


def test_an_undo_an_end_and_a_rematch_are_agreed_and_the_host_deletes_the_table(pair):
    ann, bo = meet(pair, "21moon")
    ann.press_button("Pass")
    bo.press_button("Pass")
    comes_to_say(ann, "#log", "Bo passes")
    ann.press("#undo")
    bo.press_button("See that position")
    bo.press_button("Agree")
    comes_to_say(ann, "#company", "went back")
    assert ann.state().history() == []
    ann.press_button("Pass")
    bo.page.wait_for_selector(".my-move")
    open_drawer(bo, "players")
    bo.press_button("Propose to end the game")
    ann.press_button("Agree")
    comes_to_say(bo, ".result", "ended by agreement")
    ann.press_button("Rematch")
    comes_to_say(ann, "#lobby", "not here yet")
    assert ann.grave_findings() == []
    bo.press_button("Join the rematch")
    for player in (ann, bo):
        comes_to_say(player, "#prompt", "Bo")
    open_drawer(ann, "players")
    ann.page.get_by_role("button", name="Delete the table").click()
    comes_to_say(bo, "main", "no such table")
    expect(ann.page.locator(".saved a")).to_have_count(1)


def test_a_chosen_seat_stays_chosen_while_others_sit_down(pair):
    seats = [{"name": "Ann"}, *[{"open": True}] * 3]
    made = httpx.post(f"{pair[0].url}/api/tables", json={"game": "21moon", "seats": seats}, timeout=60).json()
    for player, name in zip(pair, ("Bo", "Cy"), strict=True):
        player.page.goto(made["invitation"])
        player.page.get_by_label("Your name").fill(name)
    quick, slow = pair
    slow.press("[name=seat][value='3']")
    quick.page.get_by_role("button", name="Sit down").click()
    comes_to_say(slow, "#place-1", "Bo")
    assert slow.grave_findings() == []
    slow.page.get_by_role("button", name="Sit down").click()
    comes_to_say(quick, "#place-3", "Cy")
