"""Which cards are worth keeping."""

from spacetable.games.mars_dice.easy.worth import ACTION_SLOT, DIE, PRICE_BY_RARITY, Worth
from spacetable.games.mars_dice.rules import counting, paying
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.dice import WILD


def fresh(worth: Worth) -> float:
    """What a card from the deck promises: most while there is time for production and actions to pay."""
    return 0.8 + 0.14 * worth.productions


def promise(worth: Worth, card: Card) -> float:
    """Its worth, less the trouble of paying: little for dice in hand, most for colours not produced."""
    position, player = worth.position, worth.player
    cost = paying.price_of(player, card)
    missing = paying.unmet(player.purse, cost)
    trouble = ACTION_SLOT + 0.6 * (len(cost) - len(missing))
    for symbol in missing:
        trouble += (
            PRICE_BY_RARITY[symbol % 3] * (0.8 if worth.produced[symbol // 3] else 1.15)
            if symbol < WILD
            else 0.8
        )
    return worth.card(card) - DIE * trouble - counting.gap(position, worth.seat, card.requires)


def is_dead(worth: Worth, card: Card) -> bool:
    return promise(worth, card) < fresh(worth)
