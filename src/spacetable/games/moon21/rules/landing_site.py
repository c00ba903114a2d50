"""Placing the Old Landing Site in the auction (M69)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules.board import BLACK_TOKEN
from spacetable.games.moon21.rules.components import OLS
from spacetable.games.moon21.rules.hexes import HEXES, MINERAL_HEXES, STOP_HEXES
from spacetable.games.moon21.rules.moves import LAY, TOKEN, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import LANDING_CITY, NO_EXTRA
from spacetable.games.moon21.rules.tiles import ROTATIONS


def candidates(position: Position) -> list[Move]:
    if position.extra == LANDING_CITY:
        first = HEXES[position.landing_hex].first_stop
        return [Move(TOKEN, first), Move(TOKEN, first + 1)]
    return [
        Move(LAY, place, face.tile, face.rotation)
        for place in sorted(MINERAL_HEXES)
        for face in HEXES[place].first_tiles
    ]


def refusal(position: Position, move: Move) -> Refusal | None:
    if position.extra == LANDING_CITY:
        if move.kind != TOKEN or STOP_HEXES[move.a] != position.landing_hex:
            return Refusal("M69", "Choose one of the two cities of the Old Landing Site's tile.")
        return None
    if move.kind != LAY or move.a not in MINERAL_HEXES:
        return Refusal("M69", "The Old Landing Site must be placed now, on a mineral hex.")
    place = HEXES[move.a]
    face = ROTATIONS[move.b][move.c]
    if face not in place.first_tiles:
        return Refusal("M69", "The Old Landing Site needs a yellow tile with that hex's cities.")
    if face.exits & (place.closed | place.rift):
        return Refusal("M69", "The Old Landing Site's track may not lead off the map or onto the rift.")
    return None


def play(position: Position, move: Move) -> None:
    if move.kind == TOKEN:
        _place_token(position, move.a)
        return
    place = HEXES[move.a]
    position.board = position.board.with_tile(move.a, ROTATIONS[move.b][move.c])
    position.landing_hex = move.a
    position.tell("laid", position.owners[OLS], move.a, move.b, move.c)
    if place.stop_count == 2:
        position.extra = LANDING_CITY
    else:
        _place_token(position, place.first_stop)


def _place_token(position: Position, stop: int) -> None:
    position.board = position.board.with_token(BLACK_TOKEN, stop)
    position.extra = NO_EXTRA
    position.tell("token", position.owners[OLS], stop)
