"""Moves made in a copy of the game, and as much of the outcome as the seat could know beforehand."""

from collections.abc import Sequence
from dataclasses import dataclass
from gettext import NullTranslations

from spacetable.core.events import Event
from spacetable.games.mars_dice.drawing import advice
from spacetable.games.mars_dice.drawing.words import Words
from spacetable.games.mars_dice.rules import counting, dice, placing
from spacetable.games.mars_dice.rules.cards import Card, Effect
from spacetable.games.mars_dice.rules.state import MarsState
from spacetable.games.mars_dice.rules.tasks import Task

# How telling it is, in about the VP at stake, and its text.
Reason = tuple[float, str]

ACTIONS = ("start", "support", "main", "window")
# Questions whose answers are the same whatever was rolled or drawn.
BLIND = ("space", "colour", "face", "order", "one_of", "readying", "producer")


@dataclass(frozen=True, slots=True)
class Step:
    """A move, and the question that it answered. `points` are what a tile scored by its place."""

    task: Task
    words: list[str]
    points: int = 0


class Trial:
    """`steps` end before the first move that needed a look at a roll or a draw.

    Where they leave a payment or the order of a card's effects open, the trial goes on as the table would
    propose, and `unpaid` has the cost. `purse` and `hand` leave out what was rolled and drawn.
    """

    def __init__(self, state: MarsState, moves: Sequence[str], translations: NullTranslations) -> None:
        self.gettext, self.ngettext = translations.gettext, translations.ngettext
        self.words = Words(translations, state.position.content.special_tiles)
        self.names = state.setup.players
        self.before, self.state = state.position, state.clone()
        self.after = self.state.position
        self.steps: list[Step] = []
        self.events: list[Event] = []
        self.unpaid: list[int] = []
        self.seat = state.to_move or 0
        self.was, self.now = self.before.players[self.seat], self.after.players[self.seat]
        self.state.listen(self.events)
        for move in moves:
            if self.steps and self.revealed and not self.asks(*BLIND):
                break
            self._make(move)
        self._go_on()
        self.rolled = self.dice("rolled")
        self.purse = advice.without(self.now.purse, self.rolled)
        self.hand = [card for card in self.now.hand if card in self.was.hand or card in self.was.looking]

    @property
    def revealed(self) -> bool:
        return self.now.revealed_at > self.was.revealed_at

    def asks(self, *verbs: str) -> bool:
        return self.state.to_move == self.seat and self.after.tasks[-1].verb in verbs

    def _make(self, move: str) -> None:
        asked, words, points = self.after.tasks[-1:], move.split(), 0
        if move.startswith("corporation ") and move in self.state.legal_moves():
            # The last choice would show the rivals' corporations, so none is made.
            self.steps.append(Step(asked[0], words))
            self.now.revealed_at = self.was.revealed_at + 1
            return
        self.state.apply(move)
        if asked[0].verb == "space":
            space = self.after.content.space_numbers[words[1]]
            points = placing.tile_points(self.after, asked[0].effect.subject, space)
        self.steps.append(Step(asked[0], words, points))

    def _go_on(self) -> None:
        while True:
            if self.asks("pay") and not self.revealed:
                payments = self.state.legal_moves()
                if len(payments) > 1:
                    self.unpaid = [*self.dice("paid"), *self.after.tasks[-1].symbols]
                self.state.apply(payments[0])
            elif self.asks("order"):
                self.state.apply("resolve")
            elif self.asks("window") and self.revealed:
                # Whether a window opens at all depends on the dice.
                self.state.apply("done")
            else:
                return

    def told(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind and event.data["seat"] == self.seat]

    def dice(self, kind: str) -> list[int]:
        return [dice.SYMBOL_OF[name] for event in self.told(kind) for name in event.data["dice"]]

    def count(self, kind: str) -> int:
        return sum(event.data["number"] for event in self.told(kind))

    def named(self, word: str) -> list[str]:
        """What follows the word in each move that begins with it."""
        return [step.words[1] for step in self.steps if step.words[0] == word and len(step.words) > 1]

    def card(self, id: str) -> Card:
        return self.before.content.by_id[id]

    def yields(self, effects: list[Effect]) -> str:
        """With any count as it stands."""
        return self.words.yields(effects, lambda amount: counting.value(self.after, self.seat, amount))

    def listed(self, symbols: Sequence[int]) -> str:
        return self.words.listed(dice.names(sorted(symbols)))
