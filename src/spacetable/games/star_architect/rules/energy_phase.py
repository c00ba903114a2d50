"""Phase 4: bonus energy cards (S35, S36)."""

from spacetable.core.refusal import Refusal
from spacetable.games.star_architect.rules import effects, hands
from spacetable.games.star_architect.rules.cards import ENERGY_CARD, distinct
from spacetable.games.star_architect.rules.moves import PASS, PASSING, PLAY, Move
from spacetable.games.star_architect.rules.position import Position


def asks(position: Position, seat: int) -> bool:
    return hands.is_asked(position, seat, "ban_energy", "allow_energy")


def legal_moves(position: Position) -> list[Move]:
    hand = position.players[position.seat].hand
    moves = [Move(PLAY, card.id) for card in distinct(hand) if card.kind == ENERGY_CARD]
    moves.append(PASSING)
    return moves


def refusal(position: Position, move: Move) -> Refusal | None:
    if move.kind == PASS:
        return None
    if move.kind != PLAY:
        return Refusal("S35", "This is the energy phase: play one bonus energy card, or pass.")
    if (missing := hands.refusal(position, position.seat, move.card)) is not None:
        return missing
    card = position.cards.by_id[move.card]
    if card.kind != ENERGY_CARD:
        return Refusal("S35", "The {card} is not a bonus energy card.", {"card": card.phrase})
    return None


def play(position: Position, move: Move) -> None:
    seat = position.seat
    if move.kind == PASS:
        position.tell("played_nothing", seat, None, position.plays)
        position.next_place()
        return
    card = position.cards.by_id[move.card]
    hands.play(position, seat, card)
    position.discard = (*position.discard, card)
    position.tell("played", seat, card)
    effects.resolve(position, seat, card)
    position.plays += 1
