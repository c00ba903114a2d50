"""Which tiles can come to lie on a hex, in any phase (M3, M43)."""

from collections.abc import Callable
from functools import cache

from spacetable.games.moon21.rules.hexes import HEXES
from spacetable.games.moon21.rules.tiles import EDGES_OF, Face


@cache
def family(place: int) -> frozenset[Face]:
    """The hex's first tiles and all that they upgrade to, whichever way their track leads."""
    faces = set(HEXES[place].first_tiles)
    while more := {upgrade for face in faces for upgrade in face.upgrades} - faces:
        faces |= more
    return frozenset(faces)


def fits(place: int, face: Face) -> bool:
    return face in family(place) and not face.exits & HEXES[place].closed


@cache
def choices(place: int) -> dict[int, list[Face]]:
    """The ways in which each tile fits, by tile, in the order of the box."""
    ways: dict[int, list[Face]] = {}
    for face in sorted(family(place), key=lambda face: face.index):
        if fits(place, face):
            ways.setdefault(face.tile, []).append(face)
    return ways


def likeliest(place: int, tile: int, face_at: Callable[[int], Face]) -> Face:
    """The way to try first: an upgrade of what is there, and then the one that meets most track."""
    here, old = HEXES[place], face_at(place)

    def merit(face: Face) -> tuple[bool, int, int]:
        met = sum(face_at(here.neighbours[edge]).exits >> (edge + 3) % 6 & 1 for edge in EDGES_OF[face.exits])
        return face in old.upgrades, met, (face.exits & old.exits).bit_count()

    return old if old.tile == tile and fits(place, old) else max(choices(place)[tile], key=merit)
