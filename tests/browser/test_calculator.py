"""The route calculator, as somebody at a cardboard game uses it."""

import pytest
from browser.player import DESKTOP, PHONE
from moon21.test_calculator import EXAMPLE_LINK, LATE_GAME

pytestmark = pytest.mark.slow


def visit(player, position=""):
    player.page.goto(f"{player.url}/games/21moon/calculator" + (position and f"?p={position}"))
    player.wait()


def press(player, *ids):
    for each in ids:
        player.press(f"#{each}")


def takings(player):
    return [player.text(f"#{name}") for name in ("total", "kept", "per-share")]


def test_a_position_is_set_up_by_touch_kept_and_opened_elsewhere(sit_down):
    ann = sit_down(PHONE)
    visit(ann)
    # Quicker than the server answers: no press may be lost.
    ann.page.evaluate("[...'XXXRHMMRA'].forEach(kind => document.getElementById(`deal-${kind}`).click())")
    ann.wait()
    assert "9/17" in ann.text("#tab-minerals")
    press(ann, "hex-H10", "deal-A", "tab-runs", "hex-D10", "tile-57M", "done")
    press(ann, "hex-I11", "tile-57M", "turn-2", "hex-H10", "tile-57M", "token-H10-KR", "token-H10-VH")
    assert "H10 has more tokens than slots" in ann.text("#first-fault")
    assert ann.grave_findings() == []
    press(ann, "first-fault", "faults a")
    assert "token" in ann.text("#rule-title").lower()
    press(ann, "rule-close", "undo", "for-LG", "equip", "add-LB-2", "add-SP-2", "tab-runs")
    assert takings(ann) == ["₡120", "₡70", "₡5"]
    assert "Proven best" in ann.text("#proof")
    assert ann.page.locator("#map .route").count() == 2
    assert ann.page.evaluate("document.documentElement.scrollWidth") == 390

    ann.page.reload()
    ann.wait()
    assert takings(ann) == ["₡120", "₡70", "₡5"]
    visit(ann)
    press(ann, "undo", "tab-runs")
    assert takings(ann) == ["₡70", "₡70", "₡0"]
    press(ann, "redo", "open-menu")

    bo = sit_down(DESKTOP, color_scheme="dark")
    bo.page.goto(ann.page.input_value("#link"))
    bo.wait()
    assert takings(bo) == ["₡120", "₡70", "₡5"]
    assert bo.grave_findings() == []


def test_no_link_fresh_start_or_other_tab_loses_ones_own_position(player):
    visit(player, EXAMPLE_LINK)
    visit(player, LATE_GAME)
    assert player.page.is_visible("#visiting")
    press(player, "aim-2")
    assert takings(player) == ["₡740", "₡370", "₡37"]
    press(player, "tab-round", "port-20", "go-home")
    assert takings(player)[0] == "₡120"

    visit(player, LATE_GAME[:-9])
    assert "The link is damaged" in player.text("#damage")
    assert takings(player)[0] == "₡120"

    press(player, "open-menu", "afresh")
    visit(player)
    assert "0/17" in player.text("#tab-minerals")
    press(player, "open-menu")
    assert "Phase 6, 40 tiles" in player.text("#shelf")
    player.press_button("Phase 2, 3 tiles")
    assert takings(player)[0] == "₡120"

    other = player.page.context.new_page()
    other.goto(player.page.url)
    other.click("#tab-round")
    other.click("#phase-4")
    other.wait_for_selector("#phase-4[aria-pressed=true]")
    press(player, "tab-round", "phase-3", "open-menu")
    assert "Phase 4, 3 tiles" in player.text("#shelf")


def test_a_tile_is_laid_by_keyboard_and_a_failed_request_changes_nothing(player):
    visit(player, EXAMPLE_LINK)
    player.page.focus("#hex-D10")
    for key, total in (("Enter", "₡120"), ("r", "₡70"), ("u", "₡120"), ("Escape", "₡120")):
        player.page.keyboard.press(key)
        player.wait()
        assert takings(player)[0] == total
    assert player.page.evaluate("document.activeElement.id") == "hex-D10"

    press(player, "hex-D10")
    player.page.route("**/sheet?*", lambda route: route.abort())
    press(player, "clear")
    assert "did not answer" in player.text("#notice")
    assert EXAMPLE_LINK in player.page.url
