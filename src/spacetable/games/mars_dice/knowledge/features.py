"""A sketch as numbers. Cards are described by their effects, never by their names."""

import math
from typing import Final

from mypy_extensions import i64

from spacetable.games.mars_dice.knowledge.prices import SPARE_DIE, tenths
from spacetable.games.mars_dice.knowledge.reach import Reach, packed
from spacetable.games.mars_dice.knowledge.sketch import Sketch
from spacetable.games.mars_dice.rules import production
from spacetable.games.mars_dice.rules.dice import WILD

COUNT: Final = 186
STANDARD_ACTIONS: Final = 5
CARDS_DESCRIBED: Final = 4
PER_CARD: Final = 13
# Sorting by insertion takes quadratic time, and a pack can make a hand of thousands.
MOST_INSERTED: Final = 50
# The share of its prospect that counts for the best goal, and for the next ones. Doing beats holding.
SHARES: Final[list[float]] = [0.76, 0.35, 0.24]
SHARE_OF_HAND: Final = 0.04
# These are in dice. Each wild is worth a part of the one before, or they would be hoarded.
FIRST_WILD: Final = 1.7
NEXT_WILD: Final = 0.8
UNDRAWN_CARD: Final = 0.5
BONUS_CARD: Final = 8.0
READY: Final = 0.63
REDRAW: Final = 0.45


def describe(sketch: Sketch, row: list[int]) -> float:
    """Append a row, and give the points that the evaluation starts from."""
    overview = sketch.outlook.overview(sketch.position)
    row.extend(overview.row)
    row += [int(sketch.actions == 1), int(sketch.actions > 1), int(sketch.may_produce), int(sketch.redraws)]
    means = _describe_means(sketch, overview.turns, row) + _describe_goals(sketch, overview.turns, row)
    row += [sketch.picks, tenths(means)]
    return overview.points + means


def _describe_means(sketch: Sketch, turns: float, row: list[int]) -> float:
    player, prices = sketch.player, sketch.outlook.prices
    purse, held = player.purse, 0
    for colour, coming in enumerate(sketch.unrolled):
        first = 3 * colour
        count = purse[first] + purse[first + 1] + purse[first + 2] + coming
        row += [min(count, 6), min(purse[first], 4)]
        held += count
    spent = ready = ready_free = 0.0
    for card in player.cards:
        if card.actions:
            skill = sketch.outlook.skill(card)
            if card in player.used:
                spent += skill
            elif card.actions[0].timing == "free":
                ready_free += skill
            else:
                ready += skill
    limit = production.dice_limit(player)
    row += [
        min(held, 20),
        min(held, limit),
        min(held, 6),
        sum(sketch.unrolled),
        min(purse[WILD], 20),
        min(purse[WILD], 2),
    ]
    row += [min(len(player.hand), 8), sketch.undrawn, tenths(spent), tenths(ready), tenths(ready_free)]
    if turns == 0 and sketch.actions == 0:
        return 0.0
    wilds = FIRST_WILD * (1 - math.pow(NEXT_WILD, purse[WILD])) / (1 - NEXT_WILD)
    dice = (
        SPARE_DIE * (held + min(held, 6)) / 2
        + wilds
        + UNDRAWN_CARD * sketch.undrawn
        + BONUS_CARD * sketch.picks
    )
    return prices.die * (dice + READY * (ready + ready_free) + sketch.actions - REDRAW * sketch.redraws)


def _describe_goals(sketch: Sketch, turns: float, row: list[int]) -> float:
    prices, purse = sketch.outlook.prices, sketch.player.purse
    faces, wilds, unrolled = (
        packed(purse, WILD),
        i64(purse[WILD]),
        packed(sketch.unrolled, len(sketch.unrolled)),
    )
    reaches = [Reach(goal, faces, wilds, unrolled, prices) for goal in sketch.outlook.goals(sketch.position)]
    for reach in reaches[:STANDARD_ACTIONS]:
        row += [reach.missing, min(reach.effort, 60)]
    at_once = action = hand = 0.0
    live = 0
    for reach in reaches:
        at_once = max(at_once, reach.gain * float(reach.sixths) / 6)
        if reach.goal.is_action:
            action = max(action, reach.prospect)
        elif reach.goal.card is not None:
            hand += max(0.0, reach.goal.gain - 0.5 * len(reach.goal.cost))
            live += reach.prospect > 0.7
    row += [tenths(at_once), tenths(at_once) if sketch.actions else 0, tenths(action), tenths(hand), live]
    ranked = _by_prospect(reaches)
    cards = [reach for reach in ranked if reach.goal.card is not None and not reach.goal.is_action]
    for reach in cards[:CARDS_DESCRIBED]:
        _describe_card(reach, row)
    row += [0] * (PER_CARD * max(0, CARDS_DESCRIBED - len(cards)))
    plan = 0.0
    for place, share in enumerate(SHARES):
        reach = ranked[0] if place == 0 else Reach(ranked[place].goal, faces, wilds, unrolled, prices)
        faces, wilds = reach.faces_left, reach.wilds_left
        plan += share * reach.prospect
        row += [tenths(reach.prospect), min(reach.effort, 60), reach.wilds]
    row.append(min(int(faces % 15), 8))  # the sum of its four-bit counts, while that is below 15
    return plan + SHARE_OF_HAND * hand if turns > 0 else at_once * min(sketch.actions, 1)


def _by_prospect(reaches: list[Reach]) -> list[Reach]:
    if len(reaches) > MOST_INSERTED:
        return sorted(reaches, key=lambda reach: -reach.prospect)
    ranked: list[Reach] = []
    for reach in reaches:
        place = len(ranked)
        while place and ranked[place - 1].prospect < reach.prospect:
            place -= 1
        ranked.insert(place, reach)
    return ranked


def _describe_card(reach: Reach, row: list[int]) -> None:
    goal = reach.goal
    row += [tenths(reach.prospect), tenths(goal.gain), min(reach.effort, 70), reach.missing, len(goal.cost)]
    row += [tenths(goal.gained.points), tenths(goal.gained.dice), tenths(goal.lasting), tenths(goal.race)]
    row.extend(goal.gained.steps)
    row.append(reach.sixths)
