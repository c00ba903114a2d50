"""Where things go on a hex. Hexes are flat-topped, with a radius of 50 about their own centre."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from spacetable.games.moon21.rules.components import DATA
from spacetable.games.moon21.rules.hexes import HEX_NAMES, HEXES
from spacetable.games.moon21.rules.tiles import EDGES_OF, PRINTED, TILES, Face

# Points are complex numbers, which makes turning and scaling them plain arithmetic.
RADIUS = 50
APOTHEM = RADIUS * math.sqrt(3) / 2
SLOT = 13.0
SMALL_SLOT = 10.5
TRACK_REACH = 4.0
# How far in from the edges a cubic's handles lie, to follow a circle: by the edges' distance apart.
HANDLES = {1: 0.555, 2: 0.381, 3: 0.33}

# Each OO tile's two cities, unturned, as (the edge they lie towards, distance from the centre).
TWO_CITIES = {
    "X1": ((-0.3, 23), (1.3, 23)),
    "X2": ((0, 21), (2, 21)),
    "X3": ((0, 20), (3, 20)),
    "X4": ((0.5, 26), (2, 20)),
    "X5": ((0, 25), (3, 25)),
    "X6": ((0, 17), (3, 17)),
    "X7": ((0.5, 24), (2.5, 24)),
    "X18": ((0, 23), (3, 23)),
    "X19": ((2, 17), (5, 18)),
    "X20": ((0.2, 22), (2.8, 22)),
    "X21": ((0.5, 27), (3.5, 6)),
    "X27": ((1.9, 18), (4.7, 19)),
    "X28": ((0, 20), (3, 20)),
}
PRINTED_TWO_CITIES = ((1.5, 14), (4.5, 14))


@dataclass(frozen=True, slots=True)
class City:
    centre: complex
    slots: tuple[complex, ...]
    radius: float


@dataclass(frozen=True, slots=True)
class Layout:
    """`track` has a path for each piece; `corners` are the places for labels, the clearest first."""

    track: tuple[str, ...]
    cities: tuple[City, ...]
    corners: tuple[complex, ...]


def xy(point: complex) -> str:
    return f"{round(point.real, 1) + 0:g} {round(point.imag, 1) + 0:g}"


def towards(edge: float, distance: float = APOTHEM) -> complex:
    angle = math.radians(90 + 60 * edge)
    return complex(math.cos(angle), math.sin(angle)) * distance


CENTRES = [
    complex(RADIUS + 1.5 * RADIUS * DATA["hexes"][name]["column"], APOTHEM * DATA["hexes"][name]["row"])
    for name in HEX_NAMES
]
OUTLINE = " ".join(xy(towards(edge + 0.5, RADIUS)) for edge in range(6))


def piece(entry: int, leaving: int, origin: complex = 0) -> str:
    """Plain track from one edge to another."""
    handle = APOTHEM * HANDLES[min((entry - leaving) % 6, (leaving - entry) % 6)]
    start, *rest = (towards(entry), towards(entry, handle), towards(leaving, handle), towards(leaving))
    return f"M{xy(origin + start)}C" + " ".join(xy(origin + point) for point in rest)


def spoke(edge: int, city: complex, origin: complex = 0) -> str:
    return f"M{xy(origin + towards(edge))}Q{xy(origin + towards(edge, APOTHEM / 2))} {xy(origin + city)}"


@cache
def layout(face: Face) -> Layout:
    cities = _cities(face)
    track = [piece(start, end) for start in range(6) for end in EDGES_OF[face.links[start]] if start < end]
    for city, exits in zip(cities, face.cities, strict=True):
        track += [spoke(edge, city.centre) for edge in EDGES_OF[exits]]
    taken = [(slot, city.radius) for city in cities for slot in city.slots]
    taken += [
        (towards(edge, distance), TRACK_REACH) for edge in EDGES_OF[face.exits] for distance in (22, 34)
    ]
    corners = sorted(
        (towards(edge + 0.5, 33) for edge in (3, 5, 0, 2, 4, 1)),
        key=lambda corner: -round(min((abs(corner - point) - reach for point, reach in taken), default=0)),
    )
    return Layout(tuple(track), cities, tuple(corners))


def _cities(face: Face) -> tuple[City, ...]:
    if len(face.slots) == 2:
        spots = PRINTED_TWO_CITIES if face.tile == PRINTED else TWO_CITIES[TILES[face.tile]]
        centres = [towards(edge + face.rotation, distance) for edge, distance in spots]
        return tuple(
            _city(centre, slots, SMALL_SLOT, 1j * centre / abs(centre))
            for centre, slots in zip(centres, face.slots, strict=True)
        )
    if face.slots == [0]:
        return (City(0, (), 0),)
    # Two slots lie along the track, which leaves the hex's corners free for labels.
    along = towards(EDGES_OF[face.exits][0], 1) if face.exits else 1
    return tuple(_city(0, slots, SLOT if slots < 3 else 11.5, along) for slots in face.slots)


def _city(centre: complex, count: int, radius: float, along: complex) -> City:
    offsets: list[complex]
    if count <= 2:
        offsets = [along * radius * (2 * index + 1 - count) for index in range(count)]
    elif count == 3:
        offsets = [towards(edge, radius * 2 / math.sqrt(3)) for edge in (3, 5, 1)]
    else:
        offsets = [0, *(towards(edge + 0.5, radius * 2) for edge in range(6))]
    return City(centre, tuple(centre + offset for offset in offsets), radius)


def route_path(faces: Sequence[Face], waypoints: Sequence[int]) -> str:
    """The line that a route takes. `faces` has the face at each waypoint."""
    edges: list[list[int]] = [[] for _ in waypoints]
    for index, (here, there) in enumerate(pairwise(waypoints)):
        edge = HEXES[here >> 1].neighbours.index(there >> 1)
        edges[index].append(edge)
        edges[index + 1].append((edge + 3) % 6)
    parts = []
    for face, waypoint, used in zip(faces, waypoints, edges, strict=True):
        origin = CENTRES[waypoint >> 1]
        if face.slots == [0]:  # an off-board, whose spur stops short
            parts += [spoke(edge, towards(edge, 22), origin) for edge in used]
        elif face.cities:
            parts += [spoke(edge, layout(face).cities[waypoint & 1].centre, origin) for edge in used]
        else:
            parts.append(piece(used[0], used[1], origin))
    return "".join(parts)


def label_spot(waypoints: Sequence[int]) -> complex:
    """The middle of a side that a route crosses, as clear of cities as can be."""
    sides = list(pairwise(point >> 1 for point in waypoints))
    one, other = min(sides, key=lambda side: sum(sum(HEXES[place].printed.slots) for place in side))
    return (CENTRES[one] + CENTRES[other]) / 2


def dots(places: Iterable[int]) -> str:
    """A path that a round pen draws as a dot on each hex."""
    return "".join(f"M{xy(CENTRES[place])}h0" for place in places)


def side_line(place: int, edge: int) -> tuple[complex, complex]:
    return CENTRES[place] + towards(edge - 0.5, RADIUS), CENTRES[place] + towards(edge + 0.5, RADIUS)


def box_around(places: Sequence[int], margin: float = 75) -> str:
    across = [CENTRES[place].real for place in places]
    down = [CENTRES[place].imag for place in places]
    size = complex(max(across) - min(across), max(down) - min(down)) + complex(margin, margin) * 2
    return f"{xy(complex(min(across) - margin, min(down) - margin))} {xy(size)}"
