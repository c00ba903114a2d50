"""A corporation's turn in the corporate round: raise what a transport needs, and invest what is idle."""

from typing import Final

from spacetable.games.moon21.easy import outlook
from spacetable.games.moon21.easy.appraisal import Appraisal
from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.rules import transports
from spacetable.games.moon21.rules.components import BASES, FLOAT_AT, TRANSPORT_PRICES, TRANSPORTS_PER_BASE
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import IPO, POOL
from spacetable.games.moon21.rules.moves import BUY, FROM_POOL, ISSUE, PASS, SELL, Move
from spacetable.games.moon21.rules.position import Position

# A new corporation wants two transports while they cost no more than this.
CHEAP: Final = TRANSPORT_PRICES[3]
# With this many stops in its fleet, a corporation does not lower its price to buy more.
AMPLE_FLEET: Final = 8
# Emptying the pool of its own shares saves the price a fall.
BUYBACK_BONUS: Final = 60


def choose(decision: Decision) -> Move | None:
    position = decision.position
    corporation = position.acting()
    if Move(PASS) not in decision.moves:
        return min(decision.of_kind(SELL), key=lambda move: move.b, default=None)
    if position.issued_this_turn >> corporation.index & 1:
        return None  # a second issue would be at the lower price
    if not corporation.floated and not _floating_issues(decision):
        return None
    lacking = _target(decision) - position.cash[corporation.treasury]
    if lacking > 0 or not corporation.floated:
        return _raise(decision, lacking)
    return _invest(decision)


def _floating_issues(decision: Decision) -> list[Move]:
    position = decision.position
    unsold = position.shares(IPO, position.acting())
    return [move for move in decision.of_kind(ISSUE) if unsold - move.a <= FLOAT_AT]


def _target(decision: Decision) -> int:
    """The cash that it should start the operating rounds with."""
    position = decision.position
    corporation = position.acting()
    size = _size_on_offer(position, corporation)
    price = TRANSPORT_PRICES[size]
    if not corporation.has_transport:
        return (2 * price if price <= CHEAP else price) + outlook.TRACK_MONEY
    extras = outlook.TRACK_MONEY - sum(corporation.at_home) * outlook.TYPICAL_STOP
    bill = outlook.coming_bill(position, corporation)
    if bill:
        return (price if outlook.lasts(position, size) else bill) + extras
    within_reach = _most_it_can_have(decision) >= price + extras
    return price + extras if within_reach and _wants_more(position, corporation) else 0


def _size_on_offer(position: Position, corporation: Corporation) -> int:
    """What will be left in the depot after those that operate first have bought."""
    order = position.market_order()
    sales = 0
    for index in order[: order.index(corporation.index)]:
        other = position.corporations[index]
        price = TRANSPORT_PRICES[outlook.size_after(position, sales)]
        sales += not other.has_transport or (_has_room(other) and position.cash[other.treasury] >= price)
    return outlook.size_after(position, sales)


def _has_room(corporation: Corporation) -> bool:
    return len(outlook.fleet(corporation)) < len(BASES) * TRANSPORTS_PER_BASE


def _wants_more(position: Position, corporation: Corporation) -> bool:
    in_time = outlook.rounds_left(position) > outlook.GROWING_ROUNDS
    return in_time and _has_room(corporation) and sum(outlook.fleet(corporation)) < AMPLE_FLEET


def _most_it_can_have(decision: Decision) -> int:
    corporation = decision.position.acting()
    return outlook.liquid(decision.position, corporation) + len(decision.of_kind(ISSUE)) * corporation.price


def _raise(decision: Decision, lacking: int) -> Move | None:
    """Sell others' shares before issuing, which lowers our own price."""
    corporations = decision.position.corporations
    corporation = decision.position.acting()
    sales = [move for move in decision.of_kind(SELL) if corporations[move.a].president != decision.seat]
    if sales and lacking > 0:
        enough = [move for move in sales if move.b * corporations[move.a].price >= lacking]
        return enough[0] if enough else sales[-1]
    issues = _floating_issues(decision)
    enough = [move for move in issues if move.a * corporation.price >= lacking]
    return enough[0] if enough else max(issues, key=lambda move: move.a, default=None)


def _idle_cash(decision: Decision) -> int:
    position = decision.position
    corporation = position.acting()
    spare = position.cash[corporation.treasury] - max(_target(decision), outlook.TRACK_MONEY)
    price = max(transports.depot_price(position), TRANSPORT_PRICES[outlook.FIRST_PERMANENT])
    early = outlook.rounds_left(position) > outlook.GROWING_ROUNDS
    saving = spare >= price or (early and not outlook.is_provided_for(corporation))
    return spare - price if saving else spare


def _invest(decision: Decision) -> Move | None:
    position = decision.position
    corporation = position.acting()
    if position.sold_this_round[corporation.treasury]:
        return None
    spare = _idle_cash(decision)
    appraisal = Appraisal(position)

    def worth(move: Move) -> float:
        held = position.corporations[move.a]
        last_in_pool = move.b == FROM_POOL and position.shares(POOL, held) == 1
        bonus = BUYBACK_BONUS if last_in_pool and held.president == decision.seat else 0
        return appraisal.gain(move.a) + bonus

    moves = [move for move in decision.of_kind(BUY) if move.c == 1]
    return best_above(0, [move for move in moves if position.corporations[move.a].price <= spare], worth)
