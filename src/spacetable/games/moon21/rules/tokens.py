"""Placing a token (M50)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import trails
from spacetable.games.moon21.rules.components import LB, SP, TOKEN_COSTS
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import SPACE_PORT, STOP_COUNT
from spacetable.games.moon21.rules.holders import BANK
from spacetable.games.moon21.rules.moves import TOKEN, Move
from spacetable.games.moon21.rules.position import Position


def reached_stops(position: Position, corporation: Corporation) -> int:
    board = position.board
    return trails.reach(board, corporation.index, LB).stops | trails.reach(board, corporation.index, SP).stops


def next_cost(corporation: Corporation) -> int:
    return TOKEN_COSTS[corporation.index][corporation.tokens_used]


def candidates(position: Position, corporation: Corporation) -> list[Move]:
    if _supply_refusal(position, corporation) is not None:
        return []
    reached = reached_stops(position, corporation)
    return [Move(TOKEN, stop) for stop in range(STOP_COUNT) if reached >> stop & 1]


def can_place(position: Position, corporation: Corporation) -> bool:
    if position.found_no_city >> corporation.index & 1:
        return False
    return any(
        _room_refusal(position, corporation, move.a) is None for move in candidates(position, corporation)
    )


def remember_skip(position: Position, corporation: Corporation) -> None:
    """F15: a search that found no city is not repeated until a tile or token is placed."""
    if not corporation.in_receivership and _supply_refusal(position, corporation) is None:
        position.found_no_city |= 1 << corporation.index


def remember_reach(position: Position, corporation: Corporation) -> None:
    """F15: a closing just after a lay does not extend the trails that were worked out for that lay."""
    if position.operating.first_lay:
        position.operating.remembered_stops = reached_stops(position, corporation) | 1 << SPACE_PORT


def forget_searches(position: Position) -> None:
    position.found_no_city = 0
    position.operating.remembered_stops = 0


def refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    found = _room_refusal(position, corporation, move.a)
    if found is not None:
        return found
    if not (position.operating.remembered_stops or reached_stops(position, corporation)) >> move.a & 1:
        return Refusal("M50", "No track leads there from the local base or the Space Port.")
    return _supply_refusal(position, corporation)


def place(position: Position, corporation: Corporation, stop: int, cost: int) -> None:
    position.pay(corporation.treasury, BANK, cost)
    position.board = position.board.with_token(corporation.index, stop)
    forget_searches(position)
    corporation.tokens_used += 1
    position.tell("token", corporation.treasury, stop, cost)


def _room_refusal(position: Position, corporation: Corporation, stop: int) -> Refusal | None:
    if position.board.has_token_on_hex(corporation.index, stop):
        return Refusal("M50", "The corporation already has a token on that hex.")
    if position.board.free_slots(stop) == 0:
        return Refusal("M50", "There is no free slot there.")
    return None


def _supply_refusal(position: Position, corporation: Corporation) -> Refusal | None:
    if corporation.tokens_used == len(TOKEN_COSTS[corporation.index]):
        return Refusal("M50", "The corporation has no token left.")
    if position.cash[corporation.treasury] < next_cost(corporation):
        return Refusal("M50", "The corporation cannot pay for its next token.")
    return None
