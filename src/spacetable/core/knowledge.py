"""What a game tells the searching bots about itself. docs/search.md says how they use it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, runtime_checkable

from spacetable.core.game import Move, OptionValue, State
from spacetable.core.shortlist import Shortlist


@dataclass(frozen=True, slots=True)
class Searching:
    """How to search. Amounts are in the game's points.

    `doubt` is the evaluation's usual error about the gap between two moves, and `noise` that of one playout.
    The playouts of each sample last for the next of `horizons`, in ticks, and then for the last of them.
    `faith` is the part of the evaluation that counts in a choice: a noisy one tells positions apart better
    than moves. `whim` shakes the choices in playouts, which in a game without chance would all be the same.
    """

    doubt: float
    noise: float
    horizons: tuple[int, ...]
    faith: float = 1.0
    whim: float = 0.0


@dataclass(frozen=True, slots=True)
class Schooling:
    """`layers` are the network's sizes, from a row's features to its outputs, and `scale` an output's size.

    `tables` are the player counts and options to practise, in turn. `games` are played in each of `rounds`.
    One that lasts beyond the tick `longest` is cut short, and lost by all.
    `trace` is the λ of TD(λ), and `whim` the points by which choices are shaken.
    """

    layers: tuple[int, ...]
    scale: float
    tables: tuple[tuple[int, dict[str, OptionValue]], ...]
    rounds: int
    games: int
    longest: int
    trace: float
    whim: float


class Knowledge(Protocol):
    @property
    def weights(self) -> Path:
        """The file of the evaluation that ships with the game."""

    @property
    def searching(self) -> Searching: ...

    @property
    def schooling(self) -> Schooling: ...

    def shortlist(self, state: State) -> Shortlist:
        """For the seat to move, from what it may see alone. What chance may bring is described unrolled."""

    def idle_move(self, state: State, root: State) -> Move | None:
        """What a rival may be taken to do in a playout from `root`, if its real choice adds only noise."""

    def tick(self, state: State) -> int:
        """How far the game has come, in steps of about one turn for everyone."""

    def outcome(self, state: State, seat: int) -> float:
        """What a finished game was worth to a seat. The evaluation learns to foretell this."""


@runtime_checkable
class HasKnowledge(Protocol):
    """A game that `normal` and `strong` play better than by plain tree search."""

    def knowledge(self) -> Knowledge: ...


def margin(state: State, seat: int, prize: float) -> float:
    """The lead over the best rival, if there is one, and `prize` more for a win or less for a loss."""
    scores, winners = state.scores(), state.winners()
    share = 1 / len(winners) if seat in winners else 0.0
    return scores.pop(seat) - max(scores, default=0) + prize * (2 * share - 1)
