"""Learning a game's winning chances from games between bots. docs/coach-method.md has the method."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from spacetable import bots
from spacetable.bots.judge import chances, coaching_of
from spacetable.bots.odds import KNOTS, MOST_SEATS, Floats, Odds, Weights, blend, rows_of
from spacetable.core import chance, registry

POSITIONS_A_GAME = 40
# All seats of a game have one level. Among unequal bots, a lead would mostly tell who is the better one.
LEVELS = ("easy", "normal")
# Both are in games' worth of evidence: against large weights, and against weights that jump between knots.
RIDGE = 0.02
SMOOTHNESS = 0.6
NEWTON_STEPS = 12
LEAST_SLOPE = 0.5  # of the median
DIGITS = 6


@dataclass(frozen=True, slots=True)
class Observation:
    """Some positions of one game, as each one's `rows` and `left`, and each row's share of the win."""

    seats: int
    rows: Floats
    lefts: Floats
    wins: Floats


def observe(game: str, seed: int) -> Observation:
    policy, coaching = coaching_of(game)
    tables, luck = policy.knowledge.schooling.tables, chance.stream(str(seed), "odds")
    seats, options = tables[seed % len(tables)]
    player = bots.bot(luck.pick(list(LEVELS)), seed, effort=1)
    state, positions = registry.new_game(game, seats, seed, options), []
    while not state.is_over:
        positions.append(state.clone())
        state.apply(player.choose(state))
    seen = [coaching.prospects(positions[luck.below(len(positions))]) for _ in range(POSITIONS_A_GAME)]
    wins = chances(state)
    return Observation(
        seats,
        np.array([rows_of(policy.evaluation.worths(each.leads), each.measures) for each in seen]),
        np.array([each.left for each in seen]),
        np.array(wins if seats > 1 else [*wins, 1 - wins[0]]),
    )


def fit(observations: Iterable[Observation]) -> Odds:
    groups: dict[int, list[Observation]] = {}
    for each in observations:
        groups.setdefault(min(each.seats, MOST_SEATS), []).append(each)
    return Odds({seats: _weights(group) for seats, group in sorted(groups.items())})


def _weights(games: Sequence[Observation]) -> Weights:
    alone = [_against_nothing(game, seat) for game in games for seat in range(game.seats)]
    slopes = _softmax_weights(alone)[:, 1]
    # Noise must never make a better move look worse.
    slopes = np.maximum(slopes, LEAST_SLOPE * np.median(np.abs(slopes)))
    return Weights(_softmax_weights(games).round(DIGITS).tolist(), slopes.round(DIGITS).tolist())


def _against_nothing(game: Observation, seat: int) -> Observation:
    """The same game as one seat's win or loss, told from its lead alone."""
    own = game.rows[:, seat, :2]
    rows = np.stack([own, np.zeros_like(own)], axis=1)
    return Observation(1, rows, game.lefts, np.array([game.wins[seat], 1 - game.wins[seat]]))


def _softmax_weights(games: Sequence[Observation]) -> Floats:
    """The likeliest weights for each knot and column, by Newton's method. A game counts as one outcome."""
    gaps = [game.rows - game.rows.mean(axis=1, keepdims=True) for game in games]
    scales = np.sqrt(np.mean([(gap**2).mean(axis=(0, 1)) for gap in gaps], axis=0)) + 1e-9
    batches = []
    for width in {len(game.wins) for game in games}:
        alike = [(game, gap) for game, gap in zip(games, gaps, strict=True) if len(game.wins) == width]
        rows = np.concatenate([gap / scales for _, gap in alike])
        blends = blend(np.concatenate([game.lefts for game, _ in alike]))
        wins = np.concatenate([np.tile(game.wins, (len(game.lefts), 1)) for game, _ in alike])
        batches.append((np.einsum("kp,psc->pskc", blends, rows).reshape(*wins.shape, -1), wins))
    steps = np.diff(np.eye(len(KNOTS)), axis=0)
    penalty = np.kron(RIDGE * np.eye(len(KNOTS)) + SMOOTHNESS * steps.T @ steps, np.eye(len(scales)))
    penalty *= POSITIONS_A_GAME
    weights = np.zeros(len(penalty))
    for _ in range(NEWTON_STEPS):
        gradient, hessian = penalty @ weights, penalty.copy()
        for terms, wins in batches:
            strengths = terms @ weights
            shares = np.exp(strengths - strengths.max(axis=1, keepdims=True))
            shares /= shares.sum(axis=1, keepdims=True)
            gradient += np.einsum("ps,psw->w", shares - wins, terms)
            centred = terms - np.einsum("ps,psw->pw", shares, terms)[:, None]
            spread = (centred * np.sqrt(shares)[..., None]).reshape(-1, len(weights))
            hessian += spread.T @ spread
        weights -= np.linalg.solve(hessian, gradient)
    scaled: Floats = weights.reshape(len(KNOTS), -1) / scales
    return scaled
