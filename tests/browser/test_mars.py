"""The Mars dice game, as a person meets it."""

import random
import re

import pytest
from browser.player import DESKTOP, PHONE
from mars_dice.scenes import QUESTIONS, offers, scene, until
from playwright.sync_api import expect

# What moves a decision on, the most final first. A whole game is played by these alone.
WAYS_ON = (
    ".target",
    "#confirm",
    "#choices :is(.leaflet, .option, .chips > .open)",
    ".held.open, .standards .open",
    ".power.open",
)


def sit_at(player, state):
    player.open(state)
    if len(state.setup.players) > 1:
        player.press("#lift")
    return state


def turn_or_produce(player, whims):
    """Take a die, or produce every fourth turn."""
    wanted = player.page.locator("#produce")
    if not (wanted.count() and whims.random() < 0.25):
        wanted = player.page.locator(".stock.open") if player.page.locator(".stock.open").count() else wanted
    player.press(
        wanted.nth(whims.randrange(wanted.count()))
        if wanted.count()
        else "#choices [data-draft]:not([data-why])"
    )


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2], ids=["solo", "two players"])
def test_a_whole_game_is_started_from_the_front_page_and_played_by_pressing(any_player, players):
    player, whims = any_player, random.Random(1)
    player.page.goto(player.url)
    player.press("[name=game][value=mars-dice]")
    player.press(f"[data-game=mars-dice] [name=count][value='{players}']")
    player.page.get_by_role("button", name="Start Terraforming Mars").click()
    player.arrive()
    if players > 1:
        player.hurry_the_bots()
    presses = player.play_by_pressing(WAYS_ON, whims, turn_or_produce)
    assert presses > 50
    assert len(player.state().view(0)["players"][0]["cards"]) > 1
    if players > 1:
        player.check_the_end_screen()
        return
    assert player.page.locator(".solo-results .lit").count() == 1
    finished, code = player.state(), player.text(".deal-code")
    player.page.goto(f"{player.url}/?deal={code}")
    player.page.get_by_role("button", name="Play this deal").click()
    player.arrive()
    expect(player.page.locator(".status")).to_contain_text("Known deal")
    assert finished.view(0)["awards"][0]["resource"] in player.page.locator("#goals").text_content()


def test_a_card_is_played_and_paid_for_in_two_presses(player):
    def can_play_a_green_card_at_once(state):
        position = state.position
        plays = (move.split()[1] for move in state.legal_moves() if move.startswith("play"))
        return any(not position.content.by_id[id].on_play for id in plays)

    state = until(can_play_a_green_card_at_once)
    card = next(
        move[5:]
        for move in state.legal_moves()
        if "play" in move and not state.position.content.by_id[move[5:]].on_play
    )
    sit_at(player, state)
    player.press(f"#held-{card}-0")
    player.press("#confirm")
    expect(player.page.locator("#log")).to_contain_text(f"plays {state.position.content.by_id[card].name}")


def test_a_proposed_payment_can_be_changed(player):
    sit_at(player, until(lambda state: offers("produce")(state) and state.view(state.to_move)["round"] == 1))
    player.press_button(re.compile("^Draw 2 cards"))  # a card in hand may say so too
    assert "wild" not in player.page.get_attribute("#confirm", "data-moves")
    player.press("#payments [aria-label='1 wild']")
    player.press("#confirm")
    expect(player.page.locator("#log")).to_contain_text("pays 1 wild")


def test_the_player_aid_is_one_key_away(player):
    sit_at(player, scene("solo_tile"))
    player.page.keyboard.press("?")
    expect(player.page.locator(".aid")).to_be_visible()


def test_everything_is_in_sight_together(any_player):
    sit_at(
        any_player, until(lambda state: offers("produce")(state) and state.view(None)["round"] > 8, players=4)
    )
    screen = any_player.page.viewport_size
    for selector in ("#planet", "#goals", "#pool", "#tray", "#hand", "#holdings", "#decision"):
        place = any_player.page.locator(selector).bounding_box()
        assert 0 <= place["x"] <= place["x"] + place["width"] <= screen["width"]
        assert 0 <= place["y"] <= place["y"] + place["height"] <= screen["height"]
    assert any_player.page.locator("#planet").bounding_box()["height"] > 170


def test_a_crowded_hand_and_tray_stay_in_sight(player):
    def is_crowded(state):
        own = state.view(0)["players"][0]
        return own["hand_size"] >= 11 and len(own["dice"]) >= 20

    state = scene("solo_tile")
    while not is_crowded(state):
        moves = state.legal_moves()
        wanted = "draw" if state.view(0)["players"][0]["hand_size"] < 11 else "take"
        state.apply(next((move for move in moves if move.startswith(wanted)), moves[-1]))
    sit_at(player, state)
    for row in ("#hand", "#tray"):
        assert player.page.locator(row).evaluate("row => row.scrollWidth <= row.clientWidth")


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "colours"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_no_decision_or_tab_has_a_grave_accessibility_finding(sit_down, screen, colours):
    player = sit_down(screen, color_scheme=colours)
    for question in QUESTIONS[:: 1 if screen is DESKTOP else 3]:
        sit_at(player, scene(question))
        assert player.grave_findings() == []
    sit_at(player, until(lambda state: state.view(None)["last_turns"] is not None))
    for tab in player.page.locator(".tabs button:visible").all():
        player.press(tab)
        assert player.grave_findings() == []
    state = scene("stop")
    state.apply("finish")
    player.open(state)
    assert player.grave_findings() == []
    player.page.goto(player.url)
    player.press("[name=game][value=mars-dice]")
    assert player.grave_findings() == []
