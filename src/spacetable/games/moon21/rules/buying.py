"""Founding a corporation and buying a certificate, by a player or a corporation (M25, M26, M35)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import presidency
from spacetable.games.moon21.rules.components import FLOAT_AT, PRESIDENTS_CERTIFICATE, RESERVED_RELEASE_TURN
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import BANK, IPO, POOL, is_player
from spacetable.games.moon21.rules.market import PAR_CELLS
from spacetable.games.moon21.rules.moves import BUY, FROM_IPO, FROM_POOL, PAR, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.selling import ordinary_certificates


def is_reserved(position: Position, corporation: Corporation) -> bool:
    return corporation.index == position.deal.reserved and position.turn < RESERVED_RELEASE_TURN


def foundings(position: Position) -> list[Move]:
    return [
        Move(PAR, corporation.index, price)
        for corporation in position.corporations
        if not corporation.founded and not corporation.closed
        for price in PAR_CELLS
    ]


def founding_refusal(position: Position, seat: int, move: Move) -> Refusal | None:
    corporation = position.corporations[move.a]
    if corporation.closed:
        return Refusal("M66", "A closed corporation can never be founded again.")
    if corporation.founded:
        return Refusal("M25", "That corporation is already founded.")
    if is_reserved(position, corporation):
        return Refusal("M10", "That corporation is reserved until the third stock round.")
    if position.cash[seat] < move.b * 2:
        return Refusal("M25", "Not enough cash: founding costs twice the par price.")
    return _limit_refusal(position, seat)


def found(position: Position, seat: int, move: Move) -> None:
    corporation = position.corporations[move.a]
    position.move_marker(corporation, PAR_CELLS[move.b])
    position.pay(seat, corporation.treasury, move.b * 2)
    position.hand_over(corporation, PRESIDENTS_CERTIFICATE, IPO, seat)
    corporation.president = seat
    position.tell("founded", seat, move.a, move.b)


def purchases(position: Position) -> list[Move]:
    """A move for each certificate on sale, whoever may buy it."""
    moves: list[Move] = []
    for corporation in position.corporations:
        if corporation.founded:
            if position.shares(IPO, corporation):
                moves.append(Move(BUY, corporation.index, FROM_IPO, 1))
            if position.shares(POOL, corporation):
                moves.append(
                    Move(BUY, corporation.index, FROM_POOL, _smallest_in(position, POOL, corporation))
                )
    return moves


def certificate_for(position: Position, move: Move) -> int:
    """M31: from the IPO the lowest number; from the pool the oldest 10%, unmarked if there is one."""
    if move.certificates:
        return move.certificates[0]
    corporation = position.corporations[move.a]
    ordinary = ordinary_certificates(position, IPO if move.b == FROM_IPO else POOL, corporation)
    for number in ordinary:
        if not corporation.traded >> number & 1:
            return number
    return ordinary[0] if ordinary else PRESIDENTS_CERTIFICATE


def certificate_shares(certificate: int) -> int:
    return 2 if certificate == PRESIDENTS_CERTIFICATE else 1


def named_refusal(move: Move, held: tuple[int, ...], shares: int) -> Refusal | None:
    """Check the one certificate that a record names, if it names any."""
    named = move.certificates
    if named and (len(named) != 1 or named[0] not in held or certificate_shares(named[0]) != shares):
        return Refusal("M31", "The certificate named is not one that can be taken from there.")
    return None


def refusal(position: Position, buyer: int, move: Move) -> Refusal | None:
    corporation = position.corporations[move.a]
    source = IPO if move.b == FROM_IPO else POOL
    if not corporation.founded:
        return Refusal("M26", "Only shares of a founded corporation are on sale.")
    if position.shares(source, corporation) == 0:
        return Refusal("M26", "No share of that corporation is left there.")
    if move.c != _smallest_in(position, source, corporation):
        return Refusal(
            "M26", "One 10% certificate is bought at a time; the president's only if it is the last."
        )
    own_stock = buyer == corporation.treasury
    if own_stock and source == IPO:
        return Refusal("M35", "A corporation cannot buy from its own IPO.")
    if position.sold_this_round[buyer] >> move.a & 1:
        return sold_this_round()
    if not own_stock and position.shares(buyer, corporation) + move.c > position.deal.holding_limit:
        return Refusal(
            "M26",
            "That would go over the limit on holding one corporation, which is {percent}%.",
            {"percent": position.deal.holding_limit * 10},
        )
    if position.cash[buyer] < move.c * corporation.price:
        return Refusal("M26", "Not enough cash for that share.")
    return _limit_refusal(position, buyer) or named_refusal(
        move, position.certificates(source, corporation), move.c
    )


def sold_this_round() -> Refusal:
    return Refusal("M24", "Whoever sells a corporation's shares cannot get them back in the same round.")


def can_buy(position: Position, buyer: int) -> bool:
    return any(refusal(position, buyer, move) is None for move in purchases(position))


def buy(position: Position, buyer: int, move: Move) -> None:
    corporation = position.corporations[move.a]
    source = IPO if move.b == FROM_IPO else POOL
    money = move.c * corporation.price
    certificate = certificate_for(position, move)
    position.hand_over(corporation, certificate, source, buyer)
    position.pay(buyer, corporation.treasury if source == IPO else BANK, money)
    position.tell("bought", buyer, move.a, source, move.c, money)
    check_float(position, corporation)
    if is_player(buyer):
        presidency.check(position, corporation, source, 2 if certificate == PRESIDENTS_CERTIFICATE else 0)


def check_float(position: Position, corporation: Corporation) -> None:
    if not corporation.floated and position.shares(IPO, corporation) <= FLOAT_AT:
        corporation.floated = True
        position.tell("floated", corporation.index)


def over_certificate_limit(position: Position, holder: int) -> bool:
    return position.certificate_count(holder) > position.deal.certificate_limit


def _smallest_in(position: Position, source: int, corporation: Corporation) -> int:
    return (
        2
        if corporation.presidents_certificate_at == source and position.shares(source, corporation) == 2
        else 1
    )


def _limit_refusal(position: Position, holder: int) -> Refusal | None:
    if position.certificate_count(holder) >= position.deal.certificate_limit:
        return Refusal("M27", "The certificate limit is reached.")
    return None
