"""Choosing a space for a tile."""

from spacetable.games.mars_dice.easy import trades
from spacetable.games.mars_dice.easy.plan import Plan
from spacetable.games.mars_dice.rules import counting, placing
from spacetable.games.mars_dice.rules.tasks import Task

# What a free neighbour of a city or greenery is worth: alone it is points to come, else a rival's.
OPENING_SOLO = 0.12
OPENING = -0.02


def space(plan: Plan, task: Task, move: str) -> float:
    worth = plan.worth
    position, tile = worth.position, task.effect.subject
    number = position.content.space_numbers[move.split()[1]]
    spaces = position.content.spaces
    total = trades.after_effects(plan, worth.player.purse, spaces[number].bonus)[0]
    total += placing.tile_points(position, tile, number)
    card = task.cause.card
    if card is not None:
        effects = card.on_play if task.cause.playing else [e for each in card.actions for e in each.effects]
        placed = position.copy()
        placed.last_space = number
        total += worth.effects([each for each in effects if each.amount.count == "adjacent"], table=placed)
    if tile in ("city", "greenery"):
        free = [
            each for each in spaces[number].neighbours if not (position.tiles[each] or spaces[each].ocean)
        ]
        if tile == "greenery":
            free = [each for each in free if not counting.adjacent(position, each, "city")]
        total += len(free) * (OPENING_SOLO if position.seats == 1 else OPENING)
    return total


def solo_start(plan: Plan, task: Task, move: str) -> float:
    """The starting tiles earn nothing, so they cover poor bonuses. The city wants land around it."""
    content = plan.worth.position.content
    chosen = content.spaces[content.space_numbers[move.split()[1]]]
    land = len([each for each in chosen.neighbours if not content.spaces[each].ocean])
    return land * (task.effect.subject == "city") - plan.worth.effects(chosen.bonus)
