"""What the balance report measures in Star Architect."""

from collections.abc import Iterator, Sequence
from gettext import NullTranslations

from spacetable.core.chance import Chance
from spacetable.core.events import Event
from spacetable.core.game import Move, Setup, State
from spacetable.core.survey import USE, Account, Kind, Measure, Shuffle, Subject
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.drawing.words import Words
from spacetable.games.star_architect.rules import markers
from spacetable.games.star_architect.rules.cards import (
    COMPARTMENT,
    CONTROL,
    ENERGY_CARD,
    EVENT,
    HERO,
    PEOPLE,
    Card,
)
from spacetable.games.star_architect.rules.grid import sides_in
from spacetable.games.star_architect.rules.position import Position
from spacetable.games.star_architect.rules.state import as_star

CONTESTED = dict.fromkeys((2, 3, 4), (1 / 3, 1.0))
# Bidding hides a hero that is far too good for its minimum bid, but its price shows it.
MOST_PREMIUM = 3

Draws = list[tuple[Sequence[int], Sequence[str]]]


class StarSurvey:
    def kinds(self, translations: NullTranslations) -> Sequence[Kind]:
        _ = translations.gettext
        drawn = _(
            "The effect is what drawing this card in place of another does to a player’s chance "
            "of winning, whether they play it or not."
        )
        return (
            Kind(
                HERO,
                _("Heroes"),
                _(
                    "Nobody is dealt a hero, but chance turns it up. The effect is what this hero turning "
                    "up in place of another does to the chance of the player with the most people to bid. "
                    "The holders’ wins prove nothing, since players who are ahead hire more."
                ),
                (
                    Measure(USE, _("Hired when on offer"), "share"),
                    Measure("price", _("Price paid")),
                    Measure("premium", _("Paid above the minimum bid"), ceiling=MOST_PREMIUM),
                    Measure("contested", _("Auctions contested"), "share"),
                    Measure("held", _("Holders’ wins above fair share"), "edge"),
                ),
            ),
            Kind(COMPARTMENT, _("Compartments"), drawn, (Measure(USE, _("Built when drawn"), "share"),)),
            Kind(ENERGY_CARD, _("Energy cards"), drawn, (Measure(USE, _("Played when drawn"), "share"),)),
            Kind(
                EVENT,
                _("Events"),
                _(
                    "The effect is what this event coming up in place of another does to the chance of "
                    "whoever is leading."
                ),
            ),
        )

    def subjects(self, setup: Setup, translations: NullTranslations) -> Sequence[Subject]:
        words = Words(translations)
        return [
            Subject(card.id, card.kind, words.name(card), " ".join(_sentences(card, words)), card.copies)
            for card in card_sets.cards_for(setup).cards
            if card.kind != CONTROL and card.copies
        ]

    def measures(self, setup: Setup, translations: NullTranslations) -> Sequence[Measure]:
        _ = translations.gettext
        return (
            Measure("winning_score", _("Winning score"), is_plotted=True),
            Measure("built", _("Compartments built by each player")),
            Measure("auctions", _("Auctions in a game"), is_plotted=True),
            Measure("contested", _("Auctions in which at least two players bid"), "share", CONTESTED),
        )

    def watcher(self, state: State, events: Sequence[Event]) -> "StarWatcher":
        return StarWatcher(as_star(state).position, events)


def _sentences(card: Card, words: Words) -> Iterator[str]:
    _ = words.gettext

    if card.kind == HERO:
        yield _("Minimum bid: {number}.").format(number=card.people)
    elif card.kind == COMPARTMENT:
        # Translators: {price} is such as "3 energy and 1 person".
        yield _("Costs {price}.").format(price=words.price(card.energy, card.people))
        if card.airlocks:
            yield _("Airlocks: {sides}.").format(sides=words.sides(sides_in(card.airlocks)))
        if card.hatches:
            yield _("Hatches: {sides}.").format(sides=words.sides(sides_in(card.hatches)))
    if text := words.text(card):
        yield text


class StarWatcher:
    def __init__(self, position: Position, events: Sequence[Event]) -> None:
        self._events = events
        self._heard = 0
        self._account = Account([(position.deal.first + n) % position.seats for n in range(position.seats)])
        self._main: Draws = []
        self._turns: Draws = []
        self._heroes: Draws = [([position.deal.first], [pile[0].id for pile in position.deal.piles])]
        self._hired = position.hired
        self._people: dict[int, int] = {}
        self._bidders: set[int] = set()
        self._auctions = self._built = 0

    def steer(self, state: State, move: Move, luck: Chance) -> Move:
        position = as_star(state).position
        self._catch_up(position)
        if position.auction is not None:
            # Of two with as many people, whoever opens next can bid them all first.
            seats = (position.in_order(position.place + 1 + step) for step in range(position.seats))
            self._people = {seat: markers.held(position, seat, PEOPLE) for seat in seats}
        return move

    def is_overdue(self, state: State) -> bool:
        return False

    def _catch_up(self, position: Position) -> None:
        account = self._account
        for event in self._events[self._heard :]:
            kind, data = event.kind, event.data
            if kind == "saw_drawn":
                self._main.append(([data["seat"]], data["cards"]))
                for card in data["cards"]:
                    account.count(USE, 0, card=card)
            elif kind in ("built", "played"):
                account.count(USE, 1, 0, data["card"])
                self._built += kind == "built"
            elif kind == "turn":  # no event changes a score before somebody has moved
                self._turns.append((_leaders([each.score() for each in position.players]), [data["card"]]))
            elif kind in ("opened", "bid"):
                self._bidders.add(data["seat"])
            elif kind == "hired":
                self._note_hire(position, data["seat"], position.cards.by_id[data["card"]], data["amount"])
        self._heard = len(self._events)

    def _note_hire(self, position: Position, seat: int, hero: Card, price: int) -> None:
        account, is_contested = self._account, len(self._bidders) > 1
        account.count(USE, 1, 0, hero.id)
        account.count("price", price, card=hero.id)
        account.count("premium", price - hero.people, card=hero.id)
        account.count("contested", is_contested, card=hero.id)
        account.count("contested", is_contested)
        account.holders.append(("held", hero.id, seat))
        self._people[seat] -= price
        if following := position.top_hero(int(position.hired[0] == self._hired[0])):
            self._heroes.append(([max(self._people, key=self._people.__getitem__)], [following.id]))
        self._hired, self._bidders = position.hired, set()
        self._auctions += 1

    def account(self, state: State) -> Account:
        position, account = as_star(state).position, self._account
        self._catch_up(position)
        for _, heroes in self._heroes:
            for hero in heroes:
                account.count(USE, 0, card=hero)
        for cards, draws in (
            (position.deal.deck, self._main),
            (position.cards.events, self._turns),
            (position.cards.heroes_for(position.seats), self._heroes),
        ):
            account.shuffles.append(Shuffle([card.id for card in cards], draws))
        account.count("winning_score", max(state.scores()))
        account.count("built", self._built / position.seats)
        account.count("auctions", self._auctions)
        return account


def _leaders(scores: Sequence[int]) -> list[int]:
    return [seat for seat, score in enumerate(scores) if score == max(scores) > min(scores)]
