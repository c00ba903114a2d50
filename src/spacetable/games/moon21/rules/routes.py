"""Judging and pricing a given set of routes (M52 to M55). Nothing here searches."""

from mypy_extensions import mypyc_attr

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import revenue
from spacetable.games.moon21.rules.components import BASES, LB, SP
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import HEXES, NOWHERE, STOP_COUNT, Hex, base_stop, side_of
from spacetable.games.moon21.rules.moves import Route, waypoint_name
from spacetable.games.moon21.rules.position import Position


@mypyc_attr(serializable=True)
class Takings:
    """What a run brings: the Space Port's revenue, the local base's, and the new end tokens."""

    def __init__(self, payout: int, treasury: int, end_tokens: int) -> None:
        self.payout = payout
        self.treasury = treasury
        self.end_tokens = end_tokens
        self.total = payout + treasury


def stops_of(route: Route) -> int:
    stops = 0
    for waypoint in route.waypoints:
        place = HEXES[waypoint >> 1]
        if place.stop_count:
            stops |= 1 << (place.first_stop + (waypoint & 1))
    return stops


def value(position: Position, route: Route) -> int:
    total = revenue.bonus(stops_of(route))
    for waypoint in route.waypoints:
        if HEXES[waypoint >> 1].stop_count:
            total += revenue.current_value(position, waypoint >> 1)
    return total


def takings(position: Position, corporation: Corporation, routes: tuple[Route, ...]) -> Takings:
    by_base = [0, 0]
    groups = 0
    for route in routes:
        by_base[route.base] += value(position, route)
        groups |= revenue.end_tokens(stops_of(route))
    return Takings(by_base[SP], by_base[LB], groups & revenue.end_tokens_open_to(position, corporation))


def refusal(position: Position, corporation: Corporation, routes: tuple[Route, ...]) -> Refusal | None:
    """The first condition that the set fails."""
    idle = [list(corporation.transports(LB)), list(corporation.transports(SP))]
    used_sides: set[int] = set()
    for route in routes:
        if route.size not in idle[route.base]:
            return _fault(route, Refusal("M53", "There is no {transport} transport free to run that route."))
        idle[route.base].remove(route.size)
        found = trail_refusal(position, corporation, route, used_sides) or _stops_refusal(
            position, corporation, route
        )
        if found is not None:
            return _fault(route, found)
    for route in routes:
        found = _base_refusal(corporation, route, routes)
        if found is not None:
            return _fault(route, found)
    return None


def trail_refusal(
    position: Position, corporation: Corporation, route: Route, used_sides: set[int]
) -> Refusal | None:
    """M42 and M53: whether the waypoints follow track. Adds the route's sides to `used_sides`."""
    points = route.waypoints
    if len(points) < 2 or not (HEXES[points[0] >> 1].stop_count and HEXES[points[-1] >> 1].stop_count):
        return Refusal("M52", "The {transport} route must run from one stop to another.")
    own_sides: set[int] = set()
    visited = 0
    entry = -1
    for index, point in enumerate(points):
        place = HEXES[point >> 1]
        leaving = -1
        if index + 1 < len(points):
            ahead = points[index + 1] >> 1
            if ahead not in place.neighbours:
                return _at(
                    point, Refusal("M42", "The {transport} route jumps: no track leads on from {place}.")
                )
            leaving = place.neighbours.index(ahead)
        if not _has_track(position, point, entry, leaving):
            return _at(point, Refusal("M42", "The {transport} route does not follow the track at {place}."))
        if place.stop_count:
            stop = place.first_stop + (point & 1)
            if visited >> stop & 1:
                return _at(point, Refusal("M42", "The {transport} route visits {place} twice."))
            visited |= 1 << stop
            if entry >= 0 and leaving >= 0 and not position.board.can_pass(corporation.index, stop):
                return _at(point, _cannot_pass(place))
        if leaving >= 0:
            side = side_of(place.index * 6 + leaving)
            if side in own_sides:
                return _at(
                    point, Refusal("M42", "The {transport} route uses the same track twice at {place}.")
                )
            if side in used_sides:
                return _at(
                    point, Refusal("M53", "The {transport} route shares track with another at {place}.")
                )
            own_sides.add(side)
            entry = (leaving + 3) % 6
    used_sides.update(own_sides)
    return None


def _cannot_pass(place: Hex) -> Refusal:
    if place.group != NOWHERE:
        return Refusal("M42", "The {transport} route cannot pass {place}: a route ends at an off-board.")
    return Refusal("M42", "The {transport} route cannot pass {place}: others' tokens fill every slot.")


def _has_track(position: Position, waypoint: int, entry: int, leaving: int) -> bool:
    face = position.board.face(waypoint >> 1)
    if not face.cities:
        return face.links[entry] >> leaving & 1 != 0
    needed = (1 << entry if entry >= 0 else 0) | (1 << leaving if leaving >= 0 else 0)
    return needed & ~face.cities[waypoint & 1] == 0


def _stops_refusal(position: Position, corporation: Corporation, route: Route) -> Refusal | None:
    stops = stops_of(route)
    if revenue.size_needed(stops, stops.bit_count()) > route.size:
        return Refusal(
            "M52", "The {transport} route has too many stops: {count}.", {"count": stops.bit_count()}
        )
    if revenue.repeats_a_group(stops):
        return Refusal("M52", "The {transport} route joins two off-boards of the same corner.")
    for stop in range(STOP_COUNT):
        if stops >> stop & 1 and position.board.has_token(corporation.index, stop):
            return None
    return Refusal("M52", "The {transport} route must include a city with the corporation's token.")


def _base_refusal(corporation: Corporation, route: Route, routes: tuple[Route, ...]) -> Refusal | None:
    """M54."""
    base = 1 << base_stop(corporation.index, route.base)
    stops = stops_of(route)
    if stops & base:
        return None
    for other in routes:
        if other.base == route.base and stops_of(other) & base:
            if stops_of(other) & stops:
                return None
            return Refusal(
                "M54",
                "The {transport} route must visit its base or share a stop with that base's other route.",
            )
    return Refusal(
        "M54", "The {transport} route must visit its own base, since no other route of that base does."
    )


def _at(waypoint: int, found: Refusal) -> Refusal:
    found.details = {"place": waypoint_name(waypoint)}
    return found


def _fault(route: Route, found: Refusal) -> Refusal:
    found.details = {**(found.details or {}), "transport": f"{BASES[route.base]} {route.size}"}
    return found
