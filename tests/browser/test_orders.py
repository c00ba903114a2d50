"""Standing orders given out of turn in a browser, against a rival who plays through the API."""

import httpx
import pytest
from browser.friends import comes_to_say
from playwright.sync_api import expect

from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.game import GAME

pytestmark = pytest.mark.slow
CARDS = card_sets.shipped(GAME.rules_version)
ANN, BO = 0, 1


class Online:
    def __init__(self, server, game):
        seats = [{"name": "Ann"}, {"name": "Bo"}]
        made = httpx.post(f"{server.url}/api/tables", json={"game": game, "seats": seats}, timeout=60).json()
        self.api, self.seats = f"{server.url}/api/tables/{made['id']}", made["seats"]

    def ask(self, seat, path="", body=None):
        headers = {"Authorization": f"Bearer {self.seats[seat]['token']}"}
        method = "POST" if body else "GET"
        response = httpx.request(method, self.api + path, json=body, headers=headers, timeout=60)
        return response.raise_for_status().json()

    def play(self, seat, *moves):
        self.ask(seat, "/moves", {"version": self.ask(seat)["version"], "moves": moves})

    def idle_until(self, wanted):
        """Both pass where they may, until Ann's view is as wanted."""
        while not wanted(view := self.ask(ANN)["view"]):
            legal = self.ask(view["to_move"])["legal_moves"]
            self.play(
                view["to_move"], "pass" if "pass" in legal and view.get("step") != "auction" else legal[0]
            )
        return view

    def open_orders(self, player):
        player.page.goto(self.seats[ANN]["url"])
        player.press("#tab-orders")


def test_a_float_order_buys_and_then_stops_when_a_rival_founds(any_player, server):
    table = Online(server, "21moon")
    table.idle_until(lambda view: view["round"] == "SR1" and view["to_move"] == ANN)
    first, second = [move for move in table.ask(ANN)["legal_moves"] if move.endswith(" 60")][:2]
    table.play(ANN, first)
    table.open_orders(any_player)
    any_player.press("[data-order^='stock float'][data-order$=pass]")
    comes_to_say(any_player, "#order-stock", "until it floats, then pass")
    assert any_player.grave_findings() == []
    table.play(BO, "pass")
    comes_to_say(any_player, ".log", f"Ann buys 10% of {first.split()[1]}")
    table.play(BO, second)
    comes_to_say(any_player, "#order-stock", f"Bo founded {second.split()[1]}.")
    assert table.ask(ANN)["to_move"] == ANN


def test_a_secret_highest_bid_answers_a_rivals_opening(any_player, server):
    table = Online(server, "star-architect")
    view = table.idle_until(
        lambda view: (
            (view["phase"], view["to_move"], view["declines"]) == ("hiring", BO, 0)
            and min(player["people"] for player in view["players"]) >= 9
        )
    )
    hero = CARDS.by_id[view["piles"][0]["top"]]
    table.open_orders(any_player)
    for _ in range(2):
        any_player.press(f"#limit-{hero.id} [data-nudge='1']")
    any_player.press(f"#limit-{hero.id} [data-order]")
    comes_to_say(any_player, "#order-hire", f"Bid up to {hero.people + 2} for the {hero.name}")
    assert any_player.grave_findings() == []
    table.play(BO, "open 1", f"bid {hero.people}")
    comes_to_say(any_player, ".log", f"Ann bids {hero.people + 1} people.")


def test_a_queued_build_is_made_when_the_turn_comes(any_player, server):
    def ann_builds_after_bo(view):
        ann, hand = view["players"][ANN], [CARDS.by_id[card] for card in view["hand"]]
        can_pay = any(0 < card.energy <= ann["energy"] and card.people <= ann["people"] for card in hand)
        single_build = CARDS.by_id[view["event"]].effect != "allow_build"
        return (
            (view["phase"], view["to_move"], view["first"]) == ("building", BO, BO)
            and can_pay
            and single_build
        )

    table = Online(server, "star-architect")
    table.idle_until(ann_builds_after_bo)
    table.open_orders(any_player)
    for target in ("#queue-hand .open", "#queue-bay .target", "#ways [data-order]"):
        any_player.press(target)
    comes_to_say(any_player, "#order-build", "Build the")
    table.play(BO, "pass")
    comes_to_say(any_player, ".log", "Ann builds the")
    expect(any_player.page.locator("#order-build")).to_have_count(0)
