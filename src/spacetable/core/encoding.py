"""A game as numbers, for PettingZoo and OpenSpiel. docs/adapters.md says how they use it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol, TypeAlias, runtime_checkable

from spacetable.core.game import Move, Setup, State

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# The names of the actions that make one move, in order. Most moves take one action, named by their text.
Spelling: TypeAlias = tuple[str, ...]
Shapes: TypeAlias = Mapping[str, tuple[int, ...]]
Parts: TypeAlias = Mapping[str, "NDArray[np.float32]"]


class Encoding(Protocol):
    @property
    def actions(self) -> Sequence[str]:
        """A distinct name for each action. Its place is its number, which programs depend on."""

    @property
    def shapes(self) -> Shapes:
        """The parts of an observation, by name."""

    @property
    def action_limit(self) -> int:
        """A game is cut short after this many actions. Sensible play should stay far below it."""

    def spellings(self, state: State) -> Mapping[Spelling, Move]:
        """Every legal move, under one spelling or more. No spelling is the beginning of another."""

    def observe(self, state: State, seat: int, begun: Spelling, parts: Parts) -> None:
        """Write what `seat` may see into `parts`, which hold zeros, as numbers of about -1 to 1.

        `begun` has the actions that this seat has so far taken towards a move.
        """

    def reshuffle(self, state: State, seed: str) -> None:
        """Draw afresh, in place, the chance still to come: future dice, and the order of the decks.

        No seat's view may change, and `state.history()` need not replay afterwards. It is called only in a
        game that `has_secrets`, before a move that raises `revealed_at` for the seat that makes it.
        """


@runtime_checkable
class HasEncoding(Protocol):
    """A game that the adapters can offer."""

    def encoding(self, setup: Setup) -> Encoding:
        """For every game with the player count, options and cards of `setup`, whatever its seed."""
