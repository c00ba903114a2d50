"""The printed map (M1, M4). Sets of stops are bit masks."""

from typing import Any, Final

from spacetable.games.moon21.rules.components import DATA, GROUPS, RL
from spacetable.games.moon21.rules.tiles import Face, edge_mask, faces_of, printed_face

NOWHERE: Final = -1
HEX_NAMES: Final[list[str]] = list(DATA["hexes"])
HEX_INDEX: Final[dict[str, int]] = {name: index for index, name in enumerate(HEX_NAMES)}

# The hex of each stop. The two cities of an OO hex are neighbours in this list.
STOP_HEXES: Final[list[int]] = []


def _print_of(data: dict[str, Any]) -> Face:
    if data["kind"] == "offboard":
        return printed_face([edge_mask(data["offboard"]["exits"])], [0])
    cities = data["cities"]
    return printed_face([edge_mask(city["exits"]) for city in cities], [city["slots"] for city in cities])


def _first_tiles(data: dict[str, Any]) -> list[Face]:
    """M3."""
    if data["kind"] in ("offboard", "space_port"):
        return []
    if data["kind"] == "terminal":
        return faces_of(["X29"])
    return faces_of(DATA["first_tiles"][("plain", "single_city", "double_city")[len(data["cities"])]])


class Hex:
    """M1."""

    def __init__(self, name: str) -> None:
        data: dict[str, Any] = DATA["hexes"][name]
        self.name = name
        self.index = HEX_INDEX[name]
        self.kind: str = data["kind"]
        self.cost: int = data["cost"]
        self.neighbours = [HEX_INDEX[other] if other else NOWHERE for other in data["neighbours"]]
        self.closed = edge_mask(data["closed_edges"])
        self.rift = edge_mask(data["rift_edges"])
        self.group: int = GROUPS.index(data["offboard"]["group"]) if "offboard" in data else NOWHERE
        self.value: int = data["offboard"]["value"] if "offboard" in data else 0
        self.printed = _print_of(data)
        self.first_tiles = _first_tiles(data)
        self.first_stop = len(STOP_HEXES)
        self.stop_count = len(self.printed.cities)
        self.stops = ((1 << self.stop_count) - 1) << self.first_stop
        STOP_HEXES.extend([self.index] * self.stop_count)


HEXES: Final[list[Hex]] = [Hex(name) for name in HEX_NAMES]
STOP_COUNT: Final = len(STOP_HEXES)


def _stop_name(stop: int) -> str:
    """M4: each city of an OO tile is a stop of its own."""
    place = HEXES[STOP_HEXES[stop]]
    return place.name if place.stop_count == 1 else place.name + "ab"[stop - place.first_stop]


STOP_NAMES: Final[list[str]] = [_stop_name(stop) for stop in range(STOP_COUNT)]

SPACE_PORT_HEX: Final[int] = HEX_INDEX[DATA["space_port_hex"]]
SPACE_PORT: Final = HEXES[SPACE_PORT_HEX].first_stop
TERMINAL_HEX: Final[int] = HEX_INDEX[DATA["terminal_hex"]]
TERMINAL_STOP: Final = HEXES[TERMINAL_HEX].first_stop
HOME_HEXES: Final[list[int]] = [HEX_INDEX[row["home"]] for row in DATA["corporations"]]
HOMES: Final[list[int]] = [HEXES[home].first_stop for home in HOME_HEXES]
MINERAL_HEXES: Final[list[int]] = [HEX_INDEX[name] for name in DATA["mineral_draw_order"]]
LAB_HEXES: Final[list[int]] = [HEX_INDEX[name] for name in DATA["privates"][RL]["marker_hexes"]]

GROUP_STOPS: Final[list[int]] = [
    sum(place.stops for place in HEXES if place.group == group) for group in range(len(GROUPS))
]
WEST: Final = GROUP_STOPS[0] | GROUP_STOPS[1]
EAST: Final = GROUP_STOPS[2] | GROUP_STOPS[3]

# An end is one hex's half of a side, numbered hex * 6 + edge.
END_COUNT: Final = len(HEXES) * 6
OPPOSITE_ENDS: Final[list[int]] = [
    NOWHERE if other == NOWHERE else other * 6 + (edge + 3) % 6
    for place in HEXES
    for edge, other in enumerate(place.neighbours)
]


def side_of(end: int) -> int:
    """The number that both ends of a side share."""
    return min(end, OPPOSITE_ENDS[end])


def base_stop(corporation: int, base: int) -> int:
    return SPACE_PORT if base else HOMES[corporation]
