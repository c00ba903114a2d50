"""Shortlists for running transports, moving them and buying them."""

from typing import Final

from spacetable.games.moon21.easy import equipping, haggling, outlook
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.knowledge.valuation import EVERY_CORPORATION, Valuation
from spacetable.games.moon21.rules import offers, operating_round, running, transports
from spacetable.games.moon21.rules.components import SP
from spacetable.games.moon21.rules.moves import (
    ACCEPT,
    BUY_TRANSPORT,
    DECLINE,
    DEPOT,
    PASS,
    PRESIDENT_SELL,
    PRICE,
    RUN,
    SELL,
    TRANSFER,
    Move,
)
from spacetable.games.moon21.rules.position import Position

# Moving a transport between our own corporations must be clearly better than leaving it.
RELUCTANCE: Final = -40.0


def _after(position: Position, move: Move) -> Position:
    after = position.copy()
    operating_round.play(after, move)
    return after


def run(decision: Decision, valuation: Valuation) -> None:
    position = decision.position
    acting = 1 << position.queue[0]
    for move in decision.moves:
        if move.kind == RUN and move.routes:
            valuation.add(move, _after(position, move), acting)
        elif move.kind == TRANSFER:
            moved = position.copy()
            running.transfer(moved, moved.acting(), move)
            for each in valuation.forecasts.of(moved, moved.acting()).runs:
                valuation.add(move, _after(moved, each), acting, -1.0)


def buy(decision: Decision, valuation: Valuation) -> None:
    position = decision.position
    corporation = position.acting()
    moves = decision.of_kind(BUY_TRANSPORT)
    new = [move for move in moves if move.b == DEPOT]
    sisters = [move for move in moves if move.b != DEPOT and _is_sisters(decision, move)]
    if corporation.has_transport:
        sisters = [move for move in sisters if len(outlook.fleet(position.corporations[move.b >> 1])) > 1]
        if not (new or sisters) or not outlook.rounds_left(position):
            return
        valuation.add(Move(PASS), position, 0)
    elif position.operating.emergency or not new:
        _add_rescue(decision, valuation)
    for move in new:
        valuation.add(move, _after(position, move), EVERY_CORPORATION)
    for move in sisters if valuation.shortlist.moves else []:
        if move.c == SP or Move(BUY_TRANSPORT, move.a, move.b, SP) not in sisters:
            for price in _prices(position, move):
                _add_sale(valuation, move, move, price)


def _add_rescue(decision: Decision, valuation: Valuation) -> None:
    """A sale of shares towards the depot's price, where the rules of thumb would make one."""
    move = equipping.choose(decision)
    if move is not None and (move.kind == SELL or move.kind == PRESIDENT_SELL):
        valuation.add(move, _after(decision.position, move), EVERY_CORPORATION)


def _is_sisters(decision: Decision, item: Move) -> bool:
    return decision.position.corporations[item.b >> 1].president == decision.seat


def _prices(position: Position, item: Move) -> list[int]:
    """Next to nothing, or all that the buyer has."""
    low, high = offers.price_range(position, item)
    return [low] if low == high else [low, high]


def _add_sale(valuation: Valuation, move: Move, item: Move, price: int) -> None:
    after = valuation.position.copy()
    after.item = None
    transports.buy_second_hand(after, after.acting(), item, price)
    valuation.add(move, after, 1 << after.queue[0] | 1 << (item.b >> 1), RELUCTANCE)


def haggle(decision: Decision, valuation: Valuation, item: Move) -> None:
    """A rival's offer must pass the rules of thumb as well, since self-play never makes one."""
    position = decision.position
    if not position.offered_price:
        for price in _prices(position, item) if _is_sisters(decision, item) else []:
            _add_sale(valuation, Move(PRICE, price), item, price)
    elif haggling.answer(decision, item).kind == ACCEPT:
        valuation.add(Move(DECLINE), position, 0)
        _add_sale(valuation, Move(ACCEPT), item, position.offered_price)
