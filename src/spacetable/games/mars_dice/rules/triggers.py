"""Triggered effects (D33)."""

from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import Card, Trigger
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.tasks import Cause, Task, resolving


def set_off(position: Position, task: Task, when: str, subjects: list[str]) -> list[Task]:
    """What follows from something that the task's seat has done. `subjects` are all the names for it."""
    tasks: list[Task] = []
    for place in range(position.seats):
        owner = (position.active + place) % position.seats
        for card in position.players[owner].cards:
            for trigger in card.triggers:
                if (
                    trigger.when == when
                    and trigger.subject in subjects
                    and _fires(trigger, card, owner, task)
                ):
                    cause = Cause(card, 0, (*task.cause.chain, trigger))
                    tasks.append(Task("triggered", owner, cause))
                    tasks.extend(resolving(trigger.effects, owner, cause))
    return tasks


def set_off_by_dice(position: Position, task: Task, when: str, resources: list[int]) -> list[Task]:
    tasks: list[Task] = []
    for resource in resources:
        if resource != dice.WILD:
            tasks.extend(set_off(position, task, when, names_for(resource)))
    return tasks


def names_for(resource: int) -> list[str]:
    return [dice.RESOURCES[resource], dice.COLOURS[resource // 3], "any"]


def _fires(trigger: Trigger, card: Card, owner: int, task: Task) -> bool:
    """D33."""
    if trigger in task.cause.chain or (
        task.cause.playing and task.cause.card is card and not trigger.includes_self
    ):
        return False
    return trigger.by == "anyone" or (trigger.by == "you") == (owner == task.seat)


def announce(position: Position, task: Task) -> None:
    if task.cause.card is not None:
        position.tell("triggered", task.seat, 0, task.cause.card.id)
