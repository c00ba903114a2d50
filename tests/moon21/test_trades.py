"""Share trades with a corporation (M29, M30), and the Tunnel Company's exchange (M74)."""

import pytest
from moon21.positions import cash, game, legal, operating, play, refused, shown, turn

SHARES = {"LG": {0: 50}, "VH": {1: 50, "LG": 20}}
IN_THE_POOL = {"LG": {0: 50}, "VH": {1: 40, "pool": 10}}


def test_nothing_moves_until_the_give():
    state = play(game("SR2", shares=SHARES), "trade VH LG")
    assert (shown(state, 0)["shares"], legal(state)) == ({"LG": 50}, ["give LG"])


def test_a_trade_swaps_shares_with_no_money_or_price_move_and_ends_the_turn():
    state = play(game("SR2", shares=SHARES), "trade VH LG", "give LG")
    assert shown(state, 0)["shares"] == {"LG": 40, "VH": 10}
    assert shown(state, "LG")["shares"] == {"LG": 10, "VH": 10}
    assert (cash(state, 0, "LG"), shown(state, "LG")["price"], state.to_move) == ([540, 0], 90, 1)


def test_giving_is_not_selling():
    state = play(game("SR2", shares=SHARES), "trade VH LG", "give LG", "pass", "pass")
    assert "buy LG ipo 10" in legal(state)


def test_traded_certificates_cannot_be_traded_again_in_the_round():
    state = play(game("SR2", shares=SHARES), "trade VH LG", "give LG", "pass", "pass")
    assert legal(state, "trade") == ["trade VH LG"]
    assert legal(play(state, "trade VH LG")) == ["give LG"]


def test_a_trade_ignores_the_holding_and_pool_limits():
    state = game("SR2", shares={"LG": {0: 50, "pool": 50}, "VH": {0: 50, "LG": 10}})
    play(state, "trade VH LG", "give LG")
    assert (shown(state, 0)["shares"], shown(state, "LG")["pool"]) == ({"LG": 40, "VH": 60}, 50)


def test_a_player_at_the_certificate_limit_may_trade():
    state = game("SR2", players=5, shares={"LG": {0: 50}, "KR": {0: 50}, "VH": {1: 50, 0: 20, "LG": 10}})
    assert (legal(state, "buy"), legal(state, "trade")) == ([], ["trade VH LG"])


def test_a_trade_can_change_both_presidencies():
    state = game("SR2", shares={"LG": {0: 20, 2: 20}, "VH": {1: 20, 0: 20, "LG": 10}})
    play(state, "trade VH LG", "give LG")
    assert (shown(state, "VH")["president"], shown(state, "LG")["president"]) == (0, 2)
    assert (shown(state, 0)["shares"], shown(state, "LG")["shares"]) == ({"LG": 10, "VH": 30}, {"LG": 10})


def test_the_tunnel_company_takes_a_pool_share_free_closes_and_leaves_the_turn_open():
    state = play(game("SR2", shares=IN_THE_POOL, privates={"TC": 0}), "exchange VH 10")
    assert shown(state, 0)["shares"] == {"LG": 50, "VH": 10}
    assert (shown(state, 0)["privates"], cash(state, 0)) == ([], [540])
    assert "buy VH ipo 10" in legal(state)


def test_the_exchange_ignores_the_holding_limit_and_earlier_sales():
    state = game("SR2", shares={"LG": {0: 60}}, privates={"TC": 0})
    assert shown(play(state, "sell LG 10", "exchange LG 10"), 0)["shares"] == {"LG": 60}


def test_a_turn_with_only_an_exchange_counts_as_a_pass():
    state = game("SR2", shares=IN_THE_POOL, privates={"TC": 0})
    assert turn(play(state, "exchange VH 10", "pass", "pass", "pass"))[0] == "CR2"


def test_the_exchange_does_not_hold_a_turn_open():
    state = game("SR2", seat=1, shares=IN_THE_POOL, privates={"TC": 2}, cash={2: 0})
    assert play(state, "pass").to_move == 0


def test_the_exchange_is_offered_between_take_and_give():
    state = game("SR2", shares={"LG": {0: 50}, "VH": {1: 40, "LG": 10, "pool": 10}}, privates={"TC": 0})
    assert legal(play(state, "trade VH LG")) == ["give LG", "exchange VH 10"]
    assert legal(play(state, "exchange VH 10")) == ["give LG"]


def test_pitfall_10_a_president_exchanges_the_corporations_tunnel_company_in_a_stock_round():
    state = play(game("SR2", shares=IN_THE_POOL, privates={"TC": "LG"}), "exchange VH 10")
    assert (shown(state, "LG")["shares"], shown(state, 0)["shares"]) == ({"VH": 10}, {"LG": 50})


@pytest.mark.parametrize("owner", [0, "LG"])
def test_pitfall_10_the_exchange_is_not_offered_outside_stock_rounds(owner):
    assert refused(game("CR2", shares=IN_THE_POOL, privates={"TC": owner}), "exchange VH 10").rule == "M32"
    assert refused(operating(shares=IN_THE_POOL, privates={"TC": owner}), "exchange VH 10").rule == "M40"
