"""The six phases of a turn: each decision is handed to the one in progress (S20, S46)."""

from spacetable.core.refusal import Refusal
from spacetable.games.star_architect.rules import (
    building,
    energy_phase,
    event_phase,
    hiring,
    supply,
    tricks,
)
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.moves import Move
from spacetable.games.star_architect.rules.position import (
    BUILDING,
    END,
    ENERGY_PHASE,
    EVENT_PHASE,
    HIRING,
    NOBODY,
    OVER,
    SUPPLY,
    Position,
)


def legal_moves(position: Position) -> list[Move]:
    phase = position.phase
    if phase == BUILDING:
        return building.legal_moves(position)
    if phase == ENERGY_PHASE:
        return energy_phase.legal_moves(position)
    if phase == END:
        return tricks.legal_moves(position)
    if phase == OVER:
        return []
    candidates = hiring.candidates(position) if phase == HIRING else event_phase.candidates(position)
    return [move for move in candidates if refusal(position, move) is None]


def refusal(position: Position, move: Move) -> Refusal | None:
    """S6."""
    phase = position.phase
    if phase == EVENT_PHASE:
        return event_phase.refusal(position, move)
    if phase == HIRING:
        return hiring.refusal(position, move)
    if phase == ENERGY_PHASE:
        return energy_phase.refusal(position, move)
    if phase == BUILDING:
        return building.refusal(position, move)
    if phase == END:
        return tricks.refusal(position, move)
    return Refusal("S20", "The game is over.")


def play(position: Position, move: Move) -> None:
    """Make a move that `refusal` has let through."""
    position.moves_made += 1
    play_in_phase(position, move)
    advance(position)


def play_in_phase(position: Position, move: Move) -> None:
    """The move alone, without what then plays itself."""
    phase = position.phase
    if phase == EVENT_PHASE:
        event_phase.play(position, move)
    elif phase == HIRING:
        hiring.play(position, move)
    elif phase == ENERGY_PHASE:
        energy_phase.play(position, move)
    elif phase == BUILDING:
        building.play(position, move)
    else:
        tricks.play(position, move)


def advance(position: Position) -> None:
    """S20, S46. Play out all that needs no decision."""
    while position.phase != OVER and not _find_decider(position):
        if position.phase != END:
            begin_phase(position, position.phase + 1)
        elif position.turn < TURNS:
            position.turn += 1
            position.first = position.in_order(1)
            begin_phase(position, EVENT_PHASE)
        else:
            begin_phase(position, OVER)
            position.tell("game_over", NOBODY)


def begin_phase(position: Position, phase: int) -> None:
    position.phase = phase
    position.place = position.plays = position.declines = 0
    position.seat = NOBODY
    if phase == EVENT_PHASE:
        event_phase.turn_up(position)
    elif phase == SUPPLY:
        supply.deliver(position)


def _find_decider(position: Position) -> bool:
    if position.phase == HIRING:
        return hiring.find_decider(position)
    while position.place < position.seats:
        position.seat = position.in_order(position.place)
        if _asks(position, position.seat):
            return True
        position.next_place()
    return False


def _asks(position: Position, seat: int) -> bool:
    phase = position.phase
    if phase == EVENT_PHASE:
        return event_phase.asks(position, seat)
    if phase == ENERGY_PHASE:
        return energy_phase.asks(position, seat)
    if phase == BUILDING:
        return building.asks(position, seat)
    return phase == END and tricks.asks(position, seat)
