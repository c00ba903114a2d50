"""Costs, and the ways to pay them (D6, D32)."""

from spacetable.games.mars_dice.rules import dice, pool, triggers
from spacetable.games.mars_dice.rules.cards import Card, Cost, Effect
from spacetable.games.mars_dice.rules.dice import ALIKE, ANY, CARD, DICE_PER_COLOUR, NONE, SYMBOL_OF, WILD
from spacetable.games.mars_dice.rules.position import Player, Position
from spacetable.games.mars_dice.rules.tasks import Cause, Task, resolving, simple


def price_of(player: Player, card: Card) -> list[int]:
    """D32. A card's cost after the player's discounts."""
    cost = card.cost
    for owned in player.cards:
        for discount in owned.discounts:
            for _ in range(discount.amount if discount.colour in ("", card.colour) else 0):
                if discount.resource in cost:
                    cost = cost.copy()
                    cost.remove(discount.resource)
    return cost


def unmet(purse: list[int], cost: list[int]) -> list[int]:
    """The symbols of a cost that the purse's dice do not cover, so that wilds must. Cards are left out."""
    if ALIKE in cost:
        faces = [face for face in range(WILD) if purse[face] or not face]
        tries = [unmet(purse, [face if each == ALIKE else each for each in cost]) for face in faces]
        return min(tries, key=len)
    left = purse.copy()
    missing: list[int] = []
    for symbol in sorted(cost):  # resources, then colours, then `any`
        if symbol == CARD:
            continue
        face = symbol if symbol < WILD else _first_held(left, symbol)
        if face != NONE and left[face]:
            left[face] -= 1
        else:
            missing.append(symbol)
    return missing


def _first_held(purse: list[int], symbol: int) -> int:
    for resource in range(WILD):
        if purse[resource] and dice.covers(symbol, resource):
            return resource
    return NONE


def affords(player: Player, cost: list[int]) -> bool:
    return len(unmet(player.purse, cost)) <= player.purse[WILD] and cost.count(CARD) <= len(player.hand)


def charging(seat: int, cause: Cause, cost: list[int], spared: int = NONE) -> list[Task]:
    """The tasks that take a cost. One die that shows `spared` may not go into it.

    Cards go first, since paying dice can set off triggers, and by then the cost must be paid in full.
    """
    symbols = tuple([symbol for symbol in cost if symbol != CARD])
    tasks = [Task("discard", seat, cause, simple("discard", cost.count(CARD)))] if CARD in cost else []
    if symbols:
        tasks.append(Task("pay", seat, cause, number=spared, symbols=symbols))
    return tasks


def buying(seat: int, cause: Cause, cost: Cost, effects: list[Effect]) -> list[Task]:
    """The tasks that take a cost, with its X if it has one, and then give the effects."""
    if not cost.per_x:
        return charging(seat, cause, cost.fixed) + resolving(effects, seat, cause)
    bargain = simple("may", 0)
    bargain.cost, bargain.branches = cost, [effects]
    return [Task("amount", seat, cause, bargain)]


def amount_choices(position: Position, task: Task) -> list[str]:
    moves: list[str] = []
    cost = task.effect.cost
    while len(moves) < cost.most_x and affords(position.players[task.seat], cost.at(len(moves) + 1)):
        moves.append(f"amount {len(moves) + 1}")
    return moves


def choose_amount(position: Position, task: Task, words: list[str]) -> None:
    x, old = int(words[1]), task.cause
    cause = Cause(old.card, x, old.chain, old.playing)
    position.schedule(buying(task.seat, cause, Cost(task.effect.cost.at(x), []), task.effect.branches[0]))


def payments(purse: list[int], cost: list[int]) -> list[list[int]]:
    """D6. Every mix of dice and wilds that pays the cost exactly, those with the fewest wilds first."""
    useful = [face for face in range(WILD) if purse[face] and any(dice.covers(each, face) for each in cost)]
    # A high X makes a long cost, of which dice can fill only so many places.
    places = cost if len(cost) <= DICE_PER_COLOUR else _open_to_dice(cost)
    found: list[list[int]] = []
    for wilds in range(len(unmet(purse, cost)), min(purse[WILD], len(cost)) + 1):
        for chosen in _selections(purse, useful, len(cost) - wilds, places, []):
            found.append(chosen + [WILD] * wilds)
    return found


def _open_to_dice(cost: list[int]) -> list[int]:
    places: list[int] = []
    for symbol in cost:
        if symbol == ANY or places.count(symbol) < DICE_PER_COLOUR:
            places.append(symbol)
    return places


def _selections(
    purse: list[int], faces: list[int], count: int, cost: list[int], chosen: list[int]
) -> list[list[int]]:
    """The ways to add `count` dice to those chosen, with a place in the cost for each."""
    if count == 0:
        return [chosen]
    found: list[list[int]] = []
    for taken in range(min(count, purse[faces[0]]), -1, -1) if faces else range(0):
        more = chosen + [faces[0]] * taken
        if not taken or _all_fit(more, cost):
            found.extend(_selections(purse, faces[1:], count - taken, cost, more))
    return found


def _all_fit(chosen: list[int], cost: list[int]) -> bool:
    """All but those of the last face are known to."""
    if max(cost) < WILD:
        return chosen.count(chosen[-1]) <= cost.count(chosen[-1])
    counts = [0] * WILD
    for face in chosen:
        counts[face] += 1
    return len(unmet(counts, cost)) == len(cost) - len(chosen)


def payment_choices(position: Position, task: Task) -> list[str]:
    purse = position.players[task.seat].purse.copy()
    if task.number != NONE:
        purse[task.number] -= 1
    return ["pay " + " ".join(dice.names(payment)) for payment in payments(purse, list(task.symbols))]


def pay(position: Position, task: Task, words: list[str]) -> None:
    paid = [SYMBOL_OF[word] for word in words[1:]]
    for symbol in paid:
        pool.give_back(position, task.seat, symbol)
    position.tell_dice("paid", task.seat, paid)
    set_off = triggers.set_off_by_dice(position, task, "pay", paid)
    # A die that was paid for is turned first, or these effects could take it away.
    turning = [position.tasks.pop()] if task.number != NONE else []
    position.schedule(turning + set_off)
