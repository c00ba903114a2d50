"""Playing games against oneself, and noting what each decision turned out to be worth."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spacetable.bots.evaluation import Evaluation, Floats, as_rows
from spacetable.bots.policy import Policy
from spacetable.core import chance, registry
from spacetable.core.errors import BadSetup
from spacetable.core.game import State
from spacetable.core.knowledge import HasKnowledge, Knowledge
from spacetable.core.shortlist import Shortlist


@dataclass(frozen=True, slots=True)
class Practice:
    """A worker's job: the games of these seeds."""

    game: str
    evaluation: Evaluation
    trace: float
    seeds: range


@dataclass(frozen=True, slots=True)
class Examples:
    """Each decision has `counts` rows and their `weights`, and the sum that their outputs should give."""

    rows: NDArray[np.int16]
    weights: Floats
    counts: NDArray[np.int64]
    targets: Floats
    scores: Floats


@dataclass(frozen=True, slots=True)
class _Decision:
    """`worth` is that of the move made, and `best` that of the favourite."""

    features: list[int]
    weights: list[float]
    points: float
    worth: float
    best: float


def knowledge_of(game: str) -> Knowledge:
    found = registry.find_game(game)
    if not isinstance(found, HasKnowledge):
        raise BadSetup("{title} has no evaluation to train.", {"title": found.title})
    return found.knowledge()


def joined(parts: Sequence[Examples]) -> Examples:
    return Examples(*(np.concatenate([getattr(part, name) for part in parts]) for name in Examples.__slots__))


def practise(job: Practice) -> Examples:
    policy = Policy(knowledge_of(job.game), job.evaluation)
    return joined([_play(job, policy, seed) for seed in job.seeds])


def _play(job: Practice, policy: Policy, seed: int) -> Examples:
    knowledge, sizes = policy.knowledge, policy.evaluation.sizes
    schooling = knowledge.schooling
    players, options = schooling.tables[seed % len(schooling.tables)]
    state = registry.new_game(job.game, players, seed, options)
    decisions: list[_Decision] = []
    targets: list[float] = []
    for seat, own in enumerate(_decisions(state, policy, chance.stream(str(seed), "self-play"))):
        decisions += own
        targets += _targets(own, knowledge.outcome(state, seat), job.trace)
    return Examples(
        np.concatenate([as_rows(each.features, sizes[0]) for each in decisions]),
        np.array([weight for each in decisions for weight in each.weights], np.float32).reshape(
            -1, sizes[-1]
        ),
        np.array([len(each.weights) // sizes[-1] for each in decisions], np.int64),
        np.array(targets, np.float32),
        np.array(state.scores(), np.float32),
    )


def _decisions(state: State, policy: Policy, luck: chance.Chance) -> list[list[_Decision]]:
    """Play to the end, and give each seat's weighed decisions."""
    by_seat: list[list[_Decision]] = [[] for _ in state.setup.players]
    schooling = policy.knowledge.schooling
    while (seat := state.to_move) is not None and policy.knowledge.tick(state) <= schooling.longest:
        weighing = policy.weigh(state)
        shortlist, worths, place = weighing.shortlist, weighing.worths, weighing.by_whim(schooling.whim, luck)
        if shortlist.weights:
            features, weights = _rows_of(shortlist, place, policy.evaluation.sizes)
            best = worths[weighing.favourite]
            by_seat[seat].append(_Decision(features, weights, shortlist.points[place], worths[place], best))
        state.apply(shortlist.moves[place])
    return by_seat


def _rows_of(shortlist: Shortlist, place: int, sizes: tuple[int, ...]) -> tuple[list[int], list[float]]:
    """The features of the rows that a move uses, and a weight for each output of those rows."""
    width, outputs = sizes[0], sizes[-1]
    by_row: dict[int, list[float]] = {}
    for index in range(shortlist.starts[place], shortlist.end_of(place)):
        row, output = divmod(shortlist.outputs[index], outputs)
        by_row.setdefault(row, [0.0] * outputs)[output] += shortlist.weights[index]
    features: list[int] = []
    for row in by_row:
        features += shortlist.features[row * width : (row + 1) * width]
    return features, [weight for weights in by_row.values() for weight in weights]


def _targets(decisions: list[_Decision], outcome: float, trace: float) -> list[float]:
    """λ-returns, less the points that are certain. What a whim cost is added back."""
    targets = []
    for decision in reversed(decisions):
        targets.append(outcome - decision.points)
        outcome = decision.best + trace * (outcome - decision.worth)
    return targets[::-1]
