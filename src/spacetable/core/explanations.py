"""What a game says about a move, for hints and reviews."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Protocol, runtime_checkable

from spacetable.core import registry
from spacetable.core.game import State


@dataclass(frozen=True, slots=True)
class Explanation:
    """In plain text: the decision as a short imperative, and what it changes, the most telling first.

    `draft` previews it at the table, if it has a preview, and `tab` is the panel that shows it.
    """

    label: str
    reasons: Sequence[str]
    draft: Mapping[str, str] | None = None
    tab: str = ""


@runtime_checkable
class Explains(Protocol):
    """A drawing that can put moves into words."""

    def explain(self, state: State, moves: Sequence[str], translations: NullTranslations) -> Explanation:
        """`moves` are one or more that the seat to move makes in a row from `state`, which is left as it was.

        They may begin or end in the middle of a decision. The answer is the same in every sample for
        that seat, so it never tells how a die will fall or which card comes next.
        """


@runtime_checkable
class CountsIncome(Protocol):
    """A drawing of a game in which a move may earn less than the same transports could have."""

    def income(self, state: State, move: str) -> tuple[str, int, int] | None:
        """If the move is a run or declines one: who ran, what it earned, and the most that it could have."""


def explained(state: State, moves: Sequence[str], translations: NullTranslations) -> Explanation:
    """In a game that cannot put its moves into words, this is their notation."""
    drawing = registry.find_game(state.setup.game).drawing()
    if isinstance(drawing, Explains):
        return drawing.explain(state, moves, translations)
    return Explanation(", ".join(moves), ())
