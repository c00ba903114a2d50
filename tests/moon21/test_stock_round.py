"""Turns, founding, buying, selling and presidencies in a stock round (M22 to M28, M31)."""

import pytest
from moon21.positions import cash, charter, game, holder, legal, play, refused, shown, turn


def numbers(state, who, name):
    return state.position.certificates(holder(who), charter(state, name))


def test_founding_pays_twice_the_par_to_the_treasury_and_ends_the_turn():
    state = game()
    assert legal(state, "par LG") == ["par LG 60", "par LG 70", "par LG 80", "par LG 90"]
    play(state, "par LG 70")
    assert cash(state, 0, "LG") == [400, 140]
    assert (shown(state, "LG")["president"], shown(state, "LG")["market"]) == (0, [4, 2])
    assert state.to_move == 1


def test_a_share_from_the_ipo_pays_the_corporation_the_current_price():
    state = play(game(shares={"LG": {1: 20}}, prices={"LG": 120}), "buy LG ipo 10")
    assert cash(state, 0, "LG") == [420, 120]


def test_a_share_from_the_pool_pays_the_bank():
    state = game(shares={"LG": {1: 20, "pool": 10}})
    bank = shown(state)["bank"]
    play(state, "buy LG pool 10")
    assert (cash(state, 0, "LG"), shown(state)["bank"]) == ([450, 0], bank + 90)


def test_a_corporation_floats_when_half_has_left_the_ipo_and_gets_nothing_extra():
    state = play(game(shares={"LG": {1: 30}}), "buy LG ipo 10")
    assert not shown(state, "LG")["floated"]
    play(state, "buy LG ipo 10")
    assert (shown(state, "LG")["floated"], cash(state, "LG")) == (True, [180])


@pytest.mark.parametrize(("players", "limit"), [(2, 60), (3, 50), (4, 50), (5, 50)])
def test_a_player_may_buy_up_to_the_holding_limit(players, limit):
    assert legal(game(players=players, shares={"LG": {0: limit - 10}}), "buy") == ["buy LG ipo 10"]
    assert refused(game(players=players, shares={"LG": {0: limit}}), "buy LG ipo 10").rule == "M26"


@pytest.mark.parametrize(("players", "limit"), [(2, 18), (3, 15), (4, 12), (5, 10)])
def test_the_certificate_limit_counts_a_presidents_certificate_and_a_private_as_one(players, limit):
    fours, rest = divmod(limit - 1, 4)
    shares = {name: {0: 50} for name in ["LG", "VH", "KR", "ITC"][:fours]} | {"HMQ": {1: 50, 0: rest * 10}}
    assert "buy HMQ ipo 10" in legal(game(players=players, shares=shares))
    assert refused(game(players=players, shares=shares, privates={"RL": 0}), "buy HMQ ipo 10").rule == "M27"


def test_a_player_over_the_certificate_limit_sells_down_to_it():
    state = game(players=5, shares={"LG": {0: 50}, "VH": {0: 50}, "KR": {0: 40}})
    assert legal(state) == legal(state, "sell")
    assert "pass" in legal(play(state, "sell KR 10"))


def test_a_player_over_the_holding_limit_need_not_sell():
    assert "pass" in legal(game(shares={"LG": {0: 70}}))


def test_pitfall_2_shares_can_be_sold_in_the_first_stock_round():
    state = play(game("SR1", shares={"LG": {0: 40}}), "sell LG 20")
    assert (cash(state, 0), shown(state, "LG")["pool"]) == ([720], 20)


@pytest.mark.parametrize(("operated", "percent", "price"), [("", 30, 90), ("LG", 10, 80), ("LG", 30, 80)])
def test_a_sale_drops_the_price_one_row_once_the_corporation_has_operated(operated, percent, price):
    state = play(game("SR2", shares={"LG": {0: 50}}, operated=operated), f"sell LG {percent}")
    assert (cash(state, 0), shown(state, "LG")["price"]) == ([540 + 9 * percent], price)


def test_several_corporations_can_be_sold_before_a_purchase():
    state = game(shares={"LG": {0: 30}, "VH": {0: 30}, "KR": {1: 20}})
    play(state, "sell LG 10", "sell VH 10", "buy KR ipo 10")
    assert (shown(state, 0)["shares"], state.to_move) == ({"LG": 20, "VH": 20, "KR": 10}, 1)


def test_a_seller_may_sell_again_in_a_later_turn_but_not_buy_back_until_the_next_round():
    state = play(game(shares={"LG": {1: 20, 0: 20}}), "sell LG 10", "pass", "pass", "pass")
    assert "sell LG 10" in legal(state)
    assert refused(state, "buy LG pool 10").rule == "M24"
    play(state, "pass", "pass")
    assert turn(state) == ("SR2", 1, "stock")
    assert "buy LG pool 10" in legal(play(state, "pass", "pass"))


def test_a_player_with_nothing_to_do_is_skipped():
    assert play(game(cash={1: 0}), "pass").to_move == 2


def test_a_turn_ends_by_itself_when_a_sale_leaves_nothing_to_do():
    assert play(game(shares={"LG": {1: 20, 0: 10}}, cash={0: 0}), "sell LG 10").to_move == 1


def test_priority_goes_to_the_player_after_the_last_who_acted():
    state = play(game(), "pass", "par LG 60", "pass", "pass")
    assert turn(state)[0] == "SR1"
    assert (turn(play(state, "pass"))[0], shown(state)["priority"]) == ("CR1", 2)


def test_priority_stays_if_nobody_acted():
    assert shown(play(game(seat=1), "pass", "pass", "pass"))["priority"] == 1


def test_a_sold_out_corporation_does_not_rise_as_a_stock_round_ends():
    state = play(game(shares={"LG": {0: 50, 1: 50}, "VH": {2: 20}}), "pass", "pass", "pass")
    assert (turn(state)[0], shown(state, "LG")["price"]) == ("CR1", 90)


def test_the_president_stays_on_a_tie_and_yields_to_a_larger_holder():
    state = play(game(shares={"LG": {1: 20, 0: 10}}), "buy LG ipo 10")
    assert shown(state, "LG")["president"] == 1
    play(state, "pass", "pass", "buy LG ipo 10")
    assert shown(state, "LG")["president"] == 0
    assert (numbers(state, 0, "LG"), numbers(state, 1, "LG")) == ((3, 0), (1, 2))


def test_among_equals_the_next_in_seating_order_takes_over():
    state = play(game(seat=1, shares={"LG": {1: 30, 0: 20, 2: 20}}), "sell LG 30")
    assert shown(state, "LG")["president"] == 2


def test_half_the_presidents_certificate_can_be_sold_to_an_heir():
    state = play(game(shares={"LG": {0: 20, 1: 20}}), "sell LG 10")
    assert (shown(state, "LG")["president"], shown(state, "LG")["pool"]) == (1, 10)
    assert (shown(state, 0)["shares"], cash(state, 0)) == ({"LG": 10}, [630])


def test_a_corporations_holding_neither_presides_nor_inherits():
    state = game(shares={"LG": {0: 30, "VH": 40}, "VH": {1: 20}})
    assert legal(state, "sell") == ["sell LG 10"]
    assert shown(play(state, "sell LG 10"), "LG")["president"] == 0


def test_the_oldest_certificates_are_sold_and_bought_first():
    state = play(game(shares={"LG": {0: 50}}), "sell LG 20", "pass", "buy LG pool 10", "buy LG ipo 10")
    assert [numbers(state, who, "LG") for who in (0, 1, 2, "pool")] == [(0, 3), (1,), (4,), (2,)]


def test_a_record_may_name_another_certificate():
    state = game(shares={"LG": {1: 20}})
    state.replay("buy LG ipo 10 #7")
    assert numbers(state, 0, "LG") == (7,)
