"""A station laid out for drawing. A cell is 100 across, and decks stand side by side."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase

from spacetable.games.star_architect.rules.cards import Card
from spacetable.games.star_architect.rules.grid import EDGE_COUNT, coordinates, sides_in
from spacetable.games.star_architect.rules.station import Station, carries_bonus

CELL = 100
DECK_GAP = 36
DECK_TITLE = 40
MARGIN = 10
SMALLEST = 400  # or a new station would fill the screen
CLOSEST_LOOK = 200  # the margin kept around what a small screen turns to

Box = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Module:
    """A compartment as it is drawn. `locks` has each airlock's side, and "passage", "exit" or "blocked".

    `shaft` is the letter that its hatches share with those above and below it.
    """

    card: Card
    locks: tuple[tuple[int, str], ...]
    passages: int = 0
    bonus: bool = False
    exposed: bool = False
    shaft: str = ""


def loose(card: Card, station: Station) -> Module:
    """A card that is not built yet."""
    return Module(card, tuple((side, "exit") for side in sides_in(station.openings(card))), 0, card.bonus > 0)


def modules(station: Station) -> dict[int, Module]:
    drawn, letters = {}, shafts(station)
    for cell, card in station.cards.items():
        site = station.site(cell)
        locks = tuple(
            (
                side,
                "passage" if site.airlocks >> side & 1 else "blocked" if site.walls >> side & 1 else "exit",
            )
            for side in sides_in(station.openings(card))
        )
        passages = station.passages(cell).bit_count()
        shaft = letters.get(coordinates(cell)[:2], "") if station.openings(card) >> EDGE_COUNT else ""
        drawn[cell] = Module(
            card, locks, passages, carries_bonus(card, passages), cell in station.exposed, shaft
        )
    return drawn


def shafts(station: Station) -> dict[tuple[int, int], str]:
    """A letter for each x and y that has a hatch, in the order built."""
    hatched = (cell for cell, card in station.cards.items() if station.openings(card) >> EDGE_COUNT)
    columns = dict.fromkeys(coordinates(cell)[:2] for cell in hatched)
    return {column: ascii_uppercase[number % 26] for number, column in enumerate(columns)}


class Plan:
    """Room for the given cells. `decks` has each deck's frame, the top deck first; `box` holds them all."""

    def __init__(self, cells: Iterable[int], titled: bool, wide_to_high: float) -> None:
        by_deck: dict[int, list[tuple[int, int]]] = {}
        for x, y, z in map(coordinates, cells):
            by_deck.setdefault(z, []).append((x * CELL, -y * CELL))
        self._title = DECK_TITLE if titled else 0
        self._bounds = {z: _around(by_deck[z], CELL // 2) for z in sorted(by_deck, reverse=True)}
        self.decks = min(
            map(self._in_rows, range(len(by_deck), 0, -1)), key=lambda frames: _bulk(frames, wide_to_high)
        )
        self.size = width, height = _size(self.decks)
        across, down = max(width, SMALLEST) + 2 * MARGIN, max(height, SMALLEST) + 2 * MARGIN
        self.box = ((width - across) // 2, (height - down) // 2, across, down)

    def _in_rows(self, per_row: int) -> dict[int, Box]:
        frames: dict[int, Box] = {}
        left = top = 0
        for number, (z, (_, _, width, height)) in enumerate(self._bounds.items()):
            if number and number % per_row == 0:
                left, top = 0, _size(frames)[1] + DECK_GAP
            frames[z] = (left, top, width, height + self._title)
            left += width + DECK_GAP
        return frames

    def centre(self, cell: int) -> tuple[int, int]:
        x, y, z = coordinates(cell)
        frame, bounds = self.decks[z], self._bounds[z]
        return frame[0] + x * CELL - bounds[0], frame[1] + self._title - y * CELL - bounds[1]

    def holds(self, cell: int) -> bool:
        x, y, z = coordinates(cell)
        left, top, width, height = self._bounds.get(z, (0, 0, 0, 0))
        return left < x * CELL < left + width and top < -y * CELL < top + height

    def box_around(self, cells: list[int]) -> Box:
        """With several decks, whole ones, so that their names stay in sight."""
        if len(self.decks) == 1:
            return _around([self.centre(cell) for cell in cells], CLOSEST_LOOK)
        frames = [self.decks[coordinates(cell)[2]] for cell in cells]
        corners = [(x + far * width, y + far * height) for x, y, width, height in frames for far in (0, 1)]
        return _around(corners, DECK_GAP)


def _around(points: list[tuple[int, int]], margin: int) -> Box:
    across, down = zip(*points, strict=True)
    left, top = min(across) - margin, min(down) - margin
    return left, top, max(across) + margin - left, max(down) + margin - top


def _size(frames: dict[int, Box]) -> tuple[int, int]:
    return max(box[0] + box[2] for box in frames.values()), max(box[1] + box[3] for box in frames.values())


def _bulk(frames: dict[int, Box], wide_to_high: float) -> float:
    width, height = _size(frames)
    return max(width / wide_to_high, height)
