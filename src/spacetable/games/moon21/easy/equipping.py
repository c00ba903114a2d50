"""Buying transports: when they pay their way, or before the old ones rust."""

from typing import Final

from spacetable.games.moon21.easy import earnings, haggling, outlook, rescue
from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.rules import emergency, transports
from spacetable.games.moon21.rules.components import LB, RUSTS, SP, TRANSPORT_PRICES
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.moves import BUY_TRANSPORT, DEPOT, Move
from spacetable.games.moon21.rules.position import Position

# While the map is still growing, a transport will find at least this much for each stop.
GROWTH_PER_STOP: Final = 12
# A transport need not earn all of its price: money left in a treasury scores nothing.
THRIFT: Final = 0.7
# The president's own money is dearer than a treasury's.
OWN_POCKET: Final = 2


def choose(decision: Decision) -> Move | None:
    position = decision.position
    corporation = position.acting()
    new = [move for move in decision.of_kind(BUY_TRANSPORT) if move.b == DEPOT]
    if corporation.has_transport:
        return _extra(decision, new)
    used = _second_hand(decision) if emergency.missing(position, corporation) > 0 else None
    if used or not new:
        return used or rescue.raise_money(decision)
    return max(new, key=lambda move: (_earned_with(position, move), move.c == SP))


def _extra(decision: Decision, new: list[Move]) -> Move | None:
    position = decision.position
    corporation = position.acting()
    size = transports.next_size(position)
    if not new or not outlook.rounds_left(position):
        return None
    kept_worth = earnings.treasury_worth(position, corporation)
    now = earnings.income(position, corporation, kept_worth)
    cost = TRANSPORT_PRICES[size] * kept_worth * THRIFT + _harm_to_sisters(decision, size)
    if size > max(outlook.fleet(corporation)) and outlook.coming_bill(position, corporation):
        cost -= TRANSPORT_PRICES[size]

    def profit(move: Move) -> float:
        gain = _earned_with(position, move) - now
        if outlook.rounds_left(position) > outlook.GROWING_ROUNDS:
            gain = max(gain, size * GROWTH_PER_STOP) + (0 if corporation.transports(move.c) else size)
        return gain * outlook.life(position, size) + _end_tokens_with(position, move)

    return best_above(cost, reversed(new), profit)


def _after(position: Position, move: Move) -> Corporation:
    """The buyer with this transport, and without those that it rusts."""
    corporation = position.acting()
    rusted = RUSTS.get(move.a)
    home, port = (tuple(size for size in corporation.transports(base) if size != rusted) for base in (LB, SP))
    after = earnings.with_fleet(corporation, home, port)
    after.add_transport(move.c, move.a)
    return after


def _earned_with(position: Position, move: Move) -> float:
    after = _after(position, move)
    return earnings.income(position, after, earnings.treasury_worth(position, after))


def _end_tokens_with(position: Position, move: Move) -> int:
    runs = earnings.good_takings(position, _after(position, move))
    return max(earnings.end_token_worth(run) for run in runs)


def _harm_to_sisters(decision: Decision, size: int) -> int:
    """What we would have to pay for our other corporations, if this purchase rusted all they have."""
    position = decision.position
    price = TRANSPORT_PRICES[outlook.size_after(position, 1)]
    return sum(
        OWN_POCKET * max(0, price - outlook.liquid(position, own))
        for own in decision.presided()
        if own is not position.acting() and set(outlook.fleet(own)) == {RUSTS.get(size)}
    )


def _second_hand(decision: Decision) -> Move | None:
    """Spare the president's pocket with a transport that its owner will part with."""
    position = decision.position
    used = [move for move in decision.of_kind(BUY_TRANSPORT) if move.b != DEPOT and move.c == SP]
    offered = [move for move in used if _is_for_sale(decision, move)]
    if not offered and (not outlook.rounds_left(position) or rescue.is_hopeless(decision)):
        # Two corporations that pass one transport to and fro earn little, but nobody goes bankrupt.
        offered = [move for move in used if _seller(position, move).president == decision.seat]
    return min(offered, key=lambda move: (-outlook.life(position, move.a), move.a), default=None)


def _seller(position: Position, move: Move) -> Corporation:
    return position.corporations[move.b >> 1]


def _is_for_sale(decision: Decision, move: Move) -> bool:
    position = decision.position
    seller = _seller(position, move)
    cash = position.cash[position.acting().treasury]
    if seller.president == decision.seat:
        can_replace = position.cash[seller.treasury] + cash >= transports.depot_price(position)
        return can_replace or len(outlook.fleet(seller)) > 1
    can_say_no = position.deal.consent and not seller.in_receivership
    return can_say_no and haggling.transport_price(position, move) <= cash
