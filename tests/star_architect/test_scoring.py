"""The count and the winner (S54 to S57)."""

import pytest
from star_architect.positions import building, game, last_tricks, pack, play

from spacetable.games.star_architect.rules.cards import COMPARTMENT, Card


def test_s54_heroes_compartments_and_bonuses_score_one_each():
    state = last_tricks(stations={0: "C17 0,1  C03 0,2  C16 1,0"}, heroes={0: "H15", 1: "H01 H01"})
    assert (state.scores(), state.winners()) == ([7, 3, 1], [0])


@pytest.mark.parametrize(
    ("station", "score"),
    [
        ("C43 -1,0  C15 -1,1", 3),
        ("C43 -1,0  C15 -1,1  C13 -1,-1", 5),
        ("C47 -1,0  C15 -1,1  C13 -1,-1", 4),
        ("C47 -1,0  C15 -1,1  C13 -1,-1  C14 -2,0", 6),
    ],
)
def test_s55_a_link_bonus_needs_its_passages(station, score):
    assert last_tricks(stations={0: station}).scores()[0] == score


def test_s55_no_compartment_gives_two_bonus_points():
    palace = Card(COMPARTMENT, "X1", "Palace", effect="link_bonus", amount=1, airlocks=0b1111, bonus=1)
    assert last_tricks(stations={0: "X1 1,0"}, cards=pack(palace)).scores()[0] == 3


def test_s55_s57_markers_and_hands_do_not_make_up_for_a_point():
    state = last_tricks(hands={0: "C01 C48"}, markers={0: "5e 30p", 1: "0e 0p"}, heroes={1: "H15"})
    assert (state.scores(), state.winners()) == ([1, 2, 1], [1])


def test_s56_the_current_score_follows_each_build_and_nobody_wins_early():
    state = play(building("C17"), "build C17 0,1")
    assert (state.scores(), state.winners()) == ([3, 1, 1], [])


@pytest.mark.parametrize(
    ("one", "two", "winners"), [("4e 1p", "0e 4p", [0]), ("4e 1p", "1e 5p", [1]), ("4e 1p", "2e 3p", [0, 1])]
)
def test_s57_energy_and_people_together_break_a_tie_among_the_leaders(one, two, winners):
    state = game("over", turn=20, heroes={0: "H15", 1: "H16"}, markers={0: one, 1: two, 2: "5e 20p"})
    assert state.winners() == winners
