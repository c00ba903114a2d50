"""All that a game is played with, apart from dice: the cards, the board, the tracks and the milestones."""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.core.errors import Phrase
from spacetable.games.mars_dice.rules.cards import BONUS, CORPORATION, PROJECT, Card, Condition, Effect

TEMPERATURE: Final = 0
OXYGEN: Final = 1
OCEANS: Final = 2
TRACKS: Final[list[str]] = ["temperature", "oxygen", "oceans"]
_DIRECTIONS: Final = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))


@mypyc_attr(serializable=True)
class Space:
    def __init__(self, name: str, q: int, r: int, ocean: bool, bonus: list[Effect]) -> None:
        self.name = name
        self.q = q
        self.r = r
        self.ocean = ocean
        self.bonus = bonus
        self.neighbours: list[int] = []


@mypyc_attr(serializable=True)
class Track:
    """A value and a bonus for each step, the start first."""

    def __init__(self, values: list[int], bonuses: list[list[Effect]]) -> None:
        self.values = values
        self.bonuses = bonuses
        self.last = len(values) - 1


@mypyc_attr(serializable=True)
class Milestone:
    def __init__(self, id: str, name: str, condition: Condition) -> None:
        self.id = id
        self.name = name
        self.phrase = Phrase(name)
        self.condition = condition


@mypyc_attr(serializable=True)
class Content:
    """`special_tiles` maps an id to a name. `thresholds` are the scores that earn a bonus card (D43)."""

    def __init__(
        self,
        cards: list[Card],
        special_tiles: dict[str, str],
        milestones: list[Milestone],
        spaces: list[Space],
        tracks: list[Track],
        thresholds: list[int],
    ) -> None:
        self.by_id = {card.id: card for card in cards}
        self.projects = [card for card in cards if card.kind == PROJECT]
        self.bonus_cards = [card for card in cards if card.kind == BONUS]
        self.corporations = [card for card in cards if card.kind == CORPORATION]
        self.special_tiles = special_tiles
        self.milestones = milestones
        self.spaces = spaces
        self.space_numbers = {space.name: number for number, space in enumerate(spaces)}
        self.tracks = tracks
        self.thresholds = thresholds
        for space in spaces:
            space.neighbours = [
                number
                for number, other in enumerate(spaces)
                if (other.q - space.q, other.r - space.r) in _DIRECTIONS
            ]
