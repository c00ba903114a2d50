"""Playing a move on for a while by the evaluation's choices, to see where it leads."""

from spacetable.bots.budget import Budget
from spacetable.bots.policy import Policy
from spacetable.core.chance import Chance
from spacetable.core.game import Move, State


class Playouts:
    """For `seat`, from `root`, which is a sample for it. `weighed` counts the units of effort spent."""

    def __init__(self, policy: Policy, root: State, seat: int, budget: Budget) -> None:
        self._policy = policy
        self._root = root
        self._seat = seat
        self._budget = budget
        self.weighed = 0

    def horizon(self, samples: int) -> int:
        """The tick until which to play, once that many samples have been."""
        knowledge = self._policy.knowledge
        horizons = knowledge.searching.horizons
        return knowledge.tick(self._root) + horizons[min(samples, len(horizons) - 1)]

    def worth(self, world: State, move: Move, horizon: int, luck: Chance) -> float | None:
        """That of our first weighed decision past the horizon, or `None` once the budget is spent."""
        knowledge = self._policy.knowledge
        world.apply(move)
        while not self._budget.is_spent:
            if (seat := world.to_move) is None:
                self._spend()
                return knowledge.outcome(world, self._seat)
            if seat != self._seat and (idle := knowledge.idle_move(world, self._root)) is not None:
                world.apply(idle)
                continue
            weighing = self._policy.weigh(world)
            if weighing.shortlist.weights:
                self._spend()
                if seat == self._seat and knowledge.tick(world) >= horizon:
                    return weighing.worths[weighing.favourite]
            world.apply(weighing.shortlist.moves[weighing.by_whim(knowledge.searching.whim, luck)])
        return None

    def _spend(self) -> None:
        self._budget.spend()
        self.weighed += 1
