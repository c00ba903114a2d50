"""What a game tells the balance report: its cards, and what happened in a game. See docs/balance.md."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Literal, Protocol, runtime_checkable

from spacetable.core.chance import Chance
from spacetable.core.events import Event
from spacetable.core.game import Move, Setup, State

# The measure of how often a card was taken up. A card that hardly ever is gets a verdict for it.
USE = "use"


@dataclass(frozen=True, slots=True)
class Measure:
    """A figure that `Account` counts. An `edge` is a share of wins less the fair share.

    `aims` has the range that the game was designed for, by the number of players. A card that is
    surely above `ceiling` is too cheap.
    """

    name: str
    title: str
    style: Literal["number", "share", "edge"] = "number"
    aims: Mapping[int, tuple[float, float]] = field(default_factory=dict)
    is_plotted: bool = False
    ceiling: float = math.inf


@dataclass(frozen=True, slots=True)
class Kind:
    """Cards that are judged alike. `about` says whose wins their effect is measured on.

    Those that are `given` by lot are also judged for each number of players apart.
    """

    name: str
    title: str
    about: str
    measures: tuple[Measure, ...] = ()
    is_given: bool = False


@dataclass(frozen=True, slots=True)
class Subject:
    """A card. `text` has all that it costs and does, so cards that play alike have the same."""

    id: str
    kind: str
    name: str
    text: str
    copies: int = 1
    is_in_play: bool = True


@dataclass(frozen=True, slots=True)
class Shuffle:
    """`cards`, one id for each copy, were in a random order, and `draws` came off the top.

    Each draw has the seats that it concerns, if any, and its cards. Neither those seats nor the number
    of cards may depend on what the draw brings.
    """

    cards: Sequence[str]
    draws: Sequence[tuple[Sequence[int], Sequence[str]]]


@dataclass(slots=True)
class Account:
    """One game. `order` has the seats as they first took turns, and `given` the cards handed out by lot.

    `counts` and `holders` go by the name of a measure and the id of a card, or "" for the whole game.
    """

    order: Sequence[int]
    shuffles: list[Shuffle] = field(default_factory=list)
    given: list[tuple[str, int]] = field(default_factory=list)
    counts: dict[tuple[str, str], tuple[float, float]] = field(default_factory=dict)
    holders: list[tuple[str, str, int]] = field(default_factory=list)

    def count(self, measure: str, amount: float, out_of: float = 1, card: str = "") -> None:
        """Over all games, a figure is the sum of its amounts divided by the sum of `out_of`."""
        before = self.counts.get((measure, card), (0, 0))
        self.counts[measure, card] = before[0] + amount, before[1] + out_of


class Watcher(Protocol):
    def steer(self, state: State, move: Move, luck: Chance) -> Move:
        """Sees each move that a bot has chosen, and gives the one to make: the same, or one by lot."""

    def is_overdue(self, state: State) -> bool:
        """Whether the game has gone on so long that it should be cut short."""

    def account(self, state: State) -> Account:
        """Of the game, finished or cut short."""


class Survey(Protocol):
    """All titles and texts come translated."""

    def kinds(self, translations: NullTranslations) -> Sequence[Kind]: ...

    def subjects(self, setup: Setup, translations: NullTranslations) -> Sequence[Subject]: ...

    def measures(self, setup: Setup, translations: NullTranslations) -> Sequence[Measure]:
        """Those of a whole game."""

    def watcher(self, state: State, events: Sequence[Event]) -> Watcher:
        """For a game that has just started. `events` grows as it is played."""


@runtime_checkable
class HasSurvey(Protocol):
    def survey(self) -> Survey: ...
