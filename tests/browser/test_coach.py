"""Hints and a review, pressed as a player would."""

import re

import pytest
from browser.player import DESKTOP, PHONE

import spacetable

pytestmark = pytest.mark.slow


def star_game(moves=None):
    state, bot = spacetable.new_game("star-architect", ["Ann", "Bo"], 2), spacetable.bot("easy", 2)
    while not state.is_over and not (
        moves and len(state.history()) >= moves and len(state.legal_moves()) > 4
    ):
        state.apply(bot.choose(state))
    return state


def test_a_private_line_has_hints_that_show_on_the_board_and_can_be_played(any_player):
    player, state = any_player, star_game(20)
    player.open(state)
    player.press("#lift")
    assert not player.page.locator("#ask").count()
    original = player.page.url
    player.press_button("Menu")
    player.page.get_by_role("link", name="Try a line privately").click()
    player.page.get_by_role("button", name="Play on").click()
    player.page.wait_for_selector("#ask")
    assert player.page.url != original
    player.press("#ask")
    assert all(re.search(r"\d%", text) for text in player.page.locator(".hint").all_inner_texts())
    assert player.page.locator(".hint").count() == 3 and player.page.locator(".stage .hint-mark").count()
    assert player.grave_findings() == []
    player.press(".hint [data-draft]")
    player.press("#confirm")
    assert player.page.get_attribute("#table", "data-version") != "0"
    assert not player.page.locator("#hints").count()
    player.page.click("#origin")
    player.page.wait_for_url(re.compile(original.partition("/seats/")[0] + "/seats/"))


def test_a_review_leads_to_the_board_and_to_a_second_try(sit_down):
    player, phone = sit_down(DESKTOP), sit_down(PHONE)
    player.open(star_game())
    player.page.get_by_role("link", name="Review the game").click()
    player.page.wait_for_selector("progress[value]")
    player.page.wait_for_selector(".faults", timeout=120_000)
    phone.page.goto(player.page.url)
    for each in (player, phone):
        assert each.grave_findings() == []
        assert each.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    better = player.page.locator(".better b").first.inner_text()
    phone.page.get_by_role("link", name="On the board").first.click()
    assert phone.text("#hindsight .better b") == better
    player.page.get_by_role("button", name="Try again from here").first.click()
    player.page.wait_for_selector(".my-move #ask")
