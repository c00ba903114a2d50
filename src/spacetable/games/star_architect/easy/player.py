"""Gives each legal move a worth in points, against 0 for a pass, and takes the best."""

from spacetable.core import chance
from spacetable.core.game import State
from spacetable.games.star_architect.easy import worth
from spacetable.games.star_architect.rules import effects, hiring, markers, tricks
from spacetable.games.star_architect.rules.cards import COMPARTMENT, ENERGY, PEOPLE, Card, without
from spacetable.games.star_architect.rules.moves import BID, BUILD, OPEN, PAY, PLAY, TRICK, WRECK, Move
from spacetable.games.star_architect.rules.position import Position
from spacetable.games.star_architect.rules.state import as_star

WHIM = 0.04


class EasyPlayer:
    """Its move depends only on the seed and on what its seat sees."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, state: State) -> Move:
        star = as_star(state)
        whims = chance.stream(str(self._seed), f"easy bot {len(star.moves)}")
        builds = _Builds(star.position)
        return max(
            star.legal_moves(),
            key=lambda move: _worth(star.position, builds, move) + int(whims.below(100)) * WHIM / 100,
        )


def _worth(position: Position, builds: "_Builds", move: Move) -> float:
    if move.kind == BUILD:
        return _build(position, position.cards.by_id[move.card], move.cell)
    if move.kind == PLAY:
        return _energy_card(position, builds, position.cards.by_id[move.card])
    if move.kind == OPEN:
        hero = position.top_hero(move.number - 1)
        return _hire(position, builds, hero, hero.people) if hero else 0.0
    if move.kind == BID and position.auction:
        return _hire(position, builds, hiring.hero_on_offer(position, position.auction), move.number)
    if move.kind == PAY:
        return -position.event().amount * worth.marker(position, position.event().resource)
    if move.kind == WRECK:
        return -_damage(position, position.seat, move.cell)
    if move.kind == TRICK:
        return _trick(position, position.cards.by_id[move.card], move)
    return 0.0


def _build(position: Position, card: Card, cell: int) -> float:
    seat = position.seat
    player = position.players[seat]
    rest = tuple(without(list(player.hand), [card]))
    before = worth.station(position, player.station, player.hand)
    after = worth.station(position, player.station.with_compartment(cell, card), rest)
    # A turn's build cannot be made up later, so a card counts for a little more than its point.
    return after - before + worth.effect(position, seat, card) - worth.cost(position, seat, card) + 0.3


class _Builds:
    """This turn's builds. Each card is weighed once, as a pack may bring a large hand and many bids."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._worths: dict[Card, float] = {}

    def best(self, energy: int, people: int) -> float:
        """The most that the seat could make of this turn's build with those markers."""
        position = self._position
        if position.under("ban_build", position.seat):
            return 0.0
        hand = position.players[position.seat].hand
        cards = (
            card
            for card in hand
            if card.kind == COMPARTMENT and card.energy <= energy and card.people <= people
        )
        return max([0.0, *map(self._worth, cards)])

    def _worth(self, card: Card) -> float:
        if card not in self._worths:
            station = self._position.players[self._position.seat].station
            cells = [site.cell for site in station.sites if site.takes(station.openings(card))]
            self._worths[card] = max([0.0, *(_build(self._position, card, cell) for cell in cells)])
        return self._worths[card]


def _markers(position: Position) -> tuple[int, int]:
    return markers.held(position, position.seat, ENERGY), markers.held(position, position.seat, PEOPLE)


def _energy_gain(position: Position, card: Card) -> int:
    return effects.gain_obtainable(position, position.seat, card) if card.resource == ENERGY else 0


def _energy_card(position: Position, builds: _Builds, card: Card) -> float:
    """Play it when it buys a better build, or when all of it fits."""
    energy, people = _markers(position)
    gained = _energy_gain(position, card)
    better = builds.best(energy + gained, people) - builds.best(energy, people)
    wasted = max(0, card.amount - gained) if card.resource == ENERGY else 0
    return better + (0.5 - wasted) * worth.marker(position, ENERGY) + (1 - worth.urgency(position)) * 0.1


def _hire(position: Position, builds: _Builds, hero: Card, bid: int) -> float:
    seat = position.seat
    player = position.players[seat]
    energy, people = _markers(position)
    energy += max([0, *(_energy_gain(position, card) for card in player.hand if card.kind != COMPARTMENT)])
    price = bid - hiring.rebate(player)
    crowded_out = builds.best(energy, people) - builds.best(energy, people - price)
    # People are cheap to a seat that has more than it can use.
    each = worth.marker(position, PEOPLE) * (0.7 if people - price > 2 else 1)
    return 1 + worth.effect(position, seat, hero) - price * each - crowded_out - bid * WHIM * 1.1


def _damage(position: Position, seat: int, cell: int) -> float:
    station = position.players[seat].station
    lost = worth.station(position, station, ()) - worth.station(
        position, station.without_compartment(cell), ()
    )
    return lost + worth.lasting(position, seat, station.cards[cell])


def _trick(position: Position, card: Card, move: Move) -> float:
    """Hit the leader, and keep a hero's one trick until it would take its full amount."""
    lead = 0.05 * (position.players[move.number].score() - position.players[position.seat].score())
    if card.effect == "trick_wreck":
        return _damage(position, move.number, move.cell) + lead
    if card.effect == "trick_card":
        return worth.CARD + lead
    taken = tricks.loot(position, position.seat, card, move.number)
    if taken < card.amount and card is not position.event() and worth.urgency(position) == 1:
        return -1.0
    return taken * worth.MARKER[card.resource] + lead
