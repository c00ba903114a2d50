"""Each part of the card language does what docs/mars-cards.md says, and all else is refused."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mars_dice.positions import (
    LAND,
    OCEAN_SPACES,
    SHEETS,
    VP,
    asked,
    at_random,
    blank_bonuses,
    blanks,
    blue,
    content,
    corporation,
    earned,
    effect,
    game,
    green,
    hand,
    held,
    legal,
    offered,
    play,
    produce,
    red,
    refused,
    shown,
    step,
)

import spacetable
from spacetable.games.mars_dice import content_sets, language
from spacetable.games.mars_dice.game import GAME

# Effects


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("turn 1", {"heat event", "heat nuclear", "city steel", "city titanium"}),
        ("turn 1 grey", {"city steel", "city titanium"}),
        ("turn 1 heat", {"heat event", "heat nuclear"}),
        ("turn 1 to steel", {"city steel"}),
        ("turn 1 red to event", {"heat event"}),
    ],
)
def test_turn_may_be_limited(text, turns):
    assert offered(effect(text, holds={0: "heat, city"}), "turn") == turns


def test_turn_is_up_to_so_many():
    state = effect("turn 2", "turn heat event", holds={0: "3 heat"})
    assert held(step(state.clone(), "done")) == "2 heat, event"
    assert (held(step(state, "turn heat nuclear")), asked(state)) == ("heat, event, nuclear", ("start", 1))


@pytest.mark.parametrize(
    "verb", ["roll 0 any", "gain 0 any", "turn 0", "attack 0 any", "discard 0", "oxygen 0"]
)
def test_an_amount_of_nothing_does_nothing(verb):
    state = effect(verb, hand=blanks(1, "H"), holds={0: "heat", 1: "heat, city"})
    assert (held(state), held(state, 1), hand(state), earned(state)[0]) == ("heat", "heat, city", "H1", 0)
    assert asked(state) == ("start", 1)


def test_discard_is_compulsory():
    state = effect("discard 2", "discard H2", hand=blanks(3, "H"))
    assert legal(state) == ["discard H1", "discard H3"]
    assert (hand(step(state, "discard H1")), shown(state)["discard_pile"]) == ("H3", 2)


def test_look_keeps_some_and_discards_the_rest():
    state = effect("look 4 keep 2")
    assert (state.view(0)["looking"], state.view(1)["looking"]) == (["F1", "F2", "F3", "F4"], [])
    step(state, "keep F3", "keep F1")
    assert (hand(state), state.view(0)["discarded"], shown(state)["deck"]) == ("F1 F3", ["F2", "F4"], 16)


def test_ready_so_many_used_cards():
    cards = {0: [blue(name, "main: vp 1") for name in "ABD"]}
    assert shown(effect("ready 2", "ready D", "ready A", played=cards, used="A B D"), 0)["used"] == ["B"]


def test_produce_all_or_one_is_only_the_boxes():
    cards = {0: [corporation("K", "", "roll 1 red"), green("G", "wild 1"), blue("B", "main: vp 1")]}
    details = {"played": cards, "used": "B", "holds": {0: "4 city"}}
    state = effect("produce all", **details)
    assert (held(state), hand(state), shown(state, 0)["used"]) == ("heat, 4 city, wild", "", ["B"])
    state = effect("produce one", **details)
    assert offered(state, "produce") == {"K", "G"}
    assert held(step(state, "produce G")) == "4 city, wild"


def test_an_extra_action_is_of_its_kind_and_follows_the_present_one():
    state = effect("extra support, wild 3")
    assert refused(state, "points").rule == "D22"
    assert asked(step(state, "take red")) == ("start", 1)
    state = effect("extra main, wild 3", "points")
    assert (earned(state)[0], asked(state)) == (2, ("start", 1))


def test_extra_actions_come_as_written_and_before_the_usual_main_action():
    state = step(game("start", played={0: [blue("B", "support: extra main, extra support")]}), "use B")
    for kind in ("main", "support", "main"):
        assert asked(state) == (kind, 0)
        step(state, "take red")
    assert asked(state) == ("start", 1)


def test_only_the_player_on_turn_takes_an_extra_action():
    state = game(played={2: [blue("B", triggers="opponent rolls any: extra main")]})
    assert asked(step(state, "take red")) == ("start", 1)


def test_bonus_card_is_a_pick_beyond_the_thresholds():
    state = effect("bonus_card, vp 1", "pick N2", "pick N1", vp={0: 4}, bonuses=blank_bonuses(3))
    assert (shown(state, 0)["cards"], asked(state)) == (["C", "N2", "N1"], ("start", 1))


def test_one_of():
    state = effect("one_of (vp 1) or (wild 1, gain 1 heat) or (draw 1)")
    assert legal(state) == ["choose 1", "choose 2", "choose 3"]
    assert (held(step(state, "choose 2")), earned(state)[0], hand(state)) == ("heat, wild", 0, "")


@pytest.mark.parametrize(
    ("text", "move", "left", "points"),
    [
        ("may (vp 2)", "choose 1", "heat", 2),
        ("may (vp 2)", "done", "heat", 0),
        ("may pay heat (vp 2)", "choose 1", "", 2),
        ("may pay heat (vp 2)", "done", "heat", 0),
    ],
)
def test_may(text, move, left, points):
    state = effect(text, move, holds={0: "heat"})
    assert (held(state), earned(state)[0]) == (left, points)


@pytest.mark.parametrize(
    ("condition", "met"),
    [
        *[(f"[wilds] {sign} 1", sign in (">", ">=")) for sign in language.COMPARISONS],
        *[(f"[wilds] {sign} 2", sign in ("=", ">=", "<=")) for sign in language.COMPARISONS],
        *[(f"[wilds] {sign} 3", sign in ("<", "<=")) for sign in language.COMPARISONS],
        ("[wilds] > [hand]", True),
        ("1 = 1 and 1 = 2", False),
        ("1 = 2 or 1 = 1", True),
        ("1 = 1 or 1 = 2 and 1 = 2", True),
        ("(1 = 1 or 1 = 2) and 1 = 2", False),
    ],
)
def test_conditions_in_if_and_requires(condition, met):
    holds = {0: "2 wild"}
    assert earned(effect(f"if {condition} (vp 1)", holds=holds))[0] == int(met)
    assert earned(effect(f"if {condition} (vp 1) else (vp 2)", holds=holds))[0] == (1 if met else 2)
    assert ("play C" in legal(game(holds=holds, hands={0: [red("C", requires=condition)]}))) == met


# Space rules

BY_THE_CITY = {"A2", "B1", "B2"}
BY_THE_OCEAN = {"F2", "F3", "G1", "G3"}
FREE_LAND = set(LAND) - {"A1"}


@pytest.mark.parametrize(
    ("text", "spaces"),
    [
        ("ocean on land", FREE_LAND),
        ("city on ocean", set(OCEAN_SPACES) - {"G2"}),
        ("dome next to city", BY_THE_CITY),
        ("dome next to any", BY_THE_CITY | BY_THE_OCEAN),
        ("dome away from ocean", FREE_LAND - BY_THE_OCEAN),
        ("greenery alone", FREE_LAND - BY_THE_CITY - BY_THE_OCEAN),
        ("dome on bonus vp", {"B3", "D2", "E6"}),
        ("dome on bonus card", {"B1", "G3"}),
        ("dome on bonus wild", {"F3"}),
        ("dome on bonus plant", {"C3", "C4", "D6", "E3"}),
        ("dome on bonus grey", {"D1", "F1"}),
        ("ocean on bonus green", {"D3", "D4", "D5"}),
        ("dome on bonus card next to ocean", {"G3"}),
        ("dome as city", FREE_LAND - BY_THE_CITY),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_space_rules(text, spaces):
    assert offered(effect("place " + text, tiles="city A1, ocean G2"), "place") == spaces


def test_a_special_tile_counts_as_another_kind_for_neighbours_counts_and_triggers():
    cards = {1: [blue("B", triggers="anyone places city: wild 1")]}
    text = "place dome as city, gain [tiles city] heat, place greenery"
    state = effect(text, "place A2", "place B2", played=cards)
    assert (held(state), held(state, 1), earned(state)[0]) == ("heat", "wild", 3)


# Payments


@pytest.mark.parametrize(
    ("cost", "ways"),
    [
        ("heat + steel", {"heat steel"}),
        ("any", {"heat", "event", "steel"}),
        ("2 red", {"heat heat", "heat event"}),
        ("red + heat + any", {"heat heat event", "heat heat steel", "heat event steel"}),
        ("2 alike", {"heat heat"}),
        ("heat + 2 alike", set()),
        ("3 alike", set()),
        ("blue", set()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_pays_a_cost(cost, ways):
    cards = {"played": {0: [blue("B", f"main pay {cost}: vp 1")]}}
    states = {"use B": game(holds={0: "2 heat, event, steel"}, **cards)}
    if "alike" not in cost:
        states["play C"] = game(holds={0: "2 heat, event, steel"}, hands={0: [red("C", cost=cost)]})
    for move, state in states.items():
        assert (offered(step(state, move), "pay") if move in legal(state) else set()) == ways


def test_a_wild_joins_dice_that_are_alike():
    state = game(holds={0: "heat, event, wild"}, played={0: [blue("B", "main pay 2 alike: vp 1")]})
    assert offered(step(state, "use B"), "pay") == {"heat wild", "event wild"}


def test_cards_are_paid_from_the_hand_and_not_with_wilds():
    details = {"played": {0: [blue("B", "main pay 2 cards: vp 1")]}, "holds": {0: "2 wild"}}
    assert refused(game(hands={0: blanks(1, "H")}, **details), "use B").rule == "D6"
    state = step(game(hands={0: blanks(3, "H")}, **details), "use B", "discard H3", "discard H1")
    assert (hand(state), held(state), earned(state)[0]) == ("H2", "2 wild", 1)


def test_x_is_chosen_and_the_effects_use_it():
    card = blue("B", "main pay steel + X energy: vp X, gain [X / 2] heat, if X > 2 (look X keep 1)")
    state = step(game(played={0: [card]}, holds={0: "2 energy, steel, wild"}), "use B")
    assert offered(state, "amount") == {"1", "2", "3"}
    assert (held(play(state, "amount 3")), earned(state)[0], len(legal(state, "keep"))) == ("heat", 3, 3)


def test_x_in_an_optional_payment_of_cards():
    state = effect(
        "may pay X card (wild X)", "choose 1", "amount 2", "discard H1", "discard H2", hand=blanks(2, "H")
    )
    assert (held(state), hand(state)) == ("2 wild", "")


# Counts


@pytest.mark.parametrize(
    ("count", "number"),
    {
        "cards": 4,
        "cards green": 2,
        "cards red": 1,
        "symbols heat": 3,
        "symbols red": 4,
        "symbols any": 9,
        "different symbols": 3,
        "production": 11,
        "production red": 3,
        "production best": 3,
        "production colours": 2,
        "dice": 6,
        "dice grey": 5,
        "dice city": 2,
        "wilds": 7,
        "hand": 2,
        "tiles": 7,
        "tiles ocean": 3,
        "tiles special": 2,
        "adjacent": 4,
        "adjacent ocean": 2,
        "adjacent special": 0,
        "placed": 2,
        "placed special": 2,
        "placed city": 0,
        "steps temperature": 5,
        "steps oxygen": 6,
        "steps oceans": 3,
        "vp": 20,
        "vp / 3": 6,
        "vp max 9": 9,
        "vp / 3 max 9": 6,
        "vp / 2 max 9": 9,
    }.items(),
)
def test_counts(count, number):
    cards = [
        corporation("K", "", "roll 2 red"),
        green("G", "gain 1 heat, roll 2 blue, wild 1", cost="2 heat + event + any"),
        green("H", "roll 6 any", cost="heat + 5 steel + red"),
        blue("B"),
    ]
    state = effect(
        f"place dome, place dome, vp [{count}]",
        "place A2",
        "place E4",
        hand=blanks(2, "I"),
        played={0: cards, 1: [green("R", "roll 1 green", cost="heat + plant")]},
        holds={0: "heat, 3 steel, 2 city, 7 wild", 1: "city, wild"},
        tiles="ocean D4 D5 G2, city E3, greenery F4",
        temperature=-12,
        oxygen=12,
    )
    assert earned(state)[0] == number


def test_nothing_is_adjacent_to_a_tile_that_was_not_placed():
    text = "place dome, place dome next to city, vp [adjacent ocean]"
    assert earned(effect(text, "place E4", tiles="ocean D4"))[0] == 0


def test_counts_in_production_and_red_ribbons():
    card = green("G", "roll [cards] red, vp [tiles city]", end_vp="[dice red / 2]")
    state = produce(game("start", played={0: [card, red("R")]}, tiles="city A1"))
    assert (held(state), state.scores()[0]) == ("2 heat", VP + 1 + 1)


# Other fields


def test_a_corporation_may_have_an_action():
    state = play(game(played={0: [corporation("K", actions="main: vp 3")]}), "use K")
    assert (earned(state)[0], shown(state, 0)["used"]) == (3, ["K"])


def test_a_discount_may_be_larger_and_for_one_colour_of_card():
    cards = {0: [blue("B", discounts="2 plant on green; 1 heat")]}
    hands = {0: [green("G", cost="3 plant + heat"), red("R", cost="3 plant + heat")]}
    for card, payment in [("G", "plant"), ("R", "plant plant plant")]:
        state = game(played=cards, hands=hands, holds={0: "3 plant, heat"})
        assert offered(step(state, "play " + card), "pay") == {payment}


# Triggers

DEEDS = {
    "ocean": ["ocean", "place G2"],
    "greenery": ["greenery", "place A2"],
    "city": ["city", "place A2"],
    "temperature": ["temperature"],
    "points": ["points"],
    "dome": ["play D", "place A2"],
    "green": ["play G"],
    "take": ["take red"],
}


@pytest.mark.parametrize(
    ("when", "deeds"),
    {
        "place ocean": "ocean",
        "place greenery": "greenery",
        "place city": "city",
        "place special": "dome",
        "place any": "ocean greenery city dome",
        "play card": "dome green",
        "play green": "green",
        "play blue": "",
        "play symbol science": "green",
        "play symbol yellow": "green",
        "play symbol heat": "",
        "raise temperature": "temperature",
        "raise oxygen": "greenery",
        "raise oceans": "ocean",
        "take standard": "ocean greenery city temperature points",
        "take points": "points",
        "take city": "city",
        "roll heat": "take",
        "roll red": "take",
        "roll event": "",
        "pay heat": "temperature temperature temperature",
        "pay yellow": "points points points green green",
        "produce": "",
    }.items(),
)
def test_what_sets_a_trigger_off_and_how_often(when, deeds):
    start = game(
        played={0: [blue("B", triggers=f"you {when}: wild 1")]},
        hands={0: [red("D", "place dome"), green("G", cost="2 science")]},
        holds={0: "3 heat, 3 water, 4 plant, 3 city, 3 credit, 2 science"},
    )
    wilds = {deed: shown(play(start.clone(), *moves), 0)["wilds"] for deed, moves in DEEDS.items()}
    assert [deed for deed in DEEDS for _ in range(wilds[deed])] == deeds.split()


@pytest.mark.parametrize(("by", "wilds"), [("you", [1, 0]), ("anyone", [1, 1]), ("opponent", [0, 1])])
def test_whose_deed_sets_a_trigger_off(by, wilds):
    cards = {seat: [blue(f"B{seat}", triggers=f"{by} produces: wild 1")] for seat in (0, 1)}
    state = produce(game("start", played=cards))
    assert [shown(state, seat)["wilds"] for seat in (0, 1)] == wilds


def test_including_this_fires_for_the_cards_own_play():
    card = blue(
        "B",
        on_play="oxygen 1",
        triggers="you play blue including this: wild 1; you raise oxygen including this: gain 1 heat",
    )
    assert held(play(game(hands={0: [card]}), "play B")) == "heat, wild"


def test_a_trigger_on_payment_cannot_take_away_the_die_being_turned():
    cards = {1: [blue("B", triggers="opponent pays any: attack 1 any")]}
    state = play(game(played=cards, holds={0: "heat, steel"}), "turn steel city")
    assert (held(state), asked(state)) == ("", ("start", 1))


# Bad phrases


@pytest.mark.parametrize(
    ("columns", "word"),
    [
        ({"on_play": "explode 1"}, "explode"),
        ({"on_play": "roll 1 purple"}, "purple"),
        ({"on_play": "place volcano"}, "volcano"),
        ({"on_play": "place city beside ocean"}, "beside"),
        ({"on_play": "vp [moons]"}, "moons"),
        ({"on_play": "vp X"}, "“x”"),
        ({"on_play": "may pay X heat (vp X), vp X"}, "“x”"),
        ({"on_play": "vp [vp / 0]"}, "“0”"),
        ({"on_play": "vp -1"}, "“-1”"),
        ({"on_play": "vp " + "9" * 400}, "999"),
        ({"on_play": "vp " + "9" * 5000}, "too long"),
        ({"on_play": "vp 1,"}, "stops short"),
        ({"on_play": "may (" * 99}, "nested"),
        ({"cost": "2 gold"}, "gold"),
        ({"production": "harvest 1"}, "harvest"),
        ({"production": "place city"}, "Production gives"),
        ({"production": "roll [production] red"}, "count itself"),
        ({"actions": "instant: vp 1"}, "instant"),
        ({"actions": "main:"}, "stops short"),
        ({"discounts": "1 steel on purple"}, "purple"),
        ({"triggers": "you sneeze: vp 1"}, "sneeze"),
        ({"triggers": "nobody places city: vp 1"}, "nobody"),
        ({"storage": "lots"}, "lots"),
        ({"end_vp": "many"}, "many"),
        ({"requires": "[vp] about 3"}, "about"),
        ({"kind": "prelude"}, "a project, a bonus or a corporation"),
        ({"kind": "corporation"}, "has no colour"),
        ({"kind": "bonus", "cost": "heat"}, "Only a project"),
    ],
)
def test_a_bad_card_is_refused_by_name(columns, word):
    with pytest.raises(spacetable.BadSetup) as caught:
        content([red("Z", **columns)])
    assert "Card Z" in str(caught.value)
    assert word in str(caught.value)


COLUMNS = [
    "Cost",
    "On play",
    "Production",
    "Actions",
    "Discounts",
    "Triggers",
    "Storage",
    "End VP",
    "Requires",
]
PHRASES = sorted({(column, card[column]) for card in SHEETS["cards"] for column in COLUMNS if column in card})
WORDS = [
    *language.VERBS,
    *language.DICE,
    *language.COUNTS,
    *"()[],;:+/=<x012",
    "-1",
    "pay",
    "or",
    "and",
    "to",
]


@given(st.sampled_from(COLUMNS), st.text() | st.lists(st.sampled_from(WORDS)).map(" ".join))
def test_any_phrase_is_read_or_refused_by_name(column, text):
    try:
        assert content_sets.card(0, {**red("Z"), column: text}, ()).id == "Z"
    except spacetable.BadSetup as error:
        assert "Card Z" in str(error)


@given(st.sampled_from(PHRASES), st.integers(0, 9), st.sampled_from(["", *WORDS]))
def test_a_phrase_with_a_word_changed_is_refused_or_can_be_played(phrase, place, word):
    column, words = phrase[0], phrase[1].split()
    words[place % len(words)] = word
    with suppress(spacetable.BadSetup):
        state = game(players=2, hands={0: [{**blue("Z"), column: " ".join(words)}]}, holds={0: "9 wild"})
        play(state, *legal(state, "play"))
        for _ in zip(range(30), at_random(state, place), strict=False):
            assert GAME.audit(state) == []
