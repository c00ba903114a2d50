import pytest
from browser import moon_hands
from browser.player import DESKTOP, PHONE
from moon21.scenes import RARE_DECISIONS
from sample_files import OURS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", RARE_DECISIONS)
def test_a_rare_decision_is_made_by_pressing(any_player, name):
    state = RARE_DECISIONS[name].state()
    moves = moon_hands.decision(state, RARE_DECISIONS[name].choices()[-1])
    any_player.open(state)
    assert any_player.grave_findings() == []
    assert any_player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    moon_hands.make(any_player, moves)
    assert any_player.state().history()[len(state.history()) :][: len(moves)] == moves


@pytest.mark.parametrize(("screen", "colours"), [(DESKTOP, "light"), (DESKTOP, "dark"), (PHONE, "dark")])
def test_no_page_or_tab_has_a_grave_accessibility_finding(sit_down, screen, colours):
    player = sit_down(screen, color_scheme=colours)
    player.choose_file(OURS.read_bytes())
    player.arrive()
    assert player.grave_findings() == []
    player.press_button("Oper. 3.2")
    for tab in player.page.locator(".tabs button:visible").all():
        player.press(tab)
        assert player.grave_findings() == []
    player.press_button("Menu")
    assert player.grave_findings() == []
    for path in (player.page.get_attribute("a.primary", "href"), "/", "/tables/none"):
        player.page.goto(player.url + path)
        assert player.grave_findings() == []
