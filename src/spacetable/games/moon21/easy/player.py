"""Hands each decision to the rules of thumb for its kind."""

from spacetable.core import chance
from spacetable.core.game import State
from spacetable.games.moon21.rules import moves as kinds
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.state import as_moon

PREFERRED = (kinds.DECLINE, kinds.RUN, kinds.LAY, kinds.BUY_FIRST, kinds.BUY, kinds.PAR, kinds.PASS)


class EasyPlayer:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, state: State) -> Move:
        moves = as_moon(state).legal_moves()
        luck = chance.stream(str(self._seed), str(moves))
        for kind in PREFERRED:
            fitting = [move for move in moves if move.kind == kind]
            if fitting:
                return fitting[0] if kind == kinds.RUN else luck.pick(fitting)
        return moves[0]
