"""Hands each decision to the rules of thumb for its kind. A rule that returns `None` passes."""

from mypy_extensions import mypyc_attr

from spacetable.core.errors import IllegalMove
from spacetable.core.game import State
from spacetable.games.moon21.easy import (
    bidding,
    building,
    dispatching,
    equipping,
    financing,
    haggling,
    investing,
    landing,
    powers,
    stations,
)
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.rules import rounds
from spacetable.games.moon21.rules.moves import PASS, TOKEN, Move
from spacetable.games.moon21.rules.state import as_moon


@mypyc_attr(serializable=True)
class EasyPlayer:
    """Its move depends only on the seed and the position."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, state: State) -> Move:
        seat = state.to_move
        if seat is None:
            raise IllegalMove("The game is over.", None, "M76")
        moon = as_moon(state)
        decision = Decision(moon.position, seat, moon.legal_moves(), self._seed)
        return by_rule_of_thumb(decision)


def by_rule_of_thumb(decision: Decision) -> Move:
    if len(decision.moves) == 1:
        return decision.moves[0]
    return _preferred(decision) or decision.if_legal(Move(PASS)) or decision.moves[0]


def _preferred(decision: Decision) -> Move | None:
    position = decision.position
    if position.item is not None:
        haggle = haggling.answer if position.offered_price else haggling.name_price
        return haggle(decision, position.item)
    if position.round == rounds.AUCTION:
        return bidding.choose(decision) if position.extra == rounds.NO_EXTRA else landing.choose(decision)
    if position.round == rounds.STOCK:
        return investing.choose(decision)
    if position.round == rounds.CORPORATE:
        return financing.choose(decision)
    if position.acting().in_receivership:
        return dispatching.for_receiver(decision)
    if position.extra == rounds.TERMINAL_TOKEN:
        return decision.of_kind(TOKEN)[0]
    if position.extra == rounds.CONTRACT_CHOICE:
        return powers.use_contract(decision)
    return powers.sell_to_corporation(decision) or _operate(decision)


def _operate(decision: Decision) -> Move | None:
    step = decision.position.operating.step
    if step == rounds.TRACK_STEP:
        return building.choose(decision)
    if step == rounds.TOKEN_STEP:
        return stations.choose(decision)
    if step == rounds.RUN_STEP:
        return powers.place_lab(decision) or dispatching.choose(decision)
    if step == rounds.TRANSPORT_STEP:
        return equipping.choose(decision)
    return None
