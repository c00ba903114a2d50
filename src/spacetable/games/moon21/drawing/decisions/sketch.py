"""Routes being drawn by hand. The draft holds them as text; each control holds the sketch it leads to."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from spacetable.games.moon21.drawing.desk import Desk
from spacetable.games.moon21.rules.components import LB, SP
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import HEXES, NOWHERE, STOP_COUNT
from spacetable.games.moon21.rules.legs import Legs, waypoint_of
from spacetable.games.moon21.rules.moves import Route, parse_waypoint, waypoint_name
from spacetable.markup import Control

Path = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Sketch:
    """A route for every transport, perhaps of no stops yet, and the one being drawn."""

    desk: Desk
    routes: tuple[Route, ...]
    active: int = 0

    @classmethod
    def of(cls, desk: Desk, run: tuple[Route, ...]) -> Self:
        return cls(desk, _for_each_transport(desk.position.acting(), run))

    @classmethod
    def read(cls, desk: Desk) -> Self:
        """The sketch in the draft. A path that does not follow track is dropped."""
        sketch = cls.of(desk, ())
        for index, text in enumerate(desk.draft["sketch"].split(",")[: len(sketch.routes)]):
            path = tuple(parse_waypoint(name) for name in text.split("-"))
            if sketch._follows_track(path):
                sketch = replace(sketch, active=index)._with(path)
        indexes = [str(index) for index in range(len(sketch.routes))]
        active = desk.draft.get("active", "")
        return replace(sketch, active=indexes.index(active) if active in indexes else 0)

    def control(self) -> Control:
        return Control(draft=draft_of(self.desk.position.acting(), self.routes, self.active))

    def choose(self, index: int) -> Control:
        return replace(self, active=index).control()

    def clear(self, index: int) -> Control:
        return replace(self, active=index)._with(()).control()

    def next_stops(self) -> dict[int, Control]:
        """What pressing each stop does: start the route, lengthen it at either end, or take an end off."""
        path = self._path
        if not path:
            board = self.desk.position.board
            stops = (stop for stop in range(STOP_COUNT) if Legs(board).leaving(stop))
            return {stop: self._with((waypoint_of(stop),)).control() for stop in stops}
        ways: dict[int, list[Path]] = {}
        for outward in (path, path[::-1]):
            for longer in self._lengthened(outward):
                ways.setdefault(_stop_at(longer[-1]), []).append(longer)
        chosen = {stop: min(paths, key=self._awkwardness) for stop, paths in ways.items()}
        chosen |= {_stop_at(outward[-1]): _shortened(outward) for outward in (path[::-1], path)}
        return {stop: self._with(wanted).control() for stop, wanted in chosen.items()}

    def other_way(self) -> Control | None:
        """Reach the last stop by other track, where there is any."""
        path = self._path
        if len(path) < 2:
            return None
        ways = [way for way in self._lengthened(_shortened(path)) if way[-1] == path[-1]]
        if len(ways) < 2 or path not in ways:
            return None
        return self._with(ways[(ways.index(path) + 1) % len(ways)]).control()

    @property
    def ends(self) -> tuple[int, ...]:
        return tuple(map(_stop_at, self._path[:1] + self._path[-1:]))

    @property
    def _path(self) -> Path:
        return self.routes[self.active].waypoints

    def _with(self, path: Path) -> Self:
        old = self.routes[self.active]
        routes = list(self.routes)
        routes[self.active] = Route(old.base, old.size, path)
        return replace(self, routes=tuple(routes))

    def _onward(self, path: Path) -> list[Path]:
        legs = Legs(self.desk.position.board).leaving(_stop_at(path[-1]))
        return [(*path, *leg.waypoints) for leg in legs]

    def _lengthened(self, path: Path) -> list[Path]:
        return [longer for longer in self._onward(path) if longer[-1] not in path]

    def _awkwardness(self, path: Path) -> tuple[int, int]:
        """Prefer track that no route uses yet, and then the short way."""
        others = [route.waypoints for index, route in enumerate(self.routes) if index != self.active]
        sides = [side for each in (path, *others) for side in _sides(each)]
        return len(sides) - len(set(sides)), len(path)

    def _follows_track(self, path: Path) -> bool:
        if NOWHERE in path or not HEXES[path[0] >> 1].stop_count:
            return False
        walked: Path | None = path[:1]
        while walked is not None and len(walked) < len(path):
            walked = next((way for way in self._lengthened(walked) if way == path[: len(way)]), None)
        return walked is not None


def draft_of(corporation: Corporation, run: tuple[Route, ...], active: int = 0) -> dict[str, str]:
    routes = _for_each_transport(corporation, run)
    paths = ",".join("-".join(map(waypoint_name, route.waypoints)) for route in routes)
    return {"sketch": paths, "active": str(active)}


def _for_each_transport(corporation: Corporation, run: tuple[Route, ...]) -> tuple[Route, ...]:
    left = list(run)
    routes = []
    for base in (LB, SP):
        for size in reversed(corporation.transports(base)):
            route = next(
                (each for each in left if (each.base, each.size) == (base, size)), Route(base, size, ())
            )
            left = [each for each in left if each is not route]
            routes.append(route)
    return tuple(routes)


def _stop_at(waypoint: int) -> int:
    return HEXES[waypoint >> 1].first_stop + (waypoint & 1)


def _shortened(path: Path) -> Path:
    stops = [index for index, point in enumerate(path[:-1]) if HEXES[point >> 1].stop_count]
    return path[: stops[-1] + 1] if stops else ()


def _sides(path: Path) -> list[frozenset[int]]:
    return [frozenset((here >> 1, there >> 1)) for here, there in pairwise(path)]
