"""A game of Star Architect as programs see it. `spacetable.core.game.State` has the contracts."""

from importlib import import_module
from typing import Any

from mypy_extensions import mypyc_attr

from spacetable.core import chance, terminal
from spacetable.core.errors import IllegalMove
from spacetable.core.events import Event
from spacetable.core.game import Setup, checked_seat
from spacetable.games.star_architect.rules import deal, packing, referee, sampling, scoring, view
from spacetable.games.star_architect.rules.cards import CardSet
from spacetable.games.star_architect.rules.moves import Move, parse, unreadable
from spacetable.games.star_architect.rules.position import BUILDING, ENERGY_PHASE, NOBODY, OVER, Position
from spacetable.games.star_architect.rules.setup import set_up


@mypyc_attr(serializable=True)
class StarState:
    """`dealt` says that the deal is not the seed's, so the history begins by spelling it out."""

    def __init__(self, setup: Setup, position: Position, moves: list[Move], dealt: bool) -> None:
        self._setup = setup
        self.position = position
        self._made = b""
        for move in moves:
            self._made += packing.pack(move, position.cards)
        self._dealt = dealt

    @property
    def moves(self) -> list[Move]:
        """The moves made so far. They are unpacked anew each time."""
        return packing.unpack(self._made, self.position.cards)

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def to_move(self) -> int | None:
        return None if self.position.seat == NOBODY else self.position.seat

    @property
    def is_over(self) -> bool:
        return self.position.phase == OVER

    @property
    def mid_decision(self) -> bool:
        auction = self.position.auction
        return auction is not None and auction.bidder == NOBODY

    @property
    def choice_is_secret(self) -> bool:
        return self.position.phase in (ENERGY_PHASE, BUILDING)

    def revealed_at(self, seat: int) -> int:
        return self.position.players[seat].revealed_at + self._dealt

    def legal_moves(self) -> list[Move]:
        return referee.legal_moves(self.position)

    def apply(self, move: object) -> None:
        if isinstance(move, str):
            move = parse(move)
        if not isinstance(move, Move):
            raise unreadable(move)
        refusal = referee.refusal(self.position, move)
        if refusal is not None:
            raise refusal.error()
        referee.play(self.position, move)
        self._made += packing.pack(move, self.position.cards)

    def replay(self, step: str) -> None:
        if step.split()[:1] != [deal.DEAL_WORD]:
            self.apply(step)
            return
        if self._made or self._dealt:
            raise IllegalMove("A deal can stand only at the start of a record.", None, "S8")
        old = self.position
        given = deal.from_text(old.cards, old.seats, self._setup.seed, step)
        old.tell("dealt_afresh", NOBODY)
        self.position = set_up(old.cards, given, old.seats, _stacked(self._setup), old.events)
        self._dealt = True

    def history(self) -> list[str]:
        steps = [str(move) for move in self.moves]
        return [str(self.position.deal), *steps] if self._dealt else steps

    def listen(self, events: list[Event] | None) -> None:
        self.position.events = events

    def clone(self) -> "StarState":
        return self._with_history(StarState(self._setup, self.position.copy(), [], self._dealt))

    def view(self, seat: object = None) -> dict[str, Any]:
        return view.view(self.position, self._viewer(seat), self._setup.players)

    def sample(self, seat: object, seed: object) -> "StarState":
        luck = chance.stream(str(seed), "sample")
        old = self._setup
        setup = Setup(old.game, old.rules, old.players, str(luck.word()), old.options, old.pack)
        position = sampling.sample(self.position, self._viewer(seat), setup.seed, luck)
        return self._with_history(StarState(setup, position, [], True))

    def _with_history(self, other: "StarState") -> "StarState":
        other._made = self._made
        return other

    def _viewer(self, seat: object) -> int:
        return NOBODY if seat is None else checked_seat(seat, self.position.seats)

    def scores(self) -> list[int]:
        return [player.score() for player in self.position.players]

    def winners(self) -> list[int]:
        return scoring.winners(self.position)

    def as_text(self, seat: object = None) -> str:
        return str(import_module("spacetable.games.star_architect.text").as_text(self, seat))

    def __str__(self) -> str:
        return self.as_text(None)

    def __repr__(self) -> str:
        return (
            f"<Star Architect, turn {self.position.turn}: {terminal.standing(self)}, scores {self.scores()}>"
        )

    def _repr_html_(self) -> str:
        return str(import_module("spacetable").show(self)._repr_html_())


def start(setup: Setup, cards: CardSet, events: list[Event] | None = None) -> StarState:
    seats = len(setup.players)
    position = set_up(cards, deal.from_seed(cards, seats, setup.seed), seats, _stacked(setup), events)
    return StarState(setup, position, [], False)


def _stacked(setup: Setup) -> bool:
    return setup.options["stacked_decks"] is True


def as_star(state: object) -> StarState:
    if not isinstance(state, StarState):
        raise TypeError("This is not a game of Star Architect.")
    return state
