"""Phase 5: building compartments (S37 to S45)."""

from typing import Final

from spacetable.core.errors import N_
from spacetable.core.refusal import Refusal
from spacetable.games.star_architect.rules import effects, hands, markers
from spacetable.games.star_architect.rules.cards import COMPARTMENT, ENERGY, PEOPLE, Card, distinct
from spacetable.games.star_architect.rules.grid import STEPS, cell_name, coordinates, sides_in
from spacetable.games.star_architect.rules.moves import BUILD, PASS, PASSING, Move
from spacetable.games.star_architect.rules.position import Position
from spacetable.games.star_architect.rules.station import Station

_AIRLOCK_MEETS_WALL: Final[list[str]] = [
    N_("Its north airlock would face a wall of the {card}."),
    N_("Its east airlock would face a wall of the {card}."),
    N_("Its south airlock would face a wall of the {card}."),
    N_("Its west airlock would face a wall of the {card}."),
    N_("The hatch in its ceiling would face the closed floor of the {card}."),
    N_("The hatch in its floor would face the closed ceiling of the {card}."),
]
_WALL_MEETS_AIRLOCK: Final[list[str]] = [
    N_("Its north edge is a wall, so it makes no passage to the {card}. Cards cannot be turned."),
    N_("Its east edge is a wall, so it makes no passage to the {card}. Cards cannot be turned."),
    N_("Its south edge is a wall, so it makes no passage to the {card}. Cards cannot be turned."),
    N_("Its west edge is a wall, so it makes no passage to the {card}. Cards cannot be turned."),
    N_("Its ceiling has no hatch, so it makes no passage to the {card}."),
    N_("Its floor has no hatch, so it makes no passage to the {card}."),
]


def asks(position: Position, seat: int) -> bool:
    """S45: once, or twice if the event allows."""
    return hands.is_asked(position, seat, "ban_build", "allow_build")


def legal_moves(position: Position) -> list[Move]:
    player = position.players[position.seat]
    moves: list[Move] = []
    for card in distinct(player.hand):
        if card.kind == COMPARTMENT and _affords(position, position.seat, card):
            openings = player.station.openings(card)
            for site in player.station.sites:
                if site.takes(openings):
                    moves.append(Move(BUILD, card.id, 0, site.cell))
    moves.append(PASSING)
    return moves


def refusal(position: Position, move: Move) -> Refusal | None:
    if move.kind == PASS:
        return None
    if move.kind != BUILD:
        return Refusal("S37", "This is the building phase: build one compartment, or pass.")
    if (missing := hands.refusal(position, position.seat, move.card)) is not None:
        return missing
    card = position.cards.by_id[move.card]
    if card.kind != COMPARTMENT:
        return Refusal("S37", "The {card} is not a compartment.", {"card": card.phrase})
    station = position.players[position.seat].station
    return cost_refusal(position, position.seat, card) or placing_refusal(station, card, move.cell)


def _affords(position: Position, seat: int, card: Card) -> bool:
    if card.energy > markers.held(position, seat, ENERGY):
        return False
    return card.people <= markers.held(position, seat, PEOPLE)


def cost_refusal(position: Position, seat: int, card: Card) -> Refusal | None:
    if _affords(position, seat, card):
        return None
    energy, people = markers.held(position, seat, ENERGY), markers.held(position, seat, PEOPLE)
    if card.energy > markers.energy_limit(position, seat):
        return Refusal(
            "S15",
            "The {card} costs {cost} energy, and you can hold only {limit}. Build a warehouse first.",
            {"card": card.phrase, "cost": card.energy, "limit": markers.energy_limit(position, seat)},
        )
    if card.energy > energy:
        return Refusal(
            "S37",
            "The {card} costs {cost} energy, and you have {held}.",
            {"card": card.phrase, "cost": card.energy, "held": energy},
        )
    return Refusal(
        "S37",
        "You have too few people: the {card} takes {cost}, and you have {held}.",
        {"card": card.phrase, "cost": card.people, "held": people},
    )


def placing_refusal(station: Station, card: Card, cell: int) -> Refusal | None:
    if cell in station.cards:
        return Refusal("S38", "The {card} is already there.", {"card": station.cards[cell].phrase})
    site = station.site(cell)
    if site.takes(station.openings(card)):
        return None
    if coordinates(cell)[2] and not station.stacked:
        return Refusal("S58", "This game is played on one deck.")
    if not site.airlocks | site.walls:
        return Refusal(
            "S38", "A new compartment must share an edge with the station. Corners do not connect."
        )
    sides = sides_in(wrong_sides(station, card, cell))
    if not sides:
        return Refusal("S39", "No airlock of the station faces that cell, so no passage can lead there.")
    neighbour: dict[str, object] = {"card": station.cards[cell + STEPS[sides[0]]].phrase}
    if site.walls >> sides[0] & 1:
        return Refusal("S41", _AIRLOCK_MEETS_WALL[sides[0]], neighbour)
    return Refusal("S39", _WALL_MEETS_AIRLOCK[sides[0]], neighbour)


def wrong_sides(station: Station, card: Card, cell: int) -> int:
    """A bit for each side that keeps the card out of a cell where it does not fit."""
    site = station.site(cell)
    return station.openings(card) & site.walls or site.airlocks


def play(position: Position, move: Move) -> None:
    """S43."""
    seat = position.seat
    if move.kind == PASS:
        position.tell("built_nothing", seat, None, position.plays)
        position.next_place()
        return
    player, card = position.players[seat], position.cards.by_id[move.card]
    markers.lose(position, seat, ENERGY, card.energy)
    markers.lose(position, seat, PEOPLE, card.people)
    hands.play(position, seat, card)
    player.station = player.station.with_compartment(move.cell, card)
    if position.events is not None:
        position.report("built", {"seat": seat, "card": card.id, "cell": cell_name(move.cell)})
    effects.acquire(position, seat, card)
    if card.airlocks.bit_count() == 1:
        effects.gain(position, seat, ENERGY, player.power("dead_end_energy"))
    elif card.airlocks.bit_count() >= 3:
        effects.gain(position, seat, PEOPLE, player.power("junction_people"))
    position.plays += 1
