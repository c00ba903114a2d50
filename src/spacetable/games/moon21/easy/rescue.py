"""A corporation that must buy a transport and cannot pay: raising the money, or giving up."""

from typing import Final

from spacetable.games.moon21.easy import outlook
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.rules import scoring, transports
from spacetable.games.moon21.rules.moves import BANKRUPT, PRESIDENT_SELL, SELL, Move

# Presidencies and the pool's limit keep the rest of a player's shares from being sold.
SALEABLE: Final = 0.5


def is_hopeless(decision: Decision) -> bool:
    """Whether the depot's price is out of reach, whatever is sold."""
    if Move(BANKRUPT) not in decision.moves:
        return False
    if not decision.of_kind(SELL):
        return True
    # While the corporation can sell, the rules leave its president's shares out of the count (F6).
    position = decision.position
    private = position.cash[decision.seat] + scoring.share_value(position, decision.seat) * SALEABLE
    return outlook.liquid(position, position.acting()) + private < transports.depot_price(position)


def raise_money(decision: Decision) -> Move | None:
    """Sell others' shares before our own corporations', and in few blocks, since each lowers a price."""
    corporations = decision.position.corporations

    def pain(move: Move) -> tuple[bool, bool, int]:
        held = corporations[move.a]
        return held.end_tokens != 0, held.president == decision.seat, -move.b * held.price

    sales = decision.of_kind(SELL) or (
        [] if Move(BANKRUPT) in decision.moves else decision.of_kind(PRESIDENT_SELL)
    )
    return min(sales, key=pain, default=decision.if_legal(Move(BANKRUPT)))
