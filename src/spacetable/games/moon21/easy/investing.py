"""A player's turn in the stock round.

It cannot go round in circles: what is sold cannot be bought back in the round, and what is traded is marked.
"""

from functools import partial

from spacetable.games.moon21.easy import founding, outlook, swapping
from spacetable.games.moon21.easy.appraisal import Appraisal, will_float
from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.rules import buying, presidency, selling
from spacetable.games.moon21.rules.components import LAST_TURN
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import NOBODY, TREASURY
from spacetable.games.moon21.rules.moves import BUY, FROM_IPO, PASS, SELL, Move

MOST_PRESIDENCIES = 3
# Money for our own corporation's IPO share goes on working for us.
OWN_IPO_BONUS = 0.25
TASTE = 0.08
# A change of shares must be clearly better, since a sale lowers the price.
SWITCH_MARGIN = 30
HEIRS_STAKE = 2
DUMPING_DEBT = 250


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


def _is_trap(decision: Decision, corporation: Corporation) -> bool:
    """Whether becoming its president would cost us money."""
    return corporation.president != decision.seat and outlook.shortfall(decision.position, corporation) > (
        0 if corporation.in_receivership else corporation.price
    )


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
        if appraisal.gain(move.a) < -SWITCH_MARGIN / 2:
            return move
        if kept == HEIRS_STAKE - 1 and _may_be_dumped(decision, held):
            return move
    return None


def _may_be_dumped(decision: Decision, corporation: Corporation) -> bool:
    """Whether it is so deep in need that its president would gladly leave it to us."""
    position = decision.position
    return outlook.shortfall(position, corporation) > DUMPING_DEBT and not corporation.has_transport


def _float(decision: Decision) -> Move | None:
    position = decision.position
    for own in decision.presided():
        if not will_float(position, own) or (not own.operated and outlook.shortfall(position, own)):
            move = decision.if_legal(Move(BUY, own.index, FROM_IPO, 1))
            if move:
                return move
    return None


def _found_or_buy(decision: Decision, appraisal: Appraisal) -> Move | None:
    presided = decision.presided()
    budget = _budget(decision)
    purchase = best_above(0, _within(decision, budget), lambda move: _appeal(decision, appraisal, move))
    if len(presided) >= MOST_PRESIDENCIES or any(not own.operated for own in presided):
        return purchase
    ours = purchase is not None and decision.position.corporations[purchase.a] in presided
    if purchase and (ours or decision.position.turn == LAST_TURN):
        return purchase
    return founding.choose(decision, budget) or purchase


def _within(decision: Decision, budget: int) -> list[Move]:
    corporations = decision.position.corporations
    return [
        move
        for move in decision.of_kind(BUY)
        if corporations[move.a].price * move.c <= budget or _funds_own(decision, move)
    ]


def _funds_own(decision: Decision, move: Move) -> bool:
    return move.b == FROM_IPO and decision.position.corporations[move.a].president == decision.seat


def _appeal(decision: Decision, appraisal: Appraisal, move: Move) -> float:
    """The return on the price, or on a place under the certificate limit once those are scarcer."""
    position = decision.position
    corporation = position.corporations[move.a]
    if not _is_safe(decision, corporation, move.c):
        return 0
    gain = appraisal.gain(move.a) * (1 + TASTE * decision.taste(f"corporation {move.a}"))
    if _funds_own(decision, move):
        gain += corporation.price * OWN_IPO_BONUS
    room = position.deal.certificate_limit - position.certificate_count(decision.seat)
    return gain / max(corporation.price, position.cash[decision.seat] / max(room, 1), 1)


def _is_safe(decision: Decision, corporation: Corporation, shares: int) -> bool:
    position = decision.position
    if corporation.president == decision.seat:
        return True
    if not will_float(position, corporation):
        return False
    if position.shares(decision.seat, corporation) + shares < HEIRS_STAKE:
        return True
    takes_over = corporation.in_receivership or _lead(decision, corporation) + shares > 0
    return not _may_be_dumped(decision, corporation) and not (takes_over and _is_trap(decision, corporation))


def _make_room(decision: Decision, appraisal: Appraisal) -> Move | None:
    """Sell a rival's share when the limit or our cash keeps us from a much better one."""
    position = decision.position
    for sale in sorted(_spare_shares(decision), key=lambda move: appraisal.gain(move.a)):
        after = position.copy()
        selling.sell(after, decision.seat, sale)
        drop = position.corporations[sale.a].price - after.corporations[sale.a].price
        loss = appraisal.gain(sale.a) + drop * after.shares(decision.seat, after.corporations[sale.a])
        moves = [
            move for move in buying.purchases(after) if buying.refusal(after, decision.seat, move) is None
        ]
        later = Decision(after, decision.seat, moves, decision.seed)
        wanted = best_above(0, _within(later, _budget(later)), partial(_appeal, later, appraisal))
        if wanted and appraisal.gain(wanted.a) > loss + SWITCH_MARGIN:
            return sale
    return None


def _spare_shares(decision: Decision) -> list[Move]:
    corporations = decision.position.corporations
    return [
        move
        for move in decision.of_kind(SELL)
        if move.b == 1 and corporations[move.a].president != decision.seat and corporations[move.a].operated
    ]
