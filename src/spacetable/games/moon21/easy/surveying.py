"""The cheapest way from a base to every stop, over track that exists and track that could be laid."""

import heapq
from typing import Final

from spacetable.games.moon21.rules import track
from spacetable.games.moon21.rules.components import BEST_COLOUR, SBC
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import (
    END_COUNT,
    HEXES,
    NOWHERE,
    OPPOSITE_ENDS,
    STOP_HEXES,
    base_stop,
)
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.tiles import EDGES_OF, FACES, TERMINAL_TILE, Face

# Efforts, in credits like the terrain that is added to them.
LAY_EFFORT: Final = 40
STOP_EFFORT: Final = 22
CITY: Final = 6


def _piece(place: int, entry: int, exit: int) -> int:
    """Track that a hex lacks, between two edges or between an edge and `CITY`."""
    return place << 6 | entry << 3 | exit


def place_of(piece: int) -> int:
    return piece >> 6


def is_on(piece: int, face: Face) -> bool:
    return _ONWARD[face.index][piece >> 3 & 7] >> (piece & 7) & 1 != 0


class Way:
    """`missing` has pieces. `stops` leaves out the base. `hexes` is a bit mask."""

    def __init__(
        self, effort: int, end: int, missing: tuple[int, ...], stops: tuple[int, ...], hexes: int
    ) -> None:
        self.effort = effort
        self.end = end
        self.missing = missing
        self.stops = stops
        self.hexes = hexes

    def rank(self) -> list[object]:
        """The easier first, and all else only to settle ties."""
        return [self.effort, self.end, self.missing, self.stops, self.hexes]


def _onward(face: Face) -> list[int]:
    """For each edge, and then for `CITY`, the edges and `CITY` that the face joins it to."""
    onward = [*face.links, 0]
    for exits in face.cities:
        onward[CITY] |= exits
        for edge in EDGES_OF[exits]:
            onward[edge] |= exits & ~(1 << edge) | 1 << CITY
    return onward


_ONWARD: Final[list[list[int]]] = [_onward(face) for face in FACES]
# The same, a byte to each.
_PACKED: Final[list[int]] = [sum([each << 8 * entry for entry, each in enumerate(row)]) for row in _ONWARD]
_UNKNOWN: Final = -1


class Survey:
    def __init__(self, position: Position, corporation: Corporation) -> None:
        self._position = position
        self._corporation = corporation
        self._buildable = [_UNKNOWN] * len(HEXES)
        self._best: list[Way | None] = []
        self._queue: list[int] = []
        self._most_lays = 0

    def ways(self, base: int, most_lays: int) -> dict[int, Way]:
        """The way to each stop, by Dijkstra's search over the ends of track."""
        self._best = [None] * END_COUNT
        self._most_lays = most_lays
        seen = [False] * END_COUNT
        home = STOP_HEXES[base_stop(self._corporation.index, base)]
        self._leave(Way(0, NOWHERE, (), (), 0), home, CITY, seen)
        found: dict[int, Way] = {}
        while self._queue:
            end = heapq.heappop(self._queue) % END_COUNT
            way = self._best[end]
            if way is not None and not seen[end]:
                seen[end] = True
                if not HEXES[end // 6].stop_count or self._arrive(way, found):
                    self._leave(way, end // 6, end % 6, seen)
        return found

    def _stop_at(self, place: int, entry: int) -> int:
        cities = self._position.board.face(place).cities
        return HEXES[place].first_stop + (len(cities) == 2 and cities[1] >> entry & 1)

    def _arrive(self, way: Way, found: dict[int, Way]) -> bool:
        """Note the way to this stop, and return whether trails can go on from it."""
        board = self._position.board
        place, entry = way.end // 6, way.end % 6
        stop = self._stop_at(place, entry)
        effort, missing = way.effort, way.missing
        if not board.face(place).exits >> entry & 1:
            if not self._could_build(place, entry):
                return False
            effort, missing = effort + self._effort(place), (*missing, _piece(place, entry, CITY))
        if stop not in found or effort < found[stop].effort:
            found[stop] = Way(effort, way.end, missing, (*way.stops, stop), way.hexes)
        return HEXES[place].group == NOWHERE

    def _leave(self, way: Way, place: int, entry: int, seen: list[bool]) -> None:
        board = self._position.board
        built = _ONWARD[board.faces[place]][entry]
        effort, stops = way.effort, way.stops
        if entry != CITY and HEXES[place].stop_count:
            stop = self._stop_at(place, entry)
            effort, stops = effort + STOP_EFFORT, (*stops, stop)
            if not board.can_pass(self._corporation.index, stop):
                if board.face(place).colour != 0 or HEXES[place].stop_count > 1:
                    return
                built = 0  # a green tile would add a slot
        hexes = way.hexes | 1 << place
        could = self._could_build(place, entry) if len(way.missing) < self._most_lays else 0
        for edge in EDGES_OF[(built | could) & 63]:
            end = OPPOSITE_ENDS[place * 6 + edge]
            if end == NOWHERE or seen[end]:
                continue
            is_built = built >> edge & 1
            total = effort if is_built else effort + self._effort(place)
            best = self._best[end]
            if (best is None or total <= best.effort) and not hexes >> end // 6 & 1:
                missing = way.missing if is_built else (*way.missing, _piece(place, entry, edge))
                longer = Way(total, end, missing, stops, hexes)
                if best is None or total < best.effort or longer.rank() < best.rank():
                    self._best[end] = longer
                    heapq.heappush(self._queue, total * END_COUNT + end)

    def _effort(self, place: int) -> int:
        return LAY_EFFORT + track.terrain_cost(self._position, self._corporation, place)

    def _could_build(self, place: int, entry: int) -> int:
        """`_onward` for all the tiles that could be laid here now, together."""
        if self._buildable[place] == _UNKNOWN:
            joined = 0
            for face in self._tiles_for(place):
                joined |= _PACKED[face.index]
            self._buildable[place] = joined
        return self._buildable[place] >> 8 * entry & 255

    def _tiles_for(self, place: int) -> list[Face]:
        position = self._position
        board = position.board
        if track.by_terminal_private(position, place):
            return []
        barred = HEXES[place].closed
        if position.owners[SBC] != self._corporation.treasury:
            barred |= HEXES[place].rift & ~(track.track_across_rift(board, place) & board.face(place).exits)
        colour = BEST_COLOUR[position.phase]
        return [
            face
            for face in board.successors(place)
            if board.supply[face.tile]
            and not face.exits & barred
            and (face.colour <= colour or face.tile == TERMINAL_TILE)
        ]
