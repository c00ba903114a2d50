"""The published cards of which something is known can all be written in the language.

A cost symbol that is not known is `any` here, and an effect that is known only in kind is made up.
"""

import pytest
from mars_dice.positions import (
    asked,
    blue,
    bonus,
    corporation,
    dealt,
    earned,
    effect,
    game,
    green,
    held,
    mars,
    play,
    produce,
    red,
    shown,
    step,
)


@pytest.mark.parametrize(
    ("start", "box", "wilds", "points", "colours"),
    [
        ("wild 3", "roll 2 red, roll 1 grey", 3, 0, {"red": 2, "grey": 1}),
        ("wild 4, gain 1 credit", "roll 1 red, roll 1 yellow", 4, 0, {"red": 1, "yellow": 2}),
        ("wild 4, vp 2", "roll 1 red, roll 1 yellow", 4, 2, {"red": 1, "yellow": 1}),
        ("", "wild 1", 1, 0, {}),
    ],
    ids=["Helion", "Teractor", "UNMI", "Inventrix"],
)
def test_corporations(start, box, wilds, points, colours):
    state = dealt([corporation("K", start, box), corporation("L")], players=1)
    before = shown(state)["pool"]
    after = shown(step(state, "place B3", "place A3", "place A2", "corporation K"))["pool"]
    assert {name: before[name] - after[name] for name in before if before[name] != after[name]} == colours
    assert (shown(state, 0)["wilds"], shown(state, 0)["vp"]) == (wilds, points)


def bought(card, purse, *moves, **details):
    return play(game(players=1, hands={0: [card]}, holds={0: purse}, **details), "play C", *moves)


def test_import_of_advanced_ghg():
    state = bought(green("C", "roll 1 red", cost="titanium + any"), "titanium, wild")
    assert (held(state), held(produce(state))) == ("", "heat")


def test_small_asteroid():
    state = game(
        "start", hands={0: [red("C", "temperature 1", cost="event + any")]}, holds={0: "nuclear, 2 wild"}
    )
    play(state, "turn nuclear event", "play C")
    assert (held(state), mars(state)[0], earned(state)[0]) == ("", -28, 2)


def test_deep_well_heating():
    state = bought(red("C", "temperature 1, gain 2 energy", cost="steel + heat + any"), "heat, steel, wild")
    assert (held(state), mars(state)[0]) == ("2 energy", -28)


def test_imported_nitrogen():
    state = bought(red("C", "roll 4 green", cost="event + 2 any"), "event, 2 wild", rolls="0135")
    assert held(state) == "2 plant, microbe, animal"


def test_corporate_stronghold():
    state = bought(red("C", "place city", cost="steel + energy + city"), "energy, steel, city", "place F3")
    assert (held(state), shown(state)["tiles"], earned(state)) == ("wild", {"F3": "city"}, [2])


def test_decomposers():
    card = blue("C", "support pay microbe: gain 1 plant, vp 1", cost="2 microbe + any")
    state = bought(card, "3 microbe, wild", "pay microbe microbe wild", "use C")
    assert (held(state), earned(state), asked(state)) == ("plant", [1], ("main", 0))


@pytest.mark.parametrize("cost", ["credit + steel + any", "3 any"], ids=["Effective Storage", "Logistics"])
def test_storage(cost):
    state = bought(blue("C", cost=cost, storage="1"), "4 heat, steel, credit, wild", "pay steel credit wild")
    assert held(produce(state)) == "4 heat"


def test_delivery():
    assert held(effect("vp 1", "pick N", vp={0: 4}, bonuses=[bonus(red("N", "wild 2"))])) == "2 wild"


def test_developer():
    stack = [bonus(blue("N", triggers="you play green: vp 1"))]
    state = effect("vp 1", "pick N", players=1, vp={0: 4}, bonuses=stack, hand=[green("G")])
    assert shown(play(state, "take red", "play G"), 0)["vp"] == 6


@pytest.mark.parametrize(
    ("tile", "space", "reward", "gained"),
    [
        ("ocean", "G2", "roll 1 green", "plant"),
        ("greenery", "A2", "wild 1", "wild"),
        ("city", "A2", "gain 1 credit", "credit"),
    ],
    ids=["Arctic Algae", "Eco Architects", "Rover Construction"],
)
def test_cards_that_react_to_anyones_tile(tile, space, reward, gained):
    for seat in (0, 2):
        cards = {seat: [blue("B", triggers=f"anyone places {tile}: {reward}")]}
        assert held(effect("place " + tile, "place " + space, played=cards), seat) == gained


@pytest.mark.parametrize(("box", "outcome"), [("wild 1", ("wild", [0])), ("vp 1", ("", [1]))])
def test_reputation_sponsored_academy_and_bio_materials(box, outcome):
    state = produce(bought(green("C", box, cost="any"), "wild"))
    assert (held(state), earned(state)) == outcome
