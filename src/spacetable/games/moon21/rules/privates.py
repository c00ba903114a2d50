"""Privates in the hands of corporations (M39, M68 to M73)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import closing, tokens
from spacetable.games.moon21.rules.board import BLACK_TOKEN
from spacetable.games.moon21.rules.components import (
    LARGEST,
    OLS,
    PRIVATE_COUNT,
    PRIVATE_INCOMES,
    PRIVATE_MAX_PRICES,
    PRIVATE_MIN_PRICES,
    RL,
    SIZES,
    TERMINAL,
    UNC,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import LAB_HEXES, TERMINAL_STOP
from spacetable.games.moon21.rules.holders import BANK, CLOSED, is_player
from spacetable.games.moon21.rules.moves import BUY_PRIVATE, DEPOT_ADD, DEPOT_REMOVE, LAB, PASS, TOKEN, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import CONTRACT_CHOICE, NO_EXTRA


def pay_income(position: Position) -> None:
    for private, owner in enumerate(position.owners):
        if owner != CLOSED and PRIVATE_INCOMES[private]:
            position.pay(BANK, owner, PRIVATE_INCOMES[private])
            position.tell("income", owner, private, PRIVATE_INCOMES[private])


def step_is_open(position: Position, corporation: Corporation) -> bool:
    """Even in receivership (F8)."""
    if position.owners[RL] == corporation.treasury:
        return True
    return position.cash[corporation.treasury] > 0 and any(is_player(owner) for owner in position.owners)


def side_moves(position: Position, corporation: Corporation) -> list[Move]:
    moves = [
        Move(BUY_PRIVATE, private) for private in range(PRIVATE_COUNT) if is_player(position.owners[private])
    ]
    if position.owners[RL] == corporation.treasury:
        moves += [Move(LAB, place) for place in LAB_HEXES]
    return moves


def price_range(position: Position, corporation: Corporation, private: int) -> tuple[int, int]:
    return PRIVATE_MIN_PRICES[private], min(PRIVATE_MAX_PRICES[private], position.cash[corporation.treasury])


def purchase_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    if not is_player(position.owners[move.a]):
        return Refusal("M68", "Only a private that a player owns can be bought.")
    if position.cash[corporation.treasury] < PRIVATE_MIN_PRICES[move.a]:
        return Refusal("M68", "The corporation has no cash to offer.")
    return None


def buy(position: Position, corporation: Corporation, private: int, price: int) -> None:
    seller = position.owners[private]
    position.pay(corporation.treasury, seller, price)
    position.owners[private] = corporation.treasury
    position.tell("bought_private", corporation.index, private, seller, price)
    if private == OLS:
        _take_over_black_token(position, corporation)
        closing.close_private(position, OLS)
    elif private == UNC:
        position.extra = CONTRACT_CHOICE
        closing.close_private(position, UNC)


def _take_over_black_token(position: Position, corporation: Corporation) -> None:
    stop = position.board.token_stops(BLACK_TOKEN)[0]
    position.board = position.board.without_tokens(BLACK_TOKEN)
    tokens.forget_searches(position)
    if not position.board.has_token_on_hex(corporation.index, stop):
        position.board = position.board.with_token(corporation.index, stop)
        position.tell("token", corporation.treasury, stop)


def lab_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    if position.owners[RL] != corporation.treasury:
        return Refusal("M72", "Only the corporation that owns the Research Lab may place it.")
    if move.a not in LAB_HEXES:
        return Refusal("M72", "The Research Lab goes on a mineral, a local base or the Terminal.")
    return None


def place_lab(position: Position, corporation: Corporation, move: Move) -> None:
    position.lab = move.a
    position.tell("lab", corporation.index, move.a)
    closing.close_private(position, RL)


def contract_choices() -> list[Move]:
    return [Move(kind, size) for kind in (DEPOT_ADD, DEPOT_REMOVE) for size in SIZES if size != LARGEST]


def contract_refusal(position: Position, move: Move) -> Refusal | None:
    if move.kind == PASS:
        return None
    if move.kind != DEPOT_ADD and move.kind != DEPOT_REMOVE:
        return Refusal("M70", "The UN Contract comes first: add a transport, remove one, or pass.")
    if move.a == LARGEST:
        return Refusal("M70", "The UN Contract does not cover size 10.")
    if position.depot[move.a] or (move.kind == DEPOT_ADD and move.a == position.phase):
        return None
    return Refusal("M70", "No transport of that size is left in the depot.")


def use_contract(position: Position, corporation: Corporation, move: Move) -> None:
    position.extra = NO_EXTRA
    if move.kind == DEPOT_ADD:
        position.depot[move.a] += 1
        position.tell("depot_added", corporation.index, move.a)
    elif move.kind == DEPOT_REMOVE:
        position.depot[move.a] -= 1
        position.tell("depot_removed", corporation.index, move.a)


def terminal_token_refusal(move: Move) -> Refusal | None:
    if move.kind == PASS or (move.kind == TOKEN and move.a == TERMINAL_STOP):
        return None
    return Refusal("M73", "Place the free token on the Terminal now, or pass.")


def finish_terminal(position: Position, corporation: Corporation, move: Move) -> None:
    position.extra = CONTRACT_CHOICE if position.operating.contract_waits else NO_EXTRA
    position.operating.contract_waits = False
    if move.kind == TOKEN:
        tokens.place(position, corporation, TERMINAL_STOP, 0)
    closing.close_private(position, TERMINAL)
