"""Gaining, paying and losing energy and people (S15 to S19)."""

from typing import Final

from spacetable.games.star_architect.rules.cards import ENERGY
from spacetable.games.star_architect.rules.position import BANK, Position

ENERGY_PER_STORAGE: Final = 5


def held(position: Position, holder: int, resource: int) -> int:
    return position.markers[holder * 2 + resource]


def energy_limit(position: Position, seat: int) -> int:
    """S15, S19."""
    return ENERGY_PER_STORAGE * (1 + position.players[seat].power("storage"))


def obtainable(position: Position, giver: int, taker: int, resource: int, amount: int) -> int:
    """S16, S17, S51: the least of the amount, the giver's stock and the taker's room."""
    most = min(amount, held(position, giver, resource))
    if resource == ENERGY and taker != BANK:
        return min(most, energy_limit(position, taker) - held(position, taker, ENERGY))
    return most


def hand_over(position: Position, giver: int, taker: int, resource: int, amount: int) -> int:
    """Move as much of `amount` as can be moved, and return how much that was."""
    moved = obtainable(position, giver, taker, resource, amount)
    position.markers[giver * 2 + resource] -= moved
    position.markers[taker * 2 + resource] += moved
    return moved


def gain(position: Position, seat: int, resource: int, amount: int) -> int:
    return hand_over(position, BANK, seat, resource, amount)


def lose(position: Position, seat: int, resource: int, amount: int) -> int:
    """S18. A payment is a loss that was first checked to be affordable."""
    return hand_over(position, seat, BANK, resource, amount)


def lose_above(position: Position, seat: int, resource: int, limit: int) -> int:
    return lose(position, seat, resource, max(0, held(position, seat, resource) - limit))
