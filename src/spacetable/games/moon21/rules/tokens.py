"""Placing a token (M50)."""

from spacetable.games.moon21.rules import trails
from spacetable.games.moon21.rules.components import LB, SP, TOKEN_COSTS
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import STOP_COUNT
from spacetable.games.moon21.rules.holders import BANK
from spacetable.games.moon21.rules.moves import TOKEN, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.refusal import Refusal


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
    return any(refusal(position, corporation, move) is None for move in candidates(position, corporation))


def refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    if position.board.has_token_on_hex(corporation.index, move.a):
        return Refusal("M50", "The corporation already has a token on that hex.")
    if position.board.free_slots(move.a) == 0:
        return Refusal("M50", "There is no free slot there.")
    if not reached_stops(position, corporation) >> move.a & 1:
        return Refusal("M50", "No track leads there from the local base or the Space Port.")
    return _supply_refusal(position, corporation)


def place(position: Position, corporation: Corporation, stop: int, cost: int) -> None:
    position.pay(corporation.treasury, BANK, cost)
    position.board = position.board.with_token(corporation.index, stop)
    corporation.tokens_used += 1
    position.tell("token", corporation.treasury, stop, cost)


def _supply_refusal(position: Position, corporation: Corporation) -> Refusal | None:
    if corporation.tokens_used == len(TOKEN_COSTS[corporation.index]):
        return Refusal("M50", "The corporation has no token left.")
    if position.cash[corporation.treasury] < next_cost(corporation):
        return Refusal("M50", "The corporation cannot pay for its next token.")
    return None
