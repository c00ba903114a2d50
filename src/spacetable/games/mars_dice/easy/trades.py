"""What changes to a purse are worth to the plan: rolls, turns, payments and whole actions."""

from spacetable.games.mars_dice.easy.plan import Plan
from spacetable.games.mars_dice.easy.worth import PLENTY
from spacetable.games.mars_dice.rules import paying, pool
from spacetable.games.mars_dice.rules.cards import Cost, Effect
from spacetable.games.mars_dice.rules.dice import (
    ANY,
    CARD,
    FIRST_COLOUR,
    WILD,
    faces_of,
    symbols_in,
)

ODDS = (3 / 6, 2 / 6, 1 / 6)


def changed(purse: list[int], lost: list[int], gained: list[int]) -> list[int]:
    after = purse.copy()
    for symbol in lost:
        after[symbol] -= 1
    for symbol in gained:
        after[symbol] += 1
    return after


def turned(purse: list[int], move: str) -> list[int]:
    old, new = symbols_in(move)
    return changed(purse, [old], [new])


def after_roll(plan: Plan, purse: list[int], colour: int, without: str = "") -> float:
    return sum(
        odds * plan.value(changed(purse, [], [3 * colour + rarity]), without)
        for rarity, odds in enumerate(ODDS)
    )


def paid(plan: Plan, purse: list[int], cost: list[int], without: str = "") -> list[int]:
    """The purse after the payment that hurts least."""
    ways = paying.payments(purse, [symbol for symbol in cost if symbol != CARD])
    return max((changed(purse, way, []) for way in ways), key=lambda left: plan.value(left, without))


def after_paid_turn(plan: Plan, purse: list[int], move: str) -> tuple[float, list[int]]:
    """The support action, whose cost cannot be the die that is turned."""
    old, new = symbols_in(move)
    rest = changed(purse, [old], [])
    purses = [changed(rest, [symbol], [new]) for symbol, count in enumerate(rest) if count]
    return max((plan.value(each), each) for each in purses)


def after_effects(
    plan: Plan, purse: list[int], effects: list[Effect], x: int = 1, without: str = ""
) -> tuple[float, list[int]]:
    """The purse's value plus all else that the effects bring, and the purse as far as it is certain."""
    worth = plan.worth
    stock = worth.position.pool
    besides, others = 0.0, []
    for effect in effects:
        count = worth.count(effect.amount, x, worth.position)
        if effect.verb == "wild":
            purse = changed(purse, [], [WILD] * count)
        elif effect.verb == "gain":
            faces = [face for face in faces_of(effect.symbol) if stock[face // 3]]
            for _ in range(min(count, PLENTY["gain"]) if faces else 0):
                options = [changed(purse, [], [face]) for face in faces]
                purse = max(options, key=lambda each: plan.value(each, without))
        elif effect.verb == "turn":
            for _ in range(min(count, PLENTY["turn"])):
                options = [turned(purse, move) for move in pool.turns(purse, effect.symbol, effect.target)]
                purse = max([purse, *options], key=lambda each: plan.value(each, without))
        elif effect.verb == "roll":
            colours = range(len(stock)) if effect.symbol == ANY else [effect.symbol - FIRST_COLOUR]
            now = plan.value(purse, without)
            besides += max(
                min(count, stock[each]) * (after_roll(plan, purse, each, without) - now) for each in colours
            )
        elif effect.verb != "ready" or worth.player.used:
            others.append(effect)
    return plan.value(purse, without) + besides + worth.effects(others, x), purse


def after_buying(
    plan: Plan, purse: list[int], cost: Cost, effects: list[Effect], x: int = 1, without: str = ""
) -> tuple[float, list[int]]:
    symbols = cost.at(x)
    value, left = after_effects(plan, paid(plan, purse, symbols, without), effects, x, without)
    return value - plan.worth.price([CARD] * symbols.count(CARD)), left
