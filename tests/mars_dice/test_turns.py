"""D1 and D16 to D27: production turns, action turns and free actions."""

import pytest
from mars_dice.positions import (
    asked,
    blanks,
    blue,
    bonus,
    corporation,
    earned,
    game,
    green,
    hand,
    held,
    legal,
    mars,
    offered,
    owners,
    play,
    produce,
    red,
    refused,
    shown,
    step,
)

EMPTY = dict.fromkeys(["red", "blue", "green", "grey", "yellow"], 0)
FREE = blue("B", "free: wild 1")


def producing(box, **details):
    return produce(game("start", played={0: [green("G", box)]}, **details))


def test_d1_d16_turns_go_clockwise_and_production_is_always_legal():
    state = game("start", players=4, active=2)
    assert [produce(state).to_move for _ in range(8)] == [3, 0, 1, 2] * 2


def test_d16_production_cannot_follow_a_support_action():
    assert refused(step(game("start"), "take red"), "produce").rule == "D16"


@pytest.mark.parametrize(("storage", "limit"), [([], 3), (["1"], 4), (["1", "2"], 6)])
def test_d17_the_limit_with_storage(storage, limit):
    cards = [blue(f"S{number}", storage=text) for number, text in enumerate(storage)]
    state = step(game("start", holds={0: f"{limit + 1} heat, 4 wild"}, played={0: cards}), "produce")
    assert legal(state) == ["return heat"]
    assert legal(step(state, "return heat")) == ["return heat", "done"]
    assert held(step(state, "return heat", "done")) == f"{limit - 1} heat, 4 wild"


@pytest.mark.parametrize(("had", "discarded", "has"), [(2, 0, 5), (5, 5, 5), (5, 0, 5), (7, 0, 7), (7, 3, 5)])
def test_d18_discard_any_and_draw_to_five(had, discarded, has):
    state = step(game("start", hands={0: blanks(had, "H")}), "produce")
    step(state, *(f"discard H{number + 1}" for number in range(discarded)), "done")
    assert (shown(state, 0)["hand_size"], shown(state)["discard_pile"]) == (has, discarded)


def test_d19_everything_in_the_boxes_is_produced():
    cards = [corporation("K", "wild 9", "roll 1 red"), green("G", "wild 1, vp 2, gain 1 city, draw 1")]
    state = produce(game("start", played={0: cards, 1: [green("H", "wild 5")]}))
    assert (held(state), earned(state), shown(state, 0)["hand_size"]) == ("heat, city, wild", [2, 0, 0], 6)
    assert held(state, 1) == ""


def test_d19_fixed_colours_come_before_chosen_ones():
    state = producing("roll 1 any, roll 1 red, gain 1 steel", pool={**EMPTY, "red": 1, "grey": 1, "blue": 1})
    assert legal(state) == ["take blue"]
    assert held(step(state, "take blue")) == "heat, water, steel"


@pytest.mark.parametrize("box", ["roll 2 any", "gain 1 any", "gain 1 red", "gain 2 heat", "roll 1 red"])
def test_d20_the_wild_for_a_shortage_comes_on_top_and_once(box):
    state = producing(box + ", wild 2", pool=EMPTY)
    assert held(state) == "3 wild"
    assert held(produce(state), 1) == ""


def test_d21_only_the_producers_cards_are_readied():
    state = game("start", played={0: [blue("A", "main: vp 1")], 1: [blue("B", "main: vp 1")]}, used="A B")
    assert (shown(produce(state), 0)["used"], shown(state, 1)["used"]) == ([], ["B"])


def test_d22_neither_action_may_be_skipped():
    state = game("start")
    assert {refused(state, move).rule for move in ("skip", "done")} == {"D22"}
    step(state, "take red")
    assert {refused(state, move).rule for move in ("skip", "done")} == {"D22"}


def test_d22_an_action_turn_needs_a_support_action():
    assert legal(game("start", pool=EMPTY, hands={0: [red("C")]})) == ["produce"]


def test_d22_with_no_main_action_the_step_is_skipped():
    state = step(game("start", pool={**EMPTY, "red": 1}, deck=0), "take red")
    assert legal(state) == ["skip"]
    assert asked(step(state, "skip")) == ("start", 1)


def test_d23_the_die_to_turn_cannot_pay_but_its_twin_can():
    state = step(game("start", holds={0: "2 steel"}), "turn steel city", "pay steel")
    assert (held(state), asked(state)) == ("city", ("main", 0))


def test_d23_draw_costs_any_resource():
    state = step(game("start", holds={0: "heat, animal"}), "draw")
    assert offered(state, "pay") == {"heat", "animal"}
    assert (hand(step(state, "pay animal")), held(state)) == ("F1 F2", "heat")


def test_d24_what_the_support_actions_need():
    state = game("start", holds={0: "2 heat"}, pool={"blue": 0}, deck=0)
    assert {refused(state, move).rule for move in ("take blue", "turn heat heat", "draw")} == {"D24"}
    assert hand(play(game(holds={0: "heat"}, deck=0, discards=1), "draw")) == "P1"


@pytest.mark.parametrize(
    ("moves", "count", "resource", "after"),
    [
        (["temperature"], 3, "heat", (-28, 0, 0)),
        (["ocean", "place G2"], 3, "water", (-32, 0, 1)),
        (["greenery", "place A2"], 4, "plant", (-32, 2, 0)),
        (["city", "place A2"], 3, "city", (-32, 0, 0)),
        (["points"], 3, "credit", (-32, 0, 0)),
    ],
)
def test_d25_d34_the_standard_actions(moves, count, resource, after):
    assert refused(game(holds={0: f"{count - 1} {resource}, 4 energy"}), moves[0]).rule == "D6"
    assert refused(game("start", holds={0: f"{count} {resource}"}), moves[0]).rule == "D22"
    state = play(game(holds={0: f"{count + 1} {resource}"}), *moves)
    assert (held(state), earned(state), mars(state)) == (resource, [2, 0, 0], after)
    assert asked(state) == ("start", 1)


def test_d25_a_support_card_fits_either_step_and_a_main_card_only_the_second():
    cards = [blue("S", "support: vp 1"), blue("T", "support: vp 1"), blue("M", "main: vp 1")]
    state = game("start", played={0: cards}, hands={0: [red("C")]})
    assert (offered(state, "use"), legal(state, "play")) == ({"S", "T"}, [])
    assert (offered(step(state, "use S"), "use"), legal(state, "play")) == ({"T", "M"}, ["play C"])


def test_d26_free_actions_come_before_between_and_after_actions_but_not_inside():
    cards = [blue(name, "free: wild 1") for name in "ABCDE"]
    state = step(game("start", played={0: cards}), "use A", "use B", "take green", "use C", "greenery")
    assert refused(state, "use D").rule == "D6"
    assert refused(play(state), "use D").rule == "D37"
    assert legal(step(state, "place A2", "use D")) == ["use E", "done"]
    assert refused(step(state, "done"), "use E").rule == "D23"


@pytest.mark.parametrize(
    ("anytime", "decisions"),
    [(False, "keep cards colour window"), (True, "keep window cards window colour window window")],
)
def test_d26_the_windows_of_a_production_turn(anytime, decisions):
    cards = [FREE, green("G", "roll 1 any")]
    state = game("start", anytime=anytime, played={0: cards}, holds={0: "heat"}, hands={0: [red("C")]})
    step(state, "produce")
    for kind in decisions.split():
        assert (asked(state), "use B" in legal(state)) == ((kind, 0), kind == "window")
        step(state, legal(state)[-1])
    assert asked(state) == ("start", 1)


def test_d26_anytime_settles_picks_and_milestones_inside_production():
    stack = [bonus(green("N", "gain 1 city"))]
    cards = {0: [blue("B", "free: vp 1")]}
    state = game("start", anytime=True, played=cards, vp={0: 4}, bonuses=stack, milestones=["[hand] = 0"])
    step(state, "produce", "use B", "pick N")
    assert (held(state), owners(state)[0], legal(state)) == ("city", 0, ["use B", "done"])


def test_d27_a_blue_card_enters_ready_and_its_free_action_works_at_once():
    state = play(game(hands={0: [FREE]}), "play B", "use B")
    assert (held(state), shown(state, 0)["used"]) == ("wild", ["B"])


def test_d27_a_card_allows_one_of_its_actions_per_readying():
    state = game("start", played={0: [blue("B", "support: vp 1; free: vp 2; main: vp 4")]})
    step(state, "use B 2", "take red")
    assert (earned(state)[0], legal(state, "use")) == (2, [])


def test_d27_effects_ready_each_card_once_a_turn():
    state = game(played={0: [blue("A", "free: ready 1"), blue("B", "free: ready 1")]})
    step(state, "use A", "use B", "ready A", "use A", "ready B", "use B")
    assert (asked(state), legal(state, "use")) == (("main", 0), [])
    state = game(
        "start", players=1, played={0: [FREE]}, used="B", hands={0: [red(n, "ready 1") for n in "CD"]}
    )
    for card in "CD":
        play(state, "take red", "play " + card, "ready B", "use B")
    assert held(state) == "2 heat, 2 wild"
