"""A player's turn in the stock round.

It cannot go round in circles: what is sold cannot be bought back in the round, and what is traded is marked.
"""

from functools import partial
from typing import Final

from spacetable.games.moon21.easy import founding, outlook, swapping
from spacetable.games.moon21.easy.appraisal import Appraisal, will_float
from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.rules import buying, presidency, selling
from spacetable.games.moon21.rules.components import LAST_TURN
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import NOBODY, TREASURY
from spacetable.games.moon21.rules.moves import BUY, FROM_IPO, PASS, SELL, Move
from spacetable.games.moon21.rules.position import Position

MOST_PRESIDENCIES: Final = 3
# Money for our own corporation's IPO share goes on working for us.
OWN_IPO_BONUS: Final = 0.25
TASTE: Final = 0.08
# A change of shares must be clearly better, since a sale lowers the price.
SWITCH_MARGIN: Final = 30
BEARABLE_LOSS: Final = 15
# With this many shares a player can be left with a corporation, and with what it owes.
HEIRS_STAKE: Final = 2
DUMPING_DEBT: Final = 250


def choose(decision: Decision) -> Move | None:
    appraisal = Appraisal(decision.position)
    if decision.position.stock.take_from != NOBODY:
        return swapping.give(decision, appraisal)
    if Move(PASS) not in decision.moves:
        return _forced_sale(decision, appraisal) or swapping.exchange(decision, appraisal)
    return (
        swapping.exchange(decision, appraisal)
        or _escape(decision, appraisal)
        or _float(decision)
        or _found_or_buy(decision, appraisal)
        or swapping.take(decision, appraisal)
        or _make_room(decision, appraisal)
    )


def _budget(decision: Decision) -> int:
    """Our cash, less what our corporations will soon need from us."""
    position = decision.position
    owed = sum(outlook.shortfall(position, own) for own in decision.presided() if will_float(position, own))
    return position.cash[decision.seat] - owed


def _lead(decision: Decision, corporation: Corporation) -> int:
    """How many more shares we hold than any other player."""
    position = decision.position
    rival = presidency.most_held_by_others(position, corporation, decision.seat, TREASURY)
    return position.shares(decision.seat, corporation) - rival


def _forced_sale(decision: Decision, appraisal: Appraisal) -> Move | None:
    corporations = decision.position.corporations

    def loss(move: Move) -> tuple[bool, int, float]:
        held = corporations[move.a]
        resigns = held.president == decision.seat and move.b > _lead(decision, held)
        return resigns, move.b, appraisal.gain(move.a)

    return min(decision.of_kind(SELL), key=loss, default=None)


def _escape(decision: Decision, appraisal: Appraisal) -> Move | None:
    """Sell a rival's shares that will lose money, or that could land us with its debts."""
    position = decision.position
    for move in reversed(decision.of_kind(SELL)):
        held = position.corporations[move.a]
        if held.president == decision.seat or not held.operated:
            continue
        kept = position.shares(decision.seat, held) - move.b
        if appraisal.gain(move.a) < -BEARABLE_LOSS:
            return move
        if kept == HEIRS_STAKE - 1 and _may_be_dumped(decision, held):
            return move
    return None


def _may_be_dumped(decision: Decision, corporation: Corporation) -> bool:
    """Whether it is so deep in need that its president would gladly leave it to us."""
    position = decision.position
    return outlook.shortfall(position, corporation) > DUMPING_DEBT and not corporation.has_transport


def _float(decision: Decision) -> Move | None:
    """Finish what we began: a new corporation must float, with money for a transport."""
    position = decision.position
    for own in decision.presided():
        if not will_float(position, own) or (not own.operated and outlook.shortfall(position, own)):
            move = decision.if_legal(Move(BUY, own.index, FROM_IPO, 1))
            if move:
                return move
    return None


def _found_or_buy(decision: Decision, appraisal: Appraisal) -> Move | None:
    presided = decision.presided()
    purchase = _purchase(decision, appraisal)
    if len(presided) >= MOST_PRESIDENCIES or not all(own.operated for own in presided):
        return purchase
    ours = purchase is not None and decision.position.corporations[purchase.a] in presided
    if purchase and (ours or decision.position.turn == LAST_TURN):
        return purchase
    return founding.choose(decision, _budget(decision)) or purchase


def _purchase(decision: Decision, appraisal: Appraisal) -> Move | None:
    corporations = decision.position.corporations
    budget = _budget(decision)
    affordable = [
        move
        for move in decision.of_kind(BUY)
        if corporations[move.a].price * move.c <= budget or _funds_own(decision, move)
    ]
    return best_above(0, affordable, partial(_appeal, decision, appraisal))


def _funds_own(decision: Decision, move: Move) -> bool:
    return move.b == FROM_IPO and decision.position.corporations[move.a].president == decision.seat


def _appeal(decision: Decision, appraisal: Appraisal, move: Move) -> float:
    position = decision.position
    if not _is_safe(decision, position.corporations[move.a], move.c):
        return 0
    rate = _rate(position, decision.seat, appraisal, move.a)
    bonus = OWN_IPO_BONUS if _funds_own(decision, move) else 0
    return rate * (1 + TASTE * decision.taste(f"corporation {move.a}")) + bonus


def _rate(position: Position, seat: int, appraisal: Appraisal, index: int) -> float:
    """The return on a share's price, or on a place under the certificate limit once those are scarcer."""
    room = position.deal.certificate_limit - position.certificate_count(seat)
    cash_per_place = position.cash[seat] / max(room, 1)
    return appraisal.gain(index) / max(position.corporations[index].price, cash_per_place, 1)


def _is_safe(decision: Decision, corporation: Corporation, shares: int) -> bool:
    position = decision.position
    if corporation.president == decision.seat:
        return True
    if not will_float(position, corporation):
        return False
    if position.shares(decision.seat, corporation) + shares < HEIRS_STAKE:
        return True
    takes_over = corporation.in_receivership or _lead(decision, corporation) + shares > 0
    return not (
        outlook.shortfall(position, corporation) if takes_over else _may_be_dumped(decision, corporation)
    )


def _make_room(decision: Decision, appraisal: Appraisal) -> Move | None:
    """Sell a rival's shares when the limit or our cash keeps us from much better ones."""
    return best_above(0, _spare_blocks(decision), partial(_switch_profit, decision, appraisal))


def _switch_profit(decision: Decision, appraisal: Appraisal, sale: Move) -> float:
    position, seat = decision.position, decision.seat
    after = position.copy()
    selling.sell(after, seat, sale)
    sold = after.corporations[sale.a]
    profit = float((sold.price - position.corporations[sale.a].price) * after.shares(seat, sold))
    rate = partial(_rate, position, seat, appraisal)
    for _ in range(sale.b):
        moves = [move for move in buying.purchases(after) if buying.refusal(after, seat, move) is None]
        wanted = _purchase(Decision(after, seat, moves, decision.seed), appraisal)
        if wanted is None or rate(wanted.a) <= rate(sale.a):
            return 0
        buying.buy(after, seat, wanted)
        profit += appraisal.gain(wanted.a) - appraisal.gain(sale.a) - SWITCH_MARGIN
    return profit


def _spare_blocks(decision: Decision) -> list[Move]:
    corporations = decision.position.corporations
    return [
        move
        for move in decision.of_kind(SELL)
        if corporations[move.a].president != decision.seat and corporations[move.a].operated
    ]
