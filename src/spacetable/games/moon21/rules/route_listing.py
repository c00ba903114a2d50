"""Listing every single route that a corporation could use (M52)."""

from typing import Final

from spacetable.games.moon21.rules import revenue
from spacetable.games.moon21.rules.components import LB, SP
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import STOP_COUNT, STOP_HEXES, TERMINAL_STOP, base_stop
from spacetable.games.moon21.rules.legs import Leg, Legs, waypoint_of
from spacetable.games.moon21.rules.position import Position

# Far above any map seen in play. Limits count work, not time, so that every machine gives one answer.
ROUTE_LIMIT: Final = 300_000


class Candidate:
    """A route, grown leg by leg from a token: first one way, then, from `turned` on, the other.

    `net` is its value less its `toll`, which only `route_tolls` sets.
    """

    def __init__(self, before: "Candidate | None", leg: Leg, stop_value: int, turned: bool) -> None:
        self.before = before
        self.leg = leg
        self.turned = turned
        self.stops: int = 1 << leg.stop
        self.stretches: int = leg.stretches
        self.count: int = 1
        self.plain_value: int = stop_value
        if before is not None:
            self.stops |= before.stops
            self.stretches |= before.stretches
            self.count += before.count
            self.plain_value += before.plain_value
        self.value = self.plain_value + revenue.bonus(self.stops)
        self.size = revenue.size_needed(self.stops, self.count)
        self.toll = 0
        self.net = self.value

    def waypoints(self) -> tuple[int, ...]:
        arms: tuple[list[int], list[int]] = ([], [])
        part: Candidate | None = self
        while part is not None:
            (arms[1] if part.turned else arms[0]).extend(reversed(part.leg.waypoints))
            part = part.before
        return tuple(arms[1] + arms[0][::-1])


class Listing:
    """`routes` is in rising order of value. `complete` is false if the limit cut it short."""

    def __init__(self, position: Position, corporation: Corporation, limit: int = ROUTE_LIMIT) -> None:
        board = position.board
        self.legs = Legs(board)
        self.values = [revenue.current_value(position, place) for place in STOP_HEXES]
        self.passable = [board.can_pass(corporation.index, stop) for stop in range(STOP_COUNT)]
        self.longest = max(corporation.at_home + corporation.at_port)
        self.room = limit
        self.complete = True
        self.by_value: list[list[Candidate]] = []
        self.done_with = 0
        self.other_ways: list[Leg] = []
        for token in _tokens_to_start_from(position, corporation):
            self._list_through(token)
        self.routes = [route for equals in self.by_value for route in reversed(equals)]

    def _list_through(self, token: int) -> None:
        start = Candidate(None, Leg(token, 0, [waypoint_of(token)]), self.values[token], False)
        legs = self.legs.leaving(token)
        for index, leg in enumerate(legs):
            self.other_ways = legs[index + 1 :]
            self._grow(start, leg, False)
        self.done_with |= 1 << token

    def _grow(self, route: Candidate, leg: Leg, turned: bool) -> None:
        if route.stretches & leg.stretches or (route.stops | self.done_with) >> leg.stop & 1:
            return
        if route.count == self.longest and not revenue.joins_terminal_and_east(route.stops | 1 << leg.stop):
            return
        if revenue.repeats_a_group(route.stops | 1 << leg.stop):
            return
        if self.room == 0:
            self.complete = False
            return
        self.room -= 1
        longer = Candidate(route, leg, self.values[leg.stop], turned)
        tens = longer.value // 10
        while len(self.by_value) <= tens:
            self.by_value.append([])
        self.by_value[tens].append(longer)
        if longer.count > self.longest or (longer.count == self.longest and not self._may_stretch(longer)):
            return
        if self.passable[leg.stop]:
            for onward in self.legs.leaving(leg.stop):
                self._grow(longer, onward, turned)
        if not turned:
            for other in self.other_ways:
                self._grow(longer, other, True)

    def _may_stretch(self, route: Candidate) -> bool:
        """Whether one more stop could be the free one of a Terminal run."""
        return route.stops >> TERMINAL_STOP & 1 != 0 or revenue.joins_terminal_and_east(
            route.stops | 1 << TERMINAL_STOP
        )


def _tokens_to_start_from(position: Position, corporation: Corporation) -> list[int]:
    """M54: only one of a base's two transports can do without that base."""
    bases = [base_stop(corporation.index, base) for base in (SP, LB) if corporation.transports(base)]
    if len(corporation.at_home) < 2 and len(corporation.at_port) < 2:
        return bases
    return bases + [stop for stop in position.board.token_stops(corporation.index) if stop not in bases]
