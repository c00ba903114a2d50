"""Whose decision it is, what is legal, and making a move: each handed to the round in progress."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import (
    auction,
    calendar,
    corporate_round,
    offers,
    operating_round,
    stock_round,
)
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.moves import END_GAME, EXCHANGE, PASS, SETTLE, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import AUCTION, CORPORATE, OPERATING, OVER, STOCK


def to_move(position: Position) -> int:
    if position.round == OVER:
        return NOBODY
    if position.round == AUCTION:
        return auction.to_move(position)
    if position.round == STOCK:
        return position.stock.seat
    if position.item is not None and position.offered_price:
        return offers.seat_to_ask(position, position.item)
    return position.seat_for(position.acting())


def moves_but_runs(position: Position) -> list[Move]:
    if position.round == OVER:
        return []
    if position.item is not None:
        return offers.legal_moves(position, position.item)
    if position.round == AUCTION:
        candidates = auction.candidates(position)
    elif position.round == STOCK:
        candidates = stock_round.candidates(position)
    elif position.round == CORPORATE:
        candidates = corporate_round.candidates(position)
    else:
        candidates = operating_round.candidates(position)
    return [move for move in candidates if refusal(position, move) is None]


def refusal(position: Position, move: Move) -> Refusal | None:
    if position.round == OVER:
        return Refusal("M76", "The game is over.")
    if position.item is not None:
        return offers.refusal(position, position.item, move)
    if move.kind in (END_GAME, SETTLE):
        return None
    if position.stalled and move.kind != PASS and move.kind != EXCHANGE:
        return Refusal("M13", "Nothing is left to do in this turn: pass.")
    if position.round == AUCTION:
        return auction.refusal(position, move)
    if position.round == STOCK:
        return stock_round.refusal(position, move)
    if position.round == CORPORATE:
        return corporate_round.refusal(position, move)
    return operating_round.refusal(position, move)


def play(position: Position, move: Move) -> None:
    """Make a move that `refusal` has let through."""
    if position.item is not None:
        if offers.play(position, position.item, move):
            calendar.settle(position)
    elif offers.needs_price(move):
        position.item = move
    elif move.kind == END_GAME:
        calendar.end_game(position, "agreement")
    elif position.stalled:
        _end_stall(position, move)
    else:
        if move.kind != SETTLE:
            play_in_round(position, move)
        calendar.settle(position)


def _end_stall(position: Position, move: Move) -> None:
    """D5: whatever is done, the turn ends. Chat in an operating round ends the whole round."""
    position.stalled = False
    if move.kind == EXCHANGE:
        stock_round.play(position, move)
    elif move.kind == SETTLE and position.round == OPERATING:
        position.queue = position.queue[:1]
    play_in_round(position, Move(PASS))
    calendar.settle(position)


def play_in_round(position: Position, move: Move) -> None:
    """The move alone, without what then plays itself."""
    if position.round == AUCTION:
        auction.play(position, move)
    elif position.round == STOCK:
        stock_round.play(position, move)
    elif position.round == CORPORATE:
        corporate_round.play(position, move)
    else:
        operating_round.play(position, move)
