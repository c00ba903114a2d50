"""D43 to D46: bonus cards and milestones."""

import pytest
from mars_dice.positions import (
    asked,
    blank_bonuses,
    blue,
    bonus,
    corporation,
    effect,
    game,
    green,
    held,
    legal,
    owners,
    play,
    produce,
    red,
    refused,
    row,
    shown,
    step,
)


@pytest.mark.parametrize(
    ("before", "gain", "picks"),
    [(3, 1, 0), (4, 1, 1), (5, 6, 0), (11, 1, 1), (11, 5, 1), (0, 12, 2), (12, 20, 0)],
)
def test_d43_each_threshold_pays_once_and_the_pick_is_compulsory(before, gain, picks):
    state = effect(f"vp {gain}", vp={0: before}, bonuses=blank_bonuses(4))
    for made in range(picks):
        assert legal(state) == [f"pick N{number}" for number in range(made + 1, 5)]
        step(state, legal(state)[0])
    assert asked(state) == ("start", 1)


def test_d43_a_pick_uses_no_action_and_precedes_a_free_one():
    cards = {0: [blue("S", "support: vp 1"), blue("B", "free: wild 1")]}
    state = step(game("start", vp={0: 4}, played=cards, bonuses=blank_bonuses(2)), "use S")
    assert refused(state, "use B").rule == "D43"
    assert asked(step(state, "pick N2")) == ("main", 0)
    assert (state.view(0)["bonus_cards"], state.view(1)["bonus_cards"]) == (["N1"], None)


def test_pitfall_26_with_the_bonus_stack_empty_the_pick_is_lost():
    assert asked(effect("vp 12", "pick N1", vp={0: 0}, bonuses=blank_bonuses(1))) == ("start", 1)


def test_d44_a_pick_waits_for_the_whole_action_or_production():
    state = effect("vp 1, place dome", vp={0: 4}, bonuses=blank_bonuses(1))
    assert asked(step(state, "place A2")) == ("pick", 0)
    cards = {0: [green("G", "vp 1, roll 1 any"), blue("B", "main: vp 1")]}
    state = produce(game("start", vp={0: 4}, played=cards, used="B", bonuses=blank_bonuses(1)))
    assert (asked(step(state, "take red")), shown(state, 0)["used"]) == (("pick", 0), [])


def rivals_gain(reward, **details):
    cards = {seat: [blue(f"B{seat}", triggers="anyone places city: " + reward)] for seat in range(3)}
    return play(game(active=1, played=cards, holds={1: "3 city"}, **details), "city", "place A2")


def test_d44_picks_go_clockwise_from_the_active_player_until_none_is_owed():
    state = rivals_gain("vp 7", vp={0: 4, 1: 4, 2: 4}, bonuses=blank_bonuses(6))
    for seat in (1, 2, 0, 1):
        assert asked(state) == ("pick", seat)
        step(state, legal(state)[0])
    assert asked(state) == ("start", 2)


def test_d45_a_bonus_card_is_played_like_a_card_of_its_colour():
    cards = {0: [blue("B", triggers="you play green: wild 1")]}
    stack = [bonus(green("N"))]
    state = effect("vp 1", "pick N", vp={0: 4}, played=cards, bonuses=stack, milestones=["[cards green] = 1"])
    assert (held(state), owners(state)[0], state.scores()[0]) == ("wild", 0, 5 + 4)


def test_d46_a_contested_milestone_goes_clockwise_from_the_active_player():
    state = rivals_gain("wild 1", milestones=["[wilds] > 0", "[wilds] > 0 and [placed] = 0", "[placed] > 0"])
    assert (owners(state), state.scores()) == ([1, 2, 1], [20, 30, 24])


def test_d46_a_milestone_is_checked_after_the_picks_and_is_kept():
    goals = ["[wilds] = 1", "[wilds] = 2"]
    state = effect("vp 1, wild 1", "pick N", vp={0: 4}, bonuses=[bonus(red("N", "wild 1"))], milestones=goals)
    assert owners(state) == [None, 0, None]
    play(produce(produce(state)), "draw", "draw")
    assert (held(state), owners(state)) == ("", [0, 0, None])


def of_colours(greens, reds, blues):
    counts = {"green": greens, "red": reds, "blue": blues}
    return [
        corporation("K"),
        *(row(f"{colour}{n}", colour) for colour in counts for n in range(counts[colour])),
    ]


def boxes(first, second):
    return [corporation("K", production=first), green("G", second)]


THREE = "roll 1 red, roll 1 blue, roll 1 green"
FOUR = THREE + ", roll 1 grey"
EIGHT = "2 heat + event + nuclear + water + energy + oxygen + plant + microbe"


@pytest.mark.parametrize(
    ("name", "enough", "too_little"),
    [
        ("Producer", boxes(FOUR, "roll 3 any"), boxes(FOUR, "roll 2 any, wild 1, vp 1")),
        ("All-rounder", boxes(THREE, "gain 1 credit"), boxes(THREE, "roll 1 any")),
        ("Specialist", boxes(FOUR, "roll 3 red"), boxes(FOUR, "roll 2 red, roll 4 any")),
        ("Operator", of_colours(0, 0, 3), of_colours(3, 3, 2)),
        ("Trailblazer", of_colours(0, 4, 0), of_colours(4, 3, 4)),
        ("Balanced", of_colours(2, 2, 2), of_colours(1, 3, 3)),
        ("Balanced", of_colours(2, 2, 2), of_colours(3, 1, 3)),
        ("Balanced", of_colours(2, 2, 2), of_colours(3, 3, 1)),
        (
            "Collector",
            [red("A", cost=EIGHT + " + city")],
            [red("A", cost=EIGHT), red("B", cost="any + grey")],
        ),
    ],
)
def test_the_shipped_milestones(name, enough, too_little):
    states = [step(game(played={0: cards}, milestones=[name]), "take red") for cards in (enough, too_little)]
    assert [owners(state)[0] for state in states] == [0, None]


def test_front_runner_is_18_points_on_the_track():
    details = {
        "vp": {0: 16, 1: 0, 2: 0},
        "milestones": ["Front-runner"],
        "played": {0: [red("A", end_vp="9")]},
    }
    assert [owners(effect(f"vp {gain}", **details))[0] for gain in (1, 2)] == [None, 0]
