"""The rare decisions, each reached by real moves, so that a table can be opened at it."""

from dataclasses import dataclass
from functools import cache

from moon21.positions import new_game
from sample_files import SAMPLES, document


@dataclass(frozen=True)
class RareDecision:
    """After `moves` in a game of four, the step is `step`, and a move that starts with `move` is legal."""

    seed: int
    moves: str
    step: str
    move: str

    def state(self):
        return _played(self).clone()

    def choices(self):
        return [text for text in map(str, self.state().legal_moves()) if text.startswith(self.move)]


@cache
def _played(scene):
    state = new_game(4, scene.seed)
    for move in scene.moves.split(", "):
        state.apply(move)
    assert state.view(None)["step"] == scene.step
    return state


RARE_DECISIONS = {
    name: RareDecision(**row) for name, row in document(SAMPLES / "rare-decisions.json").items()
}
