"""Phase 2: transports arrive from Earth (S25 to S27)."""

from typing import Final

from spacetable.games.star_architect.rules import hands, markers
from spacetable.games.star_architect.rules.cards import ENERGY, PEOPLE
from spacetable.games.star_architect.rules.position import Position

BASIC_SUPPLY: Final = 2


def deliver(position: Position) -> None:
    for place in range(position.seats):
        seat = position.in_order(place)
        cards = hands.draw(position, seat, 1)
        energy = markers.gain(position, seat, ENERGY, _due(position, seat, "income_energy"))
        people = markers.gain(position, seat, PEOPLE, _due(position, seat, "income_people"))
        if position.events is not None:
            position.report(
                "supplied", {"seat": seat, "energy": energy, "people": people, "drawn": len(cards)}
            )
        hands.tell_drawn(position, seat, cards)


def _due(position: Position, seat: int, income: str) -> int:
    basic = 0 if position.under("ban_supply", seat) else BASIC_SUPPLY
    return basic + (position.players[seat].power(income) if position.turn % 2 == 0 else 0)
