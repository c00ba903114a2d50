"""Dirty tricks, guards and wrecks (S46 to S53)."""

from collections import Counter

import pytest
from star_architect.positions import (
    RING,
    asked,
    game,
    hand,
    last_tricks,
    legal,
    play,
    refused,
    shown,
    stock,
    stocks,
)

from spacetable.games.star_architect.rules.moves import TRICK, Move


def duel(hero, rival="H15", **details):
    """Seat 0 has a trick hero, and seat 1 one that keeps the scores level."""
    return last_tricks(heroes={0: hero, 1: rival}, **details)


def pass_until(state, phase, seat):
    while asked(state) != (phase, seat):
        play(state, "pass")
    return state


def test_s46_tricks_come_before_the_event_expires_and_before_the_count():
    state = duel("H02", "H01", event="V16", stations={0: "C13 0,-1", 1: "C15 0,1"}, markers={1: "5e 9p"})
    assert play(state.clone(), "pass").winners() == [1]
    assert play(state, "trick H02 1 0,1").winners() == [0]


def test_s47_s48_one_trick_is_played_from_a_hero_or_the_event_and_never_both():
    state = duel("H04 H04", "H15 H16", event="V20", markers={1: "0e 9p"})
    assert set(legal(state)) == {"trick V20 1", "trick H04 1", "pass"}
    play(state, "trick H04 1")
    assert (stocks(state)[:2], asked(state)) == (["3e 5p", "0e 7p"], ("end", 1))
    assert shown(state, 0)["used_heroes"] == ["H04"]


def test_s48_the_events_trick_uses_no_hero():
    state = play(duel("H04", event="V20"), "trick V20 1")
    assert (stock(state, 0), shown(state, 0)["used_heroes"]) == ("3e 4p", [])


def test_s48_a_hero_hired_this_turn_may_play():
    state = game("hiring", piles=("H05", ""), heroes={1: "H15"}, markers={0: "0e 4p"})
    play(state, "open 1", "bid 4")
    assert legal(pass_until(state, "end", 0)) == ["trick H05 1", "pass"]


def test_s48_a_hero_works_once_in_a_game_and_still_scores():
    state = game("end", turn=19, heroes={0: "H04", 1: "H15"})
    play(state, "trick H04 1")
    while not state.is_over:
        assert asked(state)[0] != "end"
        play(state, "pass")
    assert state.scores() == [2, 2, 1]


def test_s48_a_pass_keeps_the_trick_for_a_later_turn():
    state = play(game("end", heroes={0: "H04", 1: "H15"}), "pass")
    assert legal(pass_until(state, "end", 0)) == ["trick H04 1", "pass"]


def test_s48_each_copy_of_a_hero_has_its_own_trick():
    assert legal(duel("H04 H04", "H15 H16", used={0: "H04"})) == ["trick H04 1", "pass"]
    assert legal(duel("H04 H05", "H15 H16", used={0: "H04"})) == ["trick H05 1", "pass"]
    assert duel("H04 H04", "H15 H16", used={0: "H04 H04"}).is_over


def test_s49_the_target_scores_at_least_as_much():
    state = last_tricks(players=4, heroes={0: "H04", 1: "H15", 2: "H16 H16"})
    assert legal(state) == ["trick H04 1", "trick H04 2", "pass"]
    assert [refused(state, f"trick H04 {seat}").rule for seat in (0, 3, 4)] == ["S49"] * 3


@pytest.mark.parametrize("seat", [-1, -2, -3])
def test_s49_a_negative_seat_is_no_rival(seat):
    state = last_tricks(event="V20")
    assert refused(state, Move(TRICK, "V20", seat)).rule == "S49"


def test_s49_s56_scores_are_compared_at_the_moment_of_the_trick():
    details = {"heroes": {0: "H02", 1: "H04"}, "stations": {1: "C15 0,1"}}
    assert play(last_tricks(**details), "pass").is_over
    assert legal(play(last_tricks(**details), "trick H02 1 0,1")) == ["trick H04 0", "pass"]


@pytest.mark.parametrize(
    ("hero", "details"),
    [
        ("H02", {"stations": {1: RING}}),
        ("H03", {"markers": {1: "0e 3p"}}),
        ("H03", {"markers": {0: "5e 3p"}}),
        ("H04", {"markers": {1: "3e 0p"}}),
        ("H05", {"hands": {1: ""}}),
    ],
)
def test_s49_a_trick_that_would_do_nothing_is_illegal(hero, details):
    state = last_tricks(event="V20", heroes={0: hero, 1: "H15", 2: "H16"}, **details)
    assert refused(state, f"trick {hero} 1").rule == "S49"


def test_s49_several_rivals_may_pick_the_same_target():
    state = play(last_tricks(event="V20"), "trick V20 2", "trick V20 2")
    assert stocks(state) == ["3e 4p", "3e 4p", "3e 1p"]


def test_s50_a_guard_stops_every_trick_and_is_not_used_up():
    state = last_tricks(event="V20", heroes={2: "H01"})
    for seat in (0, 1):
        assert (state.to_move, refused(state, "trick V20 2").rule) == (seat, "S50")
        play(state, "pass")
    assert (shown(state, 2)["guarded"], shown(state, 2)["used_heroes"]) == (True, [])


def test_s50_a_guarded_player_may_play_tricks():
    assert stock(play(duel("H01", event="V20"), "trick V20 1"), 0) == "3e 4p"


def test_s50_a_guard_does_not_stop_an_event_for_all():
    state = game("event", event="V01", heroes={0: "H01"}, stations={0: "C15 0,1"})
    assert asked(state) == ("event", 0)


def test_s50_a_strike_lifts_even_two_guards_for_one_turn():
    state = game("end", event="V16", heroes={0: "H04", 1: "H01 H01"})
    assert (legal(state), state.scores()[1]) == (["trick H04 1", "pass"], 3)
    assert shown(play(state, "pass"), 1)["guarded"]


@pytest.mark.parametrize(
    ("own", "theirs", "after"),
    [(0, 5, (3, 2)), (0, 2, (2, 0)), (4, 5, (5, 4))],
    ids=["amount", "stock", "room"],
)
def test_s51_a_theft_takes_the_least_of_three_and_needs_no_bank(own, theirs, after):
    state = duel("H03", markers={0: f"{own}e 0p", 1: f"{theirs}e 0p"}, bank="0e 0p")
    play(state, "trick H03 1")
    assert stocks(state)[:2] == [f"{energy}e 0p" for energy in after]
    assert stock(state, "bank") == "0e 0p"


def test_s51_a_stolen_card_is_any_card_of_the_hand_with_equal_chance():
    thefts = (duel("H05", hands={0: "", 1: "B1 B1 C13 C48"}, seed=seed) for seed in range(200))
    stolen = Counter(hand(play(state, "trick H05 1"), 0) for state in thefts)
    assert 80 < stolen["B1"] < 120
    assert 32 < stolen["C13"] < 68
    assert 32 < stolen["C48"] < 68


def test_s51_only_the_two_players_see_the_stolen_card():
    log = []
    state = play(duel("H05", hands={1: "C48"}, log=log), "trick H05 1")
    for seat, sees in [(0, True), (1, True), (2, False), (None, False)]:
        assert ("C48" in str([event.data for event in log if event.visible_to(seat)])) == sees
        assert ("C48" in str(state.view(seat))) == sees


@pytest.mark.parametrize(
    ("station", "exposed"),
    [
        ("C15 0,1", ["0,1"]),
        ("C21 0,1  C15 0,2", ["0,2"]),
        ("C03 0,1", []),
        ("C17 0,1", []),
        ("C47 0,1", ["0,1"]),
        (RING, []),
    ],
)
def test_s52_exposed_means_one_passage_no_printed_bonus_and_not_the_control(station, exposed):
    state = last_tricks(heroes={0: "H02", 1: "H15"}, stations={1: station, 2: "C13 0,-1"})
    assert legal(state, "trick H02 1") == [f"trick H02 1 {cell}" for cell in exposed]


def test_s53_a_wreck_is_discarded_unrefunded_and_exposes_the_next_card():
    state = play(duel("H02", stations={1: "C21 0,1  C28 0,2"}), "trick H02 1 0,2")
    assert (shown(state)["discard"], stock(state, 1)) == (["C28"], "3e 3p")
    assert (shown(state, 1)["station"], shown(state, 1)["exposed"]) == ({"0,0": "C00", "0,1": "C21"}, ["0,1"])


def test_s53_a_wreck_ends_its_own_lasting_effect_only():
    state = game("end", heroes={0: "H02"}, stations={1: "C05 0,-1  C07 0,1"}, markers={1: "0e 0p"})
    assert stock(play(state, "trick H02 1 0,1"), 1) == "3e 2p"


def test_s53_s55_a_wreck_costs_a_neighbour_its_link_bonus():
    state = duel("H02", stations={1: "C43 -1,0  C15 -1,1  C13 -1,-1"})
    assert state.scores()[1] == 6
    assert play(state, "trick H02 1 -1,1").scores()[1] == 4
