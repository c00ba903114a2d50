"""Building, flat and on stacked decks (S37 to S45, S58, S59)."""

import pytest
from star_architect.positions import (
    asked,
    building,
    game,
    hand,
    legal,
    pack,
    play,
    refused,
    shown,
    stock,
)

import spacetable
from spacetable.games.star_architect.rules.cards import COMPARTMENT, Card

THREE_CAPS = "C14 -1,0  C15 0,1  C16 1,0"


def cells(state, card):
    return {move.split()[2] for move in legal(state, f"build {card}")}


def test_s37_one_compartment_is_built_on_ones_own_station_and_paid_to_the_bank():
    state = play(building("C39 C13"), "build C39 -1,0")
    assert (stock(state, 0), stock(state, "bank"), hand(state, 0)) == ("1e 3p", "33e 31p", "C13")
    assert [len(player["station"]) for player in shown(state)["players"]] == [2, 1, 1]
    assert asked(state) == ("building", 1)


def test_s37_a_player_may_pass():
    state = play(building("C13"), "pass")
    assert (stock(state, 0), hand(state, 0), asked(state)) == ("5e 4p", "C13", ("building", 1))


@pytest.mark.parametrize("markers", ["3e 9p", "5e 0p"])
def test_s18_s37_the_whole_cost_is_needed(markers):
    assert refused(building("C39", markers=markers), "build C39 -1,0").rule == "S37"


def test_s15_s19_a_warehouse_raises_the_limit_at_once():
    assert refused(building("C04"), "build C04 1,0").rule == "S15"
    assert shown(play(building("C21"), "build C21 0,1"), 0)["energy_limit"] == 10


def test_s38_s40_x_grows_east_and_y_north_and_no_card_turns():
    state = building("C13 C14 C15 C16")
    assert [cells(state, card) for card in hand(state, 0).split()] == [{"0,-1"}, {"-1,0"}, {"0,1"}, {"1,0"}]


@pytest.mark.parametrize("cell", ["0,0", "1,0", "-1,-1", "0,2"])
def test_s38_the_cell_is_empty_and_shares_an_edge_with_the_station(cell):
    assert refused(building("C47", "C22 1,0"), f"build C47 {cell}").rule == "S38"


def test_s38_a_station_may_reach_as_far_as_forty_builds_take_it():
    cards = pack(Card(COMPARTMENT, "X1", "Tube", airlocks=0b1010, copies=20))
    state = building("X1", " ".join(f"X1 {-x},0" for x in range(1, 40)), cards=cards)
    assert play(state, "build X1 -40,0").scores()[0] == 41


def test_s39_two_walls_make_no_passage():
    assert refused(building("C18", "C22 1,0"), "build C18 1,1").rule == "S39"


def test_s39_a_card_may_make_several_passages():
    state = play(building("C33", "C34 1,0  C32 0,1"), "build C33 1,1")
    assert (shown(state, 0)["exposed"], shown(state, 0)["exits"]) == ([], 2)


def test_s41_no_airlock_faces_a_wall_but_any_may_face_an_empty_cell():
    assert cells(building("C47", "C22 1,0  C32 0,1"), "C47") == {"2,0", "-1,0", "0,-1"}


def test_s42_a_blocked_airlock_is_no_passage_for_a_bonus():
    state = building("C16", "C46 1,0  C32 0,1  C12 2,0")
    assert play(state, "build C16 1,1").scores()[0] == 5
    state = building("C15", "C46 1,0  C32 0,1  C12 2,0")
    assert play(state, "build C15 1,1").scores()[0] == 6


def test_s42_a_card_is_not_mirrored():
    assert cells(building("C31"), "C31") == {"0,-1", "-1,0"}


def test_s43_gains_do_not_fund_the_cost():
    assert refused(building("C13", markers="1e 0p", heroes="H10"), "build C13 0,-1").rule == "S37"
    assert refused(building("C35", markers="1e 2p", heroes="H11"), "build C35 0,-1").rule == "S37"


def test_s43_the_cost_makes_room_and_fills_the_bank_before_the_gain():
    state = play(building("C13", markers="5e 0p", heroes="H10", bank="0e 0p"), "build C13 0,-1")
    assert stock(state, 0) == "5e 0p"


def test_s43_the_one_off_effect_comes_before_the_heros_gain():
    cards = pack(Card(COMPARTMENT, "X1", "Tank", effect="storage", amount=1, airlocks=0b0001))
    assert stock(play(building("X1", heroes="H10", cards=cards), "build X1 0,-1"), 0) == "7e 4p"


@pytest.mark.parametrize(
    ("move", "left"),
    [("C05 0,-1", "5e 2p"), ("C31 0,-1", "4e 2p"), ("C35 0,-1", "4e 2p"), ("C47 0,-1", "0e 3p")],
)
def test_s43_dead_ends_have_one_airlock_and_junctions_three_or_four(move, left):
    assert stock(play(building(move[:3], heroes="H10 H11"), f"build {move}"), 0) == left


def test_s44_the_last_exit_may_be_closed_and_a_wreck_opens_a_place():
    state = building("C13 C31", THREE_CAPS, coming="V01")
    assert shown(play(state, "build C13 0,-1"), 0)["exits"] == 0
    play(state, "pass", "pass", "wreck -1,0")
    while asked(state) != ("building", 0):
        play(state, "pass")
    assert cells(state, "C31") == {"-1,0"}


def test_s44_a_closed_station_can_only_pass():
    state = building("C47 C31", f"{THREE_CAPS}  C13 0,-1")
    assert (asked(state), legal(state)) == (("building", 0), ["pass"])


def test_s45_a_double_shift_allows_two_builds_in_a_row_and_no_third():
    state = building("C31 C32 C13", event="V17")
    assert asked(play(state, "build C31 -1,0")) == ("building", 0)
    assert asked(play(state, "build C32 -1,1")) == ("building", 1)


def test_s45_the_second_build_spends_what_the_first_gained():
    state = play(
        building("C27 C31", "C21 0,1", markers="6e 1p", event="V17"), "build C27 -1,0", "build C31 0,-1"
    )
    assert stock(state, 0) == "0e 0p"


def test_s45_a_pass_gives_up_both_builds():
    assert asked(play(building("C13 C14", event="V17"), "pass")) == ("building", 1)


def test_s47_a_card_in_hand_has_no_effect():
    state = game("supply", turn=2, hands={0: "C05 C06 C21 C48"}, markers={0: "0e 0p"})
    assert (stock(state, 0), shown(state, 0)["energy_limit"], state.scores()[0]) == ("2e 2p", 5, 1)


def test_s58_decks_are_flat_by_default_and_hatches_are_then_ignored():
    assert spacetable.new_game("star-architect", players=2).setup.options == {"stacked_decks": False}
    state = building("C32")
    assert (cells(state, "C32"), shown(state, 0)["exits"]) == ({"-1,0", "0,1"}, 4)
    assert refused(state, "build C32 0,0,1").rule == "S58"


def test_s58_the_option_reaches_every_station():
    state = spacetable.new_game("star-architect", players=2, options={"stacked_decks": True})
    assert [player["exits"] for player in shown(state)["players"]] == [6, 6]


def test_s59_a_floor_hatch_goes_above_and_a_ceiling_hatch_below():
    state = building("C31 C32 C47", stacked=True)
    assert cells(state, "C31") == {"0,-1", "-1,0", "0,0,-1"}
    assert cells(state, "C32") == {"0,1", "-1,0", "0,0,1"}
    assert cells(state, "C47") == {"0,1", "0,-1", "1,0", "-1,0"}


def test_s59_a_card_needs_no_support():
    assert play(building("C16", "C32 0,0,1", stacked=True), "build C16 1,0,1").scores()[0] == 3


def test_s41_s59_a_hatch_may_not_face_a_closed_ceiling():
    state = building("C34 C16", "C32 0,0,1  C22 1,0", stacked=True)
    assert refused(state, "build C34 1,0,1").rule == "S41"
    assert "1,0,1" in cells(state, "C16")


def test_s42_s52_s59_a_floor_may_block_a_hatch_and_an_open_hatch_is_a_passage():
    blocked = play(building("C16", "C32 0,0,1  C33 1,0", stacked=True), "build C16 1,0,1")
    assert set(shown(blocked, 0)["exposed"]) == {"1,0", "1,0,1"}
    joined = play(building("C34", "C32 0,0,1  C33 1,0", stacked=True), "build C34 1,0,1")
    assert shown(joined, 0)["exposed"] == []


def test_s44_s59_hatches_are_exits():
    state = building("C31", f"{THREE_CAPS}  C13 0,-1", stacked=True)
    assert (shown(state, 0)["exits"], cells(state, "C31")) == (2, {"0,0,-1"})


def test_s55_s59_a_hatch_counts_towards_a_link_bonus():
    lift = Card(COMPARTMENT, "X1", "Lift", effect="link_bonus", amount=2, airlocks=0b1000, hatches=0b010000)
    state = building("C32", "X1 1,0", stacked=True, cards=pack(lift))
    assert play(state, "build C32 1,0,1").scores()[0] == 4


def test_s59_hatches_make_no_junction_and_unmake_no_dead_end():
    state = play(building("C31", heroes="H11", stacked=True), "build C31 0,0,-1")
    assert stock(state, 0) == "4e 2p"
    cards = pack(Card(COMPARTMENT, "X1", "Shaft", airlocks=0b0001, hatches=0b110000))
    state = building("X1", markers="0e 0p", heroes="H10 H11", stacked=True, cards=cards)
    assert stock(play(state, "build X1 0,0,1"), 0) == "2e 0p"
