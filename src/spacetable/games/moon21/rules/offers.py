"""Moves that need a price (M15, M60, M68), and the seller's consent to it (M79)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import auction, privates, transports
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.moves import (
    ACCEPT,
    BID,
    BUY_PRIVATE,
    BUY_TRANSPORT,
    DECLINE,
    DEPOT,
    PRICE,
    Move,
    prices,
)
from spacetable.games.moon21.rules.position import Position


def needs_price(move: Move) -> bool:
    return move.kind == BID or move.kind == BUY_PRIVATE or (move.kind == BUY_TRANSPORT and move.b != DEPOT)


def price_range(position: Position, item: Move) -> tuple[int, int]:
    if item.kind == BID:
        return auction.bid_range(position, item.a)
    if item.kind == BUY_PRIVATE:
        return privates.price_range(position, position.acting(), item.a)
    return 1, position.cash[position.acting().treasury]


def seat_to_ask(position: Position, item: Move) -> int:
    """Whose consent a purchase needs, or `NOBODY`."""
    if item.kind == BID or not position.deal.consent:
        return NOBODY
    seller = (
        position.owners[item.a] if item.kind == BUY_PRIVATE else position.corporations[item.b >> 1].president
    )
    return NOBODY if seller == position.seat_for(position.acting()) else seller


def declined_refusal(position: Position, item: Move) -> Refusal | None:
    if _identity(item) in position.operating.declined:
        return Refusal("M79", "An offer for that was already declined in this turn.")
    return None


def legal_moves(position: Position, item: Move) -> list[Move]:
    if position.offered_price:
        return [Move(ACCEPT), Move(DECLINE)]
    low, high = price_range(position, item)
    return prices(low, high)


def refusal(position: Position, item: Move, move: Move) -> Refusal | None:
    if position.offered_price:
        if move.kind == ACCEPT or move.kind == DECLINE:
            return None
        return Refusal("M79", "An offer is waiting: accept it or decline it.")
    low, high = price_range(position, item)
    if move.kind == PRICE and low <= move.a <= high:
        return None
    rule = "M15" if item.kind == BID else "M68" if item.kind == BUY_PRIVATE else "M60"
    return Refusal(rule, "The price must be from {low} to {high}.", {"low": low, "high": high})


def play(position: Position, item: Move, move: Move) -> bool:
    """Return whether the deal is done. Until then nothing else on the table has changed."""
    asked = seat_to_ask(position, item)
    if move.kind == PRICE and asked != NOBODY:
        position.offered_price = move.a
        position.tell("offered", position.acting().index, asked, move.a)
        return False
    price = move.a if move.kind == PRICE else position.offered_price
    position.item = None
    position.offered_price = 0
    if move.kind == DECLINE:
        position.operating.declined += (_identity(item),)
        position.tell("declined", asked)
        return False
    if item.kind == BID:
        auction.place_bid(position, item.a, price)
    elif item.kind == BUY_PRIVATE:
        privates.buy(position, position.acting(), item.a, price)
    else:
        transports.buy_second_hand(position, position.acting(), item, price)
    return True


def _identity(item: Move) -> int:
    """The thing on sale, whichever base would receive it."""
    return item.a if item.kind == BUY_PRIVATE else item.a * 16 + item.b
