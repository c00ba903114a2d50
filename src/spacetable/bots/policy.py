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
class Weighing:
    """`worths` are what the moves should lead to, and `opinions` the same on part of the evaluation."""

    shortlist: Shortlist
    worths: list[float]
    opinions: list[float]

    @property
    def favourite(self) -> int:
        return self.shortlist.favourite(self.opinions)

    def by_whim(self, whim: float, luck: Chance) -> int:
        """A move's odds shrink by a factor of e for each `whim` that it is worth less."""
        if not whim:
            return self.favourite
        shakes = (math.log(-math.log((int(luck.word()) + 0.5) / WORDS)) for _ in self.opinions)
        return self.shortlist.favourite([each - whim * next(shakes) for each in self.opinions])


@dataclass(frozen=True, slots=True)
class Policy:
    knowledge: Knowledge
    evaluation: Evaluation

    def weigh(self, state: State) -> Weighing:
        shortlist = self.knowledge.shortlist(state)
        worths = self.evaluation.worths(shortlist)
        return Weighing(shortlist, worths, shortlist.tempered(worths, self.knowledge.searching.faith))
