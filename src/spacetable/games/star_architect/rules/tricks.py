"""Phase 6: dirty tricks (S48 to S51). What they may do is public, so a seat with none is not asked."""

from spacetable.core.errors import quoted
from spacetable.core.refusal import Refusal
from spacetable.games.star_architect.rules import effects, event_phase, hands, markers
from spacetable.games.star_architect.rules.cards import HERO, RESOURCES, Card, distinct, without
from spacetable.games.star_architect.rules.grid import NOWHERE, cell_name
from spacetable.games.star_architect.rules.moves import PASS, PASSING, TRICK, Move
from spacetable.games.star_architect.rules.position import Position


def sources(position: Position, seat: int) -> list[Card]:
    """S48: the turn's event if it is a trick, and the seat's unused trick heroes."""
    player = position.players[seat]
    found = [position.event()] if position.event().is_trick and position.touched(seat) else []
    tricksters = [hero for hero in player.heroes if hero.is_trick]
    if len(tricksters) > len(player.used_heroes):
        found.extend(distinct(tuple(without(tricksters, list(player.used_heroes)))))
    return found


def asks(position: Position, seat: int) -> bool:
    if not position.event().is_trick and not position.players[seat].heroes:
        return False
    if _tricks(position, seat):
        return True
    if position.events is not None and sources(position, seat):
        position.tell("no_target", seat)
    return False


def legal_moves(position: Position) -> list[Move]:
    return [*_tricks(position, position.seat), PASSING]


def _tricks(position: Position, seat: int) -> list[Move]:
    moves: list[Move] = []
    for card in sources(position, seat):
        for target, rival in enumerate(position.players):
            if target_refusal(position, seat, card, target) is None:
                cells = rival.station.exposed if card.effect == "trick_wreck" else [NOWHERE]
                moves.extend([Move(TRICK, card.id, target, cell) for cell in cells])
    return moves


def refusal(position: Position, move: Move) -> Refusal | None:
    if move.kind == PASS:
        return None
    if move.kind != TRICK:
        return Refusal("S48", "This is the end phase: play one dirty trick, or pass.")
    card = position.cards.by_id.get(move.card)
    if card is None or card not in sources(position, position.seat):
        return Refusal("S48", "You have no unused trick {card}.", {"card": quoted(move.card)})
    if (barred := target_refusal(position, position.seat, card, move.number)) is not None:
        return barred
    if card.effect != "trick_wreck":
        return None if move.cell == NOWHERE else Refusal("S48", "That trick is not aimed at a compartment.")
    if move.cell == NOWHERE:
        return Refusal("S52", "Name the compartment to wreck.")
    return event_phase.wreck_refusal(position.players[move.number].station, move.cell)


def target_refusal(position: Position, seat: int, card: Card, target: int) -> Refusal | None:
    """S49."""
    if target == seat or not 0 <= target < position.seats:
        return Refusal("S49", "A trick is played on a rival.")
    rival = position.players[target]
    if effects.guarded(position, target):
        return Refusal("S50", "That rival has a guard.")
    if rival.score() < position.players[seat].score():
        return Refusal("S49", "That rival scores less than you.")
    if card.effect == "trick_wreck":
        return None if rival.station.exposed else Refusal("S49", "That rival has no exposed compartment.")
    if card.effect == "trick_card":
        return None if rival.hand else Refusal("S49", "That rival has no cards.")
    if not markers.held(position, target, card.resource):
        return Refusal("S49", "That rival has none to take.")
    if not loot(position, seat, card, target):
        return Refusal("S49", "You have no room for more energy.")
    return None


def loot(position: Position, seat: int, card: Card, target: int) -> int:
    """How many markers a theft would take."""
    return markers.obtainable(position, target, seat, card.resource, card.amount)


def play(position: Position, move: Move) -> None:
    if move.kind == PASS:
        position.tell("spared", position.seat)
    else:
        _play_trick(position, position.cards.by_id[move.card], move)
    position.next_place()


def _play_trick(position: Position, card: Card, move: Move) -> None:
    seat, target = position.seat, move.number
    if card.kind == HERO:
        position.players[seat].used_heroes = (*position.players[seat].used_heroes, card)
    trick = {"seat": seat, "rival": target, "card": card.id}
    if card.effect == "trick_wreck":
        wrecked = position.players[target].station.cards[move.cell]
        position.report("sabotaged", {**trick, "wrecked": wrecked.id, "cell": cell_name(move.cell)})
        effects.wreck(position, target, move.cell)
    elif card.effect == "trick_card":
        position.report("stole_card", trick)
        hands.steal(position, seat, target)
    else:
        taken = markers.hand_over(position, target, seat, card.resource, card.amount)
        position.report("stole", {**trick, "resource": RESOURCES[card.resource], "amount": taken})
