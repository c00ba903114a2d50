"""The production turn (D17 to D21), and production taken by an effect."""

from typing import Final

from spacetable.games.mars_dice.rules import counting, deck, dice, pool, triggers
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.dice import ANY, FIRST_COLOUR, SYMBOL_OF, WILD
from spacetable.games.mars_dice.rules.position import Player, Position
from spacetable.games.mars_dice.rules.tasks import Cause, Task, resolving

DICE_KEPT: Final = 3
FULL_HAND: Final = 5


def turn(position: Position, seat: int) -> list[Task]:
    """D16."""
    position.tell("produces", seat)
    window = [Task("window", seat)] if position.deal.anytime else []
    return [
        Task("begin_keeping", seat),
        *window,
        Task("begin_discarding", seat),
        *window,
        *producing(seat),
        *window,
        Task("ready_all", seat),
        Task("settle", seat),
    ]


def producing(seat: int) -> list[Task]:
    return [Task("produce", seat, Cause(producing=True)), Task("make_up", seat)]


def dice_limit(player: Player) -> int:
    """D17."""
    return DICE_KEPT + sum([card.storage for card in player.cards])


def begin_keeping(position: Position, task: Task) -> None:
    if sum(position.players[task.seat].purse[:WILD]):
        position.schedule([task.then("keep")])


def keep_choices(position: Position, task: Task) -> list[str]:
    """Dice go back one at a time. The task's `symbols` are those returned so far."""
    player = position.players[task.seat]
    moves = ["return " + name for resource, name in enumerate(dice.RESOURCES) if player.purse[resource]]
    return [*moves, "done"] if sum(player.purse[:WILD]) <= dice_limit(player) else moves


def choose_to_return(position: Position, task: Task, words: list[str]) -> None:
    if words[0] == "done":
        position.tell_dice("returned", task.seat, list(task.symbols))
    else:
        pool.give_back(position, task.seat, SYMBOL_OF[words[1]])
        position.schedule([Task("keep", task.seat, symbols=(*task.symbols, SYMBOL_OF[words[1]]))])


def begin_discarding(position: Position, task: Task) -> None:
    if position.players[task.seat].hand:
        position.schedule([task.then("cards")])
    else:
        deck.draw_cards(position, task.seat, FULL_HAND)


def card_choices(position: Position, task: Task) -> list[str]:
    """The task's `number` counts the cards discarded so far."""
    return [*deck.discard_choices(position, task), "done"]


def choose_to_discard(position: Position, task: Task, words: list[str]) -> None:
    """D18."""
    if words[0] == "discard":
        deck.choose_discard(position, task, words)
        position.schedule([task.then("cards", task.number + 1)])
        return
    if task.number:
        position.tell("discarded", task.seat, task.number)
    deck.draw_cards(position, task.seat, FULL_HAND - len(position.players[task.seat].hand))


def produce(position: Position, task: Task) -> None:
    """D19, or the effects `produce all` and `produce one`."""
    if task.effect.subject == "one":
        position.schedule([task.then("producer")])
    else:
        _take(position, task, position.players[task.seat].cards)


def _take(position: Position, task: Task, cards: list[Card]) -> None:
    """Fixed colours come before chosen ones, and those to be rolled are rolled together."""
    effects = [effect for card in cards for effect in card.production]
    colours: list[int] = []
    for effect in effects:
        if effect.verb == "roll" and effect.symbol != ANY:
            colours += [effect.symbol - FIRST_COLOUR] * counting.value(position, task.seat, effect.amount)
    fixed = [effect for effect in effects if effect.verb != "roll" and effect.symbol != ANY]
    chosen = [effect for effect in effects if effect.symbol == ANY]
    position.schedule(resolving(fixed + chosen, task.seat, task.cause))
    pool.roll_dice(position, task, sorted(colours))


def producer_choices(position: Position, task: Task) -> list[str]:
    return ["produce " + card.id for card in position.players[task.seat].cards if card.production]


def choose_producer(position: Position, task: Task, words: list[str]) -> None:
    _take(position, task, [position.content.by_id[words[1]]])


def make_up(position: Position, task: Task) -> None:
    """D20."""
    if position.short:
        position.short = False
        position.players[task.seat].purse[WILD] += 1
        position.tell("short", task.seat)
    if position.turns:
        position.schedule(triggers.set_off(position, task, "produce", [""]))


def ready_all(position: Position, task: Task) -> None:
    """D21."""
    position.players[task.seat].used = []
