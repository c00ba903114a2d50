"""What a seat could save for."""

from typing import Final

from spacetable.games.mars_dice.knowledge.prices import (
    GROWTH,
    MILESTONE_HOPES,
    SPARE_DIE,
    Prices,
    Yield,
    symbol_hope,
)
from spacetable.games.mars_dice.knowledge.standing import milestone_gap
from spacetable.games.mars_dice.rules import actions, counting, paying
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.dice import CARD
from spacetable.games.mars_dice.rules.position import NOBODY

# The evaluation has learnt nothing beyond these, and would rather hold a greater card than play it.
MOST_POINTS: Final = 11.0
MOST_DICE: Final = 9.0
MOST_LASTING: Final = 2.5


class Goal:
    """`card` is the card to play, or with `is_action` to use. `lasting` is what it brings each production."""

    def __init__(self, cost: list[int], gained: Yield, prices: Prices, card: Card | None) -> None:
        self.cost = sorted([symbol for symbol in cost if symbol != CARD])
        gained.points = max(-MOST_POINTS, min(MOST_POINTS, gained.points))
        gained.dice = max(-MOST_DICE, min(MOST_DICE, gained.dice))
        self.gained = gained
        self.card = card
        self.is_action = False
        self.is_barred = False
        self.lasting = 0.0
        self.race = 0.0
        self.gain = prices.worth(gained) - SPARE_DIE * prices.die * len(cost)


def standard_goals(prices: Prices) -> list[Goal]:
    return [
        Goal(action.cost.fixed, prices.of(action.effects), prices, None)
        for action in actions.STANDARD.values()
    ]


def card_goal(prices: Prices, card: Card) -> Goal:
    position, seat = prices.position, prices.seat
    gained = prices.of(card.on_play)
    gained.points += counting.value(position, seat, card.end_vp) + (
        GROWTH * prices.turns if card.end_vp.count else 0.0
    )
    goal = Goal(paying.price_of(position.players[seat], card), gained, prices, card)
    goal.is_barred = not counting.holds(position, seat, card.requires)
    goal.lasting = max(-MOST_LASTING, min(MOST_LASTING, prices.lasting(card)))
    goal.race = _race(prices, card)
    goal.gain += (
        goal.lasting * prices.scarcity * prices.productions
        + goal.race
        + prices.die * min(2 * MOST_LASTING, prices.best_action(card))
    )
    return goal


def _race(prices: Prices, card: Card) -> float:
    """What playing it does for the awards and the milestones."""
    position, seat = prices.position, prices.seat
    player, gained = position.players[seat], 0.0
    for symbol in card.cost:
        if symbol in position.deal.awards:
            gained += symbol_hope(symbol)
    for slot, milestone in enumerate(position.deal.milestones):
        if position.claims[slot] == NOBODY:
            before, cards = milestone_gap(position, seat, milestone.condition), player.cards
            player.cards = [*cards, card]
            after = milestone_gap(position, seat, milestone.condition)
            player.cards = cards
            gained += MILESTONE_HOPES[after] - MILESTONE_HOPES[before]
    return gained


def action_goals(prices: Prices, card: Card) -> list[Goal]:
    """Those of its actions that must be saved for."""
    goals: list[Goal] = []
    for action in card.actions:
        if action.cost.at(1):
            goals.append(Goal(action.cost.at(1), prices.of(action.effects), prices, card))
            goals[-1].is_action = True
    return goals
