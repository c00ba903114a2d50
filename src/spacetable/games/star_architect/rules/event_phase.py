"""Phase 1: the event, and the tolls that it may ask (S21 to S24)."""

from spacetable.core.refusal import Refusal
from spacetable.games.star_architect.rules import effects, markers
from spacetable.games.star_architect.rules.cards import ENERGY, RESOURCES
from spacetable.games.star_architect.rules.grid import cell_name
from spacetable.games.star_architect.rules.moves import PAY, WRECK, Move
from spacetable.games.star_architect.rules.position import Position
from spacetable.games.star_architect.rules.station import Station


def turn_up(position: Position) -> None:
    """S21."""
    event = position.event()
    position.reveal()
    position.tell("turn", position.first, event, position.turn)
    position.affected = _affected(position, event.who)
    for place in range(position.seats):
        if position.touched(position.in_order(place)):
            effects.resolve(position, position.in_order(place), event)


def _affected(position: Position, who: str) -> int:
    """S22."""
    scores = [player.score() for player in position.players]
    mask = 0
    for seat, score in enumerate(scores):
        if who == "unguarded":
            touched = position.players[seat].power("guard") == 0
        elif who == "leader":
            touched = score == max(scores) > min(scores)
        elif who == "last":
            touched = score == min(scores) < max(scores)
        else:
            touched = True
        mask |= touched << seat
    return mask


def asks(position: Position, seat: int) -> bool:
    if position.event().effect not in ("toll_energy", "toll_people") or not position.touched(seat):
        return False
    if not position.players[seat].station.exposed:
        position.tell("owes_nothing", seat)
        return False
    return True


def candidates(position: Position) -> list[Move]:
    return [Move(PAY)] + [Move(WRECK, cell=cell) for cell in position.players[position.seat].station.exposed]


def refusal(position: Position, move: Move) -> Refusal | None:
    event = position.event()
    if move.kind == WRECK:
        return wreck_refusal(position.players[position.seat].station, move.cell)
    if move.kind != PAY:
        return Refusal("S24", "Pay the toll, or wreck one of your exposed compartments.")
    if markers.held(position, position.seat, event.resource) >= event.amount:
        return None
    if event.resource == ENERGY:
        return Refusal("S24", "You have too little energy for the toll, so you must wreck a compartment.")
    return Refusal("S24", "You have too few people for the toll, so you must wreck a compartment.")


def wreck_refusal(station: Station, cell: int) -> Refusal | None:
    if cell in station.exposed:
        return None
    if cell not in station.cards:
        return Refusal("S52", "There is no compartment at {cell}.", {"cell": cell_name(cell)})
    return Refusal(
        "S52",
        "The {card} is not exposed. That takes exactly one passage and no printed bonus, "
        "and the Control Compartment never is.",
        {"card": station.cards[cell].phrase},
    )


def play(position: Position, move: Move) -> None:
    seat, event = position.seat, position.event()
    if move.kind == PAY:
        markers.lose(position, seat, event.resource, event.amount)
        position.report("paid", {"seat": seat, "resource": RESOURCES[event.resource], "amount": event.amount})
    else:
        card = position.players[seat].station.cards[move.cell]
        position.report("wrecked", {"seat": seat, "card": card.id, "cell": cell_name(move.cell)})
        effects.wreck(position, seat, move.cell)
    position.next_place()
