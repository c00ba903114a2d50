"""What must hold in every position, whatever was played."""

from collections import Counter
from collections.abc import Iterator

from spacetable.games.star_architect.rules import markers
from spacetable.games.star_architect.rules.cards import CONTROL, ENERGY, RESOURCES
from spacetable.games.star_architect.rules.grid import CENTRE, STEPS, sides_in
from spacetable.games.star_architect.rules.position import Position
from spacetable.games.star_architect.rules.setup import markers_in_game
from spacetable.games.star_architect.rules.station import Station


def broken_laws(position: Position) -> Iterator[str]:
    for resource, name in enumerate(RESOURCES):
        stocks = position.markers[resource::2]
        if sum(stocks) != markers_in_game(position.seats) or min(stocks) < 0:
            yield f"{name} markers are not conserved"
    yield from _card_laws(position)
    for seat, player in enumerate(position.players):
        if markers.held(position, seat, ENERGY) > markers.energy_limit(position, seat):
            yield f"seat {seat} is over its energy limit"
        if _joined(player.station) != set(player.station.cards):
            yield f"the station of seat {seat} has split"
        if Counter(player.used_heroes) - Counter(player.heroes):
            yield f"seat {seat} has used a hero that it lacks"


def _card_laws(position: Position) -> Iterator[str]:
    main = Counter([*position.deal.deck[position.drawn :], *position.discard])
    heroes = Counter(
        hero for pile, hired in zip(position.deal.piles, position.hired, strict=True) for hero in pile[hired:]
    )
    for player in position.players:
        main.update([*player.hand, *(card for card in player.station.cards.values() if card.kind != CONTROL)])
        heroes.update(player.heroes)
    if main != Counter(position.cards.main_deck_for(position.seats)):
        yield "main cards are not conserved"
    if heroes != Counter(position.cards.heroes_for(position.seats)):
        yield "heroes are not conserved"


def _joined(station: Station) -> set[int]:
    reached, waiting = {CENTRE}, [CENTRE]
    while waiting:
        cell = waiting.pop()
        beyond = {cell + STEPS[side] for side in sides_in(station.passages(cell))} - reached
        reached |= beyond
        waiting += beyond
    return reached
