"""The front page and the table, as a person meets them."""

import json

import pytest
from browser.player import DESKTOP, PHONE
from moon21.positions import new_game, play
from moon21.scenes import RARE_DECISIONS
from playwright.sync_api import expect
from sample_files import ODD_NAMES, SITE, renamed
from servers import running_server

import spacetable

expect.set_options(timeout=60_000)


def box(player, selector):
    return player.page.locator(selector).bounding_box()


def test_one_press_starts_a_game_against_two_bots_who_answer(player):
    player.page.goto(player.url)
    player.page.get_by_role("button", name="Start 21Moon").click()
    player.arrive()
    player.press_button("Pass")
    expect(player.page.locator("#log")).to_contain_text("Hypatia")
    expect(player.page.locator("#log")).to_contain_text("Since your last turn")


def test_the_levels_are_explained_and_a_bot_is_seen_to_think(any_player):
    page = any_player.page
    page.goto(any_player.url)
    any_player.press("[name=count][value='2']")
    expect(page.locator(".bot-levels:visible")).to_contain_text("The hardest to beat")
    any_player.press("[name=who-0][value=normal]")
    any_player.press("[name=who-1][value=strong]")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    any_player.press("[name=who-0][value='']")
    page.get_by_role("button", name="Start 21Moon").click()
    any_player.arrive()
    expect(page.locator("#thinking")).to_have_count(0)
    page.evaluate("""() => new MutationObserver(() => {
        window.thought ??= document.querySelector("#thinking")?.textContent
    }).observe(document.body, { childList: true, subtree: true })""")
    any_player.press_button("Pass")
    expect(page.locator("#log")).to_contain_text("Since your last turn")
    assert page.evaluate("window.thought") == "Strong bot is thinking"


def test_people_at_one_screen_take_turns_and_can_undo_each_other(player):
    player.page.goto(player.url)
    player.press("[name=count][value='2']")
    player.press("[name=who-1][value='']")
    player.page.get_by_role("textbox", name="Name of player 2").fill("Zoë 星")
    player.press("[data-option=consent]")
    player.page.get_by_role("button", name="Start 21Moon").click()
    player.arrive()
    assert player.state().setup.options == {"consent": False}
    player.press("#bid-RL [data-nudge='5']")
    player.press("#bid-RL [data-moves]")
    assert player.state().history() == ["bid RL", "price 70"]
    assert "Zoë 星, buy" in player.text("#prompt")
    player.press_button("Undo")
    assert player.state().history() == []


def test_odd_names_stay_text_on_every_page(player):
    player.choose_file(json.dumps(renamed(SITE, ODD_NAMES)).encode("utf-16"))
    player.arrive()
    for selector in (".result", "#holdings", "#log"):
        assert "<script>" in player.text(selector)
    player.page.goto(player.url)
    assert all(name in player.text(".saved") for name in ODD_NAMES[:3])


@pytest.mark.parametrize(
    ("data", "message"),
    [(SITE.read_bytes()[:900], "cut off"), (b" " * 11_000_000, "larger than 10 MB")],
    ids=["cut off", "too large"],
)
def test_a_bad_file_gets_one_message_and_starts_nothing(player, data, message):
    player.page.goto(player.url)
    saved = player.page.locator(".saved a").count()
    player.choose_file(data)
    expect(player.page.get_by_role("alert")).to_contain_text(message)
    player.page.reload()
    assert player.page.locator(".saved a").count() == saved


def test_pitfall_20_a_double_click_moves_once(player):
    player.open(new_game())
    player.page.get_by_role("button", name="Pass").dblclick(delay=150)
    player.wait()
    assert player.state().history() == ["pass"]


def test_pitfall_28_pressing_a_barred_control_says_why(player):
    player.open(RARE_DECISIONS["trade"].state())
    player.page.locator(".charter [data-why]").first.click(force=True)
    expect(player.page.get_by_role("alert")).to_contain_text("Not enough cash")


def test_a_tile_is_tried_turned_and_laid_by_keyboard(player):
    player.open(play(new_game(), "buy OLS"))
    for key, reached in (("b", "hex-A7"), ("ArrowDown", "hex-A9"), ("ArrowRight", "hex-D10")):
        player.page.keyboard.press(key)
        assert player.page.evaluate("document.activeElement.id") == reached
    laid = []
    for key in ("Enter", "r"):
        player.page.keyboard.press(key)
        player.wait()
        laid += json.loads(player.page.get_attribute("#confirm", "data-moves"))
    assert laid[0] != laid[1]
    assert player.page.evaluate("document.activeElement.id") == "hex-D10"
    player.page.keyboard.press("c")
    player.wait()
    assert player.state().history()[-1] == laid[1]


def test_undo_takes_nothing_back_while_looking_at_the_past(player):
    player.open(new_game())
    player.press_button("Pass")
    player.press_button("Previous move")
    player.page.keyboard.press("u")
    expect(player.page.get_by_role("alert")).to_contain_text("You are looking back")
    assert player.state().history() == ["pass"]


def test_the_log_returns_to_its_newest_line_after_a_move(player):
    player.open(RARE_DECISIONS["trade"].state())
    log = player.page.locator(".log-lines")
    assert log.evaluate("log => { log.scrollTop = -500; return log.scrollTop }") < 0
    player.press_button("Pass")
    assert log.evaluate("log => log.scrollTop") == 0


def test_a_route_is_drawn_by_hand_stop_by_stop(player):
    player.open(RARE_DECISIONS["transfer"].state())
    player.press_button("Draw by hand")
    player.press_button("Clear the LB 2 route")
    player.press_button("Clear the SP 2 route")
    for stop in ("D12", "C15"):
        player.press(f"#stop-{stop}")
    assert "must visit its own base" in player.text("#decision")
    player.press_button("Clear the SP 2 route")
    for stop in ("E9", "D10"):
        player.press(f"#stop-{stop}")
    assert "The best run earns ₡50 more." in player.text("#decision")
    player.press("#confirm")
    assert "run SP2:E9-D10" in player.state().history()


def test_stepping_back_shows_the_past_and_offers_no_move(player):
    player.open(play(new_game(), "bid RL", "price 65", "pass"))
    for expected in ("move 2 of 3", "move 0 of 3"):
        player.press_button("Previous move")
        assert expected in player.text("#prompt")
    assert player.page.locator("[data-moves]").count() == 0
    player.press_button("Back to the game")
    assert "Player 3, buy" in player.text("#prompt")


def test_the_board_the_holdings_and_the_decision_are_in_sight_together(any_player):
    any_player.open(RARE_DECISIONS["receivership"].state())
    screen = any_player.page.viewport_size
    for selector in ("#map", "#holdings", "#prompt", "#confirm"):
        place = box(any_player, selector)
        assert 0 <= place["x"] <= place["x"] + place["width"] <= screen["width"]
        assert 0 <= place["y"] <= place["y"] + place["height"] <= screen["height"]
    assert box(any_player, "#map")["height"] > screen["height"] / 3


def test_pitfall_29_the_map_zooms_and_pans_and_a_drag_presses_nothing(sit_down):
    player = sit_down(PHONE)
    player.open(play(new_game(), "buy OLS"))
    before = box(player, "#hex-H10")
    player.press_button("Zoom in")
    zoomed = box(player, "#hex-H10")
    assert zoomed["width"] == pytest.approx(before["width"] * 1.5, rel=0.02)
    x, y = zoomed["x"] + 20, zoomed["y"] + 20
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(x - 40, y, steps=4)
    player.page.mouse.up()
    player.wait()
    assert box(player, "#hex-H10")["x"] == pytest.approx(zoomed["x"] - 40, abs=1)
    assert player.page.locator("#confirm").count() == 0


def test_the_game_is_exported_from_the_menu(player, tmp_path):
    state = RARE_DECISIONS["trade"].state()
    player.open(state)
    player.press_button("Menu")
    with player.page.expect_download() as download:
        player.press_button("Export for 18xx.games")
    download.value.save_as(tmp_path / "game.json")
    assert spacetable.load(tmp_path / "game.json").view(None) == state.view(None)


@pytest.mark.slow
def test_pitfall_23_a_page_mends_its_link_after_a_restart_and_the_game_is_there(sit_down, tmp_path):
    with running_server(tmp_path / "db") as server:
        player = sit_down(DESKTOP, server.url)
        player.open(new_game())
        player.press_button("Pass")
    expect(player.page.locator("#link-down")).to_be_visible()
    with running_server(tmp_path / "db", "--port", server.port):
        other = sit_down(DESKTOP, server.url)
        other.page.goto(player.page.url)
        other.press_button("Pass")
        expect(player.page.locator("#prompt")).to_contain_text("Player 3, buy")
        expect(player.page.locator("#link-down")).to_be_hidden()
