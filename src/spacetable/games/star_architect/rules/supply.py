"""Phase 2: transports arrive from Earth (S25 to S27)."""

from typing import Final

from spacetable.games.star_architect.rules import hands, markers
from spacetable.games.star_architect.rules.cards import ENERGY, PEOPLE
from spacetable.games.star_architect.rules.position import Player, Position

BASIC_SUPPLY: Final = 2


def deliver(position: Position) -> None:
    """S25."""
    for place in range(position.seats):
        seat = position.in_order(place)
        cards = hands.draw(position, seat, 1)
        energy = markers.gain(position, seat, ENERGY, _due(position, seat, ENERGY))
        people = markers.gain(position, seat, PEOPLE, _due(position, seat, PEOPLE))
        if position.events is not None:
            position.report(
                "supplied", {"seat": seat, "energy": energy, "people": people, "drawn": len(cards)}
            )
        hands.tell_drawn(position, seat, cards)


def income(player: Player, resource: int, turn: int) -> int:
    """S26: what the player's cards add to that turn's supply."""
    return 0 if turn % 2 else player.power("income_energy" if resource == ENERGY else "income_people")


def _due(position: Position, seat: int, resource: int) -> int:
    basic = 0 if position.under("ban_supply", seat) else BASIC_SUPPLY
    return basic + income(position.players[seat], resource, position.turn)
