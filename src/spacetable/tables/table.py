"""A table at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spacetable.core import registry
from spacetable.core.errors import N_, BadInput
from spacetable.core.game import Move, State
from spacetable.tables import undo
from spacetable.tables.affairs import Absence, Affairs, Call
from spacetable.tables.errors import CannotUndo, NotAllowed
from spacetable.tables.keys import Key, find_seat
from spacetable.tables.log import Entry
from spacetable.tables.seats import Seat, people_in
from spacetable.tables.timeline import Step, Timeline


@dataclass(frozen=True, slots=True)
class Table:
    """An immutable snapshot, shared between threads. Clone or sample `state` before moving in it.

    `version` counts positions, and `revision` every stored change. The second is never shown, since it
    would tell of private ones. `submissions` are the log's entries for people that still stand, oldest
    first. `known_deal` says that the seed was given and not drawn here, so a player may have seen how the
    cards fall. `host` is the seat of the person who runs the table.
    """

    id: str
    version: int
    seats: tuple[Seat, ...]
    one_screen: bool
    pace: float
    keys: tuple[Key, ...] = field(repr=False)
    timeline: Timeline = field(repr=False)
    submissions: tuple[Entry, ...] = field(default=(), repr=False)
    known_deal: bool = False
    host: int | None = None
    affairs: Affairs = field(default_factory=Affairs, repr=False)
    revision: int = 0

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def steps(self) -> Sequence[Step]:
        return self.timeline.steps

    @property
    def has_started(self) -> bool:
        return not self.affairs.awaited

    @property
    def is_over(self) -> bool:
        """A table may end before its game does."""
        return self.has_started and (self.state.is_over or self.affairs.ending is not None)

    @property
    def to_move(self) -> int | None:
        """Nobody is to move before the start, or after the end."""
        return self.state.to_move if self.has_started and not self.affairs.ending else None

    @property
    def winners(self) -> list[int]:
        """Nobody who has resigned is among them, whatever their bot has done since."""
        if self.affairs.ending:
            return list(self.affairs.ending.winners)
        winners = self.state.winners()
        return winners and (
            [seat for seat in winners if not self.affairs.has_resigned(seat)] or self.leaders()
        )

    @property
    def legal_moves(self) -> Sequence[Move]:
        """The moves open to `to_move`, already worked out."""
        return () if self.to_move is None else self.timeline.legal_moves

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot that is to move now, if one is."""
        seat, stand_ins = self.to_move, self.affairs.stand_ins
        if seat is None or self.affairs.proposal:
            return None
        if seat not in stand_ins:
            return self.seats[seat].bot
        # Bots do not play out a game that everybody means to come back to.
        deserted = not self.present and stand_ins[seat].why is not Absence.RESIGNED
        return None if deserted else stand_ins[seat].bot

    @property
    def is_pending(self) -> bool:
        """Whether a bot or a standing order has a move to make."""
        return bool(self.bot_to_move or self.affairs.order_due)

    @property
    def last_mover(self) -> int | None:
        """The person's seat that made the last submission."""
        return self.submissions[-1].seat if self.submissions else None

    @property
    def has_secrets(self) -> bool:
        return registry.find_game(self.state.setup.game).has_secrets

    @property
    def record_is_secret(self) -> bool:
        """Whether the record would tell a player something hidden."""
        return self.has_secrets and not self.is_over

    @property
    def people(self) -> list[int]:
        """The seats that are not bots'."""
        return people_in(self.seats)

    @property
    def playing(self) -> list[int]:
        """The people who have not resigned."""
        return [seat for seat in self.people if not self.affairs.has_resigned(seat)]

    @property
    def present(self) -> list[int]:
        """The people whose seats no bot is holding."""
        return [seat for seat in self.people if seat not in self.affairs.stand_ins]

    @property
    def calls(self) -> dict[int, Call]:
        return self.affairs.calls(self.people, self.to_move)

    def seat_of(self, token: str | None) -> int:
        """The seat that a token opens. Raises `NoToken` or `WrongToken`."""
        return find_seat(self.keys, token, self.people if self.one_screen else ())

    def leaders(self, without: int | None = None) -> list[int]:
        """The seats with the best score, among those that have not resigned."""
        scores = self.state.scores()
        running = [
            seat for seat in range(len(scores)) if seat != without and not self.affairs.has_resigned(seat)
        ]
        return [seat for seat in running if scores[seat] == max(scores[other] for other in running)]

    def state_at(self, count: int) -> State:
        """A new copy of the state after `count` steps, from 0 to `len(steps)`."""
        return self.timeline.state_at(count)

    def undo_refusal(self, seat: int | None) -> BadInput | None:
        """Why `seat` may not simply take back its last decision, or `None` if it may."""
        try:
            undo.free_takeback(self, seat)
        except CannotUndo as refusal:
            return refusal
        return None

    def check_in_play(self) -> None:
        if not self.has_started:
            raise BadInput(N_("The game starts once every seat is taken."))
        if self.is_over:
            raise BadInput(N_("The game is over."))

    def check_host(self, seat: int) -> None:
        if seat != self.host:
            raise NotAllowed(N_("Only the table’s host can do that."))

    def check_person(self, seat: int) -> None:
        if seat not in self.people:
            raise BadInput(N_("That is not a person’s seat."))

    def check_not_resigned(self, seat: int) -> None:
        if self.affairs.has_resigned(seat):
            raise NotAllowed(
                N_("{name} has resigned, so a bot has the seat."), {"name": self.seats[seat].name}
            )
