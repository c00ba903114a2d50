"""Choosing what to do in a turn: production, and support, main and free actions (D16, D22 to D27)."""

from typing import Final

from spacetable.games.mars_dice.rules import (
    counting,
    deck,
    paying,
    placing,
    playing,
    pool,
    production,
    triggers,
)
from spacetable.games.mars_dice.rules.cards import Action, Card, Cost
from spacetable.games.mars_dice.rules.dice import ANY, NONE, SYMBOL_OF
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.tasks import Cause, Task, simple


def _standard(count: int, resource: str, verb: str, number: int, tile: str = "") -> Action:
    return Action("main", Cost([SYMBOL_OF[resource]] * count, []), [simple(verb, number, NONE, tile)])


# D25, rows b to f.
STANDARD: Final[dict[str, Action]] = {
    "temperature": _standard(3, "heat", "temperature", 1),
    "ocean": _standard(3, "water", "place", 1, "ocean"),
    "greenery": _standard(4, "plant", "place", 1, "greenery"),
    "city": _standard(3, "city", "place", 1, "city"),
    "points": _standard(3, "credit", "vp", 2),
}
DRAW: Final = Action("support", Cost([ANY], []), [simple("draw", 2)])


def choices(position: Position, task: Task) -> list[str]:
    """At the `start` of a turn, for a `support` or `main` action, or in a `window` for free ones alone."""
    free = _card_actions(position, task.seat, "free")
    if task.verb == "window":
        return [*free, "done"] if free else []
    moves = _support_actions(position, task)
    if task.verb == "start":
        return [*moves, *free, "produce"]
    if task.verb == "main":
        moves += _main_actions(position, task.seat)
    return moves + free if moves else [*free, "skip"]


def _support_actions(position: Position, task: Task) -> list[str]:
    """D23."""
    purse = position.players[task.seat].purse
    moves = pool.colour_choices(position, task)
    if sum(purse) > 1:
        moves += pool.turns(purse, ANY, NONE)
    if sum(purse) and deck.can_draw(position):
        moves.append("draw")
    return moves + _card_actions(position, task.seat, "support")


def _main_actions(position: Position, seat: int) -> list[str]:
    """D25."""
    player = position.players[seat]
    moves = [
        name
        for name, action in STANDARD.items()
        if paying.affords(player, action.cost.fixed) and has_room(position, name)
    ]
    moves += _card_actions(position, seat, "main")
    for card in player.hand:
        if paying.affords(player, paying.price_of(player, card)) and counting.holds(
            position, seat, card.requires
        ):
            moves.append("play " + card.id)
    return moves


def has_room(position: Position, standard: str) -> bool:
    """D42."""
    return standard not in ("greenery", "city") or placing.has_space(position, STANDARD[standard].effects[0])


def _card_actions(position: Position, seat: int, timing: str) -> list[str]:
    """D27: those of ready cards."""
    player = position.players[seat]
    moves: list[str] = []
    for card in player.cards:
        for number, action in enumerate(card.actions):
            if (
                action.timing == timing
                and card not in player.used
                and paying.affords(player, action.cost.at(1))
            ):
                moves.append(using(card, number))
    return moves


def using(card: Card, number: int) -> str:
    """The move for one of a card's actions, counted from 0."""
    return f"use {card.id} {number + 1}" if number else "use " + card.id


def action_of(position: Position, words: list[str]) -> Action:
    return position.content.by_id[words[1]].actions[int(words[2]) - 1 if len(words) > 2 else 0]


def choose(position: Position, task: Task, words: list[str]) -> None:
    """D22, D26: a free action leaves the same decision open."""
    seat = task.seat
    if words[0] in ("done", "skip"):
        return
    if words[0] == "produce":
        position.schedule(production.turn(position, seat))
        return
    if words[0] == "use" and action_of(position, words).timing == "free":
        position.schedule([task])
    elif task.verb == "start":
        position.schedule([task.then("main")])
    position.schedule([*_tasks(position, task, words), task.then("settle")])


def _tasks(position: Position, task: Task, words: list[str]) -> list[Task]:
    """An extra action has the chain of the triggers that gave it, which may not fire from it (D33)."""
    seat, word, cause = task.seat, words[0], task.cause
    if word == "take":
        return [Task("roll", seat, cause, simple("roll", 1, SYMBOL_OF[words[1]]))]
    if word == "turn":
        faces = (SYMBOL_OF[words[1]], SYMBOL_OF[words[2]])
        return [
            *paying.charging(seat, cause, [ANY], spared=faces[0]),
            Task("turn_die", seat, symbols=faces),
        ]
    if word == "draw":
        return paying.buying(seat, cause, DRAW.cost, DRAW.effects)
    if word == "play":
        return playing.playing_from_hand(position, seat, position.content.by_id[words[1]], cause.chain)
    if word == "use":
        card, action = position.content.by_id[words[1]], action_of(position, words)
        position.players[seat].used = [*position.players[seat].used, card]
        position.tell("used", seat, 0, card.id)
        return paying.buying(seat, Cause(card, 0, cause.chain), action.cost, action.effects)
    tasks = paying.buying(seat, cause, STANDARD[word].cost, STANDARD[word].effects)
    return tasks + triggers.set_off(position, task, "take", ["standard", word])
