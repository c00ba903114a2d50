"""Star Architect, as a person meets it."""

import random

import pytest
from browser.player import DESKTOP, PHONE
from playwright.sync_api import expect
from star_architect.scenes import SCENES, closing_builds, scene

# What moves a decision on, the most final first. A whole game is played by these alone.
WAYS_ON = (
    "#close-exit",
    "#confirm",
    ".price [data-moves]",
    ".target",
    ".held.open, .hero.open",
    "#choices :is([data-moves], .option[data-draft])",
)


def start(player, stacked):
    player.page.goto(player.url)
    player.press("[name=game][value=star-architect]")
    if stacked:
        player.press("[data-option=stacked_decks]")
    player.page.get_by_role("button", name="Start Star Architect").click()
    player.arrive()


def sit_at(player, name, stacked=False):
    state = scene(name, stacked)
    player.open(state)
    player.press("#lift")
    return state


def log(player):
    return player.page.locator("#log li").all_text_contents()


@pytest.mark.slow
@pytest.mark.parametrize("stacked", [False, True], ids=["flat", "stacked"])
def test_a_whole_game_is_started_from_the_front_page_and_played_by_pressing(any_player, stacked):
    player, whims = any_player, random.Random(1)
    start(player, stacked)
    player.hurry_the_bots()
    presses = player.play_by_pressing(WAYS_ON, whims)
    player.check_the_end_screen()
    state = player.state()
    assert state.setup.options == {"stacked_decks": stacked}
    assert presses > 20


def test_people_at_one_screen_get_a_curtain_between_turns(player):
    state = scene("hiring")
    player.open(state)
    names = state.setup.players
    assert f"Pass the screen to {names[state.to_move]}" in player.text("#prompt")
    for _ in range(2):
        assert player.page.locator("button.held").count() == 0
        player.press("#lift")
        assert player.page.locator("button.held").count() == len(state.view(state.to_move)["hand"])
        player.press_button("Pass")
        state.apply("pass")
    player.press_button("Undo")
    assert player.page.locator("button.held").count() == 0


def test_a_press_that_comes_too_soon_does_not_lift_the_next_players_curtain(player):
    player.page.clock.install()
    sit_at(player, "hiring")
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)
    player.press_button("Pass")
    player.page.locator("#lift").dispatch_event("click")
    player.wait()
    assert player.page.locator("button.held").count() == 0
    player.page.clock.run_for(1_000)
    player.press("#lift")
    assert player.page.locator("button.held").count() > 0


def test_a_phase_with_nothing_to_decide_passes_by_itself_but_waits_after_an_undo(player):
    player.page.clock.install()
    state = scene("nothing to play")
    player.open(state)
    version = player.page.locator("#table")
    player.page.clock.run_for(10_000)
    expect(version).to_have_attribute("data-version", "0")  # behind the curtain, nothing is given away
    player.press("#lift")
    player.page.clock.run_for(10_000)
    expect(version).to_have_attribute("data-version", "1")
    player.wait()
    player.press_button("Undo")
    player.page.clock.run_for(1_000)
    player.press("#lift")
    player.page.clock.run_for(10_000)
    player.wait()
    assert (version.get_attribute("data-version"), version.get_attribute("data-forced")) == ("2", "pass")


def test_a_wrong_cell_says_why_and_the_last_exit_is_closed_only_when_asked_twice(player):
    move = closing_builds(sit_at(player, "last exit"))[0]
    player.press(f"#held-{move.card}-0")
    player.press(".barred")
    expect(player.page.get_by_role("alert")).to_contain_text("airlock")
    player.press(f"[id='cell-{str(move).split()[-1]}']")
    player.press("#confirm")
    assert "last exit" in player.text("#prompt")
    before = log(player)
    player.press("#close-exit")
    assert log(player) != before


def test_a_compartment_is_built_by_keyboard(player):
    sit_at(player, "building")
    for key in ("b", "Enter", "b", "Enter"):
        player.page.keyboard.press(key)
        player.wait()
    card = player.text(".held.picked .name")
    assert not any(f"builds the {card}" in line for line in log(player)[-20:])
    player.page.keyboard.press("c")
    player.wait()
    assert any(f"builds the {card}" in line for line in log(player)[-20:])


def test_everything_is_in_sight_together(any_player):
    sit_at(any_player, "building")
    screen = any_player.page.viewport_size
    parts = ("#bay", "#others", ".event", ".hero", ".bank", "#hand", ".phases", "#holdings", "#decision")
    for selector in parts:
        place = any_player.page.locator(selector).first.bounding_box()
        assert 0 <= place["x"] <= place["x"] + place["width"] <= screen["width"]
        assert 0 <= place["y"] <= place["y"] + place["height"] <= screen["height"]
    assert any_player.page.locator("#bay").bounding_box()["height"] > screen["height"] / 4


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "colours"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_no_decision_or_tab_has_a_grave_accessibility_finding(sit_down, screen, colours):
    player = sit_down(screen, color_scheme=colours)
    for name in SCENES:
        sit_at(player, name, stacked=name == "building")
        assert player.grave_findings() == []
        if name in ("building", "sabotage"):
            for selector in (".held.open, .option[data-draft]", ".target"):
                player.press(selector)
                assert player.grave_findings() == []
    player.open(scene("building"))
    for tab in player.page.locator(".tabs button:visible").all():
        player.press(tab)
        assert player.grave_findings() == []


def test_a_stations_label_lets_presses_through_to_the_cells_on_offer(player):
    passes = "getComputedStyle(document.querySelector('.bay > header')).pointerEvents === 'none'"
    move = closing_builds(sit_at(player, "last exit"))[0]
    assert not player.page.evaluate(passes)
    player.press(f"#held-{move.card}-0")
    assert player.page.evaluate(passes)
