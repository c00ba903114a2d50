"""Standing orders: what a seat tells the table to do for it while it is away."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Protocol, runtime_checkable

from spacetable.core.errors import BadInput
from spacetable.core.events import Event
from spacetable.core.game import State

Fact = int | str | list[int] | list[str]


@dataclass(frozen=True, slots=True)
class Order:
    """`text` is the order's notation, and `memory` what was true when it was given. Both are stored."""

    text: str
    memory: Mapping[str, Fact] = field(default_factory=dict)

    @property
    def kind(self) -> str:
        """A seat has at most one order of each kind."""
        return self.text.partition(" ")[0]


@dataclass(frozen=True, slots=True)
class Ruling:
    """What an order does now: make `moves`, or `stop` for a reason, or be `done`. With none, it waits.

    `moves` are one submission, given only when the seat is to move. The reason is shown to that seat
    alone, and its details are plain text or numbers.
    """

    moves: tuple[str, ...] = ()
    stop: BadInput | None = None
    done: bool = False


class Orders(Protocol):
    """Every `state` here is a sample for `seat`, so an order knows no more than its player."""

    def give(self, state: State, seat: int, text: str) -> Order:
        """Check an order, on anybody's turn. Raises `IllegalMove` with the reason."""

    def review(self, order: Order, state: State, seat: int, since: Sequence[Event]) -> Ruling:
        """Asked after every change. `since` is all that the seat has seen happen since `give`."""

    def describe(self, order: Order, state: State, translations: NullTranslations) -> str:
        """The order in one line of plain text."""


@runtime_checkable
class HasOrders(Protocol):
    def orders(self) -> Orders: ...
