"""A weight for each answer to the questions that come up within an action."""

from collections import Counter
from collections.abc import Callable

from spacetable.games.mars_dice.easy import hand, tiles, trades
from spacetable.games.mars_dice.easy.plan import Plan
from spacetable.games.mars_dice.rules import paying, production
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.dice import ANY, FIRST_COLOUR, NONE, WILD, symbols_in
from spacetable.games.mars_dice.rules.tasks import Task

Weigh = Callable[[Plan, Task, str], float]

SLIGHT = 0.01


def _card(plan: Plan, move: str) -> Card:
    return plan.worth.position.content.by_id[move.split()[1]]


def _giving_up(plan: Plan, task: Task, move: str) -> float:
    return plan.value(trades.changed(plan.worth.player.purse, symbols_in(move), []))


def _pay(plan: Plan, task: Task, move: str) -> float:
    purse = trades.changed(plan.worth.player.purse, symbols_in(move), [])
    if task.number != NONE:
        old, new = plan.worth.position.tasks[-2].symbols
        purse = trades.changed(purse, [old], [new])
    return plan.value(purse) + SLIGHT * purse[WILD]


def _amount(plan: Plan, task: Task, move: str) -> float:
    effect, x = task.effect, int(move.split()[1])
    if not plan.worth.turns:
        return plan.worth.effects(effect.branches[0], x)
    return trades.after_buying(plan, plan.worth.player.purse, effect.cost, effect.branches[0], x)[0]


def _order(plan: Plan, task: Task, move: str) -> float:
    """Cards are written in an order that works."""
    return float(move == "resolve")


def _branch(plan: Plan, task: Task, move: str) -> float:
    purse = plan.worth.player.purse
    if move == "done":
        return plan.value(purse)
    return trades.after_buying(plan, purse, task.effect.cost, task.effect.branches[int(move.split()[1]) - 1])[
        0
    ]


def _ready(plan: Plan, task: Task, move: str) -> float:
    return max(map(plan.worth.action, _card(plan, move).actions))


def _colour(plan: Plan, task: Task, move: str) -> float:
    return trades.after_roll(plan, plan.worth.player.purse, symbols_in(move)[0] - FIRST_COLOUR)


def _face(plan: Plan, task: Task, move: str) -> float:
    return plan.value(trades.changed(plan.worth.player.purse, [], symbols_in(move)))


def _turn(plan: Plan, task: Task, move: str) -> float:
    purse = plan.worth.player.purse
    return plan.value(purse) + SLIGHT if move == "done" else plan.value(trades.turned(purse, move))


def _keep_dice(plan: Plan, task: Task, move: str) -> float:
    player = plan.worth.player
    if sum(player.purse[:WILD]) <= production.dice_limit(player):
        return float(move == "done")
    return _giving_up(plan, task, move)


def _keep_card(plan: Plan, task: Task, move: str) -> float:
    return hand.promise(plan.worth, _card(plan, move))


def _discard(plan: Plan, task: Task, move: str) -> float:
    return -hand.fresh(plan.worth) if move == "done" else -_keep_card(plan, task, move)


def _producer(plan: Plan, task: Task, move: str) -> float:
    return trades.after_effects(plan, plan.worth.player.purse, _card(plan, move).production)[0]


def _pick(plan: Plan, task: Task, move: str) -> float:
    return plan.worth.card(_card(plan, move))


def _corporation(plan: Plan, task: Task, move: str) -> float:
    """It produces once at the start, and is better for making the colours that the hand needs."""
    worth, card = plan.worth, _card(plan, move)
    colours = {
        each.symbol // 3 if each.symbol < WILD else each.symbol - FIRST_COLOUR for each in card.production
    }
    costs = [symbol for each in worth.player.hand for symbol in paying.price_of(worth.player, each)]
    fit = len([symbol for symbol in costs if symbol < WILD and symbol // 3 in colours])
    if any(each.symbol == ANY for each in card.production):
        fit = sum(
            count for _, count in Counter(symbol // 3 for symbol in costs if symbol < WILD).most_common(2)
        )
    return worth.card(card) + worth.effects(card.production) + 0.3 * fit


def _stop(plan: Plan, task: Task, move: str) -> float:
    """More turns can only add points."""
    return float(move == "done")


ANSWERS: dict[str, Weigh] = {
    "pay": _pay,
    "amount": _amount,
    "order": _order,
    "one_of": _branch,
    "may": _branch,
    "readying": _ready,
    "colour": _colour,
    "face": _face,
    "turning": _turn,
    "lose": _giving_up,
    "space": tiles.space,
    "discarding": _discard,
    "looking": _keep_card,
    "keep": _keep_dice,
    "cards": _discard,
    "producer": _producer,
    "pick": _pick,
    "solo_tile": tiles.solo_start,
    "corporation": _corporation,
    "gift": _giving_up,
    "stop": _stop,
}
