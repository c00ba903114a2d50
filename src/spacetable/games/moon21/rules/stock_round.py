"""The stock round: turns, passes and priority (M22, M23, M27)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import buying, selling, trades, tunnel
from spacetable.games.moon21.rules.components import CORPORATION_COUNT
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.moves import BUY, EXCHANGE, GIVE, PAR, PASS, SELL, TRADE, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import STOCK, StockRound


def begin(position: Position) -> None:
    position.round = STOCK
    position.stock = StockRound(position.solvent_from(position.priority))
    position.tell("stock_round", position.turn)


def candidates(position: Position) -> list[Move]:
    seat = position.stock.seat
    if position.stock.take_from != NOBODY:
        moves = [Move(GIVE, index) for index in range(CORPORATION_COUNT)]
    else:
        moves = selling.blocks(position, SELL, seat) + buying.foundings(position) + buying.purchases(position)
        moves += trades.takes(position, seat)
    return moves + tunnel.exchanges(position, seat) + [Move(PASS)]


def refusal(position: Position, move: Move) -> Refusal | None:
    stock = position.stock
    seat = stock.seat
    kind = move.kind
    if kind == EXCHANGE:
        return tunnel.refusal(position, seat, move)
    if stock.take_from != NOBODY:
        if kind == GIVE:
            return trades.give_refusal(position, seat, move)
        if kind == PASS and not trades.can_give(position, seat, stock.take_corporation):
            return None
        return Refusal("M29", "Finish the trade: choose the share to give.")
    if kind == SELL:
        return selling.refusal(position, seat, move)
    if buying.over_certificate_limit(position, seat):
        if kind == PASS and not _can_sell(position, seat) and not tunnel.exchanges(position, seat):
            return None  # D1
        return Refusal("M27", "You are over the certificate limit, so you may only sell.")
    if kind == PAR:
        return buying.founding_refusal(position, seat, move)
    if kind == BUY:
        return buying.refusal(position, seat, move)
    if kind == TRADE:
        return trades.take_refusal(position, seat, move)
    if kind == PASS:
        return None
    return Refusal("M22", "In a stock round you sell, then found, buy or trade, or pass.")


def play(position: Position, move: Move) -> None:
    stock = position.stock
    seat = stock.seat
    kind = move.kind
    if kind == EXCHANGE:
        tunnel.exchange(position, move)
    elif kind == TRADE:
        trades.take(position, move)
    elif kind == SELL:
        selling.sell(position, seat, move)
        stock.acted = True
    elif kind == PASS:
        if not stock.acted:
            position.tell("passed", seat)
        end_turn(position)
    else:
        if kind == PAR:
            buying.found(position, seat, move)
        elif kind == BUY:
            buying.buy(position, seat, move)
        else:
            trades.give(position, seat, move)
        stock.acted = True
        end_turn(position)


def dead_end(position: Position) -> int:
    """1 or 2 if a pass now would be our way out of D1 or D2, where 18xx.games has no move; or else 0."""
    if position.round != STOCK:
        return 0
    if position.stock.take_from != NOBODY:
        return 2
    return 1 if buying.over_certificate_limit(position, position.stock.seat) else 0


def advance(position: Position) -> bool:
    """M23."""
    while position.stock.passes < position.solvent_count():
        if has_decision(position):
            return True
        end_turn(position)
    return False


def finish(position: Position) -> None:
    if position.stock.last_to_act != NOBODY:
        position.priority = position.solvent_from(position.stock.last_to_act + 1)
    for corporation in position.corporations:
        corporation.traded = 0


def end_turn(position: Position) -> None:
    stock = position.stock
    if stock.acted:
        stock.passes = 0
        stock.last_to_act = stock.seat
    else:
        stock.passes += 1
    stock.acted = False
    stock.take_from = NOBODY
    stock.seat = position.solvent_from(stock.seat + 1)
    position.forget_turn()


def _can_sell(position: Position, seat: int) -> bool:
    return any(selling.can_sell(position, seat, corporation, SELL) for corporation in position.corporations)


def has_decision(position: Position) -> bool:
    seat = position.stock.seat
    return (
        position.stock.take_from != NOBODY
        or _can_sell(position, seat)
        or buying.can_buy(position, seat)
        or any(buying.founding_refusal(position, seat, move) is None for move in buying.foundings(position))
        or trades.seems_available(position, seat)
        or buying.over_certificate_limit(position, seat)
    )
