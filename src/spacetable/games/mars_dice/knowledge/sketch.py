"""A move played on to the end of its action, with dice left unrolled and cards left undrawn."""

from typing import Final

from spacetable.games.mars_dice.knowledge import habits
from spacetable.games.mars_dice.knowledge.outlook import Outlook
from spacetable.games.mars_dice.rules import counting, production, referee
from spacetable.games.mars_dice.rules.dice import ANY, FIRST_COLOUR, SYMBOL_OF
from spacetable.games.mars_dice.rules.tasks import Cause, Task, resolving

_ACTIONS: Final = ("start", "support", "main")
_BETWEEN_TURNS: Final = ("end_turn", "begin_turn", "show_corporations")


class Sketch:
    """`undrawn` counts the cards to come, and `picks` the bonus cards. `redraws` is set before discarding.

    `actions` is how many are left in the turn, and `may_produce` says that none has been taken.
    """

    def __init__(self, outlook: Outlook, move: str) -> None:
        self.outlook = outlook
        self.position = outlook.position.copy()
        self.player = self.position.players[outlook.seat]
        self.unrolled = [0, 0, 0, 0, 0]
        self.undrawn = 0
        self.picks = 0
        self.redraws = False
        self.actions = 0
        self.may_produce = False
        first = self.position.tasks.pop()
        self._began_settled = first.verb in _ACTIONS or first.verb == "keep" or first.verb == "cards"
        self._answer(first, move.split())
        self._run_on()

    def _answer(self, task: Task, words: list[str]) -> None:
        if task.verb == "colour":
            self._roll(SYMBOL_OF[words[1]] - FIRST_COLOUR, 1)
            self._roll_any(task.number - 1)
        elif task.verb == "cards" and words[0] == "done":
            self._fill_hand()
        elif task.verb == "corporation":
            card = self.position.content.by_id[words[1]]
            self.player.cards = [card]
            self.position.schedule(resolving(card.on_play + card.production, task.seat, Cause(card)))
        else:
            referee.QUESTIONS[task.verb][1](self.position, task, words)

    def _run_on(self) -> None:
        tasks = self.position.tasks
        while tasks and tasks[-1].verb not in _BETWEEN_TURNS:
            task = tasks.pop()
            is_ours = task.seat == self.outlook.seat
            if task.verb in _ACTIONS:
                self.may_produce = is_ours and task.verb == "start"
                self.actions += (2 if self.may_produce else 1) if is_ours else 0
            elif task.verb == "settle":
                if not (self._began_settled and self.outlook.is_unchanged(self.position)):
                    referee.RUNS[task.verb](self.position, task)
            elif is_ours and not self._left_to_chance(task):
                self._do(task)

    def _do(self, task: Task) -> None:
        if task.verb not in referee.QUESTIONS:
            referee.RUNS[task.verb](self.position, task)
        elif task.verb == "keep":
            habits.return_spare_dice(self.outlook, self.position)
        elif answer := habits.answer(self.outlook, self.position, task):
            self._answer(task, answer.split())

    def _left_to_chance(self, task: Task) -> bool:
        verb, position = task.verb, self.position
        if verb == "roll":
            if task.effect.symbol == ANY:
                self._roll_any(counting.amount_of(position, task))
            else:
                self._roll(task.effect.symbol - FIRST_COLOUR, counting.amount_of(position, task))
        elif verb == "offer_colour":
            self._roll_any(task.number)
        elif verb == "draw":
            self.undrawn += counting.amount_of(position, task)
        elif verb == "look":
            self.undrawn += counting.value(position, task.seat, task.effect.kept, task.cause.x)
        elif verb == "produce" or verb == "producer":
            cards = [card for card in self.player.cards if card.production]
            for card in cards[:1] if task.effect.subject == "one" else cards:
                position.schedule(resolving(card.production, task.seat, task.cause))
        elif verb == "begin_discarding":
            self.redraws = True
            self._fill_hand()
        elif verb == "bonus_card":
            self.picks += len(position.bonus_stack) > 0
        else:
            return False
        return True

    def _fill_hand(self) -> None:
        self.undrawn += max(0, production.FULL_HAND - len(self.player.hand) - self.undrawn)

    def _roll(self, colour: int, count: int) -> None:
        self.unrolled[colour] += max(0, min(count, self.position.pool[colour] - self.unrolled[colour]))

    def _roll_any(self, count: int) -> None:
        for _ in range(count):
            self._roll(habits.colour(self.outlook, self.position, self.unrolled), 1)
