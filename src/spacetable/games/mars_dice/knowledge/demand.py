"""Which dice a seat's goals want."""

from typing import Final

from spacetable.games.mars_dice.knowledge.reach import Reach
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.dice import WILD
from spacetable.games.mars_dice.rules.position import NOBODY

MOST_ALIKE: Final = 6


class Demand:
    """How much the goals want the first die of each face, the second, and so on."""

    def __init__(self, reaches: list[Reach], purse: list[int]) -> None:
        self._wants = [0.0] * (WILD * MOST_ALIKE)
        self._fodder = [0.0] * len(dice.COLOURS)
        for reach in reaches:
            nth, last = 0, NOBODY
            for face in reach.goal.cost:
                nth, last = nth + 1 if face == last else 0, face
                if face < WILD and nth < MOST_ALIKE:
                    place = face * MOST_ALIKE + nth
                    self._wants[place] = max(self._wants[place], reach.prospect)
                    if purse[face] <= nth:
                        self._fodder[face // 3] = max(self._fodder[face // 3], 0.4 * reach.prospect)

    def of(self, face: int, held: int) -> float:
        """The worth of one more, to a purse that has `held`."""
        if face == WILD:
            return 100.0
        want = self._wants[face * MOST_ALIKE + held] if held < MOST_ALIKE else 0.0
        return max(want, self._fodder[face // 3])

    def wants(self, face: int, held: int) -> bool:
        return held < MOST_ALIKE and self._wants[face * MOST_ALIKE + held] > 0
