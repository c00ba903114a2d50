"""The tiles and tokens on the map."""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.games.moon21.rules.components import CORPORATION_COUNT
from spacetable.games.moon21.rules.hexes import HEXES, HOMES, SPACE_PORT, STOP_COUNT, STOP_HEXES
from spacetable.games.moon21.rules.tiles import FACES, PRINTED, TILE_COUNTS, Face

BLACK_TOKEN: Final = CORPORATION_COUNT


@mypyc_attr(serializable=True)
class Reach:
    """Where trails from one base can go: the edges by which they can enter each hex, and the stops."""

    def __init__(self, arrivals: dict[int, int], stops: int) -> None:
        self.arrivals = arrivals
        self.stops = stops


@mypyc_attr(serializable=True)
class Board:
    """Never changed once made, so that clones share it and what is worked out about it stays true.

    `tokens[stop]` has a bit for each corporation with a token there, and one for the black token.
    """

    def __init__(self, faces: list[int], tokens: list[int], supply: list[int]) -> None:
        self.faces = faces
        self.tokens = tokens
        self.supply = supply
        self.reaches: dict[int, Reach] = {}
        self.detours: dict[int, int] = {}

    def without_searches(self) -> "Board":
        """The same board, rid of what `trails` has kept on it, which can outweigh the rest of a state."""
        return Board(self.faces, self.tokens, self.supply) if self.reaches else self

    def face(self, place: int) -> Face:
        return FACES[self.faces[place]]

    def successors(self, place: int) -> list[Face]:
        face = self.face(place)
        return HEXES[place].first_tiles if face.tile == PRINTED else face.upgrades

    def may_follow(self, place: int, face: Face) -> bool:
        for successor in self.successors(place):  # noqa: SIM110 (compiled, `in` is far slower than `is`)
            if successor is face:
                return True
        return False

    def exits(self, stop: int) -> int:
        place = HEXES[STOP_HEXES[stop]]
        return self.face(place.index).cities[stop - place.first_stop]

    def free_slots(self, stop: int) -> int:
        place = HEXES[STOP_HEXES[stop]]
        free = self.face(place.index).slots[stop - place.first_stop]
        owners = self.tokens[stop]
        while owners:
            owners &= owners - 1
            free -= 1
        return free

    def has_token(self, owner: int, stop: int) -> bool:
        return self.tokens[stop] >> owner & 1 != 0

    def has_token_on_hex(self, owner: int, stop: int) -> bool:
        place = HEXES[STOP_HEXES[stop]]
        return self.has_token(owner, place.first_stop) or self.has_token(
            owner, place.first_stop + place.stop_count - 1
        )

    def token_stops(self, owner: int) -> list[int]:
        return [stop for stop in range(STOP_COUNT) if self.has_token(owner, stop)]

    def can_pass(self, corporation: int, stop: int) -> bool:
        """M42: not through a blocked city, nor an off-board, which has no slot."""
        return self.has_token(corporation, stop) or self.free_slots(stop) > 0

    def with_tile(self, place: int, face: Face) -> "Board":
        board = Board(self.faces.copy(), self.tokens, self.supply.copy())
        old = self.face(place)
        board.faces[place] = face.index
        board.supply[face.tile] -= 1
        if old.tile != PRINTED:
            board.supply[old.tile] += 1
        if len(old.cities) == 2 and (old.cities[0] & ~face.cities[0] or old.cities[1] & ~face.cities[1]):
            # M48: each token follows its city's exits.
            first = HEXES[place].first_stop
            board.tokens = self.tokens.copy()
            board.tokens[first] = self.tokens[first + 1]
            board.tokens[first + 1] = self.tokens[first]
        return board

    def with_token(self, owner: int, stop: int) -> "Board":
        tokens = self.tokens.copy()
        tokens[stop] |= 1 << owner
        return Board(self.faces, tokens, self.supply)

    def without_tokens(self, owner: int) -> "Board":
        return Board(self.faces, [owners & ~(1 << owner) for owners in self.tokens], self.supply)


def starting_board() -> Board:
    """M11: every corporation starts with a token at home and one on the Space Port."""
    tokens = [0] * STOP_COUNT
    for corporation, home in enumerate(HOMES):
        tokens[home] |= 1 << corporation
        tokens[SPACE_PORT] |= 1 << corporation
    return Board([place.printed.index for place in HEXES], tokens, TILE_COUNTS.copy())
