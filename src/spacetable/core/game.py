"""The interface that every game implements. Games share it, never a base class."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, Self, SupportsIndex, runtime_checkable

from spacetable.core.errors import BadInput, quoted
from spacetable.core.events import Event
from spacetable.core.packs import Pack

if TYPE_CHECKING:
    from spacetable.core.drawing import Drawing

OptionValue = bool | int | str


@dataclass(frozen=True, slots=True)
class Option:
    """A choice made at setup. The first of `values` is the default.

    `label`, `help` and `value_labels`, which values other than true and false need, are translated.
    """

    name: str
    values: tuple[OptionValue, ...]
    label: str
    help: str
    value_labels: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Setup:
    """All that fixes a game before its first move. With no `pack`, the cards are those of its `rules`."""

    game: str
    rules: int
    players: tuple[str, ...]
    seed: str
    options: Mapping[str, OptionValue]
    pack: Pack | None = None


def checked_seat(seat: object, seats: int) -> int:
    """Any kind of integer as a seat. A negative one must not count back into somebody's secrets."""
    if not isinstance(seat, SupportsIndex) or not 0 <= operator.index(seat) < seats:
        raise BadInput("There is no seat {seat}. Seats count from 0.", {"seat": quoted(seat)})
    return operator.index(seat)


class Move(Protocol):
    """An immutable, hashable move. `str(move)` is its notation, which `State.apply` also takes."""

    def __str__(self) -> str: ...


class State(Protocol):
    """A game in progress. Seats count from 0, and one seat decides at a time."""

    @property
    def setup(self) -> Setup: ...

    @property
    def to_move(self) -> int | None:
        """The seat to decide, or `None` at the end."""

    @property
    def is_over(self) -> bool: ...

    @property
    def mid_decision(self) -> bool:
        """Whether the last move only began a choice, as naming an item begins naming its price."""

    @property
    def choice_is_secret(self) -> bool:
        """Whether the legal moves tell of something that only `to_move` may know.

        Then only that seat may make even a forced move, since skipping it would tell the others.
        """

    def revealed_at(self, seat: int) -> int:
        """How long the history was when `seat` was last shown something hidden. Its undo stops there."""

    def legal_moves(self) -> Sequence[Move]:
        """A new list of the moves open to `to_move`, in a fixed order; empty only at the end."""

    def apply(self, move: Move | str) -> None:
        """Make a move in place, or raise `IllegalMove` and change nothing."""

    def replay(self, step: str) -> None:
        """Like `apply`, but also take the steps that only a record may hold."""

    def history(self) -> list[str]:
        """The steps so far. Replaying them on the same setup gives this state."""

    def listen(self, events: list[Event] | None) -> None:
        """Append what happens from now on to `events`. A clone starts with no listener."""

    def clone(self) -> Self: ...

    def view(self, seat: int | None) -> dict[str, Any]:
        """What `seat` may see, as plain JSON data; `None` is a spectator."""

    def sample(self, seat: int | None, seed: int) -> Self:
        """A state with the same view for `seat`, and all that it cannot know dealt afresh.

        It depends only on `seed` and on what the seat has seen, and keeps all of that.
        """

    def scores(self) -> list[int]:
        """A number for each seat, as things stand."""

    def winners(self) -> list[int]:
        """The seats that won; empty until the game is over."""


class Bot(Protocol):
    def choose(self, state: State) -> Move:
        """Pick a legal move for `state.to_move`, leaving `state` as it was."""


@dataclass(frozen=True, slots=True)
class Export:
    """A game in another program's format, with what the user should be told about it."""

    document: dict[str, Any]
    warnings: tuple[str, ...] = ()


class ForeignFormat(Protocol):
    """Another program's record of a game. Documents are parsed JSON; bad ones raise `BadRecord`."""

    @property
    def name(self) -> str: ...

    def recognises(self, document: Mapping[str, Any]) -> bool:
        """Whether the document is meant to be in this format, sound or not."""

    def read(self, document: Mapping[str, Any], until: int | None = None) -> State:
        """The game as it stands, or just after the action whose id is `until`."""

    def write(self, state: State) -> Export: ...

    def trace(self, document: Mapping[str, Any]) -> list[dict[str, Any]]:
        """The position and the legal moves after each action, for comparing two programs."""


class Game(Protocol):
    """What an entry point in the `spacetable.games` group names."""

    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def summary(self) -> str:
        """A sentence or two for the front page; translated."""

    @property
    def player_counts(self) -> range: ...

    @property
    def rules_version(self) -> int:
        """The version that new games use. `start` must still play every earlier one."""

    @property
    def options(self) -> tuple[Option, ...]: ...

    @property
    def has_secrets(self) -> bool:
        """Whether the record of an unfinished game would tell a player something hidden."""

    def start(self, setup: Setup, events: list[Event] | None = None) -> State:
        """`events` is the new state's listener, and also hears what happens before the first decision."""

    def audit(self, state: State) -> list[str]:
        """Name each law of conservation that `state` breaks. The suite that all games share calls it."""

    def easy_bot(self, seed: int) -> Bot: ...

    def formats(self) -> Sequence[ForeignFormat]: ...

    def drawing(self) -> "Drawing": ...


@runtime_checkable
class HasSolo(Protocol):
    """A game that one player can win or lose alone."""

    def rating(self, rules: int, score: int, pack: Pack | None = None) -> str:
        """The title that a winning score earns with that pack, or that version of the rules; translated."""


@runtime_checkable
class HasRoutes(Protocol):
    """A game in which routes are run over a map."""

    def best_routes(self, state: State) -> dict[str, Any]:
        """The best run as `{"corporation", "revenue", "proven", "routes", "seconds"}`, or `BadInput`."""

    def routes_svg(self, state: State) -> str:
        """The map with the best run on it, as a whole SVG file."""
