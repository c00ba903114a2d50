"""People at separate browsers, who meet at an online table."""

from browser.player import PATIENCE
from playwright.sync_api import expect

NAMES = ("Ann", "Bo", "Cy")


def meet(players, game, *choices):
    """The first opens a table from the front page, pressing `choices`. The others come by the invitation."""
    host, *guests = players
    host.page.goto(host.url)
    host.press(f"[name=game][value='{game}']")
    for choice in ("[value=online]", f"[name=count][value='{len(players)}']", *choices):
        host.press(f"[data-game='{game}'] {choice}")
    host.page.locator(f"[data-game='{game}'] [name=name]").first.fill(NAMES[0])
    host.page.get_by_role("button", name="Open a table and invite").click()
    host.arrive()
    invitation = host.page.get_by_label("Invitation link").input_value()
    for guest, name in zip(guests, NAMES[1:], strict=False):
        guest.page.goto(invitation)
        guest.page.get_by_label("Your name").fill(name)
        guest.page.get_by_role("button", name="Sit down").click()
    for player in players:
        player.page.on("dialog", lambda question: question.accept())
        player.page.wait_for_selector("#table")
    return players


def open_drawer(player, part):
    if not player.page.locator("#company:popover-open").count():
        player.press("#open-company")
    player.press(f"[name=part][value={part}]")


def comes_to_say(player, selector, text):
    expect(player.page.locator(selector)).to_contain_text(text, timeout=PATIENCE)
