"""What a review comes to, in a reader's words: each seat's worst decisions, and the turning points."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from gettext import NullTranslations

from spacetable.core import registry
from spacetable.core.errors import N_
from spacetable.core.events import Event
from spacetable.core.explanations import Explanation, explained
from spacetable.core.game import State
from spacetable.lab.verdicts import Judged, Review, Verdict

WORST = 3
# Below this, a loss is well within the coach's own error.
LEAST_TOLD = 0.01
MOST_TURNING_POINTS = 5
LEAST_SWING = 0.08
# A swing is measured over this many moves, since the chart follows a change only in steps.
SWING_MOVES = 5
# A mistake is the cause of a swing if it accounts for this share of it.
BLAME = 0.4
VERDICTS = {
    # Translators: these six are a review's verdicts on a move, as in chess.
    Verdict.FORCED: N_("Forced"),
    Verdict.BEST: N_("Best move"),
    Verdict.GOOD: N_("Small slip"),
    Verdict.INACCURACY: N_("Inaccuracy"),
    Verdict.MISTAKE: N_("Mistake"),
    Verdict.BLUNDER: N_("Blunder"),
}


class Cause(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"
    PLAN = "plan"
    SHIFT = "shift"


CAUSES = {
    Cause.LUCK: N_("Luck of the draw"),
    Cause.PLAN: N_("A plan pays off"),
    Cause.SHIFT: N_("The balance shifts"),
}


@dataclass(frozen=True, slots=True)
class Decision:
    """A whole decision, which began after `at` moves. `judged` is its worst move.

    `better` is `None` unless that gave something up; then `line` has the moves to make instead.
    """

    at: int
    judged: Judged
    played: Explanation
    better: Explanation | None
    line: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """`seat` is the one whose chance moved most, from `before` to `after`."""

    decision: Decision
    cause: Cause
    seat: int
    before: float
    after: float

    @property
    def title(self) -> str:
        return CAUSES.get(self.cause) or VERDICTS[self.decision.judged.verdict]


@dataclass(frozen=True, slots=True)
class SeatReport:
    """`short_runs` are those that earned less than they could have, out of `runs`."""

    verdicts: Counter[Verdict]
    choices: int
    worst: Sequence[Decision]
    runs: int
    short_runs: Sequence[Judged]
    income_lost: int


def decision_from(state: State, moves: Sequence[Judged], translations: NullTranslations) -> Decision:
    """The decision that begins in `state`, given the judged moves from there on."""
    seat, after, own = moves[0].seat, state.clone(), []
    for each in moves:
        own.append(each)
        after.replay(each.move)
        if each.reveals or not after.mid_decision or after.to_move != seat:
            break
    worst, made = max(own, key=lambda each: each.loss), tuple(each.move for each in own)
    line = (*made[: own.index(worst)], *worst.better) if worst.loss >= LEAST_TOLD else ()
    better = explained(state, line, translations) if line else None
    return Decision(own[0].number - 1, worst, explained(state, made, translations), better, line)


class Report:
    """`chapters` are the game's rounds, each as the moves made before it and its short name."""

    def __init__(self, state: State, review: Review, translations: NullTranslations) -> None:
        self.state = state
        self.review = review
        self.translations = translations
        self._starts: dict[int, State] = {}
        self.chapters: list[tuple[int, str]] = []
        self._replay()
        self.seats = [self._seat_report(seat) for seat in range(len(state.setup.players))]
        self.turning_points = self._turning_points()

    def chapter_at(self, count: int) -> str:
        return next((name for at, name in reversed(self.chapters) if at <= count), "")

    def state_before(self, decision: Decision) -> State:
        return self._starts[decision.at]

    def _replay(self) -> None:
        events: list[Event] = []
        setup, drawing = self.state.setup, registry.find_game(self.state.setup.game).drawing()
        state, last = registry.start(setup, events), None
        for at, move in enumerate(self.review.moves):
            lines = (drawing.narrate(event, setup, self.translations) for event in events)
            self.chapters += [(at, line.chapter) for line in lines if line and line.chapter]
            events.clear()
            if not (last and state.mid_decision and last.seat == move.seat and not last.reveals):
                self._starts[at] = state.clone()
            state.replay(move.move)
            last = move

    def _start_of(self, move: Judged) -> int:
        return next(at for at in range(move.number - 1, -1, -1) if at in self._starts)

    def _decision(self, move: Judged) -> Decision:
        at = self._start_of(move)
        return decision_from(self._starts[at], self.review.moves[at:], self.translations)

    def _seat_report(self, seat: int) -> SeatReport:
        own = [move for move in self.review.moves if move.seat == seat and move.verdict is not Verdict.FORCED]
        worst: dict[int, Judged] = {}
        for move in sorted(own, key=lambda move: -move.loss):
            if move.loss >= LEAST_TOLD and len(worst) < WORST:
                worst.setdefault(self._start_of(move), move)
        gaps = {move: move.income.most - move.income.earned for move in own if move.income}
        return SeatReport(
            Counter(move.verdict for move in own),
            len(own),
            list(map(self._decision, worst.values())),
            len(gaps),
            [move for move, gap in gaps.items() if gap > 0],
            sum(max(gap, 0) for gap in gaps.values()),
        )

    def _turning_points(self) -> list[TurningPoint]:
        """The largest swings that lie apart. The result itself is none."""
        last, seats = len(self.review.moves) - 1, range(len(self.state.setup.players))
        windows = [(at, min(at + SWING_MOVES, last), seat) for at in range(last) for seat in seats]
        found: dict[int, TurningPoint] = {}
        for first, end, seat in sorted(windows, key=lambda window: -self._weight(*window)):
            if abs(self._swing(first, end, seat)) < LEAST_SWING or len(found) == MOST_TURNING_POINTS:
                break
            is_apart = all(abs(first - other) > 2 * SWING_MOVES for other in found)
            if is_apart and (point := self._turning_point(first, end, seat)):
                found[first] = point
        return [found[at] for at in sorted(found)]

    def _swing(self, first: int, last: int, seat: int) -> float:
        return self.review.chances_at(last)[seat] - self.review.chances_at(first)[seat]

    def _weight(self, first: int, last: int, seat: int) -> float:
        """Of two seats that swing alike, the one that gains is named."""
        swing = self._swing(first, last, seat)
        return abs(swing) + 1e-3 * (swing > 0)

    def _turning_point(self, first: int, last: int, seat: int) -> TurningPoint | None:
        swing, moves = self._swing(first, last, seat), self.review.moves[first:last]
        choices = [move for move in moves if move.verdict is not Verdict.FORCED]
        if not choices:
            return None
        faults = [move for move in choices if self._swing(first, last, move.seat) < 0]
        move, cause = max(faults or choices, key=lambda move: move.loss), Cause.MISTAKE
        if not faults or move.loss < BLAME * abs(swing):
            jump = max(moves, key=lambda move: swing * self._swing(move.number - 1, move.number, seat))
            move = next((each for each in reversed(choices) if each.number <= jump.number), choices[0])
            has_gained = self._swing(first, last, move.seat) > 0
            if has_gained and not jump.reveals and move.loss >= LEAST_TOLD:
                return None  # the chart and the verdict disagree, so neither explains the other
            cause = Cause.LUCK if jump.reveals else Cause.PLAN if has_gained else Cause.SHIFT
        before, after = (self.review.chances_at(count)[seat] for count in (first, last))
        return TurningPoint(self._decision(move), cause, seat, before, after)
