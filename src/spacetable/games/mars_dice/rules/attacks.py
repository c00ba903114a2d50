"""Attacks, which send every opponent's dice back to the pool (D31)."""

from spacetable.games.mars_dice.rules import dice, pool
from spacetable.games.mars_dice.rules.counting import amount_of
from spacetable.games.mars_dice.rules.dice import SYMBOL_OF, WILD
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.tasks import Task


def attack(position: Position, task: Task) -> None:
    """D31."""
    count = amount_of(position, task)
    victims = position.clockwise_from(task.seat)[1:]
    position.schedule([Task("suffer", victim, task.cause, task.effect, count) for victim in victims])


def _at_risk(position: Position, task: Task) -> list[int]:
    held = dice.spread(position.players[task.seat].purse[:WILD])
    return [resource for resource in held if dice.covers(task.effect.symbol, resource)]


def suffer(position: Position, task: Task) -> None:
    """The victim is asked only where there is a choice."""
    held = _at_risk(position, task)
    if len(held) > task.number > 0 and held[0] != held[-1]:
        position.schedule([task.then("lose", task.number)])
    else:
        _lose(position, task.seat, held[: task.number])


def loss_choices(position: Position, task: Task) -> list[str]:
    return ["lose " + dice.RESOURCES[resource] for resource in sorted(set(_at_risk(position, task)))]


def choose_loss(position: Position, task: Task, words: list[str]) -> None:
    _lose(position, task.seat, [SYMBOL_OF[words[1]]])
    position.schedule([task.then("suffer", task.number - 1)])


def _lose(position: Position, seat: int, resources: list[int]) -> None:
    for resource in resources:
        pool.give_back(position, seat, resource)
    position.tell_dice("lost", seat, resources)
