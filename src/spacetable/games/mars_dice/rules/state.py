"""A game of Mars as programs see it. `spacetable.core.game.State` has the contracts. A move is its text."""

from importlib import import_module
from typing import Any

from mypy_extensions import mypyc_attr

from spacetable.core import chance, terminal
from spacetable.core.errors import IllegalMove, quoted
from spacetable.core.events import Event
from spacetable.core.game import Setup, checked_seat
from spacetable.games.mars_dice.rules import referee, refusals, sample_records, sampling, scoring, setup, view
from spacetable.games.mars_dice.rules.content import Content
from spacetable.games.mars_dice.rules.dice import SYMBOL_OF
from spacetable.games.mars_dice.rules.position import NOBODY, Position


@mypyc_attr(serializable=True)
class MarsState:
    """`blind` is set while a sample's record is between its `deal` and its `hidden` step."""

    def __init__(self, setup: Setup, position: Position, steps: list[str], legal: list[str]) -> None:
        self._setup = setup
        self.position = position
        self._steps = steps
        self._legal = legal
        self._blind = False

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def to_move(self) -> int | None:
        return self.position.tasks[-1].seat if self.position.tasks else None

    @property
    def is_over(self) -> bool:
        return not self.position.tasks

    @property
    def mid_decision(self) -> bool:
        return not self.is_over and self.position.tasks[-1].verb in referee.CONTINUING

    @property
    def choice_is_secret(self) -> bool:
        return not self.is_over and self.position.tasks[-1].verb in referee.SECRET

    def revealed_at(self, seat: int) -> int:
        return self.position.players[seat].revealed_at

    def legal_moves(self) -> list[str]:
        return self._legal.copy()

    def apply(self, move: object) -> None:
        if not isinstance(move, str):
            raise IllegalMove("{move} is not a move of this game.", {"move": quoted(move)})
        text = move if move in self._legal else _tidied(move)
        if text not in self._legal:
            raise refusals.explain(self.position, text).error()
        self._legal = referee.play(self.position, text)
        self._steps.append(text)

    def replay(self, step: str) -> None:
        position, words = self.position, step.split() or [""]
        if words[0] == sample_records.DEAL and not self._steps:
            deal = sample_records.read_deal(position, words)
            position.tell("dealt_afresh", 0)
            self.position = setup.lay_out(position.content, deal, position.seats)
            self.position.events = position.events
            self._take_own_step(step, blind=True)
        elif words[0] == sample_records.HIDDEN and self._blind:
            sample_records.read_hidden(position, words)
            self._take_own_step(step, blind=False)
        elif self._blind:
            self._replay_blind(step)
        else:
            self.apply(step)

    def _take_own_step(self, step: str, blind: bool) -> None:
        self._steps.append(_tidied(step))
        self._blind = blind
        self.position.steps_made = len(self._steps)
        self.position.reveal()
        self._legal = referee.advance(self.position)

    def _replay_blind(self, step: str) -> None:
        """On a copy, since a card is fetched before it is known whether the move is legal."""
        trial = MarsState(self._setup, self.position.copy(), [], [])
        trial.listen(self.position.events)
        move = sample_records.unmasked(trial.position, step)
        trial._legal = referee.advance(trial.position)
        if not trial.is_over and trial.position.tasks[-1].verb == "main":
            trial._legal.append("skip")  # whether a card could have been played is not known
        trial.apply(move)
        self.position, self._legal = trial.position, trial._legal
        self._steps.append(_tidied(step))

    def history(self) -> list[str]:
        return self._steps.copy()

    def listen(self, events: list[Event] | None) -> None:
        self.position.events = events

    def clone(self) -> "MarsState":
        other = MarsState(self._setup, self.position.copy(), self._steps.copy(), self._legal)
        other._blind = self._blind
        return other

    def view(self, seat: object = None) -> dict[str, Any]:
        return view.view(self.position, self._viewer(seat), self._setup.players)

    def sample(self, seat: object, seed: object) -> "MarsState":
        luck = chance.stream(str(seed), "sample")
        old = self._setup
        fresh = Setup(old.game, old.rules, old.players, str(luck.word()), old.options, old.pack)
        position = sampling.sample(self.position, self._viewer(seat), fresh.seed, luck)
        steps = [sample_records.deal_step(position), *sample_records.masked(position, self._steps)]
        other = MarsState(fresh, position, steps, [])
        other._take_own_step(sample_records.hidden_step(position), blind=False)
        return other

    def _viewer(self, seat: object) -> int:
        return NOBODY if seat is None else checked_seat(seat, self.position.seats)

    def scores(self) -> list[int]:
        return scoring.totals(self.position)

    def winners(self) -> list[int]:
        return scoring.winners(self.position)

    def as_text(self, seat: object = None) -> str:
        return str(import_module("spacetable.games.mars_dice.text").as_text(self, seat))

    def __str__(self) -> str:
        return self.as_text(None)

    def __repr__(self) -> str:
        return f"<Mars, round {self.position.round()}: {terminal.standing(self)}, scores {self.scores()}>"

    def _repr_html_(self) -> str:
        return str(import_module("spacetable").show(self)._repr_html_())


def _tidied(move: str) -> str:
    """Spacing is free, and so is the order of a payment."""
    words = move.split()
    if words[:1] == ["pay"]:
        words = ["pay", *sorted(words[1:], key=lambda word: SYMBOL_OF.get(word, 0))]
    return " ".join(words)


def start(game: Setup, content: Content, events: list[Event] | None = None) -> MarsState:
    seats = len(game.players)
    deal = setup.deal_from_seed(content, seats, game.seed, game.options["free_actions"] == "anytime")
    position = setup.lay_out(content, deal, seats)
    position.events = events
    return MarsState(game, position, [], referee.advance(position))


def as_mars(state: object) -> MarsState:
    if not isinstance(state, MarsState):
        raise TypeError("This is not a game of Mars.")
    return state
