"""The oddities of 18xx.games that we follow (F) and its dead ends that we go past (D).

docs/21moon.md lists them.
"""

import pytest
from moon21.positions import charter, game, holder, legal, new_game, play, refused, shown, turn

from spacetable.games.moon21.rules import ranking, register
from spacetable.games.moon21.rules.market import CLOSING_CELL
from spacetable.games.moon21.site import SiteFormat

BRINK = (5, 0)  # one row above the closing cell
WORTHLESS = (6, 0)
FLOATED = {0: 50}


def stake(state, who, name):
    """A holder's percentage by the certificates, and by the register."""
    corporation = charter(state, name)
    held = state.position.shares(holder(who), corporation)
    return held * 10, register.stake(state.position, holder(who), corporation) * 10


def mark(state, seat, name):
    """Mark a player's 10% certificates as if they had been traded in this round."""
    corporation = charter(state, name)
    for number in state.position.certificates(seat, corporation):
        corporation.traded |= 1 << number & ~1


def moves_in(text):
    return [move.strip() for move in text.split(",")]


def test_f1_a_corporation_that_falls_to_0_as_a_round_ends_lasts_until_the_next_move():
    shares = {"VH": FLOATED, "LG": {1: 40, "pool": 10}}
    state = play(game("CR2", order="LG", shares=shares, prices={"LG": BRINK}), "pass")
    assert (turn(state), shown(state, "LG")["price"]) == (("OR2.1", "VH", "track"), 0)
    assert shown(play(state, "pass"), "LG") == {"closed": True}


def test_f1_a_worthless_corporation_that_earns_nothing_moves_right_twice():
    state = play(game("OR2.1", shares={"LG": FLOATED}, prices={"LG": WORTHLESS}), "pass")
    assert shown(state, "LG")["price"] == 50


def test_f1_ending_the_game_closes_a_worthless_corporation_with_its_end_tokens():
    state = game("OR2.1", shares={"LG": FLOATED}, prices={"LG": WORTHLESS}, end_tokens={"LG": "NW SE"})
    state.replay("end_game")
    assert state.scores() == [540, 540, 540]


def test_f1_a_share_that_closes_between_take_and_give_must_still_be_paid_for():
    shares = {"VH": {0: 30}, "LG": {"pool": 40, "VH": 10}}
    state = play(game("SR3", shares=shares, prices={"LG": WORTHLESS}), "trade LG VH", "give VH")
    assert (shown(state, 0)["shares"], shown(state, "VH")["shares"]) == ({"VH": 20}, {"VH": 10})


def test_f2_a_turn_is_held_open_with_no_legal_take():
    state = game("SR2", seat=2, shares={"LG": {0: 30, "LG": 10, "pool": 50}}, cash={0: 0})
    play(state, "pass")
    assert (state.to_move, legal(state)) == (0, ["pass"])


def test_f2_selling_the_first_ranked_stock_hides_every_take():
    shares = {"LG": {0: 40, "LG": 10}, "VH": {1: 20, "LG": 10}, "KR": {1: 20, 0: 10}}
    state = game("SR2", shares=shares, prices={"LG": 60}, cash={0: 0})
    assert "trade VH LG" in legal(state)
    assert refused(play(state, "sell LG 10"), "trade VH LG").rule == "M30"


@pytest.mark.parametrize(("unsold", "first"), [(10, "KR"), (0, "VH")])
def test_f2_an_earlier_corporation_ranks_first_only_if_it_had_shares_in_its_ipo(unsold, first):
    shares = {"KR": {1: 50, 2: 40 - unsold, "LG": 10}, "LG": {0: 40}, "VH": {1: 20, "LG": 10}}
    state = game("CR2", order="KR LG", shares=shares, cash={"KR": 90})
    state.replay("settle")
    play(state, "pass")
    assert ranking.first_held(state.position, charter(state, "LG")) == charter(state, first).index


def test_f3_an_interrupted_seller_comes_back_with_a_fresh_turn():
    state = game("CR2", shares={"LG": {0: 40, "LG": 20}, "VH": {1: 50}})
    play(state, "sell LG 10")
    assert turn(state)[1] == "VH"
    assert "sell LG 10" in legal(play(state, "pass"))


def test_f4_a_presidents_certificate_may_be_sold_whole_when_half_would_do():
    shares = {"LG": FLOATED, "VH": {0: 20, 1: 20}}
    state = game("OR2.1", step="transports", shares=shares, cash={0: 110})
    assert legal(state, "president_sell VH") == ["president_sell VH 10", "president_sell VH 20"]


def test_f4_half_of_it_may_be_sold_with_no_shortfall():
    shares = {"LG": FLOATED, "VH": {0: 20, 1: 20}}
    state = game("OR2.1", step="transports", shares=shares, cash={0: 0, "LG": 200})
    assert legal(state, "president_sell") == ["president_sell VH 10"]


def emergency_beside(stakes):
    """LG needs a transport, and its president also presides VH."""
    shares = {"LG": {0: 20, 1: 20, "pool": 10}, "VH": stakes, "KR": {1: 20}}
    return game("OR2.1", step="transports", shares=shares, cash={0: 0})


def test_f5_a_corporations_20_percent_allows_a_dump_and_the_seller_stays_president():
    state = play(emergency_beside({0: 20, "KR": 20}), "president_sell VH 20")
    assert (shown(state, "VH")["president"], shown(state, "VH")["pool"]) == (0, 20)


def test_f5_a_corporations_stake_in_itself_does_not():
    assert refused(emergency_beside({0: 20, "VH": 20}), "president_sell VH 20").rule == "M24"


def test_f5_the_tunnel_exchange_can_take_a_presidents_certificate():
    state = play(game("SR2", shares={"LG": {"pool": 20}}, privates={"TC": 0}), "exchange LG 20")
    assert (shown(state, "LG")["president"], stake(state, 0, "LG")) == (0, (20, 20))


def test_f5_a_corporation_may_sell_a_presidents_certificate_on_another_corporations_20_percent():
    shares = {"LG": FLOATED, "KR": {1: 20}, "VH": {"pool": 20, "KR": 20}}
    state = game("CR2", order="LG", shares=shares)
    state.position.hand_over(charter(state, "VH"), 0, holder("pool"), holder("LG"))
    assert legal(state, "sell VH") == ["sell VH 10", "sell VH 20"]


def test_f6_a_rich_president_may_go_bankrupt_while_the_corporation_can_sell():
    shares = {"LG": FLOATED, "VH": {1: 40, 0: 30, "LG": 10}}
    state = game("OR2.1", step="transports", order="LG", shares=shares, cash={0: 0})
    assert "bankrupt" in legal(state)
    assert "bankrupt" not in legal(play(state, "sell VH 10"))


def test_f7_a_bankrupt_player_keeps_the_proceeds_and_can_win():
    shares = {"LG": {0: 20, "pool": 30}}
    state = play(game("OR2.1", step="transports", players=2, shares=shares, cash={0: 0, 1: 50}), "bankrupt")
    assert (state.scores(), state.winners()) == ([180, 50], [0])


def test_f8_a_corporation_in_receivership_can_buy_a_private_and_place_the_lab():
    state = game("OR2.1", step="privates", shares={"LG": {"pool": 50}}, cash={"LG": 50}, privates={"RL": 0})
    assert shown(play(state, "buy_private RL", "price 1", "lab D10"))["lab"] == "D10"


def test_f9_the_terminal_stays_open_if_no_token_is_left():
    state = game("OR2.1", shares={"LG": FLOATED}, privates={"T": "LG"})
    charter(state, "LG").tokens_used = len(shown(state, "LG")["token_costs"])
    state.apply(legal(state, "lay F8")[0])
    assert (turn(state)[2], shown(state, "LG")["privates"]) == ("track", ["T"])


def split_by_a_trade():
    """Seat 0 gives half of LG's president's certificate to VH, and stays level with seat 1."""
    shares = {"LG": {0: 30, 1: 20}, "VH": {0: 20}, "KR": {2: 20, "VH": 10}}
    state = game("SR2", shares=shares)
    mark(state, 0, "LG")
    return play(state, "trade KR VH", "give LG")


def test_f10_half_a_presidents_certificate_moves_whole_if_nobody_takes_over():
    state = split_by_a_trade()
    assert shown(state, "LG")["president"] == 0
    assert [stake(state, who, "LG") for who in (0, "VH", "pool")] == [(10, 20), (20, 20), (0, -10)]


def test_f10_a_stray_presidents_certificate_stays_put_when_the_presidency_changes():
    state = play(split_by_a_trade(), "buy LG ipo 10")
    assert (shown(state, "LG")["president"], shown(state, "VH")["shares"]) == (1, {"LG": 20})


def test_f10_the_register_decides_the_end_of_a_corporate_round():
    state = split_by_a_trade()
    while turn(state)[0] != "OR2.1":
        play(state, "pass")
    assert (shown(state, "LG")["pool"], shown(state, "LG")["price"]) == (0, 80)


def test_f10_a_seller_of_half_is_paid_for_half_and_loses_the_whole():
    state = play(emergency_beside({0: 20, "KR": 20}), "president_sell VH 10")
    assert (shown(state, 0)["cash"], stake(state, 0, "VH")) == (90, (0, 10))


def test_f10_taking_a_presidents_certificate_in_trade_can_cost_a_share():
    state = game("SR2", shares={"VH": {0: 30}, "LG": {0: 10, "pool": 20}})
    state.position.hand_over(charter(state, "LG"), 0, holder("pool"), holder("VH"))
    play(state, "trade LG VH", "give VH")
    assert (shown(state, "LG")["president"], stake(state, 0, "LG")) == (0, (20, 30))


def bankrupt_in_office():
    shares = {"LG": {0: 20, "pool": 50}, "VH": {0: 20, "KR": 20, 1: 10}, "KR": {1: 20}}
    state = game("OR2.2", step="transports", phase=5, order="LG", shares=shares, cash={0: 0})
    return play(state, "bankrupt")


def test_f11_a_bankrupt_president_with_no_certificate_left_stays_in_office():
    state = bankrupt_in_office()
    assert (shown(state, 0)["bankrupt"], shown(state, "VH")["president"]) == (True, 0)


def test_f12_a_corporate_round_ends_if_the_turn_after_a_closing_has_no_decision():
    shares = {"LG": FLOATED, "VH": {"pool": 20}, "KR": {1: 50}}
    state = game("CR2", order="LG VH KR", shares=shares, prices={"LG": BRINK})
    assert turn(play(state, "issue 10")) == ("OR2.1", "KR", "track")


def test_f12_so_does_an_operating_round():
    shares = {"LG": FLOATED, "VH": {"pool": 50}, "KR": {1: 50}}
    state = game("OR2.1", order="LG VH KR", shares=shares, prices={"LG": BRINK}, transports={"VH": "LB2"})
    assert turn(play(state, "pass")) == ("OR2.2", "KR", "track")
    assert shown(state, "KR")["price"] == 90


def sale_that_closes(players):
    """Seat 0 sells LG into the closing cell. That leaves seat 1 with nothing to do, like seat 2."""
    shares = {"LG": {0: 10, 1: 10, "pool": 30}, "VH": {players - 1: 50}}
    cash = dict.fromkeys(range(players), 0)
    return game("SR2", players=players, shares=shares, prices={"LG": BRINK}, cash=cash)


def test_f13_the_last_to_pass_after_a_closing_gets_priority():
    shares = {"LG": {0: 10, "pool": 40}}
    state = game("SR3", players=2, shares=shares, prices={"LG": WORTHLESS}, cash={0: 0, 1: 0})
    state.replay("settle")
    assert shown(state)["priority"] == 1


def test_f13_a_step_emptied_by_a_closing_takes_the_rest_of_the_turn_with_it():
    state = game(
        "OR2.1",
        shares={"VH": FLOATED, "KR": {1: 50}, "LG": {2: 50}},
        prices={"LG": WORTHLESS},
        transports={"VH": "LB2", "LG": "LB2"},
        cash={"VH": 10},
        privates={"RL": 0},
    )
    assert turn(play(state, "pass")) == ("OR2.1", "KR", "track")


@pytest.mark.parametrize(("receivers_cash", "then"), [(0, "OR2.1"), (10, "OR2.2")])
def test_f14_after_a_receiver_closes_a_penniless_corporation_loses_its_privates_step(receivers_cash, then):
    state = game(
        "OR2.1",
        step="privates",
        shares={"KR": {1: 50}, "VH": {"pool": 50}, "LG": FLOATED},
        transports={"KR": "LB2", "LG": "LB2"},
        track="I11-H10",
        cash={"KR": 10, "VH": receivers_cash},
        privates={"SBC": 0},
    )
    play(state, "pass", "pass")
    while turn(state)[2] != "run":
        play(state, "pass")
    play(state, "run LB2:I11-H10")
    while turn(state)[2] == "transports":
        play(state, "pass")
    assert turn(state)[0] == then


def blocked_by_a_doomed_rival(**changes):
    """VH's token fills the only city that LG reaches, and VH closes in its own turn."""
    arguments = {
        "shares": {"LG": FLOATED, "VH": {1: 50}},
        "prices": {"VH": BRINK},
        "transports": {"LG": "LB2"},
        "cash": {"LG": 100},
        "track": "E9-D10-C11-B12",
        "tokens": {"VH": "D10"},
    }
    return game("OR2.1", **arguments | changes)


def test_f15_a_search_for_a_free_city_is_not_repeated_after_a_closing():
    state = play(blocked_by_a_doomed_rival(), "pass", "run", "pass")
    assert (turn(state), shown(state, "VH")) == (("OR2.2", "LG", "track"), {"closed": True})
    assert turn(play(state.clone(), "pass"))[2] == "run"
    assert turn(play(state, legal(state, "lay I11")[0], "pass"))[2] == "token"


def test_f15_a_closing_just_after_a_lay_does_not_extend_the_trails():
    state = blocked_by_a_doomed_rival(prices={"VH": WORTHLESS})
    assert charter(state, "VH").cell == CLOSING_CELL
    play(state, legal(state, "lay I11")[0], "pass")
    assert legal(state, "token") == ["token D10"]


def test_d1_a_player_over_the_limit_who_can_sell_nothing_may_pass():
    names = ["SSF", "SWP", "HMQ", "VH"]
    state = game("SR2", players=5, shares={name: {0: 40, "pool": 50} for name in names})
    assert legal(state) == ["pass"]


def test_d2_a_take_with_nothing_to_give_is_refused():
    state = game("SR2", shares={"LG": {0: 30, "LG": 10}})
    assert refused(state, "trade LG LG").rule == "M29"


def test_d2_a_record_that_ends_on_such_a_take_can_be_played_on():
    state = game("SR2", shares={"LG": {0: 30, "LG": 10}})
    state.replay("trade LG LG #2")
    assert legal(state) == ["pass"]


AUCTION = "buy OLS, lay D10 57M 1, buy UNC, buy SBC, buy RL, buy T, buy TC"


def test_d3_the_game_ends_though_its_last_round_has_no_decision():
    state = play(new_game(), *moves_in(AUCTION))
    while not state.is_over:
        play(state, "pass")
    export = SiteFormat().write(state)
    assert (export.document["actions"][-1]["type"], len(export.warnings)) == ("end_game", 1)
    assert SiteFormat().read(export.document).scores() == state.scores()


def test_d4_a_player_takes_over_from_a_bankrupt_president():
    state = play(bankrupt_in_office(), "buy VH ipo 10")
    assert (shown(state, "VH")["president"], state.position.crashes_site) == (1, True)


def test_d4_a_corporate_round_goes_on_past_a_closed_corporation():
    shares = {"LG": FLOATED, "VH": {1: 50}, "KR": {2: 50}}
    state = game("CR2", order="LG VH KR", shares=shares, prices={"LG": BRINK, "VH": WORTHLESS})
    assert (turn(play(state, "issue 10"))[1], state.position.crashes_site) == ("KR", True)


def test_d4_half_a_presidents_certificate_is_given_though_the_pool_has_no_change():
    state = game("SR2", shares={"LG": {0: 40, 1: 40}, "VH": {0: 20}, "KR": {2: 20, "VH": 10}})
    mark(state, 0, "LG")
    play(state, "trade KR VH", "give LG")
    assert [stake(state, who, "LG") for who in (0, 1, "VH")] == [(30, 30), (40, 40), (10, 10)]
    assert state.position.crashes_site


def test_d4_a_corporation_closes_between_laying_the_terminal_and_its_token():
    shares = {"LG": FLOATED, "VH": {1: 50}}
    state = game("OR2.1", order="LG VH", shares=shares, prices={"LG": WORTHLESS}, privates={"T": "LG"})
    play(state, "lay F8 X29 0")
    assert (turn(state), state.position.crashes_site) == (("OR2.1", "VH", "track"), True)


def test_d5_a_pass_ends_a_stall_in_a_stock_round():
    state = play(sale_that_closes(players=4), "sell LG 10")
    assert (state.to_move, legal(state)) == (2, ["pass"])
    assert play(state, "pass").to_move == 3


def receiver_that_spends_everything():
    shares = {"KR": {1: 50}, "VH": {"pool": 50}, "LG": FLOATED}
    state = game("OR2.1", step="privates", shares=shares, cash={"KR": 10, "VH": 120}, privates={"SBC": 0})
    return play(state, "pass")


def test_d5_a_receiver_that_spends_its_last_cash_stalls_an_operating_round():
    state = receiver_that_spends_everything()
    assert (turn(state)[1], legal(state)) == ("VH", ["pass"])
    assert turn(play(state, "pass")) == ("OR2.1", "LG", "track")


def test_d5_in_a_record_chat_at_that_stall_ends_the_round():
    state = receiver_that_spends_everything()
    state.replay("settle")
    assert turn(state)[0] == "OR2.2"


@pytest.mark.parametrize(("fleets", "sales"), [({}, ["sell VH 10"]), ({"KR": "LB2"}, [])])
def test_d6_a_corporation_sells_half_a_presidents_certificate_as_a_last_resort(fleets, sales):
    shares = {"LG": FLOATED, "KR": {1: 50}, "VH": {"pool": 20}}
    state = game("OR2.1", step="transports", shares=shares, cash={"LG": 50}, transports=fleets)
    state.position.hand_over(charter(state, "VH"), 0, holder("pool"), holder("LG"))
    assert legal(state, "sell") == sales


def test_in_an_emergency_a_corporation_sells_a_whole_presidents_certificate_with_no_heir():
    state = game("OR2.1", step="transports", shares={"LG": FLOATED, "VH": {"pool": 20}})
    state.position.hand_over(charter(state, "VH"), 0, holder("pool"), holder("LG"))
    assert legal(state, "sell") == ["sell VH 20"]


def test_the_un_contract_still_waits_after_the_terminals_token():
    state = game("OR2.1", shares={"LG": FLOATED}, cash={"LG": 10}, privates={"T": "LG", "UNC": 0})
    play(state, "buy_private UNC", "price 1")
    play(state, legal(state, "lay F8")[0], "token F8")
    assert turn(state)[2] == "contract"


def test_a_bankrupts_certificates_reach_the_pool_in_the_order_held():
    shares = {"LG": {0: 20, "pool": 50}, "VH": {0: 30, "pool": 50}}
    state = game("OR2.2", step="transports", order="LG", shares=shares, cash={0: 0})
    play(state, "bankrupt")
    assert state.position.certificates(holder("pool"), charter(state, "VH"))[-2:] == (0, 1)


def test_a_record_may_give_a_transports_base_as_text():
    state = play(new_game(), *moves_in(f"{AUCTION}, par LG 90"))
    while not legal(state, "buy_transport"):
        play(state, next(iter(legal(state, "buy LG ipo")), "pass"))
    document = SiteFormat().write(play(state, "buy_transport 2 depot SP")).document
    document["actions"][-1]["slots"] = ["1"]
    assert shown(SiteFormat().read(document), "LG")["transports"] == {"LB": [], "SP": [2]}
