"""The moment that a move leads to, and the seat's lead then, which the evaluation corrects."""

from typing import Final

from spacetable.games.star_architect.rules import markers
from spacetable.games.star_architect.rules.cards import ENERGY, PEOPLE, Card
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.position import (
    NOBODY,
    Position,
)

MARKERS_PER_POINT: Final = 5
# The network has met only the shipped amounts and would guess wildly at others. So a row stops at about
# those, and `lead` counts the rest: a marker, and a unit of a power each turn, at these rates in points.
MOST_POWER: Final = 4
_MARKER: Final[list[float]] = [0.12, 0.25]
_USUAL_THEFT: Final[dict[str, int]] = {"trick_energy": 3, "trick_people": 2}
_LARGEST_THEFT: Final = 8
_YIELDS: Final[dict[str, float]] = {
    "income_energy": 0.03,
    "income_people": 0.1,
    "boost": 0.01,
    "dead_end_energy": 0.01,
    "junction_people": 0.05,
}


class Moment:
    """A position in which `seat` is next asked in `phase`. `hand` has the cards that it knows of.

    After an auction, `bid` is what the seat paid, or less than 0 for a rival's price, and `contest` how
    much higher someone could still go. The hero under `pile_taken` is not yet known.
    """

    def __init__(self, position: Position, seat: int) -> None:
        self.position = position
        self.seat = seat
        self.phase = position.phase
        self.hand = list(position.players[seat].hand)
        self.pile_taken = NOBODY
        self.contest = 0
        self.bid = 0


def leading_rival(position: Position, seat: int) -> int:
    leader, most = NOBODY, -1
    for rival, player in enumerate(position.players):
        stock = markers.held(position, rival, ENERGY) + markers.held(position, rival, PEOPLE)
        standing = player.score() * MARKERS_PER_POINT + stock
        if rival != seat and standing > most:
            leader, most = rival, standing
    return leader


def lead(moment: Moment) -> float:
    position = moment.position
    return _standing(position, moment.seat) - _standing(position, leading_rival(position, moment.seat))


def _standing(position: Position, seat: int) -> float:
    """The score, and what unusual amounts add to the worth that the row shows."""
    player, left = position.players[seat], TURNS - position.turn
    points = float(player.score())
    for keyword, amount in player.powers.items():
        if amount > MOST_POWER:
            points += _YIELDS.get(keyword, 0.0) * min(amount - MOST_POWER, 2 * MOST_POWER) * left
    for hero in player.heroes:
        points += _odd_theft(hero, left)
    for hero in player.used_heroes:
        points -= _odd_theft(hero, left)
    return points


def _odd_theft(hero: Card, left: int) -> float:
    if not hero.is_trick or not left or hero.effect not in _USUAL_THEFT:
        return 0.0
    return (min(hero.amount, _LARGEST_THEFT) - _USUAL_THEFT[hero.effect]) * _MARKER[hero.resource]
