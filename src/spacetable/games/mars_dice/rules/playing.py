"""Playing a card, and the effects that steer other effects (D27 to D29)."""

from spacetable.games.mars_dice.rules import counting, deck, dice, paying, triggers
from spacetable.games.mars_dice.rules.cards import Card, Trigger, less
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.tasks import Cause, Task, resolving


def playing_from_hand(
    position: Position, seat: int, card: Card, chain: tuple[Trigger, ...] = ()
) -> list[Task]:
    deck.show_from_hand(position, seat, card)
    return playing(position, seat, card, chain)


def playing(position: Position, seat: int, card: Card, chain: tuple[Trigger, ...] = ()) -> list[Task]:
    position.tell("played", seat, 0, card.id)
    cause = Cause(card, 0, chain, playing=True)
    price = paying.price_of(position.players[seat], card)
    return [*paying.charging(seat, cause, price), Task("enter", seat, cause)]


def card_of(task: Task) -> Card:
    card = task.cause.card
    assert card is not None
    return card


def enter(position: Position, task: Task) -> None:
    """D28. The card is paid for, and comes into play."""
    card, player = card_of(task), position.players[task.seat]
    player.cards = [*player.cards, card]
    subjects = ["card", card.colour]
    for symbol in card.cost:
        subjects.extend(
            ["symbol " + name for name in triggers.names_for(symbol)] if symbol < dice.WILD else []
        )
    position.schedule(triggers.set_off(position, task, "play", subjects))
    _resolve_in_any_order(position, task, tuple(range(len(card.on_play))))


def _resolve_in_any_order(position: Position, task: Task, left: tuple[int, ...]) -> None:
    """D29. `left` has the places in the card's list of the effects still to come."""
    if len(left) > 1:
        position.schedule([Task("order", task.seat, task.cause, symbols=left)])
    else:
        _resolve(position, task, left)


def _resolve(position: Position, task: Task, places: tuple[int, ...]) -> None:
    position.schedule(resolving([card_of(task).on_play[place] for place in places], task.seat, task.cause))


def order_choices(position: Position, task: Task) -> list[str]:
    return ["resolve", *[f"resolve {place + 1}" for place in task.symbols]]


def choose_order(position: Position, task: Task, words: list[str]) -> None:
    if len(words) == 1:
        _resolve(position, task, task.symbols)
        return
    first = int(words[1]) - 1
    _resolve_in_any_order(position, task, tuple([place for place in task.symbols if place != first]))
    _resolve(position, task, (first,))


def branch_choices(position: Position, task: Task) -> list[str]:
    """The effects `one_of` and `may`."""
    if task.verb == "one_of":
        return [f"choose {number + 1}" for number in range(len(task.effect.branches))]
    return ["choose 1", "done"] if paying.affords(position.players[task.seat], task.effect.cost.at(1)) else []


def choose_branch(position: Position, task: Task, words: list[str]) -> None:
    if words[0] == "choose":
        effects = task.effect.branches[int(words[1]) - 1]
        position.schedule(paying.buying(task.seat, task.cause, task.effect.cost, effects))


def decide_by_condition(position: Position, task: Task) -> None:
    met = counting.holds(position, task.seat, task.effect.condition, task.cause.x)
    position.schedule(resolving(task.effect.branches[0 if met else 1], task.seat, task.cause))


def ready(position: Position, task: Task) -> None:
    count = min(counting.amount_of(position, task), len(position.players[task.seat].used))
    position.schedule([task.then("readying", left) for left in range(count, 0, -1)])


def ready_choices(position: Position, task: Task) -> list[str]:
    used = position.players[task.seat].used
    return [
        "ready " + card.id for card in used if card is not task.cause.card and card not in position.readied
    ]


def choose_to_ready(position: Position, task: Task, words: list[str]) -> None:
    card, player = position.content.by_id[words[1]], position.players[task.seat]
    player.used = less(player.used, card)
    position.readied = [*position.readied, card]
    position.tell("readied", task.seat, 0, card.id)


def extra(position: Position, task: Task) -> None:
    """The extra action comes once the present one is settled. Only the player on turn can take one.

    Its task has the `number` 1, so that the next one can wait behind it.
    """
    if task.seat != position.active or not position.turns:
        return
    for index in range(len(position.tasks) - 1, -1, -1):
        if position.tasks[index].verb == "settle":
            place = index
            while position.tasks[place - 1].verb in ("support", "main") and position.tasks[place - 1].number:
                place -= 1
            cause = Cause(None, 0, task.cause.chain)
            position.tasks.insert(place, Task(task.effect.subject, task.seat, cause, number=1))
            return
