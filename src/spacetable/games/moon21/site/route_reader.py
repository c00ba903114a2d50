"""Reading the site's routes, whose legs may point either way and do not say which OO city they mean."""

from itertools import product

from spacetable.core.errors import IllegalMove, quoted
from spacetable.games.moon21.rules import routes
from spacetable.games.moon21.rules.components import LARGEST, TRANSPORTS_PER_BASE
from spacetable.games.moon21.rules.hexes import HEX_INDEX, HEXES
from spacetable.games.moon21.rules.moves import RUN, Move, Route
from spacetable.games.moon21.site.ledger import Ledger
from spacetable.games.moon21.site.record import SiteRoute

OO_CITIES = 4
READINGS_TRIED = 8
WAYPOINTS = [tuple(place.index * 2 + city for city in range(place.stop_count or 1)) for place in HEXES]
OO_HEXES = frozenset(place.index for place in HEXES if place.stop_count == 2)


def read_run(ledger: Ledger, written: list[SiteRoute]) -> Move:
    position = ledger.state.position
    corporation = position.acting()
    if len({route.train for route in written}) < len(written) or len(written) > 2 * TRANSPORTS_PER_BASE:
        raise IllegalMove("Each transport runs at most one route.", None, "M53")
    readings = [_readings(ledger, route) for route in written]
    legal = (choice for choice in product(*readings) if routes.refusal(position, corporation, choice) is None)
    chosen = next(legal, None)
    if chosen is None:
        return Move(RUN, routes=tuple(each[0] for each in readings))  # the rules will say why not
    for stated, route in zip(written, chosen, strict=True):
        value = routes.value(position, route)
        if stated.revenue not in (None, value):
            raise IllegalMove(
                "The route {route} is said to earn {stated}, but it earns {value}.",
                {"route": str(route), "stated": quoted(stated.revenue), "value": value},
                "M55",
            )
    return Move(RUN, routes=chosen)


def _readings(ledger: Ledger, written: SiteRoute) -> list[Route]:
    """The routes that could be meant, the likeliest first."""
    position = ledger.state.position
    found = ledger.owner_of(written.train)
    if found is None or found[0] != position.queue[0]:
        raise IllegalMove("The corporation has no transport {name}.", {"name": quoted(written.train)}, "M53")
    transport = found[1]

    def unlikeliness(route: Route) -> tuple[bool, int]:
        if routes.trail_refusal(position, position.acting(), route, set()):
            return True, 0
        nodes = {
            ledger.node(position.board, place.first_stop + (point & 1))
            for point in route.waypoints
            if (place := HEXES[point >> 1]).stop_count
        }
        return False, len(nodes - set(written.nodes or ()))

    readings = [
        Route(transport.base, transport.size, waypoints)
        for path in _paths(written.connections)
        for waypoints in _with_cities(path)
    ]
    return sorted(readings, key=unlikeliness)[:READINGS_TRIED] if len(readings) > 1 else readings


def _paths(connections: list[list[str]]) -> list[list[int]]:
    """The ways to lay the legs end to end."""
    lengths = list(map(len, connections))
    if not 1 <= len(lengths) <= LARGEST or min(lengths) < 2 or max(lengths) > 3 * len(HEXES):
        raise IllegalMove("A route needs from 2 to 11 stops.", None, "M52")
    try:
        first, *others = [[HEX_INDEX[name] for name in leg] for leg in connections]
    except KeyError as error:
        raise IllegalMove("There is no hex {name}.", {"name": quoted(error.args[0])}, "M1") from None
    paths = [first, first[::-1]] if others else [first]
    for leg in others:
        paths = [path + way[1:] for path in paths for way in (leg, leg[::-1]) if way[0] == path[-1]]
        paths = paths[:READINGS_TRIED]
    if not paths:
        raise IllegalMove("The legs of a route do not join up.", None, "M52")
    return paths


def _with_cities(path: list[int]) -> list[tuple[int, ...]]:
    if sum(map(OO_HEXES.__contains__, path)) > OO_CITIES:
        return [tuple(place * 2 for place in path)]  # it visits a city twice however it is read
    return list(product(*[WAYPOINTS[place] for place in path]))
