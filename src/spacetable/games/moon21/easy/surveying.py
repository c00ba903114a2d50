"""The cheapest way from a base to every stop, over track that exists and track that could be laid."""

import heapq
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from spacetable.games.moon21.rules import track
from spacetable.games.moon21.rules.components import BEST_COLOUR, SBC
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import HEXES, NOWHERE, OPPOSITE_ENDS, STOP_HEXES, base_stop
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.tiles import EDGES_OF, FACES, TERMINAL_TILE, Face

# Efforts, in credits like the terrain that is added to them.
LAY_EFFORT = 40
STOP_EFFORT = 22
CITY = 6


class Piece(NamedTuple):
    """Track that a hex lacks, between two edges or between an edge and `CITY`."""

    place: int
    entry: int
    exit: int

    def is_on(self, face: Face) -> bool:
        return _onward(face.index)[self.entry] >> self.exit & 1 != 0


class Way(NamedTuple):
    """`stops` leaves out the base. `hexes` is a bit mask."""

    effort: int
    end: int
    missing: tuple[Piece, ...]
    stops: tuple[int, ...]
    hexes: int


@cache
def _onward(face_index: int) -> list[int]:
    """For each edge, and then for `CITY`, the edges and `CITY` that the face joins it to."""
    face = FACES[face_index]
    onward = [*face.links, 0]
    for exits in face.cities:
        onward[CITY] |= exits
        for edge in EDGES_OF[exits]:
            onward[edge] |= exits & ~(1 << edge) | 1 << CITY
    return onward


class Survey:
    def __init__(self, position: Position, corporation: Corporation) -> None:
        self._position = position
        self._corporation = corporation
        self._buildable: dict[int, list[int]] = {}

    def ways(self, base: int, most_lays: int) -> dict[int, Way]:
        """The way to each stop, by Dijkstra's search over the ends of track."""
        home = STOP_HEXES[base_stop(self._corporation.index, base)]
        queue = sorted(self._leave(Way(0, NOWHERE, (), (), 0), home, CITY, set()))
        seen: set[int] = set()
        found: dict[int, Way] = {}
        while queue:
            way = heapq.heappop(queue)
            place, entry = divmod(way.end, 6)
            if way.end in seen or way.hexes >> place & 1 or len(way.missing) > most_lays:
                continue
            seen.add(way.end)
            if HEXES[place].stop_count and not self._arrive(way, found):
                continue
            for longer in self._leave(way, place, entry, seen):
                heapq.heappush(queue, longer)
        return found

    def _stop_at(self, place: int, entry: int) -> int:
        cities = self._position.board.face(place).cities
        return HEXES[place].first_stop + (len(cities) == 2 and cities[1] >> entry & 1)

    def _arrive(self, way: Way, found: dict[int, Way]) -> bool:
        """Note the way to this stop, and return whether trails can go on from it."""
        board = self._position.board
        place, entry = divmod(way.end, 6)
        stop = self._stop_at(place, entry)
        if not board.face(place).exits >> entry & 1:
            if not self._could_build(place)[entry]:
                return False
            missing = (*way.missing, Piece(place, entry, CITY))
            way = way._replace(effort=way.effort + self._effort(place), missing=missing)
        if stop not in found or way.effort < found[stop].effort:
            found[stop] = way._replace(stops=(*way.stops, stop))
        return HEXES[place].group == NOWHERE

    def _leave(self, way: Way, place: int, entry: int, seen: set[int]) -> Iterator[Way]:
        board = self._position.board
        built = _onward(board.faces[place])[entry]
        effort, stops = way.effort, way.stops
        if entry != CITY and HEXES[place].stop_count:
            stop = self._stop_at(place, entry)
            effort, stops = effort + STOP_EFFORT, (*stops, stop)
            if not board.can_pass(self._corporation.index, stop):
                if board.face(place).colour != 0 or HEXES[place].stop_count > 1:
                    return
                built = 0  # a green tile would add a slot
        hexes = way.hexes | 1 << place
        for edge in EDGES_OF[(built | self._could_build(place)[entry]) & 63]:
            end = OPPOSITE_ENDS[place * 6 + edge]
            if end in seen:
                continue
            if built >> edge & 1:
                yield Way(effort, end, way.missing, stops, hexes)
            else:
                missing = (*way.missing, Piece(place, entry, edge))
                yield Way(effort + self._effort(place), end, missing, stops, hexes)

    def _effort(self, place: int) -> int:
        return LAY_EFFORT + track.terrain_cost(self._position, self._corporation, place)

    def _could_build(self, place: int) -> list[int]:
        """`_onward` for all the tiles that could be laid here now, together."""
        if place not in self._buildable:
            joined = [0] * (CITY + 1)
            for face in self._tiles_for(place):
                joined = [old | new for old, new in zip(joined, _onward(face.index), strict=True)]
            self._buildable[place] = joined
        return self._buildable[place]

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
