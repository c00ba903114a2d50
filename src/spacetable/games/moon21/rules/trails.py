"""Where a corporation's trails can go (M42), without walking each trail.

A trail may not use a side or a stop twice, so a plain flood fill goes too far: it would run round
a loop and come back along its own track. Pair the two ends of each side, and two halves of each
city, and a trail is exactly an alternating path. Edmonds' blossom search finds all of their ends
in one pass over the map.
"""

from typing import Final

from spacetable.games.moon21.rules.board import Board, Reach
from spacetable.games.moon21.rules.hexes import (
    END_COUNT,
    HEXES,
    NOWHERE,
    OPPOSITE_ENDS,
    STOP_COUNT,
    STOP_HEXES,
    base_stop,
)
from spacetable.games.moon21.rules.tiles import EDGES_OF

PARTNERS: Final[list[int]] = OPPOSITE_ENDS + [END_COUNT + (half ^ 1) for half in range(STOP_COUNT * 2)]


def reach(board: Board, corporation: int, base: int, avoiding: int = NOWHERE) -> Reach:
    """M42. Where trails from a base go. With `avoiding`, an end, only those that leave its side unused."""
    key = (avoiding + 1) * 16 + corporation * 2 + base
    found = board.reaches.get(key)
    if found is None:
        found = _Search(board, corporation, base_stop(corporation, base)).run(avoiding)
        board.reaches[key] = found
    return found


def stops_from(board: Board, corporation: int, stop: int) -> int:
    """The stops that a corporation's trails reach from any one stop."""
    return _Search(board, corporation, stop).run(NOWHERE).stops


def entries_avoiding(board: Board, corporation: int, base: int, end: int) -> int:
    """The edges by which trails can enter the hex of `end`, if they leave that end's side unused."""
    key = end * 16 + corporation * 2 + base
    entries = board.detours.get(key)
    if entries is None:
        arrivals = reach(board, corporation, base).arrivals
        entries = arrivals.get(end // 6, 0) & ~(1 << end % 6)
        if _is_reached(arrivals, end) or _is_reached(arrivals, OPPOSITE_ENDS[end]):
            search = _Search(board, corporation, base_stop(corporation, base))
            search.goal, search.goal_entries = end // 6, entries
            entries = search.run(end).arrivals.get(end // 6, 0)
        board.detours[key] = entries
    return entries


def _is_reached(arrivals: dict[int, int], end: int) -> bool:
    return end != NOWHERE and arrivals.get(end // 6, 0) >> end % 6 & 1 != 0


class _Arrival:
    """A vertex that a trail can be at, having just come from its partner."""

    def __init__(self, vertex: int, source: "_Arrival | None", blossom: "_Arrival | None") -> None:
        self.vertex = vertex
        self.source = source
        self.blossom = blossom
        self.depth: int = 0 if source is None else source.depth + 1

    def stem(self) -> "_Arrival":
        """The arrival by which trails enter the loops that this one lies on."""
        stem = self
        while stem.blossom is not None:
            stem = stem.blossom
        if stem is not self:
            self.blossom = stem
        return stem


class _Search:
    def __init__(self, board: Board, corporation: int, start: int) -> None:
        self.board = board
        self.corporation = corporation
        self.start = start
        self.arrivals: list[_Arrival | None] = [None] * len(PARTNERS)
        # The vertices that no trail may leave by: back into the start, and both ends of an avoided side.
        self.into_start = END_COUNT + start * 2 + 1
        self.avoided = NOWHERE
        self.avoided_too = NOWHERE
        # The search may stop once it has entered this hex by these edges.
        self.goal = NOWHERE
        self.goal_entries = 0
        self.queue: list[_Arrival] = []

    def run(self, avoiding: int) -> Reach:
        if avoiding != NOWHERE:
            self.avoided = avoiding
            self.avoided_too = PARTNERS[avoiding]
        self.add(_Arrival(PARTNERS[self.into_start], None, None))
        found = Reach({}, 0)
        done = 0
        while done < len(self.queue):
            here = self.queue[done]
            done += 1
            if here.vertex >= END_COUNT:
                stop = (here.vertex - END_COUNT) >> 1
                self.leave(here, STOP_HEXES[stop], self.board.exits(stop))
            else:
                self.enter(here, found)
                if here.vertex // 6 == self.goal and found.arrivals[self.goal] == self.goal_entries:
                    break
        return found

    def enter(self, here: _Arrival, found: Reach) -> None:
        place = here.vertex // 6
        edge = here.vertex % 6
        found.arrivals[place] = found.arrivals.get(place, 0) | 1 << edge
        face = self.board.face(place)
        self.leave(here, place, face.links[edge])
        for city, exits in enumerate(face.cities):
            stop = HEXES[place].first_stop + city
            if exits >> edge & 1 and stop != self.start:
                found.stops |= 1 << stop
                if self.board.can_pass(self.corporation, stop):
                    self.follow(here, END_COUNT + stop * 2)
                    self.follow(here, END_COUNT + stop * 2 + 1)
            elif exits >> edge & 1:
                self.follow(here, END_COUNT + stop * 2)

    def leave(self, here: _Arrival, place: int, edges: int) -> None:
        for edge in EDGES_OF[edges]:
            self.follow(here, place * 6 + edge)

    def follow(self, here: _Arrival, vertex: int) -> None:
        if vertex in (self.into_start, self.avoided, self.avoided_too):
            return
        met = self.arrivals[vertex]
        if met is not None:
            self.close_loop(here, met)
            return
        partner = PARTNERS[vertex]
        if self.arrivals[partner] is None:
            self.add(_Arrival(partner, here, None))

    def close_loop(self, one: _Arrival, other: _Arrival) -> None:
        """Two trails meet head on, so the loop that they form can be run either way round."""
        one = one.stem()
        other = other.stem()
        if one is other:
            return
        loop: list[_Arrival] = []
        while one is not other:
            if one.depth < other.depth:
                one, other = other, one
            loop.append(one)
            assert one.source is not None
            one = one.source.stem()
        for arrival in loop:
            arrival.blossom = one
            self.add(_Arrival(PARTNERS[arrival.vertex], arrival, one))

    def add(self, arrival: _Arrival) -> None:
        self.arrivals[arrival.vertex] = arrival
        self.queue.append(arrival)
