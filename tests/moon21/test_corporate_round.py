"""The corporate round (M32 to M38)."""

import pytest
from moon21.positions import cash, game, legal, play, refused, shown, turn


def test_every_founded_corporation_but_one_in_receivership_has_a_turn_in_market_order():
    state = game(
        shares={"LG": {0: 20}, "VH": {1: 20}, "KR": {"pool": 20}}, prices={"LG": 60, "VH": 90, "KR": 70}
    )
    assert turn(play(state, "pass", "pass", "pass")) == ("CR1", "VH", "corporate")
    assert turn(play(state, "pass")) == ("CR1", "LG", "corporate")


@pytest.mark.parametrize(
    ("stakes", "most"),
    [({0: 20}, 2), ({0: 30, "pool": 10}, 2), ({0: 20, "LG": 10}, 3), ({0: 50, 1: 40}, 1)],
)
def test_an_issue_is_limited_to_what_is_held_less_the_pool(stakes, most):
    assert legal(game("CR2", shares={"LG": stakes}), "issue") == [f"issue {n + 1}0" for n in range(most)]


def test_only_the_first_issue_of_a_turn_drops_the_price():
    state = play(game("CR1", shares={"LG": {0: 50}}), "issue 20", "issue 10")
    assert (cash(state, "LG"), shown(state, "LG")["price"]) == ([2 * 90 + 80], 80)


def test_an_issue_that_floats_the_corporation_spares_later_ones_the_drop():
    state = play(game("CR1", shares={"LG": {0: 40}}), "issue 10", "issue 10")
    assert (shown(state, "LG")["floated"], shown(state, "LG")["price"]) == (True, 90)


def test_an_issue_bars_selling_and_buying_its_own_stock():
    state = play(game("CR2", shares={"LG": {0: 50, "LG": 10}}), "issue 10")
    assert refused(state, "sell LG 10").rule == refused(state, "buy LG pool 10").rule == "M24"


def test_having_sold_its_own_stock_it_may_still_issue():
    assert "issue 10" in legal(play(game("CR2", shares={"LG": {0: 50, "LG": 10}}), "sell LG 10"))


def test_a_purchase_from_anothers_ipo_pays_that_one_and_ends_the_turn():
    state = game("CR1", shares={"LG": {0: 20}, "VH": {1: 40}}, prices={"VH": 60}, cash={"LG": 100})
    play(state, "buy VH ipo 10")
    assert (cash(state, "LG", "VH"), shown(state, "VH")["floated"]) == ([40, 60], True)
    assert turn(state) == ("CR1", "VH", "corporate")


def test_the_holding_limit_binds_a_corporation_except_in_its_own_stock():
    shares = {"LG": {0: 20, "LG": 50, "pool": 10}, "VH": {1: 20, "LG": 50}}
    assert legal(game("CR2", shares=shares, cash={"LG": 100}), "buy") == ["buy LG pool 10"]


def test_a_corporation_over_the_holding_limit_must_sell_before_it_passes():
    state = game("CR2", shares={"LG": {0: 50}, "VH": {1: 20, "LG": 60}})
    assert "pass" not in legal(state)
    assert "pass" in legal(play(state, "sell VH 10"))


def test_a_corporation_over_the_certificate_limit_must_sell_before_it_passes():
    shares = {"LG": {0: 50}, "VH": {1: 20, "LG": 50}, "KR": {1: 20, "LG": 50}}
    assert "pass" in legal(game("CR2", players=5, shares=shares))
    assert refused(game("CR2", players=5, shares=shares, privates={"RL": "LG"}), "pass").rule == "M36"


def test_a_sale_reorders_the_round_but_an_issue_does_not():
    state = game("CR2", shares={"LG": {0: 50, "LG": 10}, "VH": {1: 50}})
    assert turn(play(state.clone(), "issue 10"))[1] == "LG"
    assert turn(play(state, "sell LG 10"))[1] == "VH"
    assert turn(play(state, "pass"))[:2] == ("CR2", "LG")


@pytest.mark.parametrize(
    ("stakes", "operated", "price"),
    [
        ({0: 50, 1: 40, "VH": 10}, "", 100),
        ({0: 50, "pool": 10}, "LG", 80),
        ({0: 50, "pool": 10}, "", 90),
        ({0: 50}, "LG", 90),
    ],
)
def test_at_the_end_sold_out_stock_rises_and_operated_stock_in_the_pool_falls(stakes, operated, price):
    state = play(game("CR2", order="VH", shares={"LG": stakes, "VH": {1: 20}}, operated=operated), "pass")
    assert (turn(state)[0], shown(state, "LG")["price"]) == ("OR2.1", price)
