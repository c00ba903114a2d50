"""Whether to found a corporation, which one, and at what price."""

from typing import Final

from spacetable.games.moon21.easy import geography, outlook
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.rules.components import FLOAT_AT, OLS, SHARES, TRANSPORT_PRICES
from spacetable.games.moon21.rules.hexes import HOME_HEXES, SPACE_PORT_HEX
from spacetable.games.moon21.rules.market import PAR_CELLS
from spacetable.games.moon21.rules.moves import PAR, Move

# With three shares held, an issue floats it.
FEWEST_SHARES: Final = 3
COMFORTABLE_SHARES: Final = 4
COST_OF_A_STEP: Final = 5
LANDING_SITE_NEARBY: Final = 20
TASTE: Final = 15


def choose(decision: Decision, budget: int) -> Move | None:
    par = _par(decision, budget)
    moves = [move for move in decision.of_kind(PAR) if move.b == par]
    return max(moves, key=lambda move: promise(decision, move.a), default=None)


def _par(decision: Decision, budget: int) -> int | None:
    """The highest price at which we can float it with money for a transport."""
    position = decision.position
    room = position.deal.certificate_limit - position.certificate_count(decision.seat)
    needed = _first_bill(decision) + outlook.TRACK_MONEY
    # A second corporation is not worth founding on a shoestring.
    stakes = [COMFORTABLE_SHARES] if decision.presided() else [COMFORTABLE_SHARES, FEWEST_SHARES]
    for wanted in stakes:
        for par in sorted(PAR_CELLS, reverse=wanted == COMFORTABLE_SHARES):
            shares = min(budget // par, room + 1, FLOAT_AT)
            if shares >= wanted and min(2 * shares, SHARES) * par >= needed:
                return par
    return None


def _first_bill(decision: Decision) -> int:
    """The depot's price once each corporation that has no transport has bought one."""
    position = decision.position
    waiting = sum(other.founded and not other.has_transport for other in position.corporations)
    size = outlook.size_after(position, waiting)
    return TRANSPORT_PRICES[size if outlook.lasts(position, size) else outlook.RUSTED_BY[size]]


def promise(decision: Decision, index: int) -> float:
    position = decision.position
    home = HOME_HEXES[index]
    steps = geography.distances(home)
    worth = geography.riches_near(position, home) - COST_OF_A_STEP * steps[SPACE_PORT_HEX]
    if position.owners[OLS] == decision.seat:
        worth += LANDING_SITE_NEARBY / steps[position.landing_hex]
    return worth + TASTE * decision.taste(f"corporation {index}")
