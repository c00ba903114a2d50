"""The opening auction of the privates (M14 to M21)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import landing_site
from spacetable.games.moon21.rules.components import (
    ALL_PASS_DISCOUNT,
    MINIMUM_RAISE,
    OLS,
    PRIVATE_COUNT,
    PRIVATE_VALUES,
)
from spacetable.games.moon21.rules.holders import BANK, NOBODY
from spacetable.games.moon21.rules.moves import BID, BUY_FIRST, PASS, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import LANDING_TILE, NO_EXTRA


def price(position: Position, private: int) -> int:
    auction = position.auction
    return PRIVATE_VALUES[private] - (auction.discount if private == auction.first else 0)


def bids_on(position: Position, private: int) -> list[int]:
    """Each seat's standing bid, or 0."""
    seats = position.deal.seats
    return position.auction.bids[private * seats : (private + 1) * seats]


def contestant(position: Position) -> int:
    """M17: the lowest bidder on the first in line, who has to raise or withdraw."""
    lowest = NOBODY
    bids = bids_on(position, position.auction.first)
    for seat, bid in enumerate(bids):
        if bid and (lowest == NOBODY or bid < bids[lowest]):
            lowest = seat
    return lowest


def to_move(position: Position) -> int:
    if position.extra != NO_EXTRA:
        return position.owners[OLS]
    seat = contestant(position)
    return position.auction.seat if seat == NOBODY else seat


def free_cash(position: Position, seat: int, private: int) -> int:
    """M16: cash, less the seat's bids on other privates."""
    cash = position.cash[seat]
    for other in range(PRIVATE_COUNT):
        if other != private:
            cash -= position.auction.bids[other * position.deal.seats + seat]
    return cash


def bid_range(position: Position, private: int) -> tuple[int, int]:
    low = max(price(position, private), max(bids_on(position, private))) + MINIMUM_RAISE
    return low, free_cash(position, to_move(position), private)


def candidates(position: Position) -> list[Move]:
    if position.extra != NO_EXTRA:
        return landing_site.candidates(position)
    first = position.auction.first
    return (
        [Move(BUY_FIRST, first)]
        + [Move(BID, private) for private in range(first, PRIVATE_COUNT)]
        + [Move(PASS)]
    )


def refusal(position: Position, move: Move) -> Refusal | None:
    if position.extra != NO_EXTRA:
        return landing_site.refusal(position, move)
    if move.kind == PASS:
        return None
    if move.kind != BUY_FIRST and move.kind != BID:
        return Refusal("M14", "In the auction you buy the first private in line, bid on another, or pass.")
    first = position.auction.first
    if move.a < first:
        return Refusal("M14", "That private is already sold.")
    if contestant(position) != NOBODY:
        if move.kind != BID or move.a != first:
            return Refusal("M17", "The contest comes first: raise your bid or withdraw.")
    elif move.kind == BUY_FIRST and move.a != first:
        return Refusal("M14", "Only the first private in line can be bought outright.")
    elif move.kind == BID and move.a == first:
        return Refusal("M15", "The first private in line cannot be bid on, only bought.")
    low, high = bid_range(position, move.a)
    needed = price(position, first) if move.kind == BUY_FIRST else low
    if needed > high:
        return Refusal(
            "M16",
            "That takes {needed}, and you have {free} outside your other bids.",
            {"needed": needed, "free": high},
        )
    return None


def play(position: Position, move: Move) -> None:
    auction = position.auction
    seat = to_move(position)
    if position.extra != NO_EXTRA:
        landing_site.play(position, move)
    elif move.kind == BUY_FIRST:
        _take_first(position, seat)
    elif contestant(position) != NOBODY:
        auction.bids[auction.first * position.deal.seats + seat] = 0
        position.tell("withdrew", seat, auction.first)
        _honour_lone_bids(position)
    else:
        _pass(position, seat)


def place_bid(position: Position, private: int, amount: int) -> None:
    seat = to_move(position)
    if contestant(position) == NOBODY:
        position.auction.passes = 0
        _next_seat(position)
    position.auction.bids[private * position.deal.seats + seat] = amount
    position.tell("bid", seat, private, amount)


def advance(position: Position) -> bool:
    return position.auction.first < PRIVATE_COUNT or position.extra != NO_EXTRA


def finish(position: Position) -> None:
    """M21."""
    position.priority = position.auction.seat


def _next_seat(position: Position) -> None:
    position.auction.seat = (position.auction.seat + 1) % position.deal.seats


def _pass(position: Position, seat: int) -> None:
    """M19."""
    auction = position.auction
    position.tell("passed", seat)
    auction.passes += 1
    _next_seat(position)
    if auction.passes == position.deal.seats:
        auction.passes = 0
        auction.discount += ALL_PASS_DISCOUNT
        position.tell("discounted", auction.first, price(position, auction.first))
        if price(position, auction.first) == 0:
            _take_first(position, auction.seat)


def _take_first(position: Position, seat: int) -> None:
    """M18: ordinary turns resume with the next seat."""
    _sell_first(position, seat, price(position, position.auction.first))
    position.auction.passes = 0
    _next_seat(position)
    _honour_lone_bids(position)


def _honour_lone_bids(position: Position) -> None:
    """M17."""
    while position.auction.first < PRIVATE_COUNT:
        bids = bids_on(position, position.auction.first)
        if len(bids) - bids.count(0) != 1:
            return
        _sell_first(position, bids.index(max(bids)), max(bids))


def _sell_first(position: Position, seat: int, amount: int) -> None:
    auction = position.auction
    private = auction.first
    position.pay(seat, BANK, amount)
    position.owners[private] = seat
    auction.bids[private * position.deal.seats + seat] = 0
    auction.first += 1
    auction.discount = 0
    position.tell("won_private", seat, private, amount)
    if private == OLS:  # M20
        position.extra = LANDING_TILE
