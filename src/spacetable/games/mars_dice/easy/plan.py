"""What a purse is worth: a little for each die, and more the nearer it comes to paying for something."""

from collections.abc import Iterator
from functools import cached_property

from spacetable.games.mars_dice.easy.worth import Worth
from spacetable.games.mars_dice.rules import actions, counting, paying
from spacetable.games.mars_dice.rules.dice import CARD, WILD, faces_of

# A die and a wild that no goal needs, as shares of a die's full worth.
SPARE_DIE = 0.45
SPARE_WILD = 1.5
# The actions needed to get a face: by turning a die, or by rarity from the pool.
TURNING = 1.1
FETCHING = (1.6, 1.85, 2.1)
# What is left of a goal's gain for each action still needed.
PATIENCE = 0.74
# The share of its gain that counts for the best goal, and for the next ones. Doing beats holding.
SHARES = (0.7, 0.55, 0.4)
PURSE_BYTES = WILD + 1


def _packed(purse: list[int]) -> int:
    """A purse as one number, a byte to a symbol, so that a goal's part of it is a quick key."""
    return int.from_bytes(bytes(purse if max(purse) < 256 else [min(each, 255) for each in purse]), "little")


class Goal:
    """A move to save for. `gain` is its `worth`, less that of the dice as spares."""

    def __init__(self, move: str, cost: list[int], worth: float, gain: float) -> None:
        self.move = move
        self.cost = sorted(cost)
        self.worth = worth
        self.gain = gain
        self.mask = 0xFF << 8 * WILD
        for symbol in cost:
            for face in [symbol] if symbol < WILD else faces_of(symbol):
                self.mask |= 0xFFFFFF << 24 * (face // 3)
        # By the masked purse: the prospect, and the dice that it sets aside.
        self.known: dict[int, tuple[float, int]] = {}


class Plan:
    def __init__(self, worth: Worth) -> None:
        self.worth = worth
        self.spare_die = SPARE_DIE * worth.die
        self.spare_wild = SPARE_WILD * worth.die
        self._shares = SHARES if worth.turns else (1.0,)
        self._most_effort = 2 * worth.turns + 0.5

    @cached_property
    def goals(self) -> dict[str, Goal]:
        return {
            move: Goal(move, cost, worth, worth - self.spare_die * len(cost))
            for move, cost, worth in self._purchases()
        }

    def _purchases(self) -> Iterator[tuple[str, list[int], float]]:
        worth = self.worth
        position, player = worth.position, worth.player
        for name, action in actions.STANDARD.items():
            if actions.has_room(position, name):
                yield name, action.cost.fixed, worth.effects(action.effects)
        for card in player.hand:
            if counting.holds(position, worth.seat, card.requires):
                yield "play " + card.id, paying.price_of(player, card), worth.card(card)
        for card in player.cards:
            for number, action in enumerate(card.actions):
                cost = [symbol for symbol in action.cost.at(1) if symbol != CARD]
                if card not in player.used and (cost or action.timing == "main"):
                    yield actions.using(card, number), cost, worth.effects(action.effects)

    def value(self, purse: list[int], without: str = "") -> float:
        """`without` is a move that has been made, and so is a goal no more."""
        left = _packed(purse)
        goals = [goal for goal in self.goals.values() if goal.gain > 0 and goal.move != without]
        goals.sort(
            key=lambda goal: (goal.known.get(left & goal.mask) or self._claim(goal, left))[0], reverse=True
        )
        prospects = []
        for goal in goals[: len(self._shares) + 1]:
            prospect, claimed = goal.known.get(left & goal.mask) or self._claim(goal, left)
            prospects.append(prospect)
            left -= claimed
        prospects.sort(reverse=True)
        spares = self.spare_die * sum(purse[:WILD]) + self.spare_wild * purse[WILD]
        return spares + sum([share * each for share, each in zip(self._shares, prospects, strict=False)])

    def _claim(self, goal: Goal, packed: int) -> tuple[float, int]:
        key = packed & goal.mask
        purse = list(key.to_bytes(PURSE_BYTES, "little"))
        goal.known[key] = self._prospect(goal, purse), key - int.from_bytes(bytes(purse), "little")
        return goal.known[key]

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
