"""The Old Landing Site: a rich mineral, with its track pointing at the Space Port and a local base."""

from typing import Final

from spacetable.games.moon21.easy import geography
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.rules.hexes import HEXES, HOME_HEXES, SPACE_PORT_HEX
from spacetable.games.moon21.rules.moves import LAY, Move
from spacetable.games.moon21.rules.tiles import EDGES_OF, ROTATIONS

COST_OF_A_STEP: Final = 6
TASTE: Final = 6


def choose(decision: Decision) -> Move:
    lays = decision.of_kind(LAY)
    if lays:
        return max(lays, key=lambda move: _worth(decision, move))
    board, place = decision.position.board, decision.position.landing_hex
    return min(decision.moves, key=lambda move: _steps(place, board.exits(move.a), SPACE_PORT_HEX))


def _worth(decision: Decision, lay: Move) -> float:
    position = decision.position
    exits = ROTATIONS[lay.b][lay.c].exits
    homes = [home for index, home in enumerate(HOME_HEXES) if index != position.deal.reserved]
    steps = _steps(lay.a, exits, SPACE_PORT_HEX) + min(_steps(lay.a, exits, home) for home in homes)
    liking = TASTE * decision.taste(f"hex {lay.a}")
    return geography.lasting_value(position, lay.a) - steps * COST_OF_A_STEP + liking


def _steps(place: int, exits: int, goal: int) -> int:
    return min(geography.distances(goal)[HEXES[place].neighbours[edge]] for edge in EDGES_OF[exits])
