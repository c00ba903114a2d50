import pytest
from browser import moon_hands
from moon21.positions import new_game, play

import spacetable

pytestmark = pytest.mark.slow


def play_to_the_end(player):
    """Press what the easy bot would choose. Return how many decisions that took."""
    adviser = spacetable.bot("easy", 1)
    player.hurry_the_bots()
    for made in range(2000):
        player.page.wait_for_selector(".my-move, #tab-result")
        state = player.state()
        if state.is_over:
            return made
        moon_hands.make(player, moon_hands.decision(state, adviser.choose(state), adviser))
    raise AssertionError("the game does not end")


def test_pitfall_29_a_whole_game_against_two_bots_is_played_by_pressing(any_player):
    any_player.open(play(new_game(3, seed=7), "pass"))
    any_player.page.keyboard.press("ArrowLeft")
    any_player.play_on_against({1: "easy", 2: "easy"})
    assert play_to_the_end(any_player) > 40
    any_player.check_the_end_screen()
    finished = any_player.page.url
    any_player.page.get_by_role("button", name="Rematch").click()
    any_player.page.wait_for_url(lambda url: url != finished)
    assert any_player.state().setup.players == ("Player 2", "Player 3", "Player 1")


def test_a_real_game_dropped_on_the_front_page_is_played_on_from_its_third_stock_round(player, shared):
    player.page.goto(player.url)
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "game.json"));
        document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    player.page.evaluate(drop, (shared / "21moon/records/real-full.json").read_text(encoding="utf-8"))
    player.arrive()
    assert player.page.locator(".result .score").all_inner_texts() == ["3,326", "2,293"]
    player.press_button("Stock 3")
    player.play_on_against({1: "easy"})
    assert player.state().view(None)["round"] == "SR3"
    assert play_to_the_end(player) > 20
    player.check_the_end_screen()
