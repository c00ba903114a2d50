"""Everything on the table at one moment."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from spacetable.core.events import Event
from spacetable.games.star_architect.rules.cards import Card, CardSet
from spacetable.games.star_architect.rules.deal import Deal
from spacetable.games.star_architect.rules.station import Station

EVENT_PHASE: Final = 0
SUPPLY: Final = 1
HIRING: Final = 2
ENERGY_PHASE: Final = 3
BUILDING: Final = 4
END: Final = 5
OVER: Final = 6
PHASES: Final = ("event", "supply", "hiring", "energy", "building", "end", "over")

NOBODY: Final = -1
# Holders beyond the seats: of markers the bank, of cards the deck and the open table.
BANK: Final = 4
DECK: Final = 5
TABLE: Final = 6


@mypyc_attr(serializable=True)
class Auction:
    """`pile` counts from 0. `bid` stands only once there is a `bidder`; `out` has a bit for each pass."""

    def __init__(self, pile: int, bid: int, bidder: int, out: int) -> None:
        self.pile = pile
        self.bid = bid
        self.bidder = bidder
        self.out = out


@mypyc_attr(serializable=True)
class Player:
    """`powers` sums the lasting effects by keyword, and is replaced, never changed, like the tuples."""

    def __init__(self, station: Station, powers: dict[str, int]) -> None:
        self.station = station
        self.powers = powers
        self.hand: tuple[Card, ...] = ()
        self.heroes: tuple[Card, ...] = ()
        self.used_heroes: tuple[Card, ...] = ()
        self.revealed_at = 0

    def copy(self) -> "Player":
        other = Player(self.station, self.powers)
        other.hand = self.hand
        other.heroes = self.heroes
        other.used_heroes = self.used_heroes
        other.revealed_at = self.revealed_at
        return other

    def power(self, keyword: str) -> int:
        return self.powers.get(keyword, 0)

    def score(self) -> int:
        """S54, S56."""
        return len(self.heroes) + len(self.station.cards) + self.station.bonuses


@mypyc_attr(serializable=True)
class Position:
    """`markers[holder * 2 + resource]` is a seat's or the bank's stock. `handling` belongs to `hands`.

    A phase gives the chance to act to one seat after another: `place` is how far clockwise from the
    first player that has come, and `plays` what that seat has done with it. `seat` is to decide.
    `affected` has a bit for each seat that the turn's event touches (S22).
    """

    def __init__(
        self, cards: CardSet, deal: Deal, players: list[Player], markers: list[int], handling: list[int]
    ) -> None:
        self.cards = cards
        self.deal = deal
        self.players = players
        self.markers = markers
        self.handling = handling
        self.seats = len(players)
        self.turn = 1
        self.phase = EVENT_PHASE
        self.first = deal.first
        self.place = 0
        self.plays = 0
        self.seat = NOBODY
        self.affected = 0
        self.declines = 0
        self.auction: Auction | None = None
        self.drawn = 0
        self.thefts = 0
        self.hired: tuple[int, ...] = (0, 0)
        self.discard: tuple[Card, ...] = ()
        self.moves_made = 0
        self.events: list[Event] | None = None

    def copy(self) -> "Position":
        players = [player.copy() for player in self.players]
        other = Position(self.cards, self.deal, players, self.markers.copy(), self.handling.copy())
        other.turn = self.turn
        other.phase = self.phase
        other.first = self.first
        other.place = self.place
        other.plays = self.plays
        other.seat = self.seat
        other.affected = self.affected
        other.declines = self.declines
        other.auction = self.auction
        other.drawn = self.drawn
        other.thefts = self.thefts
        other.hired = self.hired
        other.discard = self.discard
        other.moves_made = self.moves_made
        return other

    def in_order(self, place: int) -> int:
        """S5."""
        return (self.first + place) % self.seats

    def place_of(self, seat: int) -> int:
        """How far clockwise from the first player a seat is."""
        return (seat - self.first) % self.seats

    def next_place(self) -> None:
        self.place += 1
        self.plays = 0

    def event(self) -> Card:
        return self.deal.events[self.turn - 1]

    def touched(self, seat: int) -> bool:
        return self.affected >> seat & 1 != 0

    def under(self, keyword: str, seat: int) -> bool:
        """S23. Whether this turn's event has that keyword, and applies to the seat."""
        return self.event().effect == keyword and self.touched(seat)

    def top_hero(self, pile: int) -> Card | None:
        heroes = self.deal.piles[pile]
        return heroes[self.hired[pile]] if self.hired[pile] < len(heroes) else None

    def reveal(self, known_to: int = NOBODY) -> None:
        """Note that something hidden has been shown, which the seat `known_to` knew already."""
        for seat, player in enumerate(self.players):
            if seat != known_to:
                player.revealed_at = self.moves_made

    def tell(self, kind: str, seat: int, card: Card | None = None, amount: int = 0) -> None:
        if self.events is not None:
            self.report(kind, {"seat": seat, "card": card and card.id, "amount": amount})

    def report(self, kind: str, data: dict[str, Any], audience: tuple[int, ...] | None = None) -> None:
        if self.events is not None:
            self.events.append(Event(kind, data, audience))
