"""All that chance settles: who starts, and the order of every deck and pile (S8 to S14)."""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.core import chance
from spacetable.core.errors import BadSetup, IllegalMove
from spacetable.games.star_architect.rules.cards import Card, CardSet, without

TURNS: Final = 20
SMALLEST_PILE: Final = 5
DEAL_WORD: Final = "deal"


@mypyc_attr(serializable=True)
class Deal:
    """Never changed; each list has its top card first. `thefts` has the first cards to be stolen.

    Later thefts are drawn from `seed`. `rolls` has the seat and both dice of each roll for first player.
    """

    def __init__(
        self,
        seed: str,
        first: int,
        deck: list[Card],
        events: list[Card],
        piles: list[list[Card]],
        thefts: list[Card],
        rolls: list[list[int]],
    ) -> None:
        self.seed = seed
        self.first = first
        self.deck = deck
        self.events = events
        self.piles = piles
        self.thefts = thefts
        self.rolls = rolls

    def stolen(self, number: int, hand: tuple[Card, ...]) -> Card:
        """S51: what the game's theft of this number takes from `hand`."""
        if number < len(self.thefts) and self.thefts[number] in hand:
            return self.thefts[number]
        return chance.stream(self.seed, f"theft {number}").pick(list(hand))

    def __str__(self) -> str:
        """The step with which the record of a sample begins, since no seed gives its deal."""
        lists = [self.deck, self.events, self.piles[0], self.piles[1], self.thefts]
        words = [",".join([card.id for card in cards]) for cards in lists if cards]
        return " ".join([DEAL_WORD, str(self.first), *words])


def from_seed(cards: CardSet, seats: int, seed: str) -> Deal:
    if len(cards.events) < TURNS or not _cuts(len(cards.heroes_for(seats))):
        raise BadSetup("A card set needs 20 events, and 11 heroes once the spare guards are removed.")
    deck = chance.stream(seed, "main deck").shuffled(cards.main_deck_for(seats))
    events = chance.stream(seed, "events").shuffled(cards.events)[:TURNS]
    cutting = chance.stream(seed, "heroes")
    heroes = cutting.shuffled(cards.heroes_for(seats))
    cut = cutting.pick(_cuts(len(heroes)))
    rolls: list[list[int]] = []
    first = roll_for_first(chance.stream(seed, "dice"), seats, rolls)
    return Deal(seed, first, deck, events, [heroes[:cut], heroes[cut:]], [], rolls)


def _cuts(heroes: int) -> list[int]:
    """S10."""
    return [size for size in range(SMALLEST_PILE, heroes - SMALLEST_PILE + 1) if size * 2 != heroes]


def roll_for_first(dice: chance.Chance, seats: int, rolls: list[list[int]]) -> int:
    """S13, S14. Each roll is added to `rolls`."""
    tied = list(range(seats))
    while len(tied) > 1:
        thrown = [[seat, int(dice.below(6)) + 1, int(dice.below(6)) + 1] for seat in tied]
        rolls.extend(thrown)
        best = max([roll[1] + roll[2] for roll in thrown])
        tied = [roll[0] for roll in thrown if roll[1] + roll[2] == best]
    return tied[0]


def from_text(cards: CardSet, seats: int, seed: str, text: str) -> Deal:
    words = text.split()[1:]
    wrong = IllegalMove("That deal is not one that this game's cards allow.", None, "S8")
    if len(words) not in (5, 6) or words[0] not in [str(seat) for seat in range(seats)]:
        raise wrong
    lists = [[cards.by_id.get(name, cards.control) for name in word.split(",")] for word in words[1:]]
    deck, events, piles = lists[0], lists[1], lists[2:4]
    thefts = lists[4] if len(lists) > 4 else []
    heroes = cards.heroes_for(seats)
    if not (
        _drawn_from(cards.main_deck_for(seats), deck, len(cards.main_deck_for(seats)))
        and _drawn_from(cards.events, events, TURNS)
        and _drawn_from(heroes, piles[0] + piles[1], len(heroes))
        and len(piles[0]) in _cuts(len(heroes))
        and all(card in cards.main for card in thefts)
    ):
        raise wrong
    return Deal(seed, int(words[0]), deck, events, piles, thefts, [])


def _drawn_from(source: list[Card], cards: list[Card], count: int) -> bool:
    return len(cards) == count and not without(cards, source)
