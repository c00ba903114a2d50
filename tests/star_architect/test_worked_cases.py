"""The worked cases W1 to W17. A, B and C are seats 0, 1 and 2."""

from star_architect.positions import (
    RING,
    asked,
    building,
    game,
    hand,
    hiring,
    last_tricks,
    legal,
    new_game,
    play,
    refused,
    shown,
    stock,
    stocks,
)

from spacetable.core import chance
from spacetable.games.star_architect.rules import deal


def test_w1_a_card_is_not_turned_and_corners_do_not_connect():
    state = building("C13")
    assert refused(state, "build C13 0,1").rule == "S39"
    assert refused(state, "build C13 1,-1").rule == "S38"
    assert legal(state, "build") == ["build C13 0,-1"]
    assert shown(play(state, "build C13 0,-1"), 0)["station"] == {"0,0": "C00", "0,-1": "C13"}


def test_w2_one_passage_does_not_excuse_an_airlock_against_a_wall():
    state = building("C33", "C22 1,0  C32 0,1")
    error = refused(state, "build C33 1,1")
    assert error.rule == "S41"
    assert str(error) == "Its south airlock would face a wall of the Fuel Warehouse."
    assert stock(state, 0) == "5e 4p"


def test_w3_a_wall_may_block_an_airlock():
    state = play(building("C16", "C34 1,0  C32 0,1"), "build C16 1,1")
    assert set(shown(state, 0)["exposed"]) == {"1,1", "1,0"}
    assert shown(state, 0)["exits"] == 2


def test_w4_a_ring_owes_no_toll_and_a_player_who_cannot_pay_wrecks():
    state = game(
        "event",
        event="V01",
        stations={0: RING, 1: "C14 -1,0", 2: "C15 0,1"},  # C's toll holds back the supply.
        markers={0: "2e 0p", 1: "1e 0p"},
    )
    assert asked(state) == ("event", 1)
    assert legal(state) == ["wreck -1,0"]
    play(state, "wreck -1,0")
    assert stocks(state)[:2] == ["2e 0p", "1e 0p"]
    assert state.scores()[:2] == [4, 1]
    assert shown(state)["discard"] == ["C14"]


def test_w5_a_short_bank_supplies_in_turn_order():
    state = game(
        "supply", turn=3, bank="2e 3p", markers={0: "4e 0p", 1: "0e 0p", 2: "0e 0p"}, deck="C13 C14 C15"
    )
    assert stocks(state) == ["5e 2p", "1e 1p", "0e 0p"]
    assert [hand(state, seat) for seat in range(3)] == ["B2 C13", "B2 C14", "B2 C15"]
    play(state, "pass", "pass", "pass", "build C13 0,-1")
    assert stock(state, "bank") == "2e 0p"
    assert stocks(state) == ["3e 2p", "1e 1p", "0e 0p"]


def test_w6_a_delayed_convoy_leaves_the_card_and_the_income_of_even_turns():
    for turn, markers in [(8, "1e 1p"), (9, "0e 0p")]:
        state = game(
            "event",
            turn=turn,
            event="V15",
            stations={0: "C05 0,-1"},
            heroes={0: "H07"},
            markers={0: "0e 0p"},
            deck="C13",
        )
        assert (stock(state, 0), hand(state, 0)) == (markers, "B2 C13")


def test_w7_a_boosted_card_is_cut_by_the_limit_and_no_second_follows():
    state = game("energy", hands={0: "B3 B1"}, stations={0: "C10 -1,0"}, markers={0: "3e 0p"})
    play(state, "play B3")
    assert stock(state, 0) == "5e 0p"
    assert shown(state)["discard"] == ["B3"]
    assert asked(state) == ("energy", 1)
    refused(state, "play B1")
    assert hand(state, 0) == "B1"


def test_w8_a_pass_is_final_and_losers_pay_nothing():
    state = play(hiring(6, 9, 5), "open 1", "bid 3", "pass", "bid 4", "bid 5")
    refused(state, "bid 6")
    assert stocks(state) == ["0e 1p", "0e 9p", "0e 5p"]
    assert shown(state, 0)["heroes"] == ["H15"]
    assert asked(state) == ("hiring", 1)
    assert "open 2" in legal(state)


def test_w9_the_chance_to_open_moves_on_from_the_opener():
    state = play(hiring(9, 9, 9), "pass", "open 1", "bid 3", "pass", "bid 4", "pass")
    assert (stock(state, 0), shown(state, 0)["heroes"]) == ("0e 5p", ["H15"])
    assert asked(state) == ("hiring", 2)
    assert asked(play(state, "pass", "pass")) == ("hiring", 1)
    assert asked(play(state.clone(), "pass")) == ("energy", 0)
    play(state, "open 2", "bid 3", "pass", "pass")
    assert asked(state) == ("hiring", 2)
    assert asked(play(state, "pass")) == ("hiring", 0)


def test_w10_a_rebate_funds_no_bid_and_starts_with_the_next_hire():
    details = {"piles": ("H12", "H16"), "stations": {0: "C09 0,-1"}}
    assert refused(hiring(4, 0, 0, **details), "open 1").rule == "S28"
    state = play(hiring(5, 0, 0, **details), "open 1", "bid 5")
    assert (stock(state, 0), shown(state, 0)["heroes"]) == ("0e 1p", ["H12"])


def test_w11_a_wrecked_warehouse_spills_its_energy():
    state = last_tricks(heroes={0: "H02"}, stations={1: "C22 1,0"}, scores={0: 6, 1: 6}, markers={1: "9e 0p"})
    assert shown(state, 1)["energy_limit"] == 10
    bank = shown(state)["bank"]["energy"]
    play(state, "trick H02 1 1,0")
    assert state.scores()[:2] == [6, 5]
    assert (shown(state, 1)["energy_limit"], stock(state, 1)) == (5, "5e 0p")
    assert shown(state)["bank"]["energy"] == bank + 4
    assert shown(state, 0)["used_heroes"] == ["H02"]


W12 = {
    "event": "V19",
    "heroes": {1: "H01"},
    "scores": {0: 10, 1: 12, 2: 9},
    "markers": {0: "0e 0p", 1: "5e 0p", 2: "5e 0p"},
}


def test_w12_with_no_legal_target_the_pass_is_made_for_the_player():
    state = last_tricks(**W12)
    assert state.is_over
    assert stocks(state) == ["0e 0p", "5e 0p", "5e 0p"]


def test_w12_neither_a_guarded_rival_nor_a_lower_score_is_a_target():
    """A fourth player is a legal target, so that A is asked."""
    state = last_tricks(players=4, **{**W12, "heroes": {1: "H01", 3: "H15 H15 H16 H16 H06 H07 H08 H10 H11"}})
    assert state.scores() == [10, 12, 9, 10]
    assert refused(state, "trick V19 1").rule == "S50"
    assert refused(state, "trick V19 2").rule == "S49"
    assert legal(state) == ["trick V19 3", "pass"]


def test_w13_a_second_build_uses_the_card_that_the_first_drew():
    state = play(building("C19", markers="5e 2p", event="V17", deck="C15"), "build C19 0,1")
    assert asked(state) == ("building", 0)
    play(state, "build C15 0,2")
    assert (stock(state, 0), state.scores()[0]) == ("0e 1p", 3)
    assert asked(state) == ("building", 1)


def test_w14_all_leaders_lose_guarded_or_not_unless_all_are_level():
    for third, markers in [(5, ["0e 0p", "0e 2p", "0e 3p"]), (7, ["0e 1p", "0e 4p", "0e 3p"])]:
        state = game(
            "event",
            event="V07",
            heroes={1: "H01"},
            scores={0: 7, 1: 7, 2: third},
            markers={0: "0e 1p", 1: "0e 4p", 2: "0e 3p"},
            halt=True,
        )
        assert stocks(state) == markers


def test_w15_markers_break_a_tie():
    state = last_tricks(
        players=2,
        stations={0: "C43 -1,0  C15 -1,1  C04 1,0"},
        heroes={0: "H15 H16"},
        scores={1: 7},
        markers={0: "1e 1p", 1: "0e 3p"},
    )
    assert state.scores() == [7, 7]
    assert state.winners() == [1]


def test_w16_a_hatch_must_face_the_station():
    state = building("C32", stacked=True)
    assert refused(state, "build C32 0,0,-1").rule == "S39"
    assert shown(play(state, "build C32 0,0,1"), 0)["exposed"] == ["0,0,1"]


def rolls_of(seed):
    rolls = []
    deal.roll_for_first(chance.stream(seed, "dice"), 3, rolls)
    return [(seat, one + two) for seat, one, two in rolls]


def test_w17_only_those_tied_roll_again_and_the_marker_moves_clockwise():
    state = new_game(seed=2700)
    assert rolls_of(state.setup.seed) == [(0, 9), (1, 5), (2, 9), (0, 4), (2, 6)]
    firsts = {}
    while not state.is_over:
        firsts[shown(state)["turn"]] = shown(state)["first"]
        state.apply("pass")
    assert [firsts[turn] for turn in (1, 2, 3, 20)] == [2, 0, 1, 0]
