"""The track as a graph of stops: every way from one stop to the next.

Two legs clash when they share a side. Sides that unforked track joins are always used together, so
each such stretch gets one bit, which keeps a route's mask within a machine word on real maps.
"""

from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.hexes import (
    END_COUNT,
    HEXES,
    OPPOSITE_ENDS,
    STOP_COUNT,
    STOP_HEXES,
    side_of,
)
from spacetable.games.moon21.rules.tiles import EDGES_OF


class Leg:
    """`waypoints` leaves out the stop that the leg starts from."""

    def __init__(self, stop: int, stretches: int, waypoints: list[int]) -> None:
        self.stop = stop
        self.stretches = stretches
        self.waypoints = waypoints
        self.toll = 0


def waypoint_of(stop: int) -> int:
    place = HEXES[STOP_HEXES[stop]]
    return place.index * 2 + stop - place.first_stop


class Legs:
    """Finds each stop's legs when they are first asked for."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.known: list[list[Leg] | None] = [None] * STOP_COUNT
        self.stretch_bits: dict[int, int] = {}
        self.sides: list[int] = []
        self.stretches: list[int] = []
        self.waypoints: list[int] = []

    def leaving(self, stop: int) -> list[Leg]:
        legs = self.known[stop]
        if legs is None:
            legs = []
            for edge in EDGES_OF[self.board.exits(stop)]:
                self._cross(STOP_HEXES[stop] * 6 + edge, END_COUNT, legs)
            self.known[stop] = legs
        return legs

    def _cross(self, end: int, stretch: int, legs: list[Leg]) -> None:
        """Cross a side. A stretch is known by its lowest side; `stretch` is the lowest so far."""
        side = side_of(end)
        if side in self.sides:
            return
        stretch = min(stretch, side)
        place = OPPOSITE_ENDS[end] // 6
        entry = OPPOSITE_ENDS[end] % 6
        face = self.board.face(place)
        for city, exits in enumerate(face.cities):
            if exits >> entry & 1:
                stop = HEXES[place].first_stop + city
                legs.append(Leg(stop, self._mask(stretch), [*self.waypoints, place * 2 + city]))
        self.sides.append(side)
        self.waypoints.append(place * 2)
        for edge in EDGES_OF[face.links[entry]]:
            if face.links[entry] == 1 << edge and face.links[edge] == 1 << entry:
                self._cross(place * 6 + edge, stretch, legs)
            else:
                self.stretches.append(stretch)
                self._cross(place * 6 + edge, END_COUNT, legs)
                self.stretches.pop()
        self.waypoints.pop()
        self.sides.pop()

    def _mask(self, last: int) -> int:
        mask = 1 << self.stretch_bits.setdefault(last, len(self.stretch_bits))
        for stretch in self.stretches:
            mask |= 1 << self.stretch_bits.setdefault(stretch, len(self.stretch_bits))
        return mask
