"""A game whose chance is a step of its own, as OpenSpiel has it, and not fixed beforehand by a seed."""

from dataclasses import replace

from spacetable.adapters.numbering import Numbering
from spacetable.adapters.play import Play
from spacetable.adapters.recall import Recall
from spacetable.core import registry
from spacetable.core.errors import IllegalMove, quoted
from spacetable.core.events import Event
from spacetable.core.game import Move

# A chance step has this many outcomes, all as likely. The first few steps are the bytes of the deal's seed.
OUTCOMES = 256
DEAL_STEPS = 4


class Course:
    """`play` is `None` until the deal is complete.

    A move that would show its maker something hidden is `held` for a chance step, whose outcome shuffles all
    that nobody has seen. So no copy of a course can foretell a die or a draw.
    """

    def __init__(self, numbering: Numbering) -> None:
        self.numbering = numbering
        self.play: Play | None = None
        self.held: Move | None = None
        self.recall = Recall(len(numbering.setup.players))
        self._deal = b""
        self._text = ""
        self._has_secrets = registry.find_game(numbering.setup.game).has_secrets

    def __deepcopy__(self, memo: object) -> "Course":
        """OpenSpiel clones a state by this. Left to itself it would copy every card."""
        other = self._with(self.play and self.play.copy(), self.held, self.recall.copy())
        other._text = self._text
        return other

    def __str__(self) -> str:
        """The table as a spectator sees it, and any unfinished move. OpenSpiel asks for it often."""
        if self.play is None:
            return f"Dealing, step {len(self._deal) + 1} of {DEAL_STEPS}"
        self._text = self._text or str(self.play.state)
        unfinished = self.play.begun if self.held is None else (str(self.held), "chance")
        return "\n".join([self._text, *unfinished])

    def _with(self, play: Play | None, held: Move | None, recall: Recall) -> "Course":
        other = Course(self.numbering)
        other.play, other.held, other.recall, other._deal = play, held, recall, self._deal
        return other

    @property
    def awaits_chance(self) -> bool:
        return self.play is None or self.held is not None

    def step(self, action: int) -> None:
        """Take a seat's action, or an outcome of chance."""
        if self.awaits_chance and not 0 <= action < OUTCOMES:
            raise IllegalMove("Chance has no outcome {action}.", {"action": quoted(action)})
        if self.play is None:
            self._go_on_dealing(action)
        elif self.held is None:
            self._act(self.play, action)
        else:
            state, move, self.held = self.play.state, self.held, None
            self.numbering.encoding.reshuffle(state, f"{state.setup.seed} {self.play.taken} {action}")
            state.listen(self.recall.events)
            state.apply(move)
            self._text = ""

    def _go_on_dealing(self, outcome: int) -> None:
        self._deal += bytes([outcome])
        if len(self._deal) == DEAL_STEPS:
            setup = replace(self.numbering.setup, seed=str(int.from_bytes(self._deal)))
            state, self._deal = registry.start(setup, self.recall.events), b""
            self.play = Play(self.numbering, state, self.numbering.encoding.action_limit)

    def _act(self, play: Play, action: int) -> None:
        seat, offered = play.to_move, play.legal_actions()
        move = play.take(action)
        assert seat is not None
        self.recall.events.append(Event("chose", {"action": int(action), "of": offered}, (seat,)))
        if move is None:
            return
        events: list[Event] = []
        trial = play.state.clone() if self._has_secrets else play.state
        seen = trial.revealed_at(seat)
        trial.listen(events)
        trial.apply(move)
        if self._has_secrets and trial.revealed_at(seat) != seen:
            self.held = move
        else:
            play.state, self._text = trial, ""
            self.recall.events += events

    def sample(self, seat: int, seed: int) -> "Course":
        """What `seat` cannot know is dealt afresh. A rival's unfinished move is taken back."""
        if self.play is None:
            return Course(self.numbering)
        play = self.play.on(self.play.state.sample(seat, seed), self.play.begun_by(seat))
        held = self.held if seat == self.play.state.to_move else None
        return self._with(play, held, self.recall.known_to(seat))
