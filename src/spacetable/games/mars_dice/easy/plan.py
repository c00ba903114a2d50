"""What a purse is worth: a little for each die, and more the nearer it comes to paying for something."""

from typing import NamedTuple

from spacetable.games.mars_dice.easy.worth import Worth
from spacetable.games.mars_dice.rules import actions, counting, paying
from spacetable.games.mars_dice.rules.dice import CARD, WILD, faces_of

# A die and a wild that no goal needs, as shares of a die's full worth.
SPARE_DIE = 0.45
SPARE_WILD = 1.15
# The actions needed to get a face: by turning a die, or by rarity from the pool.
TURNING = 1.1
FETCHING = (1.6, 1.85, 2.1)
# What is left of a goal's gain for each action still needed.
PATIENCE = 0.68
# The share of its gain that counts for the best goal, and for the next ones. Doing beats holding.
SHARES = (0.7, 0.55, 0.4)


class Goal(NamedTuple):
    """`gain` is the move's `worth`, less that of the dice as spares."""

    move: str
    cost: list[int]
    worth: float
    gain: float


class Plan:
    def __init__(self, worth: Worth) -> None:
        self.worth = worth
        self.spare_die = SPARE_DIE * worth.die
        self.spare_wild = SPARE_WILD * worth.die
        self.goals: dict[str, Goal] = {}
        self._list_goals()
        self._wanted = [goal for goal in self.goals.values() if goal.gain > 0]
        self._shares = SHARES if worth.turns else (1.0,)
        self._most_effort = 2 * worth.turns + 0.5
        self._known: dict[tuple[str, tuple[int, ...]], float] = {}

    def _list_goals(self) -> None:
        worth = self.worth
        position, player = worth.position, worth.player
        for name, action in actions.STANDARD.items():
            if actions.has_room(position, name):
                self._add(name, action.cost.fixed, worth.effects(action.effects))
        for card in player.hand:
            if counting.holds(position, worth.seat, card.requires):
                self._add("play " + card.id, paying.price_of(player, card), worth.card(card))
        for card in player.cards:
            for number, action in enumerate(card.actions):
                cost = [symbol for symbol in action.cost.at(1) if symbol != CARD]
                if card not in player.used and (cost or action.timing == "main"):
                    self._add(actions.using(card, number), cost, worth.effects(action.effects))

    def _add(self, move: str, cost: list[int], worth: float) -> None:
        self.goals[move] = Goal(move, sorted(cost), worth, worth - self.spare_die * len(cost))

    def value(self, purse: list[int], without: str = "") -> float:
        """`without` is a move that has been made, and so is a goal no more."""
        key = (without, tuple(purse))
        if key not in self._known:
            self._known[key] = self._value(purse, without)
        return self._known[key]

    def _value(self, purse: list[int], without: str) -> float:
        total = self.spare_die * sum(purse[:WILD]) + self.spare_wild * purse[WILD]
        ranked = [(self._prospect(goal, purse.copy()), goal) for goal in self._wanted if goal.move != without]
        ranked.sort(reverse=True)
        left = purse.copy()
        prospects = [self._prospect(goal, left) for _, goal in ranked[: len(self._shares) + 1]]
        prospects.sort(reverse=True)
        return total + sum([share * each for share, each in zip(self._shares, prospects, strict=False)])

    def _prospect(self, goal: Goal, purse: list[int]) -> float:
        """The goal's gain, shrunk by the work that is left. What it would use is taken from the purse."""
        missing = []
        for symbol in goal.cost:
            face = symbol if symbol < WILD else max(faces_of(symbol), key=purse.__getitem__)
            if purse[face]:
                purse[face] -= 1
            else:
                missing.append(face)
        if not missing:
            return goal.gain
        efforts = []
        for face in missing:
            first = face - face % 3
            for other in (first + 1, first + 2, first):
                if purse[other]:
                    efforts.append((TURNING, other))
                    purse[other] -= 1
                    break
            else:
                efforts.append((FETCHING[face % 3], -1))
        efforts.sort()
        gain, effort = goal.gain, sum([each for each, _ in efforts])
        best = gain * PATIENCE**effort if effort <= self._most_effort else 0.0
        while efforts and purse[WILD]:
            saved, freed = efforts.pop()
            gain -= self.spare_wild - self.spare_die
            effort -= saved
            with_wild = gain * PATIENCE**effort if effort <= self._most_effort else 0.0
            if with_wild < best:
                break
            best = with_wild
            purse[WILD] -= 1
            if freed >= 0:
                purse[freed] += 1
        return float(best)
