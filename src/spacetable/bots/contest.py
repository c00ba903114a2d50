"""Moves competing on the evidence: the evaluation's first opinion, and then playouts of the same samples."""

import math

from spacetable.core.game import Move
from spacetable.core.knowledge import Searching
from spacetable.core.shortlist import Shortlist

MOST_CONTENDERS = 6
# A move drops out when it is this many standard errors behind.
CONFIDENCE = 2.2
# The game's usual noise counts as this many playouts beside the noise that is seen.
USUAL_NOISE_PLAYOUTS = 3
# Below this share of the first doubt, it no longer matters which move is made.
INDIFFERENCE = 0.1


class _Contender:
    """`total` and `squares` sum its results, each less the mean of that sample's."""

    def __init__(self, move: Move, opinion: float, leaning: float) -> None:
        self.move = move
        self.opinion = opinion
        self.leaning = leaning
        self.worth = opinion + leaning
        self.total = self.squares = 0.0


class Contest:
    """Each worth is a normal posterior. All contenders have met the same samples, so their luck cancels."""

    def __init__(self, shortlist: Shortlist, opinions: list[float], searching: Searching) -> None:
        self._searching = searching
        listed = sorted(
            map(_Contender, shortlist.moves, opinions, shortlist.leanings), key=lambda each: -each.worth
        )
        best_of_each: dict[Move, _Contender] = {}
        for contender in listed:
            best_of_each.setdefault(contender.move, contender)
        self._contenders = list(best_of_each.values())
        self._error = searching.doubt
        self.samples = 0
        self._thin_out()

    @property
    def moves(self) -> list[Move]:
        """Those still in, the best first."""
        return [contender.move for contender in self._contenders]

    @property
    def is_decided(self) -> bool:
        return len(self._contenders) == 1 or self._error < INDIFFERENCE * self._searching.doubt

    def count(self, results: list[float]) -> None:
        """Take in one sample's result for each of `moves`. If time ran out, those without one drop out."""
        del self._contenders[len(results) :]
        self.samples += 1
        mean = sum(results) / len(results)
        for contender, result in zip(self._contenders, results, strict=True):
            contender.total += result - mean
            contender.squares += (result - mean) ** 2
        variance = self._variance_of_a_gap()
        trust = variance / self._searching.doubt**2
        for contender in self._contenders:
            belief = (trust * contender.opinion + contender.total) / (trust + self.samples)
            contender.worth = belief + contender.leaning
        self._error = math.sqrt(variance / (trust + self.samples))
        self._thin_out()

    def _variance_of_a_gap(self) -> float:
        scatter = sum(each.squares - each.total**2 / self.samples for each in self._contenders)
        seen = 2 * max(scatter, 0.0) / (len(self._contenders) - 1)
        usual = USUAL_NOISE_PLAYOUTS * self._searching.noise**2
        return (usual + seen) / (USUAL_NOISE_PLAYOUTS + self.samples - 1)

    def _thin_out(self) -> None:
        ranked = sorted(self._contenders, key=lambda contender: -contender.worth)[:MOST_CONTENDERS]
        self._contenders = [
            each for each in ranked if ranked[0].worth - each.worth <= CONFIDENCE * self._error
        ]
