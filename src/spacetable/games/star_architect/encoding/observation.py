"""What a seat may see (S3, S4), as arrays. Seats run clockwise from it. docs/adapters.md lists the parts."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from spacetable.core.encoding import Parts, Shapes, Spelling
from spacetable.games.star_architect.encoding.actions import AXES, MOST_BUILDS
from spacetable.games.star_architect.rules import effects, hands, markers, moves
from spacetable.games.star_architect.rules.cards import ENERGY, EVENT, HERO, PEOPLE, Card, CardSet
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.grid import SIDES, coordinates
from spacetable.games.star_architect.rules.position import BANK, PHASES, Position
from spacetable.games.star_architect.rules.station import Station

# What counts as 1.
POINTS = 30
SEVERAL = 10


class Observer:
    """Events, heroes and the cards of hands and stations are each numbered apart."""

    def __init__(self, cards: CardSet, seats: int) -> None:
        self._events = [card.id for card in cards.cards if card.kind == EVENT]
        self._heroes = [card.id for card in cards.cards if card.kind == HERO]
        self._main = [card.id for card in cards.cards if card.kind not in (EVENT, HERO)]
        self._places = {id: n for ids in (self._events, self._heroes, self._main) for n, id in enumerate(ids)}
        self._seats = seats

    def shapes(self) -> Shapes:
        seats, main, heroes = self._seats, len(self._main), len(self._heroes)
        return {
            "seat": (seats,),
            "phase": (len(PHASES),),
            "clock": (10,),
            "events": (2, len(self._events)),
            "piles": (2, heroes),
            "auction": (3,),
            "players": (seats, 14),
            "hands": (seats, main),
            "discard": (main,),
            "heroes": (seats, heroes),
            "used_heroes": (seats, heroes),
            "built": (seats, main),
            "stations": (seats, MOST_BUILDS + 1, 3 + len(AXES) + len(SIDES)),
            "begun_card": (main,),
            "begun_cell": (2, 2),
        }

    def observe(self, position: Position, seat: int, begun: Spelling, parts: Parts) -> None:
        seats = [(seat + place) % position.seats for place in range(position.seats)]
        parts["seat"][seat] = 1  # a trick names its target by seat
        self._table(position, parts)
        for place, each in enumerate(seats):
            player = position.players[each]
            parts["players"][place] = _standing(position, each)
            known = player.hand if each == seat else hands.known_to(position, seat, each)
            self._count(parts["hands"][place], known)
            self._count(parts["heroes"][place], player.heroes)
            self._count(parts["used_heroes"][place], player.used_heroes)
            self._count(parts["built"][place], player.station.cards.values())
            parts["stations"][place, : len(player.station.cards)] = _compartments(player.station)
        if begun:
            self._begun(position, seats, begun, parts)

    def _count(self, row: NDArray[np.float32], cards: Iterable[Card]) -> None:
        for card in cards:
            row[self._places[card.id]] += 1

    def _table(self, position: Position, parts: Parts) -> None:
        deal = position.deal
        parts["phase"][position.phase] = 1
        parts["clock"][:] = [
            position.turn / TURNS,
            position.plays,
            position.declines / position.seats,
            1 - position.drawn / len(deal.deck),
            *[(len(pile) - hired) / SEVERAL for pile, hired in zip(deal.piles, position.hired, strict=True)],
            *[markers.held(position, BANK, resource) / POINTS for resource in (ENERGY, PEOPLE)],
            position.players[0].station.stacked,
            position.place % position.seats / position.seats,
        ]
        self._count(parts["events"][0], [position.event()])
        self._count(parts["events"][1], deal.events[: position.turn - 1])
        self._count(parts["discard"], position.discard)
        for pile, row in enumerate(parts["piles"]):
            self._count(row, [top] if (top := position.top_hero(pile)) else [])
        if (auction := position.auction) is not None:
            parts["auction"][:] = auction.pile == 0, auction.pile == 1, auction.bid / SEVERAL

    def _begun(self, position: Position, seats: Sequence[int], begun: Spelling, parts: Parts) -> None:
        """The card to build or the station to wreck, and then the coordinates so far."""
        move = moves.parse(begun[0] + " 0,0")
        if move.kind == moves.BUILD:
            parts["begun_card"][self._places[move.card]] = 1
        parts["players"][seats.index(move.number) if move.kind == moves.TRICK else 0, -1] = 1
        for axis, name in enumerate(begun[1:]):
            parts["begun_cell"][axis] = 1, int(name.split()[1]) / SEVERAL


def _standing(position: Position, seat: int) -> list[float]:
    """The last is left for the station that an unfinished move is aimed at."""
    player, auction = position.players[seat], position.auction
    return [
        seat == position.seat,
        seat == position.first,
        position.touched(seat),
        effects.guarded(position, seat),
        auction is not None and seat == auction.bidder,
        auction is not None and auction.out >> seat & 1,
        player.score() / POINTS,
        markers.held(position, seat, ENERGY) / SEVERAL,
        markers.held(position, seat, PEOPLE) / SEVERAL,
        markers.energy_limit(position, seat) / SEVERAL,
        len(player.hand) / SEVERAL,
        player.station.exits / SEVERAL,
        len(player.station.exposed) / SEVERAL,
        0,
    ]


def _compartments(station: Station) -> list[list[float]]:
    """In the order of building, so that a row changes only when one before it is wrecked."""
    return [
        [
            1,
            card.bonus > 0,
            cell in station.exposed,
            *[place / SEVERAL for place in coordinates(cell)],
            *[station.openings(card) >> side & 1 for side in range(len(SIDES))],
        ]
        for cell, card in station.cards.items()
    ]
