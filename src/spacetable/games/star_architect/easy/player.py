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
        return max(
            star.legal_moves(),
            key=lambda move: _worth(star.position, move) + int(whims.below(100)) * WHIM / 100,
        )


def _worth(position: Position, move: Move) -> float:
    if move.kind == BUILD:
        return _build(position, position.cards.by_id[move.card], move.cell)
    if move.kind == PLAY:
        return _energy_card(position, position.cards.by_id[move.card])
    if move.kind == OPEN:
        hero = position.top_hero(move.number - 1)
        return _hire(position, hero, hero.people) if hero else 0.0
    if move.kind == BID and position.auction:
        return _hire(position, hiring.hero_on_offer(position, position.auction), move.number)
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


def _best_build(position: Position, energy: int, people: int) -> float:
    """The most that the seat could make of this turn's build with those markers."""
    player = position.players[position.seat]
    if position.under("ban_build", position.seat):
        return 0.0
    builds = (
        _build(position, card, site.cell)
        for card in player.hand
        if card.kind == COMPARTMENT and card.energy <= energy and card.people <= people
        for site in player.station.sites
        if site.takes(player.station.openings(card))
    )
    return max([0.0, *builds])


def _markers(position: Position) -> tuple[int, int]:
    return markers.held(position, position.seat, ENERGY), markers.held(position, position.seat, PEOPLE)


def _energy_gain(position: Position, card: Card) -> int:
    return effects.gain_obtainable(position, position.seat, card) if card.resource == ENERGY else 0


def _energy_card(position: Position, card: Card) -> float:
    """Play it when it buys a better build, or when all of it fits."""
    energy, people = _markers(position)
    gained = _energy_gain(position, card)
    better = _best_build(position, energy + gained, people) - _best_build(position, energy, people)
    wasted = max(0, card.amount - gained) if card.resource == ENERGY else 0
    return better + (0.5 - wasted) * worth.marker(position, ENERGY) + (1 - worth.urgency(position)) * 0.1


def _hire(position: Position, hero: Card, bid: int) -> float:
    seat = position.seat
    player = position.players[seat]
    energy, people = _markers(position)
    energy += max([0, *(_energy_gain(position, card) for card in player.hand if card.kind != COMPARTMENT)])
    price = bid - min(player.power("rebate"), hiring.MOST_REBATE)
    crowded_out = _best_build(position, energy, people) - _best_build(position, energy, people - price)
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
