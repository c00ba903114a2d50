"""The moves that a search should weigh, each with a description of where it leads."""

from typing import Any


class Shortlist:
    """A move is worth its `points`, plus some of the evaluation's outputs, each times a weight.

    `features` holds the rows one after another, and the outputs are numbered through them all. A move
    may be listed twice, for two ways of following it up.
    A `leaning` sways the choice of a move, but is no part of its worth.
    """

    def __init__(self) -> None:
        self.moves: list[Any] = []
        self.points: list[float] = []
        self.leanings: list[float] = []
        self.starts: list[int] = []
        self.outputs: list[int] = []
        self.weights: list[float] = []
        self.features: list[int] = []

    def add(self, move: object, points: float, leaning: float = 0.0) -> None:
        self.moves.append(move)
        self.points.append(points)
        self.leanings.append(leaning)
        self.starts.append(len(self.weights))

    def use(self, output: int, weight: float = 1.0) -> None:
        """Count an output towards the move that was added last."""
        self.outputs.append(output)
        self.weights.append(weight)

    def add_row(self, move: object, points: float) -> None:
        """For a game in which each move has one row, and the evaluation one output."""
        self.add(move, points)
        self.use(len(self.moves) - 1)

    def end_of(self, place: int) -> int:
        return self.starts[place + 1] if place + 1 < len(self.starts) else len(self.weights)

    def worths(self, outputs: list[float]) -> list[float]:
        worths: list[float] = []
        for place, worth in enumerate(self.points):
            for index in range(self.starts[place], self.end_of(place)):
                worth += self.weights[index] * outputs[self.outputs[index]]
            worths.append(worth)
        return worths

    def tempered(self, worths: list[float], faith: float) -> list[float]:
        return [points + faith * (worths[place] - points) for place, points in enumerate(self.points)]

    def favourite(self, worths: list[float]) -> int:
        best = 0
        for place in range(1, len(worths)):
            if worths[place] + self.leanings[place] > worths[best] + self.leanings[best]:
                best = place
        return best


def only(move: object) -> Shortlist:
    """For a decision that needs no weighing."""
    shortlist = Shortlist()
    shortlist.add(move, 0.0)
    return shortlist
