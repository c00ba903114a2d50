"""The 26 worked cases of the rules. Ann, Bo and Cy are seats 0, 1 and 2."""

import pytest
from mars_dice.positions import (
    NEVER,
    SEVEN_OCEANS,
    SIX_OCEANS,
    VP,
    asked,
    blank_bonuses,
    blanks,
    blue,
    bonus,
    corporation,
    dealt,
    earned,
    effect,
    game,
    green,
    hand,
    held,
    legal,
    mars,
    new_game,
    offered,
    owners,
    play,
    produce,
    red,
    refused,
    shown,
    step,
)


def test_case_01_the_gift_goes_unrolled_to_the_last_player():
    state = dealt([corporation(f"K{n}", "gain 1 heat, gain 1 steel, wild 3") for n in range(6)])
    ann = state.to_move
    for _ in range(3):
        step(state, legal(state)[0])
    step(state, "give steel")
    assert [held(state, (ann + place) % 3) for place in range(3)] == [
        "heat, 3 wild",
        "heat, steel, 3 wild",
        "heat, 2 steel, 3 wild",
    ]
    assert asked(state) == ("start", ann)


def test_case_02_production_keeps_three_dice_and_all_wilds():
    state = game(
        "start",
        holds={0: "water, energy, plant, animal, science, 2 wild"},
        hands={0: blanks(7, "H")},
        played={0: [green("G", "roll 2 red, roll 1 grey")]},
    )
    step(state, "produce", "return water", "return plant", "done", "discard H1", "done")
    assert held(state) == "2 heat, energy, animal, steel, science, 2 wild"
    assert hand(state) == "H2 H3 H4 H5 H6 H7"


def test_case_03_any_shortage_gives_exactly_one_wild():
    state = game("start", played={0: [green("G", "roll 3 red, roll 2 green")]}, pool={"red": 1, "green": 0})
    assert held(produce(state)) == "heat, wild"


def test_case_04_returned_dice_are_there_to_be_produced():
    state = game("start", holds={0: "5 event"}, played={0: [green("G", "roll 2 red")]}, pool={"red": 0})
    assert held(step(state, "produce", "return event", "return event", "done")) == "2 heat, 3 event"


def test_case_05_turning_keeps_the_colour_and_costs_another_die():
    state = game("start", holds={0: "plant, steel"})
    assert offered(state, "turn steel") == {"titanium", "city"}
    assert refused(state, "turn steel water").rule == "D24"
    assert legal(step(state, "turn steel city")) == ["pay plant"]
    assert held(step(state, "pay plant")) == "city"
    assert legal(game("start", holds={0: "steel"}), "turn") == []


def test_case_06_the_support_action_comes_first():
    state = game("start", holds={0: "3 heat"})
    assert refused(state, "temperature").rule == "D22"
    assert held(step(state, "take blue", "take blue")) == "3 heat, 2 water"
    assert asked(state) == ("start", 1)


def test_case_07_wilds_make_up_a_standard_cost():
    state = step(game(holds={0: "2 plant, microbe, 2 wild"}), "greenery")
    assert legal(state) == ["pay plant plant wild wild"]
    assert held(play(state, "place A2")) == "microbe"
    assert refused(game(holds={0: "2 plant, microbe, wild"}), "greenery").rule == "D6"


def test_case_08_a_greenery_scores_anyones_cities():
    state = game(active=1, holds={0: "4 plant", 1: "6 city"}, oxygen=2)
    play(state, "city", "place B2")
    play(produce(state), "take red", "take red", "take red", "city", "place C4")
    before = earned(produce(state))
    play(state, "take red", "greenery", "place B3")
    assert mars(state) == (-32, 4, 0)
    assert earned(state) == [5, before[1], 0]


def test_case_09_a_city_scores_greeneries_and_keeps_its_distance():
    state = play(game(holds={0: "3 city"}, tiles="greenery E3 F3, city F5"), "city")
    assert [refused(state, move).rule for move in ("place F4", "place D4")] == ["D40", "D37"]
    assert earned(play(state, "place E4")) == [4, 0, 0]


def test_case_10_track_bonuses_chain():
    state = play(game(holds={0: "4 plant"}, oxygen=6, temperature=-28), "greenery", "place A2")
    assert (mars(state), earned(state), held(state)) == ((-24, 8, 0), [4, 0, 0], "heat")


def test_case_11_an_eighth_ocean_is_only_a_point():
    algae = blue("B", triggers="anyone places ocean: roll 1 green")
    state = play(game(holds={0: "3 water"}, tiles=SEVEN_OCEANS, played={1: [algae]}), "ocean")
    assert (held(state), earned(state), held(state, 1)) == ("", [1, 0, 0], "")
    assert "G2" not in shown(state)["tiles"]
    assert asked(state) == ("start", 1)


def test_case_12_a_greenery_at_full_oxygen_is_still_placed():
    state = play(game(holds={0: "4 plant"}, oxygen=14, tiles="city C2"), "greenery", "place C3")
    assert shown(state)["tiles"]["C3"] == "greenery"
    assert (earned(state), held(state), mars(state)) == ([2, 0, 0], "plant", (-32, 14, 0))


def test_case_13_steps_are_scored_one_at_a_time():
    state = effect("temperature 2", temperature=4)
    assert (mars(state), earned(state)) == ((8, 0, 0), [3, 0, 0])


def test_case_14_passing_five_points_earns_one_pick():
    stack = [bonus(red("W", "wild 2")), *blank_bonuses(5)]
    state = play(game(vp={0: 4}, holds={0: "3 credit"}, bonuses=stack), "points", "pick W")
    assert (shown(state, 0)["vp"], held(state), shown(state)["bonus_stack"]) == (6, "2 wild", 5)
    play(produce(produce(state)), "take yellow", "points")
    assert (shown(state, 0)["vp"], asked(state)) == (8, ("start", 1))


def test_case_15_a_pick_can_earn_the_next():
    state = effect("vp 6", vp={0: 4}, bonuses=[bonus(red("V", "vp 2")), *blank_bonuses(5)])
    assert shown(state, 0)["vp"] == 10
    assert (shown(step(state, "pick V"), 0)["vp"], asked(state)) == (12, ("pick", 0))
    assert (shown(step(state, "pick N1"))["bonus_stack"], asked(state)) == (4, ("start", 1))


def test_case_16_a_bonus_card_wins_a_milestone():
    state = game(
        vp={0: 11},
        holds={0: "3 credit"},
        played={0: [blue("A1"), blue("A2")], 1: [blue("B1"), blue("B2")]},
        hands={1: [blue("B3")]},
        bonuses=[bonus(blue("N"))],
        milestones=["Operator"],
    )
    play(state, "points", "pick N")
    assert (owners(state)[0], shown(state, 0)["vp"]) == (0, 13)
    play(state, "take red", "play B3")
    assert (owners(state)[0], state.scores()) == (0, [17, 20, 20])


def test_case_17_an_attack_takes_one_die_from_each_opponent_who_has_it():
    state = effect("attack 1 plant", holds={0: "plant", 1: "2 plant", 2: "microbe, wild"})
    assert [held(state, seat) for seat in range(3)] == ["plant", "plant", "microbe, wild"]
    assert shown(state)["pool"]["green"] == 11 - 3


def test_case_18_a_free_action_on_both_sides_of_production():
    state = game("start", played={0: [blue("B", "free: wild 1")]})
    step(produce(step(state, "use B")), "use B")
    assert (held(state), asked(state)) == ("2 wild", ("start", 1))
    assert refused(produce(produce(state)), "use B").rule == "D27"
    assert legal(produce(state)) == ["use B", "done"]


def test_case_19_discounts_stop_at_zero_and_leave_the_symbols():
    state = game(
        holds={0: "steel, energy"},
        played={0: [blue("A", discounts="1 steel"), blue("B", discounts="1 steel")]},
        hands={0: [red("C", cost="steel + energy")]},
        awards="steel energy heat",
    )
    assert legal(step(state, "play C")) == ["pay energy"]
    assert [award["symbols"][0] for award in shown(play(state))["awards"]] == [1, 1, 0]


def test_case_20_everyone_has_a_last_turn():
    holds = {0: "4 plant", 1: "3 water", 2: "4 plant"}
    state = game(active=1, holds=holds, temperature=8, oxygen=12, tiles=SIX_OCEANS)
    assert earned(play(state, "ocean", "place G2")) == [0, 2, 0]
    assert earned(play(state, "take red", "greenery", "place A2")) == [0, 2, 2]
    assert earned(play(state, "take red", "greenery", "place F4")) == [1, 2, 2]
    assert asked(state) == ("start", 1)
    assert produce(state).is_over


def with_symbols(*counts):
    """Each seat's counts of heat, water and plant, which are the awards."""
    costs = [zip(each, ("heat", "water", "plant"), strict=True) for each in counts]
    texts = [" + ".join(f"{count} {name}" for count, name in cost if count) for cost in costs]
    played = {seat: [red(f"C{seat}", cost=text)] for seat, text in enumerate(texts)}
    return game(players=len(counts), played=played, awards="heat water plant")


def test_case_21_awards_among_three():
    state = with_symbols((4, 5, 3), (4, 2, 0), (2, 2, 0))
    assert [award["points"] for award in shown(state)["awards"]] == [[5, 5, 0], [5, 3, 3], [5, 0, 0]]
    assert state.scores() == [VP + 15, VP + 8, VP + 3]


def test_case_22_awards_between_two():
    state = with_symbols((3, 2, 0), (2, 2, 0))
    assert [award["points"] for award in shown(state)["awards"]] == [[5, 0], [5, 5], [0, 0]]
    assert state.scores() == [VP + 10, VP + 5]


@pytest.mark.parametrize(("dice", "winners"), [(6, [1]), (7, [0, 1])])
def test_case_23_a_tie_goes_to_the_most_production_dice(dice, winners):
    boxes = [f"roll {dice} red, wild 2", "roll 7 blue", "roll 9 grey"]
    played = {seat: [green(f"G{seat}", box)] for seat, box in enumerate(boxes)}
    state = game("start", vp={0: 48, 1: 48, 2: 47}, played=played, temperature=8, oxygen=14)
    for _ in range(4):
        step(state, "take green", "take yellow")
    assert (state.scores(), state.winners()) == ([48, 48, 47], winners)


def test_case_24_the_solo_tiles_give_nothing():
    state = step(new_game(1), "place D2", "place D3")
    assert refused(state, "place C1").rule == "D55"
    step(state, "place E2")
    assert (shown(state, 0)["vp"], held(state), mars(state)) == (0, "", (-28, 2, 1))
    assert shown(state)["tiles"] == {"D2": "city", "D3": "ocean", "E2": "greenery"}


def test_case_25_solo_milestones_expire():
    goals = ["[wilds] >= 1", "[wilds] >= 6", NEVER]
    state = game("start", players=1, turn=16, milestones=goals, played={0: [green("G", "wild 1")]})
    gone = {}
    for turn in range(16, 25):
        gone[turn] = [each["expired"] for each in shown(produce(state))["milestones"]]
    assert gone[19] == [False, False, False]
    assert gone[20] == gone[23] == [False, True, False]
    assert gone[24] == [False, True, True]
    assert (owners(state), state.scores()) == ([0, None, None], [VP + 4])


@pytest.mark.parametrize(("oceans", "winners"), [(SEVEN_OCEANS, [0]), (SIX_OCEANS, [])])
def test_case_26_solo_awards_and_the_goal(oceans, winners):
    state = game(
        "start",
        players=1,
        turn=50,
        played={0: [red("C", cost="9 heat"), red("D", cost="6 titanium + 6 animal")]},
        awards="heat titanium animal",
        temperature=8,
        oxygen=14,
        tiles=oceans,
    )
    assert produce(state).is_over
    assert [award["points"] for award in shown(state)["awards"]] == [[3], [0], [5]]
    assert state.winners() == winners
    assert not winners or state.scores() == [VP + 8]
