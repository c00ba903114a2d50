"""Shares that change hands without money: trades with our own corporations, and the Tunnel exchange."""

from typing import Final

from spacetable.games.moon21.easy import outlook
from spacetable.games.moon21.easy.appraisal import Appraisal
from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.rules import presidency, trades
from spacetable.games.moon21.rules.components import (
    PRESIDENTS_CERTIFICATE,
    PRIVATE_INCOMES,
    PRIVATE_MAX_PRICES,
    TC,
)
from spacetable.games.moon21.rules.holders import NOBODY, TREASURY
from spacetable.games.moon21.rules.moves import EXCHANGE, GIVE, TRADE, Move

TRADE_MARGIN: Final = 20


def take(decision: Decision, appraisal: Appraisal) -> Move | None:
    position = decision.position

    def profit(move: Move) -> float:
        taken = position.corporations[move.a]
        if taken.president != decision.seat and outlook.shortfall(position, taken):
            return 0
        spare = [index for index in range(len(position.corporations)) if _can_spare(decision, index)]
        costs = [appraisal.worth(index) for index in spare if index != move.a]
        return appraisal.worth(move.a) - min(costs) if costs else 0

    return best_above(TRADE_MARGIN, decision.of_kind(TRADE), profit)


def give(decision: Decision, appraisal: Appraisal) -> Move | None:
    gifts = decision.of_kind(GIVE)
    spare = [move for move in gifts if _can_spare(decision, move.a)]
    return min(spare or gifts, key=lambda move: appraisal.worth(move.a), default=None)


def exchange(decision: Decision, appraisal: Appraisal) -> Move | None:
    """Give up the Tunnel Company once a share is worth more than keeping it."""
    position = decision.position
    paydays = outlook.paydays_left(position)
    keeping = paydays * PRIVATE_INCOMES[TC]
    if paydays and position.owners[TC] == decision.seat and decision.presided():
        keeping = max(keeping, PRIVATE_MAX_PRICES[TC])
    ordinary = [move for move in decision.of_kind(EXCHANGE) if move.b == 1]
    return best_above(keeping, ordinary, lambda move: appraisal.worth(move.a))


def _can_spare(decision: Decision, index: int) -> bool:
    """Whether we can give a share of it and lose no presidency."""
    position = decision.position
    corporation = position.corporations[index]
    if trades.certificate_to_give(position, decision.seat, corporation) in (NOBODY, PRESIDENTS_CERTIFICATE):
        return False
    rival = presidency.most_held_by_others(position, corporation, decision.seat, TREASURY)
    return corporation.president != decision.seat or position.shares(decision.seat, corporation) > rival + 1
