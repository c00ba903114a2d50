"""D47 to D54 and D56 to D61: the end of the game, scoring, and solo play."""

import pytest
from mars_dice.positions import (
    NEVER,
    SEVEN_OCEANS,
    SIX_OCEANS,
    VP,
    asked,
    blank_bonuses,
    blue,
    corporation,
    dealt,
    earned,
    effect,
    game,
    green,
    hand,
    held,
    legal,
    owners,
    play,
    produce,
    red,
    refused,
    shown,
    step,
)

from spacetable.games.mars_dice.game import GAME

COMPLETE = {"temperature": 8, "oxygen": 14, "tiles": SEVEN_OCEANS}


def turns_left(state, most=9):
    seats = []
    while not state.is_over and len(seats) < most:
        seats.append(state.to_move)
        produce(state)
    return seats


def test_d47_one_complete_parameter_does_not_end_the_game():
    assert len(turns_left(effect("temperature 1", temperature=4, oxygen=12, tiles=SIX_OCEANS))) == 9


@pytest.mark.parametrize(("players", "order"), [(2, [1, 0]), (3, [1, 2, 0]), (4, [1, 2, 3, 0])])
def test_d47_the_turn_is_finished_and_then_each_has_one_more(players, order):
    state = game(
        "start", players=players, played={0: [blue("S", "support: oxygen 1")]}, temperature=8, oxygen=12
    )
    assert turns_left(step(state, "use S", "take red")) == order


def test_d47_the_end_is_also_triggered_after_200_turns_each():
    assert turns_left(game("start", turn=200)) == [0, 1, 2, 0, 1, 2]


def test_d48_completing_the_third_parameter_changes_nothing():
    state = effect("oxygen 1", temperature=8, oxygen=12, tiles=SIX_OCEANS, holds={1: "3 water"})
    play(state, "take red", "ocean", "place G2")
    assert (earned(state), turns_left(state)) == ([2, 2, 0], [2, 0])


def test_d1_d43_d49_d52_the_total_decides_and_leftovers_are_nothing():
    state = game(
        "start",
        players=2,
        vp={0: 4, 1: 13},
        holds={1: "3 credit, 9 wild"},
        hands={1: [red("H", "vp 5", cost="2 nuclear", end_vp="5")]},
        played={
            0: [red("A", cost="nuclear", end_vp="3"), red("B", end_vp="-2")],
            1: [green("G", "roll 1 red")],
        },
        milestones=["[cards red] = 2"],
        bonuses=blank_bonuses(2),
        **COMPLETE,
    )
    assert state.winners() == []
    assert turns_left(state) == [0, 1, 0]
    assert (state.scores(), state.winners()) == ([4 + 5 + 4 + 3 - 2, 13], [0])
    assert (shown(state)["bonus_stack"], legal(state)) == (2, [])


@pytest.mark.parametrize(
    ("counts", "points"),
    [
        ([3, 2, 1], [5, 3, 0]),
        ([1, 1, 1], [5, 5, 5]),
        ([0, 0, 0], [0, 0, 0]),
        ([2, 3, 2, 2], [3, 5, 3, 3]),
        ([1, 3, 3, 2], [0, 5, 5, 0]),
        ([0, 1], [0, 5]),
        ([8, 9], [0, 5]),
    ],
)
def test_d50_d51_places_in_an_award(counts, points):
    cards = {
        seat: [red(f"C{seat}{n}", cost="animal") for n in range(count)] for seat, count in enumerate(counts)
    }
    assert game(players=len(counts), played=cards).scores() == [VP + each for each in points]


def test_d50_only_named_symbols_in_printed_costs_count():
    card = green("C", "gain 1 animal", on_play="gain 1 animal", cost="2 animal + green + any")
    state = play(game(holds={0: "2 animal, 2 wild"}, hands={0: [card]}), "play C")
    assert shown(state)["awards"][1] == {"resource": "animal", "symbols": [2, 0, 0], "points": [5, 0, 0]}


def test_d53_every_die_printed_in_a_box_breaks_a_tie():
    cards = {0: [green("A", "roll 2 red, wild 5")], 1: [corporation("K", "", "gain 2 city, roll 1 any")]}
    state = game("start", players=2, played=cards, **COMPLETE)
    assert step(state, *["take blue"] * 6).winners() == [1]


def test_d54_two_complete_parameters_neither_end_nor_win_a_solo_game():
    state = game("start", players=1, turn=45, temperature=8, oxygen=14)
    assert (len(turns_left(state)), state.winners(), shown(state)["round"]) == (6, [], 50)


def test_d15_d55_d56_d57_solo_setup():
    firms = [corporation(name, "wild 1", "gain 1 heat", triggers="anyone places any: vp 1") for name in "KL"]
    state = dealt(firms, players=1)
    for space in ("B3", "A3", "A2"):
        assert (hand(state), state.view(0)["corporations"]) == ("", [])
        step(state, "place " + space)
    step(state, "corporation K")
    assert (held(state), len(legal(state, "pick")), shown(state, 0)["hand_size"]) == ("heat, wild", 4, 5)
    step(state, legal(state)[0])
    assert (asked(state), shown(state)["round"], state.scores()) == (("start", 0), 1, [0])


def test_d56_the_picks_at_5_and_12_follow_the_first():
    state = dealt([corporation(name, "vp 12") for name in "KL"], players=1)
    step(state, "place B3", "place A3", "place A2", "corporation K")
    for left in (4, 3, 2):
        assert len(legal(state, "pick")) == left
        step(state, legal(state)[0])
    assert asked(state) == ("start", 0)


def test_d57_the_timer_counts_both_kinds_of_turn_and_earns_nothing():
    state = game("start", players=1, vp={0: 0}, bonuses=blank_bonuses(3))
    assert shown(step(state, "take red", "take red"))["round"] == 2
    turns_left(state, 12)
    assert (shown(state)["round"], shown(state)["bonus_stack"], state.scores()) == (14, 3, [0])


@pytest.mark.parametrize(("slot", "last"), [(0, 16), (1, 20), (2, 24)])
def test_d58_a_milestone_can_be_taken_up_to_its_last_turn(slot, last):
    for wilds, owner in [(2, 0), (3, None)]:
        goals = [*[NEVER] * slot, f"[wilds] >= {wilds}"]
        state = game("start", players=1, turn=last - 1, milestones=goals, played={0: [green("G", "wild 1")]})
        turns_left(state, 3)
        assert owners(state)[slot] == owner


def test_d58_milestones_do_not_expire_among_rivals():
    state = game("start", players=2, turn=8)
    turns_left(state, 36)
    assert [each["expired"] for each in shown(state)["milestones"]] == [False] * 3


@pytest.mark.parametrize(("resource", "target"), [("heat", 10), ("energy", 8), ("city", 6)])
def test_d59_solo_awards(resource, target):
    for count, points in [(target + 1, 5), (target, 5), (target - 1, 3), (target - 2, 0)]:
        state = game(players=1, played={0: [red("C", cost=f"{count} {resource}")]}, awards="heat energy city")
        assert state.scores() == [VP + points]


def test_d60_once_mars_is_complete_the_player_may_stop_after_any_turn():
    state = effect("oxygen 1", players=1, **{**COMPLETE, "oxygen": 12})
    assert legal(state) == ["finish", "done"]
    assert refused(step(state, "done"), "finish").rule == "D22"
    assert step(produce(state), "finish").winners() == [0]


def test_d60_a_solo_attack_does_nothing():
    assert held(effect("attack 1 any", players=1, holds={0: "heat"})) == "heat"


@pytest.mark.parametrize(
    ("least", "most", "name"),
    [
        (-1, 69, "Surveyor"),
        (70, 84, "Engineer"),
        (85, 99, "Director"),
        (100, 114, "Governor"),
        (115, 400, "Founder of Mars"),
    ],
)
def test_d61_ratings(least, most, name):
    assert GAME.rating(1, least) == GAME.rating(1, most) == name
