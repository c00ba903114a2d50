"""Emergency sales, bankruptcy, receivership and closing (M61 to M66, M77)."""

import pytest
from moon21.positions import cash, game, legal, operating, play, refused, shown, turn

LAST_CELL_BUT_ONE = (5, 0)


def in_need(president_cash, **details):
    """LG has 20 and no transport; the depot's next costs 240."""
    return operating("transports", phase=4, cash={"LG": 20, 0: president_cash}, **details)


def test_the_president_pays_exactly_the_difference():
    state = play(in_need(300), "buy_transport 4 depot SP")
    assert cash(state, 0, "LG") == [80, 0]


def test_pitfall_8_the_corporations_holdings_go_first_and_no_more_than_needed():
    state = in_need(300, shares={"VH": {1: 50, "LG": 40}})
    assert legal(state, "sell") == ["sell VH 10", "sell VH 20", "sell VH 30"]
    assert legal(state, "president_sell") == legal(state, "buy_transport") == []


def test_a_record_may_name_only_the_corporations_oldest_certificates():
    state = in_need(300, shares={"VH": {1: 50, "LG": 30}})
    assert refused(state, "sell VH 20 #5 #4", in_record=True).rule == "M62"
    state.replay("sell VH 20 #4 #5")
    assert shown(state, "LG")["shares"] == {"VH": 10}


def test_the_corporation_may_sell_the_same_stock_again_with_a_drop_each_time():
    state = play(in_need(300, shares={"VH": {1: 50, "LG": 20}}), "sell VH 10", "sell VH 10")
    assert (cash(state, "LG"), shown(state, "VH")["price"]) == ([20 + 90 + 80], 70)
    assert "buy_transport 4 depot LB" in legal(state)


@pytest.mark.parametrize(("holder", "sale"), [("LG", "sell VH 10"), (0, "president_sell VH 10")])
def test_pitfall_8_after_any_emergency_sale_only_the_depot_sells(holder, sale):
    state = in_need(0, shares={"VH": {1: 50, holder: 10}}, transports={"VH": "SP3"})
    assert "buy_transport 3 VH:SP SP" in legal(state)
    assert refused(play(state, sale), "buy_transport 3 VH:SP SP").rule == "M61"


def test_the_president_cannot_help_to_pay_another_corporation():
    state = in_need(300, shares={"VH": {1: 50}}, transports={"VH": "SP3"})
    assert legal(play(state, "buy_transport 3 VH:SP SP"))[-1] == "price 20"


def test_the_president_sells_no_more_than_the_shortfall_needs():
    state = in_need(40, shares={"VH": {1: 50, 0: 40}})
    assert legal(state, "president_sell VH") == ["president_sell VH 10", "president_sell VH 20"]


def test_the_president_keeps_as_much_of_the_corporation_as_any_other_holder():
    assert legal(in_need(0, shares={"LG": {0: 50, 1: 40}}), "president_sell") == ["president_sell LG 10"]


def test_a_presidents_sale_reorders_those_still_to_operate():
    state = in_need(0, shares={"VH": {1: 50, 0: 10}, "KR": {2: 50}})
    assert shown(state)["waiting"] == ["VH", "KR"]
    assert shown(play(state, "president_sell VH 10"))["waiting"] == ["KR", "VH"]


@pytest.mark.parametrize(("president_cash", "allowed"), [(129, True), (130, False)])
def test_bankruptcy_needs_all_the_money_in_reach_to_fall_short(president_cash, allowed):
    state = in_need(president_cash, shares={"LG": {0: 30, 1: 20}})
    assert ("bankrupt" in legal(state)) == allowed


def bankrupt(**details):
    """Seat 0 goes bankrupt over a 10, as president of LG, VH (with an heir) and KR (with none)."""
    shares = {"LG": {0: 20, 1: 20, "pool": 10}, "VH": {0: 20, 1: 20, "pool": 10}, "KR": {0: 50}}
    state = operating(
        "transports", phase=10, shares=shares, cash={0: 0, "LG": 5}, privates={"RL": 0}, **details
    )
    return play(state, "bankrupt")


def test_bankruptcy_sells_everything_closes_the_corporation_and_passes_on_the_others():
    state = bankrupt()
    assert shown(state, "LG") == {"closed": True}
    assert (shown(state, "VH")["president"], shown(state, "KR")["president"]) == (1, "pool")
    player = shown(state, 0)
    assert (player["bankrupt"], player["shares"], player["privates"]) == (True, {}, [])
    # VH 20% and KR 30% go at 90 and drop; then LG's 20% at 90 and KR's last 20% at 80.
    assert player["cash"] == 180 + 270 + 180 + 160
    assert (shown(state, "VH")["price"], shown(state, "KR")["price"]) == (80, 80)
    assert turn(state) == ("OR2.1", "VH", "track")


def test_the_game_ends_when_only_one_player_is_solvent():
    assert (bankrupt(players=2).is_over, bankrupt(players=3).is_over) == (True, False)


def test_a_bankrupt_player_has_no_more_turns():
    state = play(in_need(0, round_name="OR2.2", shares={"LG": {0: 20, 1: 20, "pool": 10}}), "bankrupt")
    assert turn(state) == ("SR3", 1, "stock")
    assert turn(play(state, "pass", "pass")) == ("SR4", 1, "stock")


def before_receivership(**details):
    """LG is about to end its turn; VH, which has no president, is next."""
    transports = {"LG": "SP3", **details.pop("transports", {})}
    return operating(shares={"VH": {"pool": 40, 1: 10}}, transports=transports, **details)


def test_a_receivership_only_runs_keeps_all_revenue_and_moves_left():
    state = play(before_receivership(transports={"VH": "SP2"}, track="E9-D10"), "pass", "run")
    assert (turn(state), legal(state)) == (("OR2.1", "VH", "run"), ["run SP2:E9-D10", "run"])
    play(state, "run SP2:E9-D10")
    assert (cash(state, "VH", 1), shown(state, "VH")["price"]) == ([50, 540], 80)


def test_a_receivership_with_no_transport_buys_the_depots_next_or_closes():
    state = play(before_receivership(cash={"VH": 120}), "pass")
    assert shown(state, "VH")["transports"] == {"LB": [2], "SP": []}
    assert shown(play(before_receivership(cash={"VH": 119}), "pass"), "VH") == {"closed": True}


def test_the_first_player_to_hold_20_percent_ends_a_receivership():
    state = play(game("SR2", shares={"VH": {"pool": 40, 0: 10}}), "buy VH pool 10")
    assert (shown(state, "VH")["president"], shown(state, "VH")["pool"]) == (0, 30)


def test_a_presidents_certificate_alone_in_the_pool_sells_at_twice_the_price():
    state = play(game("SR2", shares={"VH": {"pool": 20}}), "buy VH pool 20")
    assert (shown(state, "VH")["president"], cash(state, 0)) == (0, [360])


@pytest.mark.parametrize(
    ("round_name", "move", "next_up"),
    [("SR2", "sell LG 10", 0), ("CR2", "issue 10", "VH"), ("OR2.1", "pass", "VH")],
)
def test_pitfall_9_a_closing_corporations_holdings_go_to_the_pool_and_play_goes_on(round_name, move, next_up):
    state = game(
        round_name,
        order="LG VH",
        shares={"LG": {0: 50, "VH": 10}, "VH": {1: 30, "LG": 30, "pool": 40}, "KR": {2: 20, "LG": 20}},
        prices={"LG": LAST_CELL_BUT_ONE},
        transports={"LG": "SP2"},
        cash={"VH": 100},
        privates={"SBC": "LG"},
    )
    play(state, move)
    assert shown(state, "LG") == {"closed": True}
    assert (shown(state, "VH")["pool"], shown(state, "KR")["pool"]) == (70, 20)
    assert (shown(state, "VH")["price"], shown(state, "VH")["shares"], shown(state, 0)["shares"]) == (
        90,
        {},
        {},
    )
    assert turn(state)[:2] == (round_name, next_up)


def test_a_closed_corporations_tokens_leave_the_map_but_its_base_still_pays():
    state = operating(
        shares={"VH": {1: 50}},
        order="LG VH",
        prices={"LG": LAST_CELL_BUT_ONE},
        transports={"LG": "SP2", "VH": "SP3"},
        track="E9-F10-G11-H12-I11-J10",
    )
    play(state, "pass", "run", "pass", "run SP3:E9-F10-G11-H12-I11-J10")
    assert cash(state, 1) == [540 + (20 + 30 + 30) // 2]
