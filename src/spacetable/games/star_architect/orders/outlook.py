"""What both kinds of order share: the turn that they are for, and what the seat can count on by then."""

from typing import cast

from spacetable.core.errors import IllegalMove, quoted
from spacetable.core.orders import Order
from spacetable.games.star_architect.rules import markers
from spacetable.games.star_architect.rules.cards import ENERGY, PEOPLE
from spacetable.games.star_architect.rules.position import SUPPLY, Position
from spacetable.games.star_architect.rules.supply import BASIC_SUPPLY, income


def unreadable(text: str) -> IllegalMove:
    return IllegalMove("{order} is not a Star Architect order.", {"order": quoted(text)}, "S6")


def turn_of(order: Order) -> int:
    return cast(int, order.memory["turn"])


def has_ended(position: Position, turn: int, phase: int) -> bool:
    return (position.turn, position.phase) > (turn, phase)


def supplied(position: Position, seat: int, turn: int) -> Position:
    """A copy in which the seat has the markers of that turn's supply (S25, S26), if it is yet to come.

    A sample's next event is a guess, so no event is allowed for.
    """
    later = position.copy()
    if not has_ended(position, turn, SUPPLY):
        for resource in (ENERGY, PEOPLE):
            markers.gain(later, seat, resource, BASIC_SUPPLY + income(position.players[seat], resource, turn))
    return later
