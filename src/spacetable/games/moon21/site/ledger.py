"""The site names each copy of a tile and each transport. The rules do not care, so this keeps track."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from spacetable.core.events import Event
from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.components import BASES, CORPORATIONS, DEPOT_COUNTS, LARGEST
from spacetable.games.moon21.rules.hexes import HEXES, STOP_HEXES
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.state import MoonState
from spacetable.games.moon21.rules.tiles import TILE_COUNTS, TILES, turned

ADDED_BY_CONTRACT = 999
COPY_NAMES = [
    [f"{name}-{copy}" for copy in range(count)] for name, count in zip(TILES, TILE_COUNTS, strict=True)
]


@dataclass(slots=True)
class Transport:
    name: str
    size: int
    base: int


@dataclass(frozen=True, slots=True)
class LaidTile:
    name: str
    tile: int
    rotation: int


@cache
def _cities(tile: int, rotation: int) -> list[int]:
    return turned(tile, rotation).cities


class Ledger:
    """Plays moves on a state and follows the pieces. `fleets` has each corporation's in order of arrival."""

    def __init__(self, state: MoonState) -> None:
        self.state = state
        self.tiles: dict[int, LaidTile] = {}
        self.fleets: list[list[Transport]] = [[] for _ in CORPORATIONS]
        self.depot = {size: list(range(number)) for size, number in DEPOT_COUNTS.items()}
        self._largest_sold = 0

    def play(self, move: Move, transport: Transport | None = None) -> list[Event]:
        """Make a move. `transport` is the one that it transfers or buys second-hand."""
        events: list[Event] = []
        self.state.listen(events)
        self.state.record(move)
        self.state.listen(None)
        for event in events:
            self._follow(event.kind, event.data, transport)
        return events

    def next_in_depot(self, size: int) -> str:
        return f"{size}-{self._largest_sold if size == LARGEST else self.depot[size][0]}"

    def owner_of(self, name: str) -> tuple[int, Transport] | None:
        for owner, fleet in enumerate(self.fleets):
            for each in fleet:
                if each.name == name:
                    return owner, each
        return None

    def matching(self, corporation: int, size: int, base: int) -> list[Transport]:
        return [each for each in self.fleets[corporation] if (each.size, each.base) == (size, base)]

    def free_copies(self, tile: int) -> list[str]:
        on_map = {laid.name for laid in self.tiles.values()}
        return [name for name in COPY_NAMES[tile] if name not in on_map]

    def city_index(self, board: Board, stop: int) -> int:
        """The site's index of a stop, which depends on the rotation as it was written."""
        laid = self.tiles.get(STOP_HEXES[stop])
        return _cities(laid.tile, laid.rotation).index(board.exits(stop)) if laid else 0

    def node(self, board: Board, stop: int) -> str:
        return f"{HEXES[STOP_HEXES[stop]].name}-{self.city_index(board, stop)}"

    def city(self, board: Board, stop: int) -> str | None:
        laid = self.tiles.get(STOP_HEXES[stop])
        return f"{laid.name}-{self.city_index(board, stop)}" if laid else None

    def stop_named(self, board: Board, city: str) -> int | None:
        name = city.rpartition("-")[0]
        places = [HEXES[place] for place, laid in self.tiles.items() if laid.name == name]
        stops = (place.first_stop + index for place in places for index in range(place.stop_count))
        return next((stop for stop in stops if self.city(board, stop) == city), None)

    def _follow(self, kind: str, data: Mapping[str, Any], transport: Transport | None) -> None:
        if kind == "bought_transport":
            self._deliver(data, transport)
        elif kind == "transferred" and transport:
            transport.base = BASES.index(data["base"])
        elif kind == "rusted":
            self.fleets = [[each for each in fleet if each.size != data["size"]] for fleet in self.fleets]
        elif kind == "closed":
            self.fleets[CORPORATIONS.index(data["corporation"])] = []
        elif kind == "depot_added":
            self.depot[data["size"]].insert(0, ADDED_BY_CONTRACT)
        elif kind == "depot_removed":
            self.depot[data["size"]].pop(0)

    def _deliver(self, data: Mapping[str, Any], second_hand: Transport | None) -> None:
        size = data["size"]
        if data["seller"] == "depot":
            name = self.next_in_depot(size)
            if size == LARGEST:
                self._largest_sold += 1
            else:
                self.depot[size].pop(0)
        else:
            assert second_hand is not None
            name = second_hand.name
            self.fleets[CORPORATIONS.index(data["seller"].partition(":")[0])].remove(second_hand)
        self.fleets[CORPORATIONS.index(data["corporation"])].append(
            Transport(name, size, BASES.index(data["base"]))
        )
