"""Auctions for heroes (S28 to S34)."""

import pytest
from star_architect.positions import asked, hand, hiring, legal, play, refused, shown, stock, stocks


def test_s28_the_first_player_has_the_first_chance_at_either_top_hero():
    state = hiring(9, 9, 9, first=2)
    assert (asked(state), legal(state)) == (("hiring", 2), ["open 1", "open 2", "pass"])
    assert asked(play(state, "pass")) == ("hiring", 0)
    assert shown(play(state, "open 2"))["auction"]["hero"] == "H16"


def test_s28_the_opener_bids_from_the_minimum_up_to_the_people_held():
    state = play(hiring(6, 9, piles=("H14", "H16")), "open 1")
    assert legal(state) == ["bid 4", "bid 5", "bid 6"]
    for move in ("bid 3", "bid 7", "pass", "open 2"):
        refused(state, move)


def test_s28_a_hero_beyond_ones_means_cannot_be_put_up():
    assert legal(hiring(6, 9, piles=("H07", "H06"))) == ["open 2", "pass"]


def test_s29_a_raise_is_higher_and_within_the_people_held():
    state = play(hiring(9, 7), "open 1", "bid 5")
    assert legal(state) == ["bid 6", "bid 7", "pass"]
    assert [refused(state, move).rule for move in ("bid 5", "bid 8")] == ["S29", "S29"]


def test_s29_s30_only_the_top_bidder_pays_and_pays_the_bank():
    state = play(hiring(9, 9, 9), "open 1", "bid 3", "bid 4", "bid 8", "pass", "pass")
    assert stocks(state) == ["0e 9p", "0e 9p", "0e 1p"]
    assert stock(state, "bank") == "40e 21p"
    assert [player["heroes"] for player in shown(state)["players"]] == [[], [], ["H15"]]


def test_s30_bidding_runs_clockwise_from_the_opener_and_leaves_out_those_who_passed():
    state = play(hiring(9, 9, 9, 9), "pass", "pass", "open 1")
    seats = []
    for move in ["bid 3", "pass", "bid 4", "bid 5", "bid 6", "pass", "bid 7", "pass"]:
        seats.append(state.to_move)
        play(state, move)
    assert seats == [2, 3, 0, 1, 2, 0, 1, 2]
    assert (shown(state, 1)["heroes"], stock(state, 1)) == (["H15"], "0e 2p")


def test_s30_a_player_unable_to_raise_is_passed_over():
    assert asked(play(hiring(9, 3, 4), "open 1", "bid 3")) == ("hiring", 2)


def test_s30_a_pass_holds_for_one_auction_only():
    state = play(hiring(9, 9, 9), "open 1", "bid 3", "pass", "pass", "open 2", "bid 3")
    assert (state.to_move, legal(state)[0]) == (2, "bid 4")


def test_s31_the_payment_reaches_an_empty_bank_before_the_rebate_leaves_it():
    state = play(hiring(30, 0, stations={0: "C09 0,-1"}), "open 1", "bid 3")
    assert (stock(state, 0), stock(state, "bank")) == ("0e 28p", "30e 2p")


def test_s31_the_next_hero_shows_only_when_the_auction_closes():
    state = play(hiring(9, 9, piles=("H15 H07", "H16")), "open 1", "bid 3")
    assert "H07" not in str(state.view(1))
    assert [pile["top"] for pile in shown(play(state, "pass"))["piles"]] == ["H07", "H16"]


def test_s31_the_winner_and_not_the_opener_has_the_rebate_and_the_effect():
    state = hiring(4, 9, piles=("H13", "H16"), stations={0: "C09 0,-1", 1: "C11 0,1"}, deck="C13 C14")
    play(state, "open 1", "bid 4", "bid 5")
    assert stocks(state) == ["0e 4p", "0e 5p"]
    assert [hand(state, 0), hand(state, 1)] == ["B2", "B2 C13 C14"]


@pytest.mark.parametrize(
    ("station", "heroes", "left"),
    [("", "", 0), ("C09 0,-1", "", 1), ("C09 0,-1", "H12", 2), ("C09 0,-1  C11 0,1", "H12", 2)],
)
def test_s47_rebates_add_up_to_two_at_most(station, heroes, left):
    state = play(hiring(3, 0, stations={0: station}, heroes={0: heroes}), "open 1", "bid 3")
    assert stock(state, 0) == f"0e {left}p"


def test_s32_hiring_ends_when_nobody_is_willing_or_able():
    assert asked(play(hiring(9, 9, 9), "pass", "pass")) == ("hiring", 2)
    assert asked(play(hiring(9, 9, 9), "pass", "pass", "pass")) == ("energy", 0)
    assert asked(hiring(2, 2, 2)) == ("energy", 0)


def test_s33_a_player_unable_to_open_declines_unasked():
    state = hiring(2, 9, 2)
    assert asked(state) == ("hiring", 1)
    assert asked(play(state, "pass")) == ("energy", 0)


def test_s33_a_player_who_declined_may_bid_and_open_later():
    state = play(hiring(9, 9), "pass", "open 1", "bid 3", "bid 4", "pass", "open 2", "bid 3", "pass")
    assert shown(state, 0)["heroes"] == ["H15", "H16"]


def test_s33_any_number_of_heroes_may_be_hired_in_a_turn():
    state = play(hiring(12, 0, piles=("H15 H15 H16 H16", "H07")), *["open 1", "bid 3"] * 4)
    assert (state.scores(), stock(state, 0), asked(state)) == ([5, 1], "0e 0p", ("energy", 0))


def test_s34_an_empty_pile_stays_empty_and_the_other_whole():
    state = play(hiring(9, 0, pile_sizes=(1, 6)), "open 1", "bid 3")
    assert shown(state)["piles"] == [{"top": None, "size": 0}, {"top": "H16", "size": 6}]
    assert refused(state, "open 1").rule == "S34"


def test_s34_with_both_piles_empty_there_is_no_hiring():
    assert asked(hiring(9, 9, pile_sizes=(0, 0))) == ("energy", 0)
    assert asked(play(hiring(9, 3, pile_sizes=(0, 1)), "open 2", "bid 3")) == ("energy", 0)
