"""The presses that make a 21Moon move."""

import json

import spacetable


def decision(state, first, bot=None):
    """A move and the rest of its decision, such as its price."""
    after = state.clone()
    after.apply(first)
    rest = [(bot or spacetable.bot("easy", 1)).choose(after)] if after.mid_decision else []
    return [str(move) for move in (first, *rest)]


def make(player, moves):
    first, last = moves[0], moves[-1]
    if last.startswith("price"):
        moves = [*moves[:-1], "price {price}"]
    button = f"button[data-moves='{json.dumps(moves)}']"
    if not player.page.locator(button).count():
        _lead_up_to(player, first, button)
    if last.startswith("price"):
        player.page.locator(f"form:has({button}) [name=price]").first.fill(last.split()[1])
    version = player.page.get_attribute("#table", "data-version")
    player.press(button)
    assert player.page.get_attribute("#table", "data-version") != version, player.text("#notice")


def _lead_up_to(player, move, button):
    word, *names = move.split()
    match word:
        case "lay":
            player.press(f"#hex-{names[0]}")
            player.press(f"#tile-{names[1]}")
            for _ in range(5):
                if not player.page.locator(button).count():
                    player.press("#turn")
        case "token":
            player.press(f"#stop-{names[0]}")
        case "lab":
            player.press_button("Build the Research Lab")
            player.press(f"#hex-{names[0]}")
        case "exchange":
            player.press_button("Exchange the Tunnel Company")
        case "sell":
            player.press_button(f"Sell… {names[0]}")
        case "bankrupt":
            player.press_button("Declare bankruptcy")
        case "buy_transport":
            player.press(f"button[data-draft*='{move[:-2]}']")
            player.press(f"button[data-draft*='{move}']")
        case "run" if not names:
            player.press_button("Draw by hand")
            for clear in player.page.get_by_role("button", name="Clear").all():
                player.press(clear)
        case _:
            player.press(f"button[data-draft*='{move}\"']")
