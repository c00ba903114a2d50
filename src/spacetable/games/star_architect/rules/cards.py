"""What a card is, and a set of them. A card has at most one effect: a keyword and an amount."""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.core.errors import Phrase

# The two resources (S2).
ENERGY: Final = 0
PEOPLE: Final = 1
RESOURCES: Final = ("energy", "people")

CONTROL: Final = "control"
COMPARTMENT: Final = "compartment"
ENERGY_CARD: Final = "energy"
EVENT: Final = "event"
HERO: Final = "hero"


@mypyc_attr(serializable=True)
class Card:
    """Never changed once it is in a set, where `index` is its place. Its copies are all this one object.

    `airlocks` and `hatches` have a bit for each side. A hero's `people` is its minimum bid. `phrase`
    is the name as a detail of a refusal, which translates it.
    """

    def __init__(
        self,
        kind: str,
        id: str,
        name: str,
        effect: str = "",
        amount: int = 0,
        copies: int = 1,
        airlocks: int = 0,
        hatches: int = 0,
        energy: int = 0,
        people: int = 0,
        bonus: int = 0,
        who: str = "all",
        picture: str = "",
    ) -> None:
        self.kind = kind
        self.id = id
        self.name = name
        self.phrase = Phrase(name)
        self.effect = effect
        self.amount = amount
        self.copies = copies
        self.airlocks = airlocks
        self.hatches = hatches
        self.energy = energy
        self.people = people
        self.bonus = bonus
        self.who = who
        self.picture = picture
        self.resource = PEOPLE if effect.endswith("_people") else ENERGY
        self.is_trick = effect.startswith("trick_")
        self.index = 0

    def __repr__(self) -> str:
        return f"<{self.id} {self.name}>"


@mypyc_attr(serializable=True)
class CardSet:
    """`main`, `events` and `heroes` list every copy, in the set's order."""

    def __init__(self, cards: list[Card]) -> None:
        for index, card in enumerate(cards):
            card.index = index
        self.cards = cards
        self.by_id = {card.id: card for card in cards}
        self.control = _copies(cards, [CONTROL])[0]
        self.main = _copies(cards, [COMPARTMENT, ENERGY_CARD])
        self.events = _copies(cards, [EVENT])
        self.heroes = _copies(cards, [HERO])

    def main_deck_for(self, seats: int) -> list[Card]:
        """S8."""
        return self.main * (1 if seats == 2 else 2)

    def heroes_for(self, seats: int) -> list[Card]:
        """S9, S10."""
        guards = [card for card in self.heroes if card.effect == "guard"]
        return without(self.heroes, guards[: 4 - seats])


def _copies(cards: list[Card], kinds: list[str]) -> list[Card]:
    return [card for card in cards if card.kind in kinds for _ in range(card.copies)]


def without(cards: list[Card], taken: list[Card]) -> list[Card]:
    """`cards`, less one copy for each of `taken`."""
    owed: dict[int, int] = {}
    for card in taken:
        owed[card.index] = owed.get(card.index, 0) + 1
    left: list[Card] = []
    for card in cards:
        if owed.get(card.index, 0):
            owed[card.index] -= 1
        else:
            left.append(card)
    return left


def with_card(hand: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """A hand is kept in the set's order, so its order tells nothing of when a card came."""
    place = 0
    while place < len(hand) and hand[place].index <= card.index:
        place += 1
    cards = list(hand)
    cards.insert(place, card)
    return tuple(cards)


def place_of(card: Card, cards: list[Card]) -> int:
    """Its first place, or -1. Compiled, `is` is far quicker than the `==` of `in` and `index`."""
    for place, other in enumerate(cards):
        if other is card:
            return place
    return -1


def distinct(cards: tuple[Card, ...]) -> list[Card]:
    found: list[Card] = []
    for card in cards:
        if place_of(card, found) < 0:
            found.append(card)
    return found
