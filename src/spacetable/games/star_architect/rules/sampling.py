"""Dealing afresh all that one seat cannot know.

The result is a whole deal under which the same moves would have shown that seat the same things. It is
made from what the seat saw alone, so two games that look alike to it give the same sample.
"""

from typing import Final

from spacetable.core.chance import Chance
from spacetable.games.star_architect.rules import hands
from spacetable.games.star_architect.rules.cards import Card, without
from spacetable.games.star_architect.rules.deal import TURNS, Deal
from spacetable.games.star_architect.rules.position import DECK, TABLE, Position

# Several unseen thefts can make it all but impossible to guess them right, so later guesses look ahead.
BLIND_TRIES: Final = 100
# One in so many stays blind, so that every fit can still be found.
STILL_BLIND: Final = 8


def sample(position: Position, seat: int, seed: str, luck: Chance) -> Position:
    tracing, tries = _Tracing(position), 0
    while not tracing.follow(seat, luck, position.thefts > 1 and tries >= BLIND_TRIES):
        tracing, tries = _Tracing(position), tries + 1
    deck = tracing.deck(luck)
    other = position.copy()
    other.handling = [
        hands.handled(deck[slot], hands.giver_of(step), hands.taker_of(step))
        for step, slot in zip(position.handling, tracing.moved)  # noqa: B905 (mypyc's zip has no strict)
    ]
    for player, slots in zip(other.players, tracing.hands):  # noqa: B905
        player.hand = tuple(sorted([deck[slot] for slot in slots], key=lambda card: card.index))
    thefts = [deck[slot] for slot in tracing.stolen]
    other.deal = Deal(
        seed, position.deal.first, deck, _events(position, luck), _piles(position, luck), thefts, []
    )
    return other


def _events(position: Position, luck: Chance) -> list[Card]:
    seen = position.deal.events[: position.turn]
    return (seen + luck.shuffled(without(position.cards.events, seen)))[:TURNS]


def _piles(position: Position, luck: Chance) -> list[list[Card]]:
    piles = position.deal.piles
    seen = [pile[: position.hired[number] + 1] for number, pile in enumerate(piles)]
    unseen = luck.shuffled(without(position.cards.heroes_for(position.seats), seen[0] + seen[1]))
    cut = len(piles[0]) - len(seen[0])
    return [seen[0] + unseen[:cut], seen[1] + unseen[cut:]]


class _Tracing:
    """Follows each drawn card by its slot in the deck. A slot gets a face only when the seat sees one."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.faces: list[Card | None] = []
        self.hands: list[list[int]] = [[] for _ in position.players]
        self.moved: list[int] = []
        self.stolen: list[int] = []

    def follow(self, seat: int, luck: Chance, looks_ahead: bool) -> bool:
        """False if a guess at an unseen theft does not fit what was seen later."""
        for step in self.position.handling:
            giver, taker = hands.giver_of(step), hands.taker_of(step)
            seen = self.position.cards.cards[hands.card_index_of(step)] if hands.seen_by(step, seat) else None
            if giver == DECK:
                slot = len(self.faces)
                self.faces.append(seen)
            else:
                slots = self.hands[giver] if seen is None else self._could_be(seen, self.hands[giver])
                if not slots:
                    return False
                if seen is None and looks_ahead and luck.below(STILL_BLIND):
                    slots = self._likeliest(seat, giver)
                slot = luck.pick(slots)
                self.hands[giver].remove(slot)
                self.faces[slot] = seen or self.faces[slot]
                if taker != TABLE:
                    self.stolen.append(slot)
            if taker != TABLE:
                self.hands[taker].append(slot)
            self.moved.append(slot)
        return len(self._unseen()) + len(self._seen()) == len(self.position.deal.deck)

    def _likeliest(self, seat: int, victim: int) -> list[int]:
        """The first known card that is later seen to leave another hand, or else one that is not missed."""
        spare = self.hands[victim]
        for step in self.position.handling[len(self.moved) :]:
            giver = hands.giver_of(step)
            if giver in (DECK, seat) or not hands.seen_by(step, seat):
                continue
            card = self.position.cards.cards[hands.card_index_of(step)]
            known = [slot for slot in spare if self.faces[slot] is card]
            if known and giver == victim:
                spare = [slot for slot in spare if slot != known[0]]
            elif known and not any(self.faces[slot] is card for slot in self.hands[giver]):
                return known
        return spare or self.hands[victim]

    def _could_be(self, card: Card, slots: list[int]) -> list[int]:
        known = [slot for slot in slots if self.faces[slot] is card]
        return known or [slot for slot in slots if self.faces[slot] is None]

    def _seen(self) -> list[Card]:
        return [face for face in self.faces if face is not None]

    def _unseen(self) -> list[Card]:
        return without(self.position.cards.main_deck_for(self.position.seats), self._seen())

    def deck(self, luck: Chance) -> list[Card]:
        unseen = luck.shuffled(self._unseen())
        return [face or unseen.pop() for face in self.faces] + unseen
