"""Naming prices and answering offers. The bot offers a rival only what it would accept itself."""

from typing import Final

from spacetable.games.moon21.easy import earnings, outlook
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.rules import offers, transports
from spacetable.games.moon21.rules.components import (
    PRIVATE_INCOMES,
    PRIVATE_MAX_PRICES,
    PRIVATE_VALUES,
    TRANSPORT_PRICES,
)
from spacetable.games.moon21.rules.moves import ACCEPT, BID, BUY_PRIVATE, DECLINE, PRICE, Move
from spacetable.games.moon21.rules.position import Position

# A transport that is about to rust still fetches this part of its list price.
WORN_OUT: Final = 0.5
RUNS_COUNTED: Final = 3


def name_price(decision: Decision, item: Move) -> Move:
    low, high = offers.price_range(decision.position, item)
    if item.kind == BID:
        price = low
    elif item.kind == BUY_PRIVATE or decision.position.corporations[item.b >> 1].president == decision.seat:
        price = high  # a private's price goes to us; a transport's gathers our money in one treasury
    else:
        price = transport_price(decision.position, item)
    return Move(PRICE, max(low, min(price, high)))


def answer(decision: Decision, item: Move) -> Move:
    position = decision.position
    asked = _private_price(decision, item.a) if item.kind == BUY_PRIVATE else transport_price(position, item)
    return Move(ACCEPT if position.offered_price >= asked else DECLINE)


def _private_price(decision: Decision, private: int) -> int:
    income = outlook.paydays_left(decision.position) * PRIVATE_INCOMES[private]
    resale = PRIVATE_MAX_PRICES[private] if decision.presided() else min(income, PRIVATE_MAX_PRICES[private])
    return max(PRIVATE_VALUES[private], resale)


def transport_price(position: Position, item: Move) -> int:
    """Its list price or what it earns; and if the seller needs it, enough to buy the depot's next."""
    seller = position.corporations[item.b >> 1]
    without = seller.copy()
    without.remove_transport(item.b & 1, item.a)
    loss = earnings.income(position, seller, 1) - earnings.income(position, without, 1)
    life = outlook.life(position, item.a)
    list_price = TRANSPORT_PRICES[item.a] * (1 if outlook.lasts(position, item.a) else WORN_OUT)
    price = max(list_price, loss * min(life + 1, RUNS_COUNTED))
    if item.a > max(outlook.fleet(without), default=0):
        price = max(price, transports.depot_price(position) - position.cash[seller.treasury] + loss)
    return int(price)
