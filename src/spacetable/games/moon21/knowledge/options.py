"""Hands each decision to the shortlist for its kind, and the small ones to the rules of thumb."""

from typing import Final

from spacetable.core.shortlist import Shortlist, only
from spacetable.games.moon21.easy import powers
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.easy.player import by_rule_of_thumb
from spacetable.games.moon21.knowledge import dealing, fleets, mapping
from spacetable.games.moon21.knowledge.forecast import Forecasts
from spacetable.games.moon21.knowledge.valuation import Valuation
from spacetable.games.moon21.rules import referee, rounds
from spacetable.games.moon21.rules.components import CORPORATION_COUNT, OPERATING_ROUNDS
from spacetable.games.moon21.rules.moves import BUY_TRANSPORT, LAB, Move
from spacetable.games.moon21.rules.position import Position

TICKS_PER_ROUND: Final = 5


def tick(position: Position) -> int:
    """About one for each corporation's turn. A stock round and its corporate round count as one round."""
    done = sum(OPERATING_ROUNDS[: position.turn - 1]) + position.turn - 1 + position.operating_round
    waiting = CORPORATION_COUNT if position.round == rounds.STOCK else len(position.queue)
    return TICKS_PER_ROUND * (done + 1) - min(waiting, TICKS_PER_ROUND)


def shortlist(position: Position, moves: list[Move], forecasts: Forecasts) -> Shortlist:
    if len(moves) == 1:
        return only(moves[0])
    decision = Decision(position, referee.to_move(position), moves, None)
    valuation = Valuation(position, decision.seat, forecasts)
    _fill(decision, valuation)
    return valuation.shortlist if valuation.shortlist.moves else only(by_rule_of_thumb(decision))


def _fill(decision: Decision, valuation: Valuation) -> None:
    position = decision.position
    if position.item is not None:
        if position.item.kind == BUY_TRANSPORT:
            fleets.haggle(decision, valuation, position.item)
    elif position.round == rounds.STOCK:
        dealing.as_player(decision, valuation)
    elif position.round == rounds.CORPORATE:
        dealing.as_corporation(decision, valuation)
    elif position.round == rounds.OPERATING and position.extra == rounds.NO_EXTRA:
        _operate(decision, valuation)


def _operate(decision: Decision, valuation: Valuation) -> None:
    if decision.position.acting().in_receivership or powers.sell_to_corporation(decision) is not None:
        return
    step = decision.position.operating.step
    if step == rounds.TRACK_STEP:
        mapping.lay(decision, valuation)
    elif step == rounds.TOKEN_STEP:
        mapping.place_token(decision, valuation)
    elif step == rounds.RUN_STEP and not decision.of_kind(LAB):
        fleets.run(decision, valuation)
    elif step == rounds.TRANSPORT_STEP:
        fleets.buy(decision, valuation)
