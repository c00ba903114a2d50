"""Bots judge a card that they have never met by its effect and its amount."""

import pytest
from star_architect.positions import game, new_game, opinion, pack

import spacetable
from spacetable.games.star_architect.rules.cards import COMPARTMENT, ENERGY_CARD, EVENT, HERO, Card
from spacetable.games.star_architect.rules.state import start

EVERY_SIDE = 0b1111


def easy(state):
    return str(spacetable.bot("easy", 1).choose(state))


both_bots = pytest.mark.parametrize("choice", [opinion, easy])


def market(*heroes):
    """The heroes X and Y are on offer, and only seat 0 has the people."""
    markers = {0: "3e 12p", 1: "3e 2p", 2: "3e 2p"}
    return game("hiring", turn=6, cards=pack(*heroes), piles=("X", "Y"), markers=markers)


def yard(*cards, markers="5e 9p"):
    """The rest of the hand is too dear to build yet."""
    hand = " ".join(card.id for card in cards) + " C01 C02 C03 C48"
    scores = {0: 5, 1: 7, 2: 8}
    return game(turn=6, cards=pack(*cards), hands={0: hand}, markers={0: markers}, scores=scores)


def compartment(id, effect="", amount=0, energy=3, people=1, bonus=0):
    return Card(COMPARTMENT, id, id, effect, amount, 1, EVERY_SIDE, 0, energy, people, bonus)


@both_bots
@pytest.mark.parametrize("amount", [6, 20])
@pytest.mark.parametrize(
    "effect", ["gain_people", "income_people", "income_energy", "junction_people", "trick_people"]
)
def test_of_two_heroes_it_hires_the_one_with_the_great_amount(choice, effect, amount):
    weak, strong = (Card(HERO, id, id, effect, each, people=4) for id, each in (("X", 1), ("Y", amount)))
    assert choice(market(weak, strong)) == "open 2"


@both_bots
def test_it_shuns_heroes_that_cost_far_too_much(choice):
    assert choice(market(*(Card(HERO, id, id, people=12) for id in "XY"))) == "pass"


@both_bots
@pytest.mark.parametrize(
    "strong",
    [{"bonus": 1}, {"effect": "gain_people", "amount": 15}, {"effect": "income_people", "amount": 9}],
    ids=str,
)
def test_it_builds_a_very_strong_compartment_first(choice, strong):
    assert choice(yard(compartment("X"), compartment("Y", **strong))).startswith("build Y")


@both_bots
def test_it_shuns_a_compartment_that_costs_far_too_much(choice):
    assert choice(yard(compartment("X", energy=5, people=12), markers="5e 12p")) == "pass"


@both_bots
def test_it_plays_a_great_energy_card_rather_than_admire_it(choice):
    cards = pack(Card(ENERGY_CARD, "X", "X", "gain_people", 15))
    assert choice(game("energy", turn=6, cards=cards, hands={0: "X C13"})) == "play X"


def test_the_evaluation_still_builds_when_the_events_are_all_alike():
    shipped = " ".join(f"V{number:02}" for number in range(1, 21))
    cards = pack(Card(EVENT, "X", "X", "gain_people", 1, copies=20), drop=shipped)
    state = start(new_game(2).setup, cards)
    while not state.is_over:
        state.apply(opinion(state))
    assert min(len(player.station.cards) for player in state.position.players) > 12
