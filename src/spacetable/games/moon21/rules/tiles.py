"""Tiles as they lie on a hex (M2, M3). Sets of edges are bit masks."""

from typing import Any, Final

from spacetable.games.moon21.rules.components import COLOURS, DATA

PRINTED: Final = -1

TILES: Final[list[str]] = [name for name, tile in DATA["tiles"].items() if tile["label"] != "SP"]
TILE_COUNTS: Final[list[int]] = [DATA["tiles"][name]["count"] for name in TILES]
TERMINAL_TILE: Final = TILES.index("X29")


class Face:
    """What a hex shows: a tile at its lowest equal rotation, or the map's own print.

    `cities` has the exits of each stop, and `links[edge]` the edges that plain track joins to `edge`.
    """

    def __init__(
        self, tile: int, rotation: int, cities: list[int], slots: list[int], links: list[int]
    ) -> None:
        self.index = -1
        self.tile = tile
        self.rotation = rotation
        self.colour: int = PRINTED if tile == PRINTED else COLOURS.index(DATA["tiles"][TILES[tile]]["colour"])
        self.cities = cities
        self.slots = slots
        self.links = links
        self.exits = 0
        for mask in cities + links:
            self.exits |= mask
        self.upgrades: list[Face] = []


FACES: Final[list[Face]] = []


def edge_mask(edges: list[int], rotation: int = 0) -> int:
    """M2: rotation r turns edge e into e + r."""
    mask = 0
    for edge in edges:
        mask |= 1 << (edge + rotation) % 6
    return mask


EDGES_OF: Final[list[list[int]]] = [[edge for edge in range(6) if mask >> edge & 1] for mask in range(64)]


def printed_face(cities: list[int], slots: list[int]) -> Face:
    return _register(Face(PRINTED, 0, cities, slots, [0] * 6))


def turned(tile: int, rotation: int) -> Face:
    """A new face with the cities in the tile's own order, whatever the rotation."""
    data: dict[str, Any] = DATA["tiles"][TILES[tile]]
    links = [0] * 6
    for start, end in data["tracks"]:
        links[(start + rotation) % 6] |= edge_mask([end], rotation)
        links[(end + rotation) % 6] |= edge_mask([start], rotation)
    cities = [edge_mask(city["exits"], rotation) for city in data["cities"]]
    return Face(tile, rotation, cities, [city["slots"] for city in data["cities"]], links)


def _register(face: Face) -> Face:
    face.index = len(FACES)
    FACES.append(face)
    return face


def _rotations(tile: int) -> list[Face]:
    distinct: dict[str, Face] = {}
    faces: list[Face] = []
    for rotation in range(6):
        face = turned(tile, rotation)
        looks = repr((face.links, sorted(zip(face.cities, face.slots, strict=True))))
        if looks not in distinct:
            distinct[looks] = _register(face)
        faces.append(distinct[looks])
    return faces


ROTATIONS: Final[list[list[Face]]] = [_rotations(tile) for tile in range(len(TILES))]


def faces_of(names: list[str]) -> list[Face]:
    """Every distinct way to lay the named tiles."""
    return [face for face in FACES if face.tile != PRINTED and TILES[face.tile] in names]


def _link_upgrades() -> None:
    """M3."""
    for face in FACES:
        for name, turns in DATA["tiles"][TILES[face.tile]]["upgrades"].items():
            for turn in turns:
                upgrade = ROTATIONS[TILES.index(name)][(face.rotation + turn) % 6]
                if upgrade not in face.upgrades:
                    face.upgrades.append(upgrade)


_link_upgrades()
