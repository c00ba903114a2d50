"""How far a purse is from a goal. This is the bots' innermost loop, so a purse is one small number."""

from typing import Final

from mypy_extensions import i64

from spacetable.games.mars_dice.knowledge.goals import Goal
from spacetable.games.mars_dice.knowledge.prices import Prices
from spacetable.games.mars_dice.rules.dice import ANY, FIRST_COLOUR, WILD

# By rarity: a face's share of a die, in sixths.
SIXTHS: Final[list[int]] = [3, 2, 1]
# The ways to a missing face, in tenths of an action. By rarity, a die of its colour that is yet to be
# rolled; then turning a spare die; then by rarity, fetching one.
_EFFORTS: Final[list[int]] = [5, 7, 9, 11, 16, 18, 20]
_BY_TURNING: Final = 3
_BY_FETCHING: Final = 4
_UNMET_REQUIREMENT: Final = 40
_WILD_OVER_A_DIE: Final = 0.85
OUT_OF_REACH: Final = 99
# What is left of a gain after each effort.
_PATIENCE: Final[list[float]] = [0.8 ** (effort / 10) for effort in range(OUT_OF_REACH)] + [0.0]


def packed(counts: list[int], length: int) -> i64:
    """Four bits for each count."""
    word: i64 = 0
    for place in range(length):
        word |= i64(min(counts[place], 15)) << 4 * i64(place)
    return word


class Reach:
    """`faces_left` and `wilds_left` are what the goal would not use; `sixths` are its odds right now."""

    def __init__(self, goal: Goal, faces: i64, wilds: i64, unrolled: i64, prices: Prices) -> None:
        one: i64 = 1
        lacking: i64 = 0
        missing: i64 = 0
        for symbol in goal.cost:
            face = i64(symbol) if symbol < WILD else _held(faces, symbol)
            if faces >> 4 * face & 15:
                faces -= one << 4 * face
            elif missing < 14:
                lacking, missing = lacking << 4 | face, missing + 1
        ways: i64 = 0
        for _ in range(missing):
            face, lacking = lacking & 15, lacking >> 4
            colour = face // 3
            if unrolled >> 4 * colour & 15:
                unrolled -= one << 4 * colour
                ways += one << 4 * (face % 3)
            elif faces >> 12 * colour & 0xFFF:
                faces -= one << 4 * _held(faces, FIRST_COLOUR + colour)
                ways += one << 4 * _BY_TURNING
            else:
                ways += one << 4 * (_BY_FETCHING + face % 3)
        self.goal = goal
        self.faces_left: i64 = faces
        self.missing: i64 = missing
        self.wilds: i64 = min(wilds, missing)
        self.wilds_left: i64 = wilds - self.wilds
        self.effort: i64 = _UNMET_REQUIREMENT if goal.is_barred else 0
        self.sixths: i64 = 0 if goal.is_barred else 6
        self._add_efforts(ways, missing - self.wilds)
        self.gain = max(0.0, goal.gain - _WILD_OVER_A_DIE * prices.die * float(self.wilds))
        in_time = float(self.effort) <= 20 * prices.turns + 11
        self.prospect = self.gain * _PATIENCE[self.effort] if in_time else 0.0

    def _add_efforts(self, ways: i64, count: i64) -> None:
        """Those of the easiest faces, since wilds stand in for the rest."""
        way: i64 = 0
        while count:
            if ways & 15:
                self.effort = min(self.effort + _EFFORTS[way], i64(OUT_OF_REACH))
                self.sixths = self.sixths * SIXTHS[way] // 6 if way < _BY_TURNING else 0
                ways, count = ways - 1, count - 1
            else:
                ways, way = ways >> 4, way + 1


def _held(faces: i64, symbol: i64) -> i64:
    """A face of that colour, or of any, that is in the purse; if there is none, the commonest."""
    first: i64 = 0 if symbol >= ANY else 3 * (symbol - FIRST_COLOUR)
    face: i64 = WILD if symbol >= ANY else first + 3
    while face > first + 1 and not faces >> 4 * (face - 1) & 15:
        face -= 1
    return face - 1
