"""Closing worthless corporations in the middle of a round, and how play then resumes (M13, M66).

After a closing, 18xx.games looks only one turn ahead. If that turn has no decision, the round ends
early (F12) or stalls until somebody writes in the chat (D5). A pass ends a stall here.
"""

from spacetable.games.moon21.rules import closing, corporate_round, operating_round, stock_round, tokens
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import CORPORATE, STOCK, TERMINAL_TOKEN


def close_worthless(position: Position, waiting: bool) -> bool:
    """`waiting` says whether the round stands at a decision. Return whether it does afterwards."""
    while closing.any_worthless(position):
        position.stalled = False
        if not waiting:
            closing.close_worthless(position)
        elif position.round == STOCK:
            waiting = _in_stock_round(position)
        elif position.round == CORPORATE:
            waiting = _in_corporate_round(position)
        else:
            waiting = _in_operating_round(position)
    return waiting


def _in_stock_round(position: Position) -> bool:
    stock = position.stock
    closing.close_worthless(position)
    if stock_round.has_decision(position):
        return True
    stock_round.end_turn(position)
    passes_left = position.solvent_count() - stock.passes
    if passes_left == 0:
        return False
    if stock_round.has_decision(position):
        return True
    if passes_left > 1:
        return _stall(position)
    position.priority = stock.seat  # F13: the last to pass, not the player after
    stock.last_to_act = NOBODY
    return False


def _in_corporate_round(position: Position) -> bool:
    interrupted = position.acting()
    closing.close_worthless(position)
    if corporate_round.has_decision(position):
        return True
    if len(position.queue) > 1:
        corporate_round.end_turn(position)
        if position.acting().closed:
            position.crashes_site = True
            return corporate_round.advance(position)
        if corporate_round.has_decision(position):
            return True
    return not interrupted.closed and _stall(position)


def _in_operating_round(position: Position) -> bool:
    interrupted = position.acting()
    tokens.remember_reach(position, interrupted)
    closing.close_worthless(position)
    if interrupted.closed:
        if position.extra == TERMINAL_TOKEN:
            position.crashes_site = True  # D4: it still waits for the closed corporation's token
        return _next_turn_has_decision(position)
    if operating_round.has_decision(position):
        return True
    if len(position.queue) == 1:
        return operating_round.play_out_turn(position) or _stall(position)
    # F13: a step that the closing has emptied takes the rest of the turn with it.
    if all(position.corporations[index].closed for index in position.queue[1:]):
        return _stall(position)
    return _next_turn_has_decision(position) or (len(position.queue) > 0 and _stall(position))


def _next_turn_has_decision(position: Position) -> bool:
    """F12: only that one turn is looked at."""
    operating_round.end_turn(position)
    while position.queue:
        if operating_round.play_out_turn(position):
            return True
        if not position.acting().closed:
            return False
        operating_round.end_turn(position)
    return False


def _stall(position: Position) -> bool:
    position.stall()
    return True
