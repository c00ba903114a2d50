"""A game with its past: each step, what it caused, and a quick way back to any position."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from spacetable.core.events import Event
from spacetable.core.game import Move, State

CHECKPOINT_EVERY = 50


@dataclass(frozen=True, slots=True)
class Step:
    """One move. `seat` was to move; `scores` and `mid_decision` are as they stood after it."""

    text: str
    seat: int | None
    events: tuple[Event, ...]
    scores: tuple[int, ...]
    automatic: bool
    mid_decision: bool


@dataclass(frozen=True, slots=True)
class Timeline:
    """Never changed, its states included. Checkpoint `n` is the state after `n * CHECKPOINT_EVERY` steps."""

    state: State
    legal_moves: Sequence[Move]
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
        return Draft(self.state_at(count), self.steps[:count], checkpoints)


class Draft:
    """A timeline being written, on a state of its own, so that giving up changes nothing."""

    def __init__(self, state: State, steps: Sequence[Step] = (), checkpoints: Sequence[State] = ()) -> None:
        self.state = state
        self._steps = list(steps)
        self._checkpoints = list(checkpoints) or [state.clone()]
        self._events: list[Event] = []
        state.listen(self._events)

    def play(self, move: str) -> None:
        seat = self.state.to_move
        self.state.apply(move)
        self._note(self.state.history()[-1], seat, automatic=False)  # as the game spells it

    def replay(self, steps: Sequence[str], *, automatic: bool = False) -> None:
        for step in steps:
            self._take(self.state.replay, step, automatic=automatic)

    def settle(self) -> Timeline:
        """Make every forced move, and finish."""
        while len(legal_moves := self.state.legal_moves()) == 1:
            self._take(self.state.apply, str(legal_moves[0]), automatic=True)
        return self._timeline(legal_moves)

    def finish(self) -> Timeline:
        return self._timeline(self.state.legal_moves())

    def _take(self, make: Callable[[str], None], text: str, *, automatic: bool) -> None:
        seat = self.state.to_move
        make(text)
        self._note(text, seat, automatic=automatic)

    def _note(self, text: str, seat: int | None, *, automatic: bool) -> None:
        scores = tuple(self.state.scores())
        self._steps.append(Step(text, seat, tuple(self._events), scores, automatic, self.state.mid_decision))
        self._events.clear()
        if len(self._steps) % CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self.state.clone())

    def _timeline(self, legal_moves: Sequence[Move]) -> Timeline:
        self.state.listen(None)
        return Timeline(self.state, tuple(legal_moves), tuple(self._steps), tuple(self._checkpoints))
