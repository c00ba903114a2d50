"""What the table proposes: the dice to pay with or give up, and the turn of a die that pays for a card."""

from spacetable.games.mars_dice.rules import actions, dice, paying, pool, production
from spacetable.games.mars_dice.rules.dice import ANY, NONE, WILD
from spacetable.games.mars_dice.rules.position import Player

WILD_WORTH = 10.0


def worth(player: Player, purse: list[int]) -> float:
    """Dice count for the costs in sight that they go towards, and most for those nearly met."""
    costs = [paying.price_of(player, card) for card in player.hand]
    costs += [action.cost.fixed for action in actions.STANDARD.values()]
    costs += [action.cost.at(1) for card in player.cards for action in card.actions]
    shares = (1 - len(paying.unmet(purse, cost)) / len(cost) for cost in costs if cost and ANY not in cost)
    rarity = sum(count * (resource % 3) for resource, count in enumerate(purse[:WILD]))
    return sum(share**2 for share in shares) + purse[WILD] * WILD_WORTH + rarity / 100


def without(purse: list[int], symbols: list[int]) -> list[int]:
    return [count - symbols.count(symbol) for symbol, count in enumerate(purse)]


def best_first(player: Player, payments: list[str], purse: list[int]) -> list[str]:
    """`purse` is what the player will hold apart from the payment."""
    return sorted(payments, key=lambda payment: -worth(player, without(purse, dice.symbols_in(payment))))


def dice_to_return(player: Player) -> list[int]:
    returned: list[int] = []
    while sum((left := without(player.purse, returned))[:WILD]) > production.dice_limit(player):
        held = sorted(set(dice.spread(left[:WILD])))
        returned.append(max(held, key=lambda resource: worth(player, without(left, [resource]))))
    return returned


def turned(purse: list[int], move: str) -> list[int]:
    old, new = dice.symbols_in(move)
    return [count - (symbol == old) + (symbol == new) for symbol, count in enumerate(purse)]


def enabling_turns(player: Player, cost: list[int]) -> dict[str, str]:
    """Each Turn action after which the cost could be paid, with the best payment that leaves enough."""
    found = {}
    for move in pool.turns(player.purse, ANY, NONE):
        after = turned(player.purse, move)
        spare = without(player.purse, dice.symbols_in(move)[:1])
        payments = [f"pay {dice.SYMBOLS[symbol]}" for symbol, count in enumerate(spare) if count]
        if enough := [
            payment for payment in payments if _covers(without(after, dice.symbols_in(payment)), cost)
        ]:
            found[move] = best_first(player, enough, after)[0]
    return found


def _covers(purse: list[int], cost: list[int]) -> bool:
    return len(paying.unmet(purse, cost)) <= purse[WILD]
