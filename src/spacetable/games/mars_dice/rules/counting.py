"""Amounts and conditions: all that a card or a milestone can count (3.2)."""

from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import CORPORATION, Amount, Condition
from spacetable.games.mars_dice.rules.content import TRACKS
from spacetable.games.mars_dice.rules.dice import ANY, NONE, WILD
from spacetable.games.mars_dice.rules.position import NOBODY, Position
from spacetable.games.mars_dice.rules.tasks import Task


def amount_of(position: Position, task: Task) -> int:
    return value(position, task.seat, task.effect.amount, task.cause.x)


def value(position: Position, seat: int, amount: Amount, x: int = 0) -> int:
    if not amount.count:
        return amount.number
    counted = (x if amount.count == "x" else _count(position, seat, amount)) // amount.divisor
    return counted if amount.cap == NONE else min(counted, amount.cap)


def holds(position: Position, seat: int, condition: Condition | None, x: int = 0) -> bool:
    if condition is None:
        return True
    if condition.parts:
        results = [holds(position, seat, part, x) for part in condition.parts]
        return all(results) if condition.operator == "and" else any(results)
    left, right = [value(position, seat, amount, x) for amount in condition.amounts]
    return ("<" if left < right else ">" if left > right else "=") in condition.operator


def gap(position: Position, seat: int, condition: Condition | None) -> int:
    """How far the seat's counts are from meeting a condition."""
    if condition is None:
        return 0
    if condition.parts:
        gaps = [gap(position, seat, part) for part in condition.parts]
        return sum(gaps) if condition.operator == "and" else min(gaps)
    left, right = [value(position, seat, amount) for amount in condition.amounts]
    if ("<" if left < right else ">" if left > right else "=") in condition.operator:
        return 0
    return abs(left - right) + ("=" not in condition.operator)


def _count(position: Position, seat: int, amount: Amount) -> int:
    player, count, subject = position.players[seat], amount.count, amount.subject
    if count == "cards":
        return len(
            [card for card in player.cards if card.kind != CORPORATION and subject in ("", card.colour)]
        )
    if count == "symbols":
        return symbols(position, seat, amount.symbol)
    if count == "different symbols":
        return len({symbol for card in player.cards for symbol in card.cost if symbol < WILD})
    if count == "production":
        return _production(position, seat, amount)
    if count == "dice":
        return sum([player.purse[resource] for resource in dice.faces_of(amount.symbol)])
    if count == "wilds":
        return player.purse[WILD]
    if count == "hand":
        return len(player.hand)
    if count == "steps":
        return position.steps[TRACKS.index(subject)]
    if count == "vp":
        return player.vp
    if count == "adjacent":
        return 0 if position.last_space == NOBODY else adjacent(position, position.last_space, subject)
    tiles = [tile for tile in position.tiles if tile is not None and subject in tile.kinds]
    return len([tile for tile in tiles if count == "tiles" or tile.placed_by == seat])


def symbols(position: Position, seat: int, wanted: int) -> int:
    """D50: in the printed costs of played cards."""
    count = 0
    for card in position.players[seat].cards:
        for symbol in card.cost:
            if symbol < WILD and dice.covers(wanted, symbol):
                count += 1
    return count


def production_dice(position: Position, seat: int) -> list[int]:
    """How many of each colour, and last those whose colour is chosen."""
    counts = [0] * (len(dice.COLOURS) + 1)
    for card in position.players[seat].cards:
        for effect in card.production:
            if effect.verb in ("roll", "gain"):
                place = effect.symbol // 3 if effect.symbol < WILD else effect.symbol - dice.FIRST_COLOUR
                counts[place] += value(position, seat, effect.amount)
    return counts


def _production(position: Position, seat: int, amount: Amount) -> int:
    counts = production_dice(position, seat)
    if amount.subject == "best":
        return max(counts[:-1])
    if amount.subject == "colours":
        return len([count for count in counts[:-1] if count])
    return sum(counts) if amount.symbol == ANY else counts[amount.symbol - dice.FIRST_COLOUR]


def adjacent(position: Position, space: int, kind: str) -> int:
    count = 0
    for neighbour in position.content.spaces[space].neighbours:
        tile = position.tiles[neighbour]
        if tile is not None and kind in tile.kinds:
            count += 1
    return count
