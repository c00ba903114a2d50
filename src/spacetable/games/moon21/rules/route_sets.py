"""Sets of routes as big integers, with a bit for each route.

Routes are numbered in rising order of net value. So "what still fits" is a few ANDs, and the best
route of a set is its highest bit.
"""

from typing import Final

from spacetable.games.moon21.rules import revenue
from spacetable.games.moon21.rules.hexes import STOP_COUNT
from spacetable.games.moon21.rules.route_listing import Candidate

# How much `clear_of` may remember: about 32 MB.
MEMORY_BITS: Final = 1 << 28


class RouteSets:
    """Each set is made when it is first needed."""

    def __init__(self, routes: list[Candidate]) -> None:
        self.routes = routes
        self.everything = (1 << len(routes)) - 1
        self.visiting: list[int | None] = [None] * STOP_COUNT
        self.avoiding: list[int] = []
        self.clear: dict[int, int] = {}

    def best_net(self, among: int) -> int:
        """Running no route at all nets 0."""
        return max(0, self.routes[among.bit_length() - 1].net) if among else 0

    def fitting(self, size: int) -> int:
        return _set_of([route.size <= size for route in self.routes])

    def through(self, stop: int) -> int:
        found = self.visiting[stop]
        if found is None:
            found = self.visiting[stop] = _set_of([route.stops >> stop & 1 != 0 for route in self.routes])
        return found

    def meeting(self, route: Candidate) -> int:
        """Those that share a stop with `route`."""
        found = 0
        part: Candidate | None = route
        while part is not None:
            found |= self.through(part.leg.stop)
            part = part.before
        return found

    def clear_of(self, number: int) -> int:
        """Those that share no track with the route of this number."""
        found = self.clear.get(number)
        if found is not None:
            return found
        if not self.avoiding:
            self._index_stretches()
        clear = self.everything
        stretches = self.routes[number].stretches
        while stretches:
            stretch = stretches.bit_length() - 1
            stretches ^= 1 << stretch
            clear &= self.avoiding[stretch]
        if len(self.clear) * len(self.routes) < MEMORY_BITS:
            self.clear[number] = clear
        return clear

    def by_end_tokens(self, groups: int) -> list[tuple[int, int]]:
        """Each choice of end tokens out of `groups` that a route earns, with the routes that earn it."""
        if not groups:
            return [(0, self.everything)]
        earned = [revenue.end_tokens(route.stops) & groups for route in self.routes]
        kinds = sorted(set(earned), reverse=True)
        return [(kind, _set_of([tokens == kind for tokens in earned])) for kind in kinds]

    def _index_stretches(self) -> None:
        using: list[list[int]] = []
        for number, route in enumerate(self.routes):
            stretches = route.stretches
            while len(using) < stretches.bit_length():
                using.append([0] * (len(self.routes) // 8 + 1))
            while stretches:
                stretch = stretches.bit_length() - 1
                stretches ^= 1 << stretch
                using[stretch][number >> 3] |= 1 << (number & 7)
        self.avoiding = [self.everything ^ int.from_bytes(bytes(bits), "little") for bits in using]


def _set_of(members: list[bool]) -> int:
    full: list[int] = []
    byte = 0
    for number, member in enumerate(members):
        byte |= int(member) << (number & 7)
        if number & 7 == 7:
            full.append(byte)
            byte = 0
    full.append(byte)
    return int.from_bytes(bytes(full), "little")
