"""Laying out the table from a deal (S7, S11, S12)."""

from typing import Final

from spacetable.core.events import Event
from spacetable.games.star_architect.rules import (
    hands,
    markers,
    referee,
)
from spacetable.games.star_architect.rules.cards import ENERGY, PEOPLE, CardSet
from spacetable.games.star_architect.rules.deal import Deal
from spacetable.games.star_architect.rules.grid import CENTRE
from spacetable.games.star_architect.rules.position import (
    BANK,
    EVENT_PHASE,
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
    """S1, S7, S11: give each player a station, a hand and markers, and play on to the first decision."""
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
    referee.begin_phase(position, EVENT_PHASE)
    referee.advance(position)
    return position
