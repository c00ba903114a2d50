"""A game of 21Moon as programs see it. `spacetable.core.game.State` has the contracts."""

from importlib import import_module
from typing import Any

from mypy_extensions import mypyc_attr

from spacetable.core import terminal
from spacetable.core.errors import IllegalMove, quoted
from spacetable.core.events import Event
from spacetable.core.game import Setup
from spacetable.games.moon21.rules import (
    calendar,
    operating_round,
    packing,
    referee,
    route_search,
    scoring,
    view,
)
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.moves import Move, parse
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import OVER, STOCK
from spacetable.games.moon21.rules.route_search import BestRuns
from spacetable.games.moon21.rules.setup import starting_position


@mypyc_attr(serializable=True)
class MoonState:
    def __init__(self, setup: Setup, position: Position, moves: list[Move], best: BestRuns | None) -> None:
        self._setup = setup
        self.position = position
        self._made = b""
        for move in moves:
            self._made += packing.pack(move)
        self._best = best

    @property
    def moves(self) -> list[Move]:
        """The moves made so far. They are unpacked anew each time."""
        return packing.unpack(self._made)

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def to_move(self) -> int | None:
        seat = referee.to_move(self.position)
        return None if seat == NOBODY else seat

    @property
    def is_over(self) -> bool:
        return self.position.round == OVER

    @property
    def choice_is_secret(self) -> bool:
        return False

    def revealed_at(self, seat: int) -> int:
        return 0

    @property
    def mid_decision(self) -> bool:
        position = self.position
        if position.item is not None:
            return position.offered_price == 0
        return position.round == STOCK and position.stock.take_from != NOBODY

    def legal_moves(self) -> list[Move]:
        """Of the countless legal runs, this lists the best for each aim, and the empty one."""
        moves = referee.moves_but_runs(self.position)
        best = self.best_runs()
        return moves if best is None else best.moves() + moves

    def good_moves(self, step_limit: int) -> list[Move]:
        """`legal_moves`, unless its runs are yet to be found and would take more steps than that to prove."""
        if self._best is not None or not operating_round.wants_run(self.position):
            return self.legal_moves()
        runs = route_search.best_runs(self.position, self.position.acting(), step_limit)
        return runs.moves() + referee.moves_but_runs(self.position)

    def best_runs(self) -> BestRuns | None:
        """The best runs, or `None` unless a run is due."""
        if self._best is None and operating_round.wants_run(self.position):
            self._best = route_search.best_runs(self.position, self.position.acting())
        return self._best

    def apply(self, move: object) -> None:
        if isinstance(move, str):
            move = parse(move)
        if not isinstance(move, Move):
            raise IllegalMove("{move} is not a 21Moon move.", {"move": quoted(move)}, "M81")
        if move.only_in_records():
            raise IllegalMove(
                "{move} can stand only in an imported record.", {"move": quoted(str(move))}, "M81"
            )
        self.record(move)

    def replay(self, step: str) -> None:
        self.record(parse(step))

    def record(self, move: Move) -> None:
        """Make a move, or take a step that only a record may hold."""
        refusal = referee.refusal(self.position, move)
        if refusal is not None:
            raise refusal.error()
        self._best = None
        referee.play(self.position, move)
        self._made += packing.pack(move)

    def history(self) -> list[str]:
        return [str(move) for move in self.moves]

    def listen(self, events: list[Event] | None) -> None:
        self.position.events = events

    def clone(self) -> "MoonState":
        other = MoonState(self._setup, self.position.copy(), [], self._best)
        other._made = self._made
        return other

    def view(self, seat: object = None) -> dict[str, Any]:
        return view.view(self.position, self._setup.players)

    def sample(self, seat: object, seed: object) -> "MoonState":
        return self.clone()

    def scores(self) -> list[int]:
        return [scoring.score(self.position, seat) for seat in range(self.position.deal.seats)]

    def winners(self) -> list[int]:
        scores = self.scores()
        return [seat for seat, score in enumerate(scores) if score == max(scores)] if self.is_over else []

    def as_text(self, seat: object = None) -> str:
        return str(import_module("spacetable.games.moon21.text").as_text(self, seat))

    def __str__(self) -> str:
        return self.as_text(None)

    def __repr__(self) -> str:
        now = calendar.round_name(self.position)
        return f"<21Moon, {now}: {terminal.standing(self)}, scores {self.scores()}>"

    def _repr_html_(self) -> str:
        return str(import_module("spacetable").show(self)._repr_html_())


def start(setup: Setup) -> MoonState:
    position = starting_position(len(setup.players), int(setup.seed), setup.options["consent"] is True)
    return MoonState(setup, position, [], None)


def as_moon(state: object) -> MoonState:
    if not isinstance(state, MoonState):
        raise TypeError("This is not a game of 21Moon.")
    return state
