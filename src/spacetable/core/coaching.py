"""What a game tells the coach, beyond what its bots know. docs/coach-method.md says how it is used."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, runtime_checkable

from spacetable.core.game import State
from spacetable.core.shortlist import Shortlist


@dataclass(frozen=True, slots=True)
class Prospects:
    """How each seat stands, from the position alone and never from the dice and cards to come.

    `leads` has an entry for each seat, which is worth the lead that the seat expects at the end. `measures`
    are each seat's other signs of success. `left` falls from 1 at the start of a game to 0 at its end.
    """

    leads: Shortlist
    measures: Sequence[Sequence[float]]
    left: float


class Coaching(Protocol):
    @property
    def odds(self) -> Path:
        """The file that turns prospects into winning chances."""

    @property
    def work(self) -> int:
        """How many decisions the review of a whole game may weigh."""

    def prospects(self, state: State) -> Prospects: ...

    def appraise(self, state: State, moves: Sequence[str]) -> Shortlist:
        """Like a shortlist, but of the given legal moves. Those on which it has no opinion are left out."""

    def first_real_step(self, history: Sequence[str]) -> int:
        """How many steps at the start of a record only lead up to a fresh deal, and cannot be judged."""


@runtime_checkable
class HasCoaching(Protocol):
    """Knowledge that is enough for hints and reviews."""

    def coaching(self) -> Coaching: ...
