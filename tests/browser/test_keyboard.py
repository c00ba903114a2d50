"""Each game, by keyboard alone."""

import random

import pytest
from mars_dice.scenes import offers, until
from moon21.positions import new_game, play
from star_architect.scenes import scene

import spacetable

ARROWS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
AWAITED = "body:not([aria-busy], .curtain-falling) :is(.my-move:not([data-forced]), .curtained)"
# What is wrong with the focus, if anything. A ring is an outline, or in a drawing an amber stroke.
FOCUS_FAULT = """() => {
    const focused = document.activeElement, { x, y, width, height } = focused.getBoundingClientRect();
    const shapes = [focused, ...focused.querySelectorAll(".target, polygon")];
    const styles = shapes.map((each) => getComputedStyle(each));
    const isRinged = focused instanceof SVGElement
        ? styles.some(({ stroke }) => stroke === "rgb(255, 194, 75)")
        : styles[0].outlineStyle !== "none" && parseFloat(styles[0].outlineWidth) > 1;
    const faults = {
        "not pressable": !focused.matches("[data-moves], [data-draft], [data-lift], input, summary"),
        "no ring": !isRinged,
        "out of sight": !document.elementFromPoint(x + width / 2, y + height / 2),
    };
    const found = Object.keys(faults).filter((name) => faults[name]);
    return found.length ? `${found}: ${focused.outerHTML.slice(0, 150)}` : "";
}"""


def type_keys(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)
        player.wait()


def focused(player):
    return player.page.evaluate("document.activeElement.id")


def version(player):
    return int(player.page.get_attribute("#table", "data-version"))


def next_key(player, whims):
    """Mostly press what has the focus. Confirm what is picked, and now and then stray or pass."""
    if player.page.locator("#choices:has([data-key=Escape]) #confirm[data-moves]").count():
        return "c"
    return whims.choices(["Enter", "p", whims.choice(ARROWS)], [6, 1, 3])[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    "start",
    [new_game, lambda: until(offers("produce")), lambda: scene("hiring")],
    ids=["21moon", "mars-dice", "star-architect"],
)
def test_a_stretch_is_played_with_no_tab_and_the_focus_always_on_a_way_on(player, start):
    whims, moves = random.Random(1), 10
    player.open(start())
    type_keys(player, "d")
    for _ in range(15 * moves):  # many of the presses stray on purpose
        player.page.wait_for_selector(AWAITED)
        assert player.page.evaluate(FOCUS_FAULT) == ""
        if version(player) >= moves:
            return
        type_keys(player, next_key(player, whims))
    raise AssertionError("the keys do not move the game on")


def test_a_picked_card_leads_to_its_cells_and_escape_leads_back(player):
    player.open(scene("building"))
    type_keys(player, "d", "Enter")
    card = focused(player)
    assert card.startswith("held-")
    type_keys(player, "Enter")
    assert focused(player).startswith("cell-")
    type_keys(player, "Escape")
    assert focused(player) == card
    type_keys(player, "Enter", "Enter", "c")
    assert version(player) == 1


def test_d_goes_to_the_board_when_the_decision_is_made_there_alone(player):
    player.open(spacetable.new_game("mars-dice", 1, seed=3))
    type_keys(player, "d")
    assert focused(player).startswith("space-")


def test_arrows_go_among_the_dice_and_do_not_step_through_the_game(player):
    player.open(until(offers("produce")))
    type_keys(player, "d", "Enter")
    player.page.focus("#pool-blue")
    type_keys(player, "ArrowLeft")
    assert focused(player) == "pool-red"
    assert player.page.locator(".looking-back").count() == 0


def test_p_passes_on_a_russian_layout_too_but_not_while_it_is_held(player):
    player.open(play(new_game(), "bid RL", "price 65"))
    for held in (False, True):
        player.page.dispatch_event("body", "keydown", {"key": "з", "code": "KeyP", "repeat": held})
        player.wait()
    type_keys(player, "p")
    assert player.state().history()[2:] == ["pass", "pass"]
