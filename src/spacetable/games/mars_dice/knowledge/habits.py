"""Quick answers to the questions within an action, so that a whole action can be judged at its start."""

from typing import Final

from spacetable.games.mars_dice.knowledge.outlook import Outlook
from spacetable.games.mars_dice.knowledge.reach import SIXTHS
from spacetable.games.mars_dice.rules import placing, pool, production, referee
from spacetable.games.mars_dice.rules.dice import SYMBOL_OF, WILD
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.tasks import Task

_SET_ANSWERS: Final[dict[str, str]] = {
    "window": "",
    "gift": "",
    "corporation": "",
    "order": "resolve",
    "cards": "done",
    "stop": "done",
}


def answer(outlook: Outlook, position: Position, task: Task) -> str:
    """Empty if the question is best left out."""
    if task.verb in _SET_ANSWERS:
        return _SET_ANSWERS[task.verb]
    best, most = "", -1e9
    moves = referee.QUESTIONS[task.verb][0](position, task)
    if len(moves) == 1:
        return moves[0]
    for move in moves:
        liking = appeal(outlook, position, task, move)
        if liking > most:
            best, most = move, liking
    return best


def appeal(outlook: Outlook, position: Position, task: Task, move: str) -> float:
    words, player = move.split(), position.players[task.seat]
    word, purse, demand = words[0], player.purse, outlook.demand
    if word == "place":
        return _space(outlook, position, task, position.content.space_numbers[words[1]])
    if word == "pay" or word == "return" or word == "lose" or word == "give":
        left, loss = purse.copy(), 0.0
        for name in words[1:]:
            face = SYMBOL_OF[name]
            left[face] -= 1
            loss += 0.01 + demand.of(face, left[face])
        return -loss
    if word == "gain":
        return demand.of(SYMBOL_OF[words[1]], purse[SYMBOL_OF[words[1]]])
    if word == "turn":
        old, new = SYMBOL_OF[words[1]], SYMBOL_OF[words[2]]
        return demand.of(new, purse[new]) - demand.of(old, purse[old] - 1) - 0.01
    if word == "discard" or word == "keep":
        gain = outlook.to_play(position.content.by_id[words[1]]).gain
        return gain if word == "keep" else -gain
    if word == "ready":
        return outlook.prices.best_action(position.content.by_id[words[1]])
    if word == "choose":
        return outlook.prices.worth(outlook.prices.of(task.effect.branches[int(words[1]) - 1]))
    return float(words[1]) if word == "amount" else 0.0


def _space(outlook: Outlook, position: Position, task: Task, number: int) -> float:
    prices, space = outlook.prices, position.content.spaces[number]
    worth = float(placing.tile_points(position, task.effect.subject, number))
    if space.bonus:
        worth += prices.worth(prices.of(space.bonus))
    for neighbour in space.neighbours:
        if position.tiles[neighbour] is not None:
            worth += 0.05
        elif task.verb == "solo_tile" and not position.content.spaces[neighbour].ocean:
            worth += 1.0
    return worth


def colour(outlook: Outlook, position: Position, unrolled: list[int]) -> int:
    purse = position.players[outlook.seat].purse
    best, most = 0, -1.0
    for each, stock in enumerate(position.pool):
        want = 0.0
        for rarity in range(3):
            want += SIXTHS[rarity] * outlook.demand.of(
                3 * each + rarity, purse[3 * each + rarity] + unrolled[each]
            )
        if want > most and stock > unrolled[each]:
            best, most = each, want
    return best


def dice_too_many(position: Position, seat: int) -> int:
    player = position.players[seat]
    return sum(player.purse) - player.purse[WILD] - production.dice_limit(player)


def return_spare_dice(outlook: Outlook, position: Position) -> None:
    purse = position.players[outlook.seat].purse
    for _ in range(dice_too_many(position, outlook.seat)):
        spare, least = 0, 1e9
        for face in range(WILD):
            if purse[face] and outlook.demand.of(face, purse[face] - 1) < least:
                spare, least = face, outlook.demand.of(face, purse[face] - 1)
        pool.give_back(position, outlook.seat, spare)
