"""Choosing without looking ahead: the shortlisted move that the evaluation likes best."""

import math
from dataclasses import dataclass

from spacetable.bots.evaluation import Evaluation
from spacetable.core.chance import Chance
from spacetable.core.game import State
from spacetable.core.knowledge import Knowledge
from spacetable.core.shortlist import Shortlist

WORDS = 1 << 32


@dataclass(frozen=True, slots=True)
class Policy:
    knowledge: Knowledge
    evaluation: Evaluation

    def weigh(self, state: State) -> tuple[Shortlist, list[float]]:
        shortlist = self.knowledge.shortlist(state)
        return shortlist, self.evaluation.worths(shortlist)


def pick(shortlist: Shortlist, worths: list[float], whim: float, luck: Chance) -> int:
    """A move's odds shrink by a factor of e for each `whim` that it is worth less."""
    if whim and len(worths) > 1:
        worths = [worth - whim * math.log(-math.log((int(luck.word()) + 0.5) / WORDS)) for worth in worths]
    return shortlist.favourite(worths)
