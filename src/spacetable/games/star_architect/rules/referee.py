"""The course of a game: setting up, the six phases of a turn, and who wins (S7 to S20, S46, S57)."""

from typing import Final

from spacetable.core.events import Event
from spacetable.core.refusal import Refusal
from spacetable.games.star_architect.rules import (
    building,
    energy_phase,
    event_phase,
    hands,
    hiring,
    markers,
    supply,
    tricks,
)
from spacetable.games.star_architect.rules.cards import ENERGY, PEOPLE, CardSet
from spacetable.games.star_architect.rules.deal import TURNS, Deal
from spacetable.games.star_architect.rules.grid import CENTRE
from spacetable.games.star_architect.rules.moves import Move
from spacetable.games.star_architect.rules.position import (
    BANK,
    BUILDING,
    END,
    ENERGY_PHASE,
    EVENT_PHASE,
    HIRING,
    NOBODY,
    OVER,
    SUPPLY,
    Player,
    Position,
)
from spacetable.games.star_architect.rules.station import Station

STARTING_HAND: Final = 6
STARTING_MARKERS: Final = 3


def markers_in_game(seats: int) -> int:
    """S12: of each resource."""
    return 10 * (seats + 1)


def set_up(cards: CardSet, deal: Deal, seats: int, stacked: bool, events: list[Event] | None) -> Position:
    """Deal, and play on to the first decision."""
    station = Station({CENTRE: cards.control}, stacked)
    stocks = [0, 0] * BANK + [markers_in_game(seats)] * 2
    position = Position(cards, deal, [Player(station, {}) for _ in range(seats)], stocks, [])
    position.events = events
    for roll in deal.rolls:
        position.report("rolled", {"seat": roll[0], "dice": roll[1:]})
    position.tell("starts", deal.first)
    for seat in range(seats):
        hands.tell_drawn(position, seat, hands.draw(position, seat, STARTING_HAND))
        markers.gain(position, seat, ENERGY, STARTING_MARKERS)
        markers.gain(position, seat, PEOPLE, STARTING_MARKERS)
    begin_phase(position, EVENT_PHASE)
    advance(position)
    return position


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
    advance(position)


def advance(position: Position) -> None:
    """Play out all that needs no decision."""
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


def markers_left(position: Position, seat: int) -> int:
    return markers.held(position, seat, ENERGY) + markers.held(position, seat, PEOPLE)


def winners(position: Position) -> list[int]:
    """S57."""
    if position.phase != OVER:
        return []
    ranks = [[player.score(), markers_left(position, seat)] for seat, player in enumerate(position.players)]
    return [seat for seat, rank in enumerate(ranks) if rank == sorted(ranks)[-1]]
