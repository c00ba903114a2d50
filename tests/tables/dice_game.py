"""A tiny game with all that a host must handle: secrets, rolls, forced moves and a compound decision.

On a turn: `take` scores 1. `pass` does nothing, and makes no event. `roll` scores a die. `bet` asks for
a stake of `1` or `2`, which is scored. `gift` scores 1 and forces the next seat to `thank`. Reaching
the goal ends the game.
"""

import copy
import os
import time

from spacetable.core import chance
from spacetable.core.errors import IllegalMove
from spacetable.core.events import Event
from spacetable.core.game import Option

TURN = ["take", "pass", "roll", "bet", "gift"]


class DiceState:
    choice_is_secret = False

    def __init__(self, setup):
        self.setup = setup
        self._revealed_at = 0
        self.secret = setup.seed
        self._points = [0] * len(setup.players)
        self._seat = 0
        self._choices = TURN
        self._moves = []
        self._events = None

    @property
    def is_over(self):
        return max(self._points) >= self.setup.options["goal"]

    @property
    def to_move(self):
        return None if self.is_over else self._seat

    @property
    def mid_decision(self):
        return self._moves[-1:] == ["bet"]

    def revealed_at(self, seat):
        return self._revealed_at

    def legal_moves(self):
        return [] if self.is_over else list(self._choices)

    def apply(self, move):
        move = move.strip()
        if move not in self.legal_moves():
            raise IllegalMove("That is not a move here.", rule="D1")
        self._moves.append(move)
        self._choices = {"bet": ["1", "2"], "gift": ["thank"]}.get(move, TURN)
        self._points[self._seat] += self._gain(move)
        if self._events is not None and move not in ("pass", "bet"):
            self._events.append(Event(move, {"seat": self._seat}))
        if move not in ("bet", "thank"):
            self._seat = (self._seat + 1) % len(self._points)

    def replay(self, step):
        if step == "imported":
            self._moves.append(step)
        else:
            self.apply(step)

    def _gain(self, move):
        if move == "roll":
            self._revealed_at = len(self._moves)
            return 1 + chance.stream(self.secret, str(len(self._moves))).below(6)
        return {"take": 1, "gift": 1, "1": 1, "2": 2}.get(move, 0)

    def history(self):
        return list(self._moves)

    def listen(self, events):
        self._events = events

    def clone(self):
        twin = copy.copy(self)
        twin._points, twin._moves, twin._events = list(self._points), list(self._moves), None
        return twin

    def view(self, seat):
        return {"points": self.scores(), "you": seat}

    def sample(self, seat, seed):
        twin = self.clone()
        twin.secret = f"sampled for {seat}"
        return twin

    def scores(self):
        return list(self._points)

    def winners(self):
        return [self._points.index(max(self._points))] if self.is_over else []


class Telltale(DiceState):
    """Its only move tells what a bot was shown, and where it ran."""

    def legal_moves(self):
        return [f"{self.secret}|{os.getpid()}"]


class Cursed(DiceState):
    """A bot that looks at it suffers what its seat is named for."""

    def legal_moves(self):
        curse = self.setup.players[self._seat] if self.secret.startswith("sampled") else None
        if curse == "Hang":
            time.sleep(600)
        if curse == "Die":
            os._exit(9)
        if curse == "Crash":
            raise KeyError("lost")
        return ["win"] if curse == "Cheat" else super().legal_moves()


class DiceGame:
    name = "dice"
    title = "Dice"
    player_counts = range(2, 5)
    rules_version = 1
    options = (Option("goal", (1000, 3, 20), "Goal", "The score that wins."),)
    has_secrets = True

    def start(self, setup, events=None):
        return DiceState(setup)

    def formats(self):
        return ()
