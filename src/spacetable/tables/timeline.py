"""A game with its past: each step, what it caused, and a quick way back to any position."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from spacetable.core import registry
from spacetable.core.events import Event
from spacetable.core.game import Move, Setup, State

CHECKPOINT_EVERY = 50


@dataclass(frozen=True, slots=True)
class Step:
    """One move. `seat` was to move; `scores` and `mid_decision` are as they stood after it.

    `automatic` says that the table made it. `forced` is also true where the seat made its only move
    itself, which is then that seat's secret.
    """

    text: str
    seat: int | None
    events: tuple[Event, ...]
    scores: tuple[int, ...]
    automatic: bool
    forced: bool
    mid_decision: bool


@dataclass(frozen=True, slots=True)
class Timeline:
    """Never changed, its states included. Checkpoint `n` is the state after `n * CHECKPOINT_EVERY` steps.

    `opening` is what happened before the first step.
    """

    state: State
    legal_moves: Sequence[Move]
    opening: tuple[Event, ...]
    steps: tuple[Step, ...]
    checkpoints: tuple[State, ...]

    def state_at(self, count: int) -> State:
        if not 0 <= count <= len(self.steps):
            raise IndexError(f"there are {len(self.steps)} steps, not {count}")
        if count == len(self.steps):
            return self.state.clone()
        checkpoint, remainder = divmod(count, CHECKPOINT_EVERY)
        state = self.checkpoints[checkpoint].clone()
        for step in self.steps[count - remainder : count]:
            state.replay(step.text)
        return state

    def branch(self, count: int | None = None) -> "Draft":
        """A draft that goes on from the end, or from after `count` steps."""
        count = len(self.steps) if count is None else count
        checkpoints = self.checkpoints[: count // CHECKPOINT_EVERY + 1]
        listed = self.legal_moves if count == len(self.steps) else ()
        return Draft(self.state_at(count), self.opening, self.steps[:count], checkpoints, listed)


class Draft:
    """A timeline being written, on a state of its own, so that giving up changes nothing.

    `listed` are the state's legal moves, if they are already known.
    """

    def __init__(
        self,
        state: State,
        opening: Sequence[Event],
        steps: Sequence[Step] = (),
        checkpoints: Sequence[State] = (),
        listed: Sequence[Move] = (),
    ) -> None:
        self.state = state
        self._opening = tuple(opening)
        self._steps = list(steps)
        self._checkpoints = list(checkpoints) or [state.clone()]
        self._listed = listed
        self._events: list[Event] = []
        state.listen(self._events)

    @classmethod
    def start(cls, setup: Setup) -> "Draft":
        opening: list[Event] = []
        return cls(registry.start(setup, opening), opening)

    def play(self, move: str) -> None:
        is_listed = move in map(str, self._listed or self.state.legal_moves())
        self._take(self.state.apply, move, automatic=False)
        if not is_listed:  # only the history, which is slow late in a game, tells how the game spells it
            self._steps[-1] = replace(self._steps[-1], text=self.state.history()[-1])

    def replay(self, steps: Sequence[str], *, automatic: bool = False) -> None:
        for step in steps:
            self._take(self.state.replay, step, automatic=automatic)

    def settle(self) -> Timeline:
        """Make every forced move that all can see is forced, and finish."""
        while len(legal_moves := self.state.legal_moves()) == 1 and not self.state.choice_is_secret:
            self._take(self.state.apply, str(legal_moves[0]), automatic=True)
        return self._timeline(legal_moves)

    def finish(self) -> Timeline:
        return self._timeline(self.state.legal_moves())

    def _take(self, make: Callable[[str], None], text: str, *, automatic: bool) -> None:
        state = self.state
        seat = state.to_move
        forced = automatic or (state.choice_is_secret and len(state.legal_moves()) == 1)
        make(text)
        self._listed = ()
        events, scores = tuple(self._events), tuple(state.scores())
        self._steps.append(Step(text, seat, events, scores, automatic, forced, state.mid_decision))
        self._events.clear()
        if len(self._steps) % CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self.state.clone())

    def _timeline(self, legal_moves: Sequence[Move]) -> Timeline:
        self.state.listen(None)
        return Timeline(
            self.state, tuple(legal_moves), self._opening, tuple(self._steps), tuple(self._checkpoints)
        )
