"""Exchanging the Tunnel Company for a certificate from the pool (M74)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import buying, closing, presidency, ranking, selling
from spacetable.games.moon21.rules.components import PRESIDENTS_CERTIFICATE, TC, TUNNEL_EXCHANGE_TURN
from spacetable.games.moon21.rules.holders import CLOSED, POOL, TREASURY, is_corporation, is_player
from spacetable.games.moon21.rules.moves import EXCHANGE, Move
from spacetable.games.moon21.rules.position import Position


def controller(position: Position) -> int:
    """The seat that may exchange it: its owner, or the president of its owner."""
    owner = position.owners[TC]
    return position.corporations[owner - TREASURY].president if is_corporation(owner) else owner


def exchanges(position: Position, seat: int) -> list[Move]:
    if controller(position) != seat:
        return []
    moves = [
        Move(EXCHANGE, corporation.index, shares)
        for corporation in position.corporations
        for shares in (1, 2)
    ]
    return [move for move in moves if refusal(position, seat, move) is None]


def certificate_for(position: Position, move: Move) -> int:
    if move.certificates:
        return move.certificates[0]
    if move.b == 2:
        return PRESIDENTS_CERTIFICATE
    return selling.ordinary_certificates(position, POOL, position.corporations[move.a])[0]


def refusal(position: Position, seat: int, move: Move) -> Refusal | None:
    owner = position.owners[TC]
    corporation = position.corporations[move.a]
    in_pool = position.certificates(POOL, corporation)
    if owner == CLOSED:
        return Refusal("M74", "The Tunnel Company has closed.")
    if position.turn < TUNNEL_EXCHANGE_TURN:
        return Refusal("M74", "The Tunnel Company can be exchanged from the second stock round.")
    if move.certificates:
        # The site lets a record exchange out of turn, and for any certificate.
        return buying.named_refusal(move, in_pool, move.b)
    if controller(position) != seat:
        return Refusal("M74", "Only the Tunnel Company's owner, or its owner's president, can exchange it.")
    if not in_pool:
        return Refusal("M74", "The pool has no share of that corporation.")
    if move.b == buying.certificate_shares(in_pool[0]):
        return None  # even a president's certificate (F5)
    within_limit = is_player(owner) and position.shares(owner, corporation) < position.deal.holding_limit
    if move.b == 1 and len(in_pool) > 1 and within_limit:
        return None
    return Refusal("M74", "The exchange is for the pool's oldest certificate of that corporation.")


def exchange(position: Position, move: Move) -> None:
    owner = position.owners[TC]
    corporation = position.corporations[move.a]
    position.tell("exchanged", owner, move.a, move.b)
    closing.close_private(position, TC)
    presidency.transfer(position, corporation, certificate_for(position, move), POOL, owner)
    if is_corporation(owner):
        ranking.append(position.corporations[owner - TREASURY], corporation)
