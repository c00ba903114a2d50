"""A table at one version."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from spacetable.core import registry
from spacetable.core.errors import N_, BadInput
from spacetable.core.game import Move, State
from spacetable.tables.errors import CannotUndo
from spacetable.tables.log import Entry
from spacetable.tables.seats import Seat, find_seat
from spacetable.tables.timeline import Step, Timeline


@dataclass(frozen=True, slots=True)
class Table:
    """An immutable snapshot, shared between threads. Clone or sample `state` before moving in it.

    `submissions` are the log's entries by people that still stand, oldest first. `known_deal` says
    that the seed was given and not drawn here, so a player may have seen how the cards fall.
    """

    id: str
    version: int
    seats: tuple[Seat, ...]
    one_screen: bool
    pace: float
    token_digests: tuple[str | None, ...] = field(repr=False)
    timeline: Timeline = field(repr=False)
    submissions: tuple[Entry, ...] = field(default=(), repr=False)
    known_deal: bool = False

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def steps(self) -> Sequence[Step]:
        return self.timeline.steps

    @property
    def legal_moves(self) -> Sequence[Move]:
        """The state's legal moves, already worked out."""
        return self.timeline.legal_moves

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot that is to move, if one is."""
        seat = self.state.to_move
        return None if seat is None else self.seats[seat].bot

    @property
    def last_mover(self) -> int | None:
        """The person's seat whose submission an undo would take back."""
        return self.submissions[-1].seat if self.submissions else None

    @property
    def record_is_secret(self) -> bool:
        """Whether the record would tell a player something hidden."""
        return self.has_secrets and not self.state.is_over

    @property
    def people(self) -> list[int]:
        """The seats that are not bots'."""
        return [number for number, seat in enumerate(self.seats) if not seat.bot]

    def seat_of(self, token: str | None) -> int:
        """The seat that a token opens. Raises `NoToken` or `WrongToken`."""
        return find_seat(self.token_digests, token)

    def state_at(self, count: int) -> State:
        """A new copy of the state after `count` steps, from 0 to `len(steps)`."""
        return self.timeline.state_at(count)

    def undo_refusal(self, seat: int | None) -> BadInput | None:
        """Why `seat` may not take back its last submission, or `None` if it may."""
        if seat is None or not any(submission.seat == seat for submission in self.submissions):
            return CannotUndo(N_("You have no move to take back."))
        last = self.submissions[-1]
        if last.seat is not None and last.seat != seat:
            return CannotUndo(
                N_("{name} has moved since, so your move cannot be taken back."),
                {"name": self.seats[last.seat].name},
            )
        # The end of a game with secrets opens its record, and so shows them all.
        if last.base < self.state.revealed_at(seat) or (self.has_secrets and self.state.is_over):
            return CannotUndo(N_("Something hidden has been shown since, so your move cannot be taken back."))
        return None

    @property
    def has_secrets(self) -> bool:
        return registry.find_game(self.state.setup.game).has_secrets


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of tables shows of one. `updated` is in UTC."""

    id: str
    game: str
    rules: int
    seats: tuple[Seat, ...]
    is_over: bool
    to_move: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    known_deal: bool
    move_count: int
    updated: datetime
