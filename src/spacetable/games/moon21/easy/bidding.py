"""The auction: bid near a private's value, and keep enough to found a corporation."""

from typing import Final

from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.rules import auction
from spacetable.games.moon21.rules.components import (
    MINIMUM_RAISE,
    PRIVATE_MAX_PRICES,
    PRIVATE_VALUES,
    STARTING_CASH,
)
from spacetable.games.moon21.rules.moves import BID, BUY_FIRST, Move

# A private is worth more than its face, as its owner's corporation can buy it for the top price.
SHARE_OF_RESALE_PROFIT: Final = 0.4
TASTE: Final = 0.12
FOUNDING_MONEY: Final = 210


def choose(decision: Decision) -> Move | None:
    open_to_us = [move for move in decision.of_kind(BID) if not _leads(decision, move.a)]
    moves = decision.of_kind(BUY_FIRST) + open_to_us
    return best_above(-1, moves, lambda move: _ceiling(decision, move.a) - cost(decision, move))


def _leads(decision: Decision, private: int) -> bool:
    bids = auction.bids_on(decision.position, private)
    return bids[decision.seat] == max(bids) > 0


def cost(decision: Decision, move: Move) -> int:
    if move.kind == BUY_FIRST:
        return auction.price(decision.position, move.a)
    return auction.bid_range(decision.position, move.a)[0]


def fair_price(private: int) -> float:
    face = PRIVATE_VALUES[private]
    return face + max(MINIMUM_RAISE, PRIVATE_MAX_PRICES[private] - face) * SHARE_OF_RESALE_PROFIT


def _ceiling(decision: Decision, private: int) -> int:
    value = fair_price(private) + PRIVATE_VALUES[private] * TASTE * decision.taste(f"private {private}")
    return min(int(value), auction.free_cash(decision.position, decision.seat, private) - _reserve(decision))


def _reserve(decision: Decision) -> int:
    starting_cash = STARTING_CASH[decision.position.deal.seats]
    return max(FOUNDING_MONEY, starting_cash // 2)
