"""Standing orders in a stock round, and the tab that gives them."""

import random

import pytest
from moon21.positions import game, new_game, play, shown, turn
from pages import OrdersTab, Page
from standing import Standing, refusal

from spacetable.core.orders import Order


def rivals_first(**details):
    """Seat 1 opens a stock round of three, so seat 0's order has to wait."""
    return game("SR2", seat=1, **details)


def test_a_pass_order_passes_each_turn_and_is_done_when_the_round_ends():
    order = Standing(game(shares={"VH": {1: 20}}), "stock pass").after("buy VH ipo 10", "pass")
    assert (order.made, order.end) == (["pass", "pass"], None)
    assert order.after("pass").end == "done"
    assert order.line == "Pass for the rest of stock round 1."


def test_a_pass_order_ends_a_turn_begun_with_a_sale_of_ones_own():
    state = game(shares={"VH": {1: 40, 0: 10}})
    order = Standing(play(state, "sell VH 10"), "stock pass").after("pass", "pass")
    assert (order.made, order.end) == (["pass", "pass"], "done")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["sell VH 10"], "Player 2 sold shares of VH."),
        (["par KR 60"], "Player 2 founded KR."),
        (["trade LG VH", "give VH"], "Player 2 traded for a share of LG."),
        (["exchange LG 10"], "Player 2 exchanged the Tunnel Company for a share of LG."),
    ],
)
def test_a_rivals_dealings_stop_a_pass_order(moves, reason):
    state = rivals_first(shares={"VH": {1: 50}, "LG": {2: 40, "VH": 10, "pool": 10}}, privates={"TC": 1})
    order = Standing(state, "stock pass").after(*moves)
    assert (order.made, order.end) == ([], reason)


@pytest.mark.parametrize(
    ("stakes", "reason"),
    [
        ({0: 40}, "Player 2 bought LG, and could take the presidency from you."),
        ({0: 40, "pool": 50}, "Player 2 bought LG, and could take the presidency from you."),
        ({0: 50}, None),
        ({0: 40, 2: 20}, None),
        ({2: 20, 1: 20, 0: 10}, "Player 2 became president of LG."),
        ({2: 20, 1: 20}, None),
    ],
)
def test_a_rivals_purchase_stops_an_order_only_if_it_touches_the_seats_holdings(stakes, reason):
    assert Standing(rivals_first(shares={"LG": stakes}), "stock pass").after("buy LG ipo 10").end == reason


def test_passing_always_takes_no_notice_of_rivals():
    state = rivals_first(shares={"VH": {1: 50}})
    order = Standing(state, "stock pass always").after("sell VH 10", "par KR 60", "pass")
    assert (order.made, order.end) == (["pass"], None)


def test_even_passing_always_stops_over_the_certificate_limit():
    state = game(players=5, seat=4, shares={"LG": {0: 50}, "VH": {0: 50}, "KR": {0: 40}})
    order = Standing(state, "stock pass always").after("pass")
    assert (order.made, order.end) == ([], "You are over the certificate limit, so you may only sell.")


def test_a_float_order_buys_from_the_ipo_until_the_corporation_floats():
    order = Standing(game(shares={"LG": {0: 20, "pool": 10}}), "stock float LG").after("pass", "pass")
    assert (order.made, order.end) == (["buy LG ipo 10"] * 2, "done")
    assert shown(order.state, "LG")["floated"]


def test_a_float_order_can_go_on_to_pass():
    order = Standing(game(shares={"LG": {0: 40}}), "stock float LG pass").after("pass", "pass")
    assert (order.made, order.end) == (["buy LG ipo 10", "pass"], "done")
    assert order.line == "Buy LG until it floats, then pass."


def test_buy_then_pass_does_not_go_on_passing_after_a_rival_sells_and_founds():
    state = game("SR2", shares={"LG": {0: 40}, "VH": {1: 50}})
    order = Standing(state, "stock float LG pass").unheeded("sell VH 20", "par KR 60", "pass")
    assert (order.made, order.end) == (["buy LG ipo 10"], "Player 2 sold shares of VH.")
    assert state.to_move == 0


def test_buy_then_pass_does_not_pass_when_its_purchase_never_happened():
    state = rivals_first(shares={"LG": {2: 40}})
    order = Standing(state, "stock float LG pass").after("buy LG ipo 10", "pass")
    assert (order.made, order.end) == ([], "Player 2 bought the share that floated LG.")
    assert state.to_move == 0


def test_a_float_order_stops_as_soon_as_the_cash_is_short():
    order = Standing(game(shares={"LG": {0: 20}}, cash={0: 130}), "stock float LG pass")
    assert (order.made, order.end) == (["buy LG ipo 10"], "A share of LG costs ₡90, and you have ₡40.")


def test_a_float_order_stops_at_the_certificate_limit():
    state = game(players=5, shares={"LG": {0: 20}, "VH": {0: 50}, "KR": {0: 50}})
    order = Standing(state, "stock float LG")
    assert (order.made, order.end) == (["buy LG ipo 10"], "The certificate limit is reached.")


@pytest.mark.parametrize(
    ("stakes", "reason"),
    [({0: 20}, None), ({0: 20, 1: 10}, "Player 2 bought LG, and could take the presidency from you.")],
)
def test_a_float_order_minds_a_rival_only_when_they_draw_level(stakes, reason):
    state = rivals_first(shares={"LG": stakes})
    assert Standing(state, "stock float LG").after("buy LG ipo 10").end == reason


def test_a_float_order_does_not_outlive_its_round():
    order = Standing(rivals_first(shares={"LG": {0: 20}}), "stock float LG").unheeded("pass", "pass", "pass")
    assert (order.made, order.end) == ([], "The stock round ended before LG floated.")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "“” is not a 21Moon order."),
        ("stock float XX", "“stock float XX” is not a 21Moon order."),
        ("stock float VH", "VH has already floated."),
        ("stock float KR", "Only shares of a founded corporation are on sale."),
        ("stock float LG", "A share of LG costs ₡90, and you have ₡80."),
    ],
)
def test_an_order_that_could_not_start_is_refused(text, reason):
    assert refusal(rivals_first(shares={"VH": {1: 50}, "LG": {0: 20}}, cash={0: 80}), text) == reason


def test_orders_are_refused_outside_a_stock_round_and_to_a_bankrupt():
    assert refusal(new_game(), "stock pass") == "Orders can be given only during a stock round."
    state = rivals_first()
    state.position.bankrupt = 1
    assert refusal(state, "stock pass") == "You are bankrupt, and take no more turns."


def test_the_tab_offers_what_can_be_ordered_out_of_turn_and_says_why_not():
    shares = {"LG": {0: 20}, "KR": {1: 20}, "VH": {2: 50}}
    state = rivals_first(shares=shares, prices={"LG": 60}, cash={0: 80})
    tab = OrdersTab(state, standing=[Order("stock pass")])
    assert tab.orders == ["stock pass", "stock pass always", "stock float LG", "stock float LG pass"]
    assert tab.pressed == ["stock pass"]
    assert "3 more shares float it ₡180" in tab.text
    assert "Your cash buys only 1 of them." in tab.text
    assert "A share of KR costs ₡90, and you have ₡80." in tab.text


def test_there_is_no_tab_where_no_order_can_be_given():
    with pytest.raises(StopIteration):
        Page(game(), tab="orders")


def test_in_random_games_an_offered_order_makes_only_legal_moves_and_ends_with_its_round():
    made = set()
    for seed in range(6):
        whims, state = random.Random(seed), new_game(2 + seed % 4, seed)
        while shown(state)["round"] not in ("CR2", "OR2.1", "end"):
            seat, name = whims.randrange(len(state.setup.players)), turn(state)[0]
            if name.startswith("SR") and (offered := OrdersTab(state, seat).orders):
                order = Standing(state.clone(), whims.choice(offered), seat)
                while order.end is None:
                    assert turn(order.state)[0] == name
                    order.after(
                        whims.choice([*order.state.legal_moves()[-1:] * 20, *order.state.legal_moves()])
                    )
                made.update(move.split()[0] for move in order.made)
            state.apply(whims.choice(state.legal_moves()))
    assert made == {"buy", "pass"}
