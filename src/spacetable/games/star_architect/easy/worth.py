"""What markers, cards and stations are worth, in points. Cards are judged by their effects alone."""

from spacetable.games.star_architect.rules import markers
from spacetable.games.star_architect.rules.cards import COMPARTMENT, ENERGY, PEOPLE, Card, distinct
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.position import Position
from spacetable.games.star_architect.rules.station import Station

MARKER = {ENERGY: 0.11, PEOPLE: 0.2}
CARD = 0.12
# By the number of exits: with too few, the next cards will not fit.
ROOM = (-6.0, -1.1, -0.45, -0.18, -0.06, 0.0)
LAST_TURNS = 3
# What one unit of a lasting effect brings in an average turn.
YIELDS = {
    "income_energy": MARKER[ENERGY] / 2,
    "income_people": MARKER[PEOPLE] / 2,
    "boost": MARKER[ENERGY] / 4,
    "rebate": MARKER[PEOPLE] / 4,
    "dead_end_energy": MARKER[ENERGY] / 4,
    "junction_people": MARKER[PEOPLE] / 4,
    "guard": 0.025,
}
TRICKS = {"trick_wreck": 0.5, "trick_card": CARD}


def turns_left(position: Position) -> int:
    return TURNS - position.turn


def urgency(position: Position) -> float:
    """From 1 down to 0 in the last turns, after which only points count."""
    return min(1.0, turns_left(position) / LAST_TURNS)


def marker(position: Position, resource: int) -> float:
    """Never quite nothing, since markers break a tie."""
    return MARKER[resource] * max(urgency(position), 0.02)


def effect(position: Position, seat: int, card: Card) -> float:
    if card.effect in ("gain_energy", "gain_people", "trick_energy", "trick_people"):
        return card.amount * marker(position, card.resource)
    if card.effect == "draw":
        return card.amount * CARD * urgency(position)
    return TRICKS.get(card.effect, 0.0) + lasting(position, seat, card)


def lasting(position: Position, seat: int, card: Card) -> float:
    owned = position.players[seat].power(card.effect)
    if card.effect == "storage":
        return turns_left(position) * (0.004 if owned else 0.04)
    if card.effect == "guard" and owned:
        return 0.0
    return YIELDS.get(card.effect, 0.0) * (card.amount or 1) * turns_left(position)


def cost(position: Position, seat: int, card: Card) -> float:
    """Energy that the next supply would not fit beside is free."""
    spare = max(0, markers.held(position, seat, ENERGY) + 2 - markers.energy_limit(position, seat))
    return max(0, card.energy - spare) * marker(position, ENERGY) + card.people * marker(position, PEOPLE)


def station(position: Position, built: Station, hand: tuple[Card, ...]) -> float:
    """Its points, the room that it leaves for the hand, and the link bonuses that it may yet earn."""
    fitting = sum(
        any(site.takes(built.openings(card)) for site in built.sites)
        for card in distinct(hand)
        if card.kind == COMPARTMENT
    )
    prospects = ROOM[min(built.exits, len(ROOM) - 1)] + 0.04 * fitting - 0.02 * len(built.exposed)
    for cell, card in built.cards.items():
        if card.effect == "link_bonus":
            missing = card.amount - built.passages(cell).bit_count()
            reachable = (built.openings(card) & ~built.site(cell).walls).bit_count() >= card.amount
            prospects += 0.7**missing if missing > 0 and reachable else 0
    return len(built.cards) + built.bonuses + prospects * urgency(position)
