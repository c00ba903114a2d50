"""The actions. Each is a whole move, but a cell follows as `x`, `y` and, with stacked decks, `z`."""

from spacetable.core.encoding import Spelling
from spacetable.games.star_architect.rules import moves, setup
from spacetable.games.star_architect.rules.cards import COMPARTMENT, ENERGY_CARD, CardSet
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.grid import NOWHERE, coordinates
from spacetable.games.star_architect.rules.moves import Move

AXES = "xyz"
MOST_SEATS = 4
# No turn allows more than two builds, and so no cell is further than this from the centre.
MOST_BUILDS = 2 * TURNS


def names(cards: CardSet) -> list[str]:
    whole = [
        *[Move(kind) for kind in (moves.PASS, moves.PAY, moves.WRECK)],
        *[Move(moves.OPEN, number=pile) for pile in (1, 2)],
        *[Move(moves.BID, number=bid) for bid in range(setup.markers_in_game(MOST_SEATS) + 1)],
        *[Move(moves.PLAY, card.id) for card in cards.cards if card.kind == ENERGY_CARD],
        *[Move(moves.BUILD, card.id) for card in cards.cards if card.kind == COMPARTMENT],
        *[
            Move(moves.TRICK, card.id, seat)
            for card in cards.cards
            if card.is_trick
            for seat in range(MOST_SEATS)
        ],
    ]
    places = [f"{axis} {place}" for axis in AXES for place in range(-MOST_BUILDS, MOST_BUILDS + 1)]
    return places + [str(move) for move in whole]


def spell(move: Move, stacked: bool) -> Spelling:
    if move.cell == NOWHERE:
        return (str(move),)
    x, y, z = coordinates(move.cell)
    flat = str(Move(move.kind, move.card, move.number)), f"x {x}", f"y {y}"
    return (*flat, f"z {z}") if stacked else flat
