"""Judging moves as a coach does: in winning chances, from what the seat to move can know."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from spacetable.bots import odds
from spacetable.bots.budget import Budget, Limit, checked_limit
from spacetable.bots.playouts import Playouts
from spacetable.bots.policy import Policy
from spacetable.bots.search import policy_for
from spacetable.bots.simple import seat_to_move
from spacetable.core import chance, registry
from spacetable.core.coaching import Coaching, HasCoaching
from spacetable.core.errors import BadInput, Phrase
from spacetable.core.game import State
from spacetable.core.shortlist import Shortlist

# The evaluation never learnt from moves that the bots leave out, so its doubt about them is this much larger.
DOUBT_OF_AN_OUTSIDER = 1.6
OUTSIDERS_TRIED = 8
# What the bots decide by rule of thumb, such as an auction, shows late, so its playouts say less.
NOISE_OF_A_HABIT = 3.0
# One playout may go wild. It counts as if it were at most this many times the usual noise from the rest.
WILDEST = 2.0
# No game is so won or lost that a blunder costs nothing.
LEAST_CHANCE = 0.02
# Playouts stop once the doubt about every gap is less than this much of a chance.
CLOSE_ENOUGH = 0.004
SAMPLES_FOR_A_CHANCE = 4
LONGEST_DECISION = 30
HINTS = 3
HINT_SECONDS = 1.5
# A hint may take this part of the work of a whole review.
HINTS_IN_A_REVIEW = 20


@dataclass(frozen=True, slots=True)
class Rated:
    """A move, with the rest of its decision as the coach would go on, and the seat's chance after it."""

    moves: tuple[str, ...]
    chance: float


@dataclass(slots=True)
class _Candidate:
    """`worth` is in points. It starts as the evaluation's opinion, and each playout corrects it."""

    move: str
    worth: float
    leaning: float = 0.0
    doubt: float = 1.0


@cache
def coaching_of(game: str) -> tuple[Policy, Coaching]:
    policy = policy_for(game)
    if policy is None or not isinstance(policy.knowledge, HasCoaching):
        raise BadInput("{title} has no coach.", {"title": Phrase(registry.find_game(game).title)})
    return policy, policy.knowledge.coaching()


def chances(state: State) -> list[float]:
    """Each seat's chance of winning, from all that the seats hold but from no die or card to come."""
    if state.is_over:
        winners = state.winners()
        return [(seat in winners) / max(len(winners), 1) for seat in range(len(state.setup.players))]
    policy, coaching = coaching_of(state.setup.game)
    prospects = coaching.prospects(state)
    leads = policy.evaluation.worths(prospects.leads)
    return odds.load(coaching.odds).chances(leads, prospects.measures, prospects.left)


def hints(state: State, count: int = HINTS, effort: int | None = None) -> list[Rated]:
    """The best moves of the seat to move, the best first. With an `effort`, the clock is never read."""
    limit, work = checked_limit(None, effort, HINT_SECONDS), coaching_of(state.setup.game)[1].work
    return Judge(state).best_moves(count, limit.effort or work // HINTS_IN_A_REVIEW, limit.seconds)


class Judge:
    """One decision. It looks only at samples for the seat, so two games that look alike get one verdict."""

    def __init__(self, state: State) -> None:
        self._policy, self._coaching = coaching_of(state.setup.game)
        self._state, self._seat = state, seat_to_move(state)
        self._luck = chance.stream(str(self._policy.knowledge.tick(state)), "judge")
        self._root = self._sample()
        weighing = self._policy.weigh(self._root)
        self._candidates = _best_first(weighing.shortlist, weighing.opinions)
        self._noisiness = 1.0 if len(weighing.shortlist.moves) > 1 else NOISE_OF_A_HABIT
        self._samples = 0

    @property
    def favourite(self) -> str:
        """The evaluation's choice, before any playout."""
        return self._candidates[0].move

    def best_moves(self, count: int, effort: int, seconds: float) -> list[Rated]:
        """Up to `count` moves, the best first."""
        listed = {each.move for each in self._candidates}
        if len(listed) < count:
            others = [move for move in map(str, self._root.legal_moves()) if move not in listed]
            outsiders = self._appraised(others[:: -(-len(others) // OUTSIDERS_TRIED) or 1])
            self._candidates += sorted(outsiders, key=lambda each: -each.worth)
        lines: dict[str, tuple[str, ...]] = {}
        for each in self._candidates:
            line = self._carried_on(each.move)
            if sorted(line) not in map(sorted, lines.values()):  # as two discards in either order would be
                lines[each.move] = line
            if len(lines) > count:
                break
        self._candidates = [each for each in self._candidates if each.move in lines]
        return [Rated(lines[move], chance) for move, chance in self._rate(effort, seconds)[:count]]

    def compare(self, move: str, effort: int, seconds: float) -> tuple[Rated, float]:
        """The best move, and the chance that `move` gives up beside it."""
        own = [each for each in self._candidates if each.move == move] or self._appraised([move])
        self._candidates = [each for each in self._candidates[:2] if each.move != move] + own
        rated = self._rate(effort, seconds)
        best, most = rated[0]
        return Rated(self._carried_on(best), most), most - dict(rated)[move]

    def _appraised(self, moves: Sequence[str]) -> list[_Candidate]:
        """Moves from outside the shortlist, measured from its favourite."""
        first = self._candidates[0]
        shortlist = self._coaching.appraise(self._root, [first.move, *moves])
        worths = shortlist.tempered(
            self._policy.evaluation.worths(shortlist), self._policy.knowledge.searching.faith
        )
        known = dict(zip(map(str, shortlist.moves), worths, strict=True))
        # The bots had reasons to leave a move out, so at first sight it is never the better one.
        gaps = [
            known[move] - known[first.move] if {move, first.move} <= set(known) else 0.0 for move in moves
        ]
        return [
            _Candidate(move, first.worth + min(gap, 0.0), min(first.leaning, 0.0), DOUBT_OF_AN_OUTSIDER)
            for move, gap in zip(moves, gaps, strict=True)
        ]

    def _rate(self, effort: int, seconds: float) -> list[tuple[str, float]]:
        """Each candidate's chance, the best first. The position's own chance is taken to be the best's."""
        standing, slope = self._standing()
        self._play_out(effort, seconds, slope * standing * (1 - standing))
        worths = {each.move: each.worth + each.leaning for each in self._candidates}
        ranked = sorted(worths, key=lambda move: -worths[move])
        return [(move, odds.shifted(standing, slope * (worths[move] - worths[ranked[0]]))) for move in ranked]

    def _standing(self) -> tuple[float, float]:
        """The seat's chance as it can tell it, and the log-odds that a point is worth."""
        setup = self._root.setup
        secret = registry.find_game(setup.game).has_secrets and len(setup.players) > 1
        worlds = [self._root, *(self._sample() for _ in range(SAMPLES_FOR_A_CHANCE - 1 if secret else 0))]
        standing = sum(chances(world)[self._seat] for world in worlds) / len(worlds)
        slope = odds.load(self._coaching.odds).slope(
            len(setup.players), self._coaching.prospects(self._root).left
        )
        return min(max(standing, LEAST_CHANCE), 1 - LEAST_CHANCE), slope

    def _play_out(self, effort: int, seconds: float, chance_a_point: float) -> None:
        """All candidates meet the same samples, so their luck cancels. One that is begun is finished."""
        playouts = Playouts(self._policy, self._root, self._seat, Budget(Limit(seconds)))
        noise = self._policy.knowledge.searching.noise
        while len(self._candidates) > 1:
            error = (
                chance_a_point
                * noise
                * self._noisiness
                / math.sqrt(min(map(self._trust, self._candidates)) + self._samples)
            )
            if playouts.weighed + 1 >= effort or error < CLOSE_ENOUGH:
                return
            world, horizon, results = self._sample(), playouts.horizon(self._samples), []
            for each in self._candidates:
                if (result := playouts.worth(world.clone(), each.move, horizon, self._luck.copy())) is None:
                    return
                results.append(result)
            self._samples += 1
            for each, result in zip(self._candidates, results, strict=True):
                surprise = (result - results[0]) - (each.worth - self._candidates[0].worth)
                surprise = max(-WILDEST * noise, min(surprise, WILDEST * noise))
                each.worth += surprise / (self._trust(each) + self._samples)

    def _trust(self, candidate: _Candidate) -> float:
        """How many playouts its first opinion counts for."""
        searching = self._policy.knowledge.searching
        return (searching.noise * self._noisiness / (searching.doubt * candidate.doubt)) ** 2

    def _carried_on(self, move: str) -> tuple[str, ...]:
        """The move and the rest of its decision, as far as that needs nothing to be revealed."""
        world, moves = self._root.clone(), [move]
        revealed = world.revealed_at(self._seat)
        while True:
            world.apply(moves[-1])
            goes_on = world.mid_decision and world.to_move == self._seat and len(moves) < LONGEST_DECISION
            if not goes_on or world.revealed_at(self._seat) != revealed:
                return tuple(moves)
            weighing = self._policy.weigh(world)
            moves.append(str(weighing.shortlist.moves[weighing.favourite]))

    def _sample(self) -> State:
        return self._state.sample(self._seat, int(self._luck.word()))


def _best_first(shortlist: Shortlist, opinions: Sequence[float]) -> list[_Candidate]:
    """A move that is listed twice counts by its better follow-up."""
    listed = map(_Candidate, map(str, shortlist.moves), opinions, shortlist.leanings)
    best_of_each: dict[str, _Candidate] = {}
    for each in sorted(listed, key=lambda each: -each.worth - each.leaning):
        best_of_each.setdefault(each.move, each)
    return list(best_of_each.values())
