"""What playing a card does for the milestones and awards, in points."""

import math

from spacetable.games.mars_dice.rules import counting, scoring
from spacetable.games.mars_dice.rules.cards import Card, Condition
from spacetable.games.mars_dice.rules.counting import gap
from spacetable.games.mars_dice.rules.position import NOBODY, Position
from spacetable.games.mars_dice.rules.solo import SOLO_DEADLINES

# By rarity: how many symbols of one resource a seat plays in a turn, when it tries.
SYMBOLS_PER_TURN = (0.14, 0.11, 0.07)


def with_card(position: Position, seat: int, card: Card) -> Position:
    """The table with the card in play, for counting."""
    after = position.copy()
    after.players[seat].cards = [*position.players[seat].cards, card]
    return after


class Races:
    def __init__(self, position: Position, seat: int, turns: float) -> None:
        self._position = position
        self._seat = seat
        self._turns = turns
        self._rivals = position.clockwise_from(seat)[1:]
        self._open = [
            (slot, milestone.condition, gap(position, seat, milestone.condition))
            for slot, milestone in enumerate(position.deal.milestones)
            if position.claims[slot] == NOBODY
        ]
        self._symbols = {
            resource: [counting.symbols(position, each, resource) for each in position.clockwise_from(seat)]
            for resource in position.deal.awards
        }

    def milestones(self, after: Position) -> float:
        gained = 0.0
        for slot, condition, before in self._open:
            left = gap(after, self._seat, condition)
            if left < before:
                gained += self._chance(slot, condition, left) - self._chance(slot, condition, before)
        return scoring.MILESTONE_VP * gained

    def _chance(self, slot: int, condition: Condition, missing: int) -> float:
        if not missing:
            return 1.0
        position = self._position
        turns = self._turns if self._rivals else SOLO_DEADLINES[slot] - position.turns
        if turns < 2 * missing:
            return 0.0
        behind = any(gap(position, rival, condition) < missing for rival in self._rivals)
        return math.pow(0.7, missing) * (0.5 if behind else 1)

    def awards(self, card: Card) -> float:
        gained = 0.0
        for resource, (own, *others) in self._symbols.items():
            if added := card.cost.count(resource):
                gained += self._award(resource, own + added, others) - self._award(resource, own, others)
        return gained

    def _award(self, resource: int, own: int, others: list[int]) -> float:
        """The points to expect, less surely the more turns are left."""
        to_come = SYMBOLS_PER_TURN[resource % 3] * self._turns
        if others:
            first, second = max(*others, 1), max(sorted(others)[-2:][0], 1)
            lead = float(own)
        else:
            first = scoring.SOLO_TARGETS[resource % 3]
            second, lead = first - 1, own + to_come
        doubt = 0.15 + 0.55 * math.sqrt(to_come)

        def reaches(target: int) -> float:
            return 0.5 + 0.5 * math.tanh((lead - target + 0.5) / doubt / 2)

        return scoring.SECOND_VP * reaches(second) + (scoring.FIRST_VP - scoring.SECOND_VP) * reaches(first)
