"""Weighs the answers to the present question, and gives the best."""

from spacetable.core import chance
from spacetable.core.game import State
from spacetable.games.mars_dice.easy import turn
from spacetable.games.mars_dice.easy.answers import ANSWERS
from spacetable.games.mars_dice.easy.plan import Plan
from spacetable.games.mars_dice.easy.worth import Worth
from spacetable.games.mars_dice.rules.state import as_mars

# Only enough to break ties.
WHIM = 1e-6


class EasyPlayer:
    """Its move depends only on the seed and on what its seat sees."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, state: State) -> str:
        mars = as_mars(state)
        position, moves = mars.position, mars.legal_moves()
        if len(moves) == 1:
            return moves[0]
        task = position.tasks[-1]
        plan = Plan(Worth(position, task.seat))
        if task.verb in ANSWERS:
            weights = {move: ANSWERS[task.verb](plan, task, move) for move in moves}
        else:
            weights = turn.weigh(plan, task.verb, moves)
        whims = chance.stream(str(self._seed), f"easy bot {position.turns} {task.verb}")
        return max(weights, key=lambda move: weights[move] + int(whims.below(100)) * WHIM)
