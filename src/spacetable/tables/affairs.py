"""All that is true of a table besides its game. It is stored as JSON, so a new field needs a default."""

from enum import StrEnum
from typing import Any, Literal

from msgspec import Struct

from spacetable.core.orders import Order


class Clock(Struct, frozen=True):
    """Each person starts with `seconds`, and a decision earns `increment`, up to `seconds` again."""

    seconds: int
    increment: int = 0
    on_timeout: Literal["bot", "end", "warn"] = "bot"


class HouseRules(Struct, frozen=True, omit_defaults=True):
    """`undo` says whether a move may be taken back once another seat has moved.

    `hints` says that the people have agreed to them. One person alone with bots needs nobody's leave.
    """

    undo: Literal["agreed", "never"] = "agreed"
    clock: Clock | None = None
    hints: bool = False


class Times(Struct, frozen=True):
    """Each seat's seconds left at `since`, from when the clock of `running` has run.

    `furthest` is the most steps that the game has had: only a move beyond it earns time.
    """

    left: tuple[float, ...]
    running: int | None = None
    since: float = 0.0
    furthest: int = 0


class Absence(StrEnum):
    AWAY = "away"
    TIMEOUT = "timeout"
    RESIGNED = "resigned"


class StandIn(Struct, frozen=True):
    bot: str
    why: Absence


class Proposal(Struct, frozen=True):
    """`waiting` are the people yet to agree. An undo would keep the game's first `base` steps."""

    number: int
    kind: Literal["undo", "end"]
    seat: int
    waiting: tuple[int, ...]
    base: int = 0


class Ending(Struct, frozen=True):
    """An end before the game's own: by agreement, or because the clock of `late` ran out."""

    winners: tuple[int, ...]
    late: int | None = None


class Placed(Struct, frozen=True):
    """A standing order, given when the game had `at` steps. `moves` are what it is about to play."""

    seat: int
    text: str
    memory: dict[str, Any]
    at: int
    moves: tuple[str, ...] = ()

    @property
    def order(self) -> Order:
        return Order(self.text, self.memory)


class Stopped(Struct, frozen=True):
    """Why an order stopped, as a `BadInput`'s template and details. It stays until its seat dismisses it."""

    placed: Placed
    message: str
    details: dict[str, str]


class Series(Struct, frozen=True):
    """The games before this one in a run of rematches, and each seat's wins in them."""

    games: int
    wins: tuple[int, ...]


class Call(StrEnum):
    """Why a table wants somebody's attention."""

    MOVE = "move"
    ANSWER = "answer"
    REMATCH = "rematch"
    TIMEOUT = "timeout"
    OVER = "over"


class Affairs(Struct, frozen=True, omit_defaults=True):
    """The game starts once no seat is `awaited`. `news` counts the messages.

    `invitation` counts the invitations withdrawn, `alerts` lists the seats that have an address for them,
    and `quiet_at` is when each seat's recent messages stop counting against it. A `lesson` is a guided game.
    `origin` is the id of the table of which this is a private branch.
    """

    rules: HouseRules = HouseRules()
    awaited: tuple[int, ...] = ()
    invitation: int = 0
    stand_ins: dict[int, StandIn] = {}
    times: Times | None = None
    proposal: Proposal | None = None
    ending: Ending | None = None
    orders: tuple[Placed, ...] = ()
    stopped: tuple[Stopped, ...] = ()
    series: Series | None = None
    rematch: str | None = None
    alerts: tuple[int, ...] = ()
    quiet_at: dict[int, float] = {}
    news: int = 0
    lesson: bool = False
    origin: str | None = None

    @property
    def order_due(self) -> Placed | None:
        return None if self.proposal else next((placed for placed in self.orders if placed.moves), None)

    def has_resigned(self, seat: int) -> bool:
        return seat in self.stand_ins and self.stand_ins[seat].why is Absence.RESIGNED

    def calls(self, people: list[int], to_move: int | None) -> dict[int, Call]:
        """The people whose attention is wanted, with why."""
        if self.awaited:
            return dict.fromkeys(self.awaited, Call.REMATCH)  # an open seat has nobody to hear it
        if to_move is None:
            return dict.fromkeys(people, Call.OVER)
        calls = {seat: Call.TIMEOUT for seat, held in self.stand_ins.items() if held.why is Absence.TIMEOUT}
        if to_move in people and to_move not in self.stand_ins and not self.order_due:
            calls[to_move] = Call.MOVE
        return calls | dict.fromkeys(self.proposal.waiting if self.proposal else (), Call.ANSWER)
