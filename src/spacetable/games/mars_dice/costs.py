"""Keeping a cost within bounds, since each way to pay it is a legal move."""

from collections import Counter
from math import comb, prod

from spacetable.core.errors import BadInput
from spacetable.games.mars_dice.rules.cards import Cost
from spacetable.games.mars_dice.rules.dice import ALIKE, ANY, CARD, DICE_PER_COLOUR, WILD, faces_of

MOST_SYMBOLS = 20
MOST_WAYS = 5000


def ways_to_pay(symbols: list[int]) -> int:
    """No purse has more mixes of dice and wilds for it than this."""
    return prod(_ways(symbol, count) for symbol, count in Counter(symbols).items() if symbol != CARD)


def _ways(symbol: int, count: int) -> int:
    dice = count if symbol == ANY else min(count, DICE_PER_COLOUR)
    if symbol == ALIKE:
        return 1 + WILD * dice
    return comb(dice + len(faces_of(symbol)), dice)


def checked(cost: Cost) -> Cost:
    """With a ceiling for its X, where a higher one would have too many payments."""
    if len(cost.at(1)) > MOST_SYMBOLS:
        raise BadInput("This cost is too high. The most symbols in a cost: {most}.", {"most": MOST_SYMBOLS})
    if ways_to_pay(cost.at(1)) > MOST_WAYS:
        raise BadInput(
            "This cost could be paid in too many ways to list. Ask for less, or for less of “any”."
        )
    # Beyond the dice of a colour only wilds can pay, which adds no ways.
    for x in range(2, DICE_PER_COLOUR + 1) if cost.per_x else ():
        if ways_to_pay(cost.at(x)) > MOST_WAYS:
            cost.most_x = x - 1
            break
    return cost
