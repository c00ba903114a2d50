"""Laying tiles (M43 to M49) and the Terminal (M73). Sets of bases have a bit for each base."""

from typing import Final

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import closing, tokens, trails
from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.components import (
    BEST_COLOUR,
    LB,
    RIFT_BONUS,
    SBC,
    SP,
    TC,
    TERMINAL,
    TOKEN_COSTS,
    TUNNEL_MOUNTAIN_COST,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import HEXES, HOME_HEXES, OPPOSITE_ENDS, TERMINAL_HEX
from spacetable.games.moon21.rules.holders import BANK, CLOSED
from spacetable.games.moon21.rules.moves import LAY, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import CONTRACT_CHOICE, TERMINAL_TOKEN, TOKEN_STEP
from spacetable.games.moon21.rules.tiles import EDGES_OF, PRINTED, ROTATIONS, TERMINAL_TILE, Face

FROM_LB: Final = 1
FROM_SP: Final = 2
FROM_BOTH: Final = 3


def open_bases(position: Position) -> int:
    """M45: the bases that the next lay may come from."""
    first = position.operating.first_lay
    return FROM_BOTH if first in (0, FROM_BOTH) else FROM_BOTH ^ first


def terrain_cost(position: Position, corporation: Corporation, place: int) -> int:
    """M46."""
    if position.board.face(place).tile != PRINTED:
        return 0
    if HEXES[place].kind == "mountain" and position.owners[TC] == corporation.treasury:
        return TUNNEL_MOUNTAIN_COST
    return HEXES[place].cost


def is_connected(board: Board, corporation: int, base: int, place: int, face: Face) -> bool:
    """M44. A trail's way to the first new piece that it uses lies wholly on the old board."""
    if base == LB and place == HOME_HEXES[corporation]:
        return True
    entries = trails.reach(board, corporation, base).arrivals.get(place, 0) & face.exits
    if face.cities:
        return entries != 0
    old = board.face(place)
    for entry in EDGES_OF[entries]:
        for far in EDGES_OF[face.links[entry] & ~old.links[entry]]:
            if not old.exits >> far & 1:
                return True
            if trails.entries_avoiding(board, corporation, base, place * 6 + far) >> entry & 1:
                return True
    return False


def bases_of(board: Board, corporation: int, place: int, face: Face) -> int:
    from_home = FROM_LB if is_connected(board, corporation, LB, place, face) else 0
    return from_home | (FROM_SP if is_connected(board, corporation, SP, place, face) else 0)


def track_across_rift(board: Board, place: int) -> int:
    """The hex's rift edges that have track on the far side."""
    edges = 0
    for edge in EDGES_OF[HEXES[place].rift]:
        far = OPPOSITE_ENDS[place * 6 + edge]
        if board.face(far // 6).exits >> far % 6 & 1:
            edges |= 1 << edge
    return edges


def new_bridges(board: Board, place: int, face: Face) -> int:
    return track_across_rift(board, place) & face.exits & ~board.face(place).exits


def by_terminal_private(position: Position, place: int) -> bool:
    return place == TERMINAL_HEX and position.owners[TERMINAL] != CLOSED


def terminal_lays(position: Position, corporation: Corporation) -> list[Move]:
    if position.owners[TERMINAL] != corporation.treasury:
        return []
    return [
        Move(LAY, TERMINAL_HEX, face.tile, face.rotation) for face in position.board.successors(TERMINAL_HEX)
    ]


def candidates(position: Position, corporation: Corporation) -> list[Move]:
    board = position.board
    entries = {HOME_HEXES[corporation.index]: 63}
    for base in (LB, SP):
        if open_bases(position) >> base & 1:
            for place, edges in trails.reach(board, corporation.index, base).arrivals.items():
                entries[place] = entries.get(place, 0) | edges
    lays: list[Move] = []
    for place in sorted(entries):
        edges = 0 if by_terminal_private(position, place) else entries[place]
        for face in board.successors(place):
            if face.exits & edges and _phase_allows(position, face):
                lays.append(Move(LAY, place, face.tile, face.rotation))
    return lays


def refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    board = position.board
    place = move.a
    face = ROTATIONS[move.b][move.c]
    if not board.may_follow(place, face):
        if board.face(place).tile == PRINTED:
            return Refusal("M3", "That tile does not go on that hex.")
        return Refusal("M3", "An upgrade must be of the next colour and keep all the old track and cities.")
    if by_terminal_private(position, place):
        if position.owners[TERMINAL] != corporation.treasury:
            return Refusal("M49", "Only the corporation that owns the Terminal private may build there.")
        return None
    if not _phase_allows(position, face):
        return Refusal("M43", "Tiles of that colour are not allowed in this phase.")
    if board.supply[face.tile] == 0:
        return Refusal("M43", "No copy of that tile is left in the supply.")
    if face.exits & HEXES[place].closed:
        return Refusal("M43", "Track may not lead off the map or into a blank side of an off-board.")
    return (
        _connection_refusal(position, corporation, place, face)
        or _rift_refusal(position, corporation, place, face)
        or _cost_refusal(position, corporation, place, face)
    )


def lay(position: Position, corporation: Corporation, move: Move) -> None:
    place = move.a
    face = ROTATIONS[move.b][move.c]
    tokens.forget_searches(position)
    if by_terminal_private(position, place):
        _lay_terminal(position, corporation, face)
        return
    turn = position.operating
    cost = terrain_cost(position, corporation, place)
    bridges = new_bridges(position.board, place, face) != 0
    bases = 0
    if turn.first_lay:
        turn.step = TOKEN_STEP
    else:
        bases = turn.first_lay = bases_of(position.board, corporation.index, place, face)
    position.board = position.board.with_tile(place, face)
    position.pay(corporation.treasury, BANK, cost)
    position.tell("laid", corporation.treasury, place, face.tile, face.rotation, cost, bases)
    if bridges:
        position.pay(BANK, corporation.treasury, RIFT_BONUS)
        position.tell("bridged", corporation.index, RIFT_BONUS)
        closing.close_private(position, SBC)


def _lay_terminal(position: Position, corporation: Corporation, face: Face) -> None:
    position.board = position.board.with_tile(TERMINAL_HEX, face)
    position.tell("laid", corporation.treasury, TERMINAL_HEX, face.tile, face.rotation)
    if corporation.tokens_used < len(TOKEN_COSTS[corporation.index]):  # or else it stays open (F9)
        position.operating.contract_waits = position.extra == CONTRACT_CHOICE
        position.extra = TERMINAL_TOKEN


def _phase_allows(position: Position, face: Face) -> bool:
    return face.colour <= BEST_COLOUR[position.phase] or face.tile == TERMINAL_TILE


def _connection_refusal(
    position: Position, corporation: Corporation, place: int, face: Face
) -> Refusal | None:
    allowed = open_bases(position)
    if allowed & FROM_LB and is_connected(position.board, corporation.index, LB, place, face):
        return None
    if allowed & FROM_SP and is_connected(position.board, corporation.index, SP, place, face):
        return None
    bases = bases_of(position.board, corporation.index, place, face)
    if bases == FROM_LB:
        return Refusal(
            "M45", "The first tile came from the local base, so this one must come from the Space Port."
        )
    if bases == FROM_SP:
        return Refusal(
            "M45", "The first tile came from the Space Port, so this one must come from the local base."
        )
    return Refusal("M44", "The new track must be reachable from the local base or the Space Port.")


def _rift_refusal(position: Position, corporation: Corporation, place: int, face: Face) -> Refusal | None:
    """M47, which is the Space Bridge Company's power (M71)."""
    on_rift = face.exits & HEXES[place].rift
    if not on_rift:
        return None
    board = position.board
    bridged = track_across_rift(board, place) & board.face(place).exits
    if on_rift & ~bridged and position.owners[SBC] != corporation.treasury:
        return Refusal("M47", "Only the owner of the Space Bridge Company may build up to the rift.")
    if new_bridges(board, place, face).bit_count() > 1:
        return Refusal("M47", "The rift may be bridged at one side only.")
    return None


def _cost_refusal(position: Position, corporation: Corporation, place: int, face: Face) -> Refusal | None:
    bonus = RIFT_BONUS if new_bridges(position.board, place, face) else 0
    if terrain_cost(position, corporation, place) > position.cash[corporation.treasury] + bonus:
        return Refusal("M46", "The corporation cannot pay for that terrain.")
    return None
