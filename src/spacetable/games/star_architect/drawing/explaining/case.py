"""What every explanation works from, and what it comes to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from spacetable.games.star_architect.drawing.words import Words
from spacetable.games.star_architect.rules import building, effects, markers
from spacetable.games.star_architect.rules.cards import COMPARTMENT, ENERGY_CARD, Card, distinct
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.moves import Move
from spacetable.games.star_architect.rules.position import Position

# How much a fact tells about a move.
GRAVE, MAJOR, NOTABLE, PLAIN, MINOR, SLIGHT = range(6, 0, -1)


@dataclass(frozen=True, slots=True)
class Reason:
    """What a move costs is told however much else there is to tell."""

    weight: int
    text: str
    is_price: bool = False


@dataclass(slots=True)
class Account:
    label: str
    reasons: Sequence[Reason]
    draft: Mapping[str, str] | None = None


class Case:
    """The position before a decision."""

    def __init__(self, position: Position, names: Sequence[str], words: Words) -> None:
        self.position = position
        self.seat = position.seat
        self.player = position.players[position.seat]
        self.is_last_turn = position.turn == TURNS
        self.names = names
        self.words = words
        self.gettext = words.gettext
        self.ngettext = words.ngettext

    def say(self, weight: int, text: str, /, **fields: object) -> Reason:
        return Reason(weight, self.fill(text, **fields))

    def fill(self, text: str, /, **fields: object) -> str:
        """A card stands for its name."""
        return text.format_map(
            {key: self.words.name(it) if isinstance(it, Card) else it for key, it in fields.items()}
        )

    def after(self, play: Callable[[Position, Move], None], move: Move) -> Position:
        after = self.position.copy()
        play(after, move)
        return after

    def held(self, resource: int, position: Position | None = None) -> int:
        return markers.held(position or self.position, self.seat, resource)

    def energy_cards(self) -> list[Card]:
        return [card for card in distinct(self.player.hand) if card.kind == ENERGY_CARD]

    def fitting(self) -> list[Card]:
        """The compartments in hand that have a place on the station: stars first, then the dearest."""
        station = self.player.station
        cards = [
            card
            for card in distinct(self.player.hand)
            if card.kind == COMPARTMENT and any(site.takes(station.openings(card)) for site in station.sites)
        ]
        return sorted(cards, key=lambda card: (-card.bonus, -card.energy - card.people))

    def affordable(self, position: Position) -> list[Card]:
        return [card for card in self.fitting() if building.cost_refusal(position, self.seat, card) is None]

    def buildable(self, position: Position) -> list[Card]:
        """What those markers would build in this turn."""
        return [] if position.under("ban_build", self.seat) else self.affordable(position)

    def fuelled(self, position: Position) -> Position:
        """A copy in which the seat has played the best energy cards that this turn allows."""
        later = position.copy()
        allowed = 0 if later.under("ban_energy", self.seat) else 1 + later.under("allow_energy", self.seat)
        cards = [card for card in self.player.hand if card.kind == ENERGY_CARD]
        for card in sorted(cards, key=lambda card: -card.amount)[:allowed]:
            effects.resolve(later, self.seat, card)
        return later
