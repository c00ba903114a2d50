"""The order of an operating round, buying transports, and phases (M39, M40, M59 to M61, M75)."""

import pytest
from moon21.positions import cash, game, legal, operating, play, refused, shown, turn

WITH_VH = {"VH": {0: 50}}


def buying(**details):
    return operating("transports", **{"cash": {"LG": 1000}, **details})


def test_floated_corporations_operate_in_market_order():
    shares = {"LG": {0: 50}, "VH": {1: 50}, "KR": {2: 20}}
    view = shown(play(game("CR2", order="KR", shares=shares, prices={"LG": 70, "VH": 80}), "pass"))
    assert (view["acting"], view["waiting"]) == ("VH", ["LG"])


def test_a_turn_goes_through_its_steps_in_order():
    state = operating(cash={"LG": 200}, transports={"LG": "SP2"}, track="E9-D10", privates={"RL": 1})
    steps = [turn(play(state, move))[2] for move in ["pass", "pass", "run", "pass", "pass"]]
    assert steps == ["token", "run", "transports", "privates", "track"]


@pytest.mark.parametrize(
    ("treasury", "others", "is_open"),
    [(120, "", True), (119, "", False), (1, "SP2", True), (0, "SP2", False)],
)
def test_the_transport_step_opens_only_if_something_can_be_bought(treasury, others, is_open):
    state = operating(shares=WITH_VH, cash={"LG": treasury}, transports={"LG": "SP2", "VH": others})
    assert (turn(play(state, "pass")) == ("OR2.1", "LG", "transports")) == is_open


def test_each_base_receives_one_purchase_a_turn():
    state = play(buying(), "buy_transport 2 depot SP")
    assert legal(state) == ["buy_transport 2 depot LB", "pass"]
    assert turn(play(state, "buy_transport 2 depot LB"))[0] == "OR2.2"
    assert (cash(state, "LG"), shown(state)["depot"]["2"]) == ([760], 3)


def test_room_is_judged_before_the_rusting_that_a_purchase_causes():
    state = buying(phase=4, depot={4: 0}, transports={"LG": "SP2 SP2"})
    assert refused(state, "buy_transport 5 depot SP").rule == "M59"


def test_another_corporation_sells_for_any_amount_up_to_the_buyers_cash():
    state = play(buying(shares=WITH_VH, transports={"VH": "LB3"}), "buy_transport 3 VH:LB SP")
    assert legal(state) == [f"price {amount}" for amount in range(1, 1001)]
    play(state, "price 7")
    assert cash(state, "LG", "VH") == [993, 7]
    assert shown(state, "LG")["transports"] == {"LB": [], "SP": [3]}
    assert shown(state, "VH")["transports"] == {"LB": [], "SP": []}


@pytest.mark.parametrize(
    ("phase", "size", "price", "left"),
    [
        (2, 3, 150, [2, 3, 4]),
        (3, 4, 240, [2, 3, 4]),
        (4, 5, 500, [3, 4]),
        (5, 6, 540, [2, 4]),
        (6, 10, 730, [2, 3]),
    ],
)
def test_the_first_of_a_size_starts_its_phase_and_rusts_an_older_size(phase, size, price, left):
    state = buying(phase=phase, depot={phase: 0}, shares=WITH_VH, transports={"VH": "LB2 LB3 SP4"})
    play(state, f"buy_transport {size} depot LB")
    fleet = shown(state, "VH")["transports"]
    assert (shown(state)["phase"], fleet["LB"] + fleet["SP"]) == (size, left)
    assert cash(state, "LG", "VH") == [1000 - price, 0]


@pytest.mark.parametrize(
    ("phase", "tile", "upgrade"), [(3, "57M", "441M"), (5, "441M", "449M"), (10, "449M", "X25")]
)
def test_phases_three_five_and_ten_bring_a_new_colour(phase, tile, upgrade):
    earlier = {3: 2, 5: 4, 10: 6}[phase]
    assert f"lay D10 {upgrade} 1" in legal(operating(phase=phase, tiles=f"D10 {tile} 1"))
    assert refused(operating(phase=earlier, tiles=f"D10 {tile} 1"), f"lay D10 {upgrade} 1").rule == "M43"


def test_the_tens_never_run_out():
    state = buying(phase=10, cash={"LG": 1460})
    play(state, "buy_transport 10 depot LB", "buy_transport 10 depot SP")
    assert shown(state, "LG")["transports"] == {"LB": [10], "SP": [10]}


def test_a_corporation_with_no_transport_must_buy_one_even_with_no_route():
    assert legal(buying()) == ["buy_transport 2 depot LB", "buy_transport 2 depot SP"]
