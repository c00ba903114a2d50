"""Buying transports, and the phases that they start (M59 to M61, M75)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import closing
from spacetable.games.moon21.rules.components import (
    LARGEST,
    LB,
    RUSTS,
    SIZES,
    SP,
    TRANSPORT_PRICES,
    TRANSPORTS_PER_BASE,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import BANK
from spacetable.games.moon21.rules.moves import BUY_TRANSPORT, DEPOT, Move
from spacetable.games.moon21.rules.position import Position


def next_size(position: Position) -> int:
    for size in SIZES:
        if position.depot[size]:
            return size
    return LARGEST


def depot_price(position: Position) -> int:
    return TRANSPORT_PRICES[next_size(position)]


def base_refusal(position: Position, corporation: Corporation, base: int) -> Refusal | None:
    if len(corporation.transports(base)) == TRANSPORTS_PER_BASE:
        return Refusal("M59", "That base already has two transports.")
    if position.operating.supplied >> base & 1:
        return Refusal("M59", "Each base may receive one purchase a turn.")
    return None


def step_is_open(position: Position, corporation: Corporation) -> bool:
    if corporation.in_receivership:
        return False
    if not corporation.has_transport:
        return True
    if (
        base_refusal(position, corporation, LB) is not None
        and base_refusal(position, corporation, SP) is not None
    ):
        return False
    cash = position.cash[corporation.treasury]
    return cash >= depot_price(position) or (
        cash > 0 and any(other is not corporation and other.has_transport for other in position.corporations)
    )


def candidates(position: Position, corporation: Corporation) -> list[Move]:
    moves = [Move(BUY_TRANSPORT, next_size(position), DEPOT, base) for base in (LB, SP)]
    for seller in position.corporations:
        if seller is not corporation and seller.has_transport:
            for source in (LB, SP):
                for size in sorted(set(seller.transports(source))):
                    moves += [Move(BUY_TRANSPORT, size, seller.index * 2 + source, base) for base in (LB, SP)]
    return moves


def second_hand_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    seller = position.corporations[move.b >> 1]
    if seller is corporation:
        return Refusal("M60", "A corporation cannot buy from itself.")
    if move.a not in seller.transports(move.b & 1):
        return Refusal("M60", "The seller has no such transport at that base.")
    if position.operating.emergency:
        return Refusal("M61", "After an emergency sale, only the depot may sell a transport.")
    if position.cash[corporation.treasury] < 1:
        return Refusal("M60", "The corporation has no cash to offer.")
    return None


def buy_from_depot(position: Position, corporation: Corporation, base: int) -> None:
    size = next_size(position)
    price = depot_price(position)
    shortfall = price - position.cash[corporation.treasury]
    if shortfall > 0:
        position.pay(corporation.president, corporation.treasury, shortfall)
        position.tell("contributed", corporation.president, corporation.index, shortfall)
    position.pay(corporation.treasury, BANK, price)
    if size != LARGEST:
        position.depot[size] -= 1
    _receive(position, corporation, size, DEPOT, base, price)
    if size > position.phase:
        _start_phase(position, size)


def buy_second_hand(position: Position, corporation: Corporation, move: Move, price: int) -> None:
    seller = position.corporations[move.b >> 1]
    seller.remove_transport(move.b & 1, move.a)
    position.pay(corporation.treasury, seller.treasury, price)
    _receive(position, corporation, move.a, move.b, move.c, price)


def buy_for_receiver(position: Position, corporation: Corporation) -> None:
    """M65."""
    if position.cash[corporation.treasury] >= depot_price(position):
        buy_from_depot(position, corporation, LB)
    else:
        closing.close_corporation(position, corporation)


def _receive(
    position: Position, corporation: Corporation, size: int, seller: int, base: int, price: int
) -> None:
    corporation.add_transport(base, size)
    position.operating.supplied |= 1 << base
    position.tell("bought_transport", corporation.index, size, seller, base, price)


def _start_phase(position: Position, size: int) -> None:
    """M75."""
    position.phase = size
    position.tell("phase", size)
    if size in RUSTS:
        position.tell("rusted", RUSTS[size])
        for corporation in position.corporations:
            for base in (LB, SP):
                while RUSTS[size] in corporation.transports(base):
                    corporation.remove_transport(base, RUSTS[size])
