"""D2 to D8: dice, wilds, payment and the deck."""

from collections import Counter

import pytest
from mars_dice.positions import (
    asked,
    blanks,
    blue,
    bonus,
    earned,
    effect,
    game,
    green,
    hand,
    held,
    legal,
    mars,
    offered,
    play,
    red,
    refused,
    shown,
    step,
)

EMPTY = dict.fromkeys(["red", "blue", "green", "grey", "yellow"], 0)


@pytest.mark.parametrize(
    ("colour", "faces"),
    [
        ("red", "3 heat, 2 event, nuclear"),
        ("blue", "3 water, 2 energy, oxygen"),
        ("green", "3 plant, 2 microbe, animal"),
        ("grey", "3 steel, 2 titanium, city"),
        ("yellow", "3 credit, 2 science, influence"),
    ],
)
def test_d2_the_six_faces(colour, faces):
    state = effect(f"roll 6 {colour}", rolls="012345")
    assert (held(state), mars(state), shown(state)["tiles"]) == (faces, (-32, 0, 0), {})


def test_d2_each_face_is_about_as_likely():
    state = game(hands={0: [red("C", "roll 12 blue")]})
    rolled = Counter(
        face for seed in range(100) for face in shown(step(state.sample(0, seed), "play C"), 0)["dice"]
    )
    assert rolled == pytest.approx({"water": 600, "energy": 400, "oxygen": 200}, abs=50)


def test_d3_no_limit_on_dice_or_cards_held():
    state = effect("roll 12 blue, draw 15")
    assert (held(state), shown(state, 0)["hand_size"], shown(state)["pool"]["blue"]) == ("12 water", 15, 0)


def test_d3_paid_dice_are_back_before_the_effect():
    state = game(holds={0: "2 event"}, hands={0: [red("C", "gain 3 heat", cost="2 event")]}, pool={"red": 0})
    assert held(play(state, "play C")) == "2 heat"


def test_d4_a_white_die_is_chosen_and_rolled():
    assert held(effect("roll 2 any", "take grey", "take red", rolls="53")) == "event, city"


def test_d4_a_question_mark_is_a_chosen_face():
    assert offered(effect("gain 1 blue"), "gain") == {"water", "energy", "oxygen"}
    assert len(offered(effect("gain 1 any"), "gain")) == 15
    assert held(effect("gain 2 any", "gain animal", "gain city")) == "animal, city"


@pytest.mark.parametrize(
    ("text", "moves"), [("roll 3 red", []), ("gain 3 heat", []), ("gain 3 red", ["gain heat"])]
)
def test_d5_what_the_pool_lacks_is_lost(text, moves):
    state = effect(text, *moves, pool={"red": 1})
    assert (held(state), asked(state)) == ("heat", ("start", 1))


def test_d5_a_chosen_colour_is_one_that_the_pool_has():
    pool = {**EMPTY, "grey": 1}
    assert legal(effect("roll 2 any", pool=pool)) == ["take grey"]
    assert offered(effect("gain 2 any", pool=pool), "gain") == {"steel", "titanium", "city"}
    state = effect("roll 2 any", "take grey", pool=pool)
    assert (held(state), asked(state)) == ("steel", ("start", 1))


def test_d6_the_payer_picks_any_mix():
    state = step(game(holds={0: "3 heat, event, 3 wild"}), "temperature")
    assert offered(state, "pay") == {"heat heat heat", "heat heat wild", "heat wild wild", "wild wild wild"}
    for move in ("pay heat heat", "pay heat heat event", "pay heat heat heat wild"):
        assert refused(state, move).rule == "D6"
    assert mars(state)[0] == -32
    state.apply(" pay wild  heat wild")
    assert (held(state), mars(state)[0]) == ("2 heat, event, wild", -28)


def test_d6_wilds_pay_for_support_actions():
    assert held(play(game(holds={0: "steel, wild"}), "turn steel city")) == "city"
    assert hand(play(game(holds={0: "wild"}), "draw")) == "F1 F2"


def test_d6_the_whole_cost_is_paid_before_anything_follows_from_it():
    cards = [blue("A", "main pay heat + card: vp 1"), blue("B", triggers="you pay heat: draw 1")]
    state = play(game(holds={0: "heat"}, hands={0: blanks(1, "H")}, played={0: cards}), "use A")
    assert legal(state) == ["discard H1"]
    assert (hand(play(state, "discard H1")), earned(state)[0]) == ("F1", 1)


def test_d7_wilds_never_run_out_and_cannot_be_turned_or_attacked():
    state = effect("wild 40, turn 1, attack 2 any", holds={1: "2 wild"})
    assert (held(state), held(state, 1), asked(state)) == ("40 wild", "2 wild", ("start", 1))
    assert legal(state, "turn") == []


def test_d8_the_discards_are_shuffled_only_when_a_card_is_needed():
    view = shown(effect("draw 1", deck=1, discards=9))
    assert (view["deck"], view["discard_pile"]) == (0, 9)
    state = effect("draw 3", deck=1, discards=9)
    assert (shown(state)["deck"], shown(state)["discard_pile"], hand(state)[:4]) == (7, 0, "F1 P")


def test_d8_cards_just_discarded_come_back():
    state = step(game("start", hands={0: blanks(2, "H")}, deck=0), "produce", "discard H1", "done")
    assert hand(state) == "H1 H2"


@pytest.mark.parametrize("left", [0, 1])
@pytest.mark.parametrize(
    ("moves", "details"),
    [
        (["play C"], {"hands": {0: [red("C", "draw 3")]}}),
        (["city", "place B1"], {"holds": {0: "3 city"}}),
        (["ocean", "place A3"], {"holds": {0: "3 water"}}),
        (
            ["points", "pick N"],
            {"holds": {0: "3 credit"}, "vp": {0: 4}, "bonuses": [bonus(red("N", "draw 2"))]},
        ),
        (["take red"], {"played": {0: [blue("B", triggers="you roll red: draw 2")]}}),
        (["produce"], {"at": "start", "played": {0: [green("G", "draw 2")]}}),
    ],
    ids=["card", "land bonus", "ocean bonus", "bonus card", "trigger", "production"],
)
def test_pitfall_26_a_draw_takes_what_there_is(moves, details, left):
    state = play(game(deck=0, discards=left, **details), *moves)
    assert (hand(state), asked(state)) == ("P1" * left, ("start", 1))
    assert (shown(state)["deck"], shown(state)["discard_pile"]) == (0, 0)


def test_pitfall_26_a_look_shows_what_there_is():
    assert asked(effect("look 3 keep 2", deck=0)) == ("start", 1)
    assert asked(effect("look 3 keep 2", "keep F1", deck=1)) == ("start", 1)


def test_pitfall_26_empty_supplies_give_nothing():
    state = effect(
        "bonus_card, roll 1 any, gain 1 any, gain 1 red, temperature 1", pool=EMPTY, temperature=-28
    )
    assert (held(state), mars(state)[0], legal(state)) == ("", -24, ["produce"])
