"""Raising money for a transport that must be bought, and bankruptcy (M62 to M64)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import closing, offers, presidency, register, selling, transports
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import POOL
from spacetable.games.moon21.rules.moves import BANKRUPT, DEPOT, PRESIDENT_SELL, SELL, Move
from spacetable.games.moon21.rules.position import Position


def missing(position: Position, corporation: Corporation) -> int:
    """What the treasury lacks for the depot's next transport."""
    return transports.depot_price(position) - position.cash[corporation.treasury]


def candidates(position: Position, corporation: Corporation) -> list[Move]:
    if corporation.has_transport:
        return []
    own = selling.blocks(position, SELL, corporation.treasury)
    return own + selling.blocks(position, PRESIDENT_SELL, corporation.president) + [Move(BANKRUPT)]


def refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    if corporation.has_transport:
        return Refusal("M62", "There is no emergency: the corporation has a transport.")
    if move.kind == SELL:
        return _own_sale_refusal(position, corporation, move) or _half_refusal(position, corporation, move)
    if move.kind == PRESIDENT_SELL:
        return _sale_refusal(position, corporation, move)
    if _within_reach(position, corporation) >= missing(position, corporation):
        return Refusal("M63", "Bankruptcy is not allowed while the money for a transport can be raised.")
    return None


def depot_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    if move.a != transports.next_size(position):
        return Refusal("M60", "The depot sells only its next transport.")
    if missing(position, corporation) <= 0:
        return None
    if corporation.has_transport:
        return Refusal("M60", "The corporation cannot pay the depot's price.")
    found = _own_shares_first(position, corporation)
    if found is None and position.cash[corporation.president] < missing(position, corporation):
        return Refusal("M62", "The corporation and its president together cannot pay the depot's price.")
    return found


def play(position: Position, corporation: Corporation, move: Move) -> None:
    if move.kind == BANKRUPT:
        _go_bankrupt(position, corporation)
        return
    position.operating.emergency = True
    if move.kind == SELL:
        selling.sell(position, corporation.treasury, move)
    else:
        selling.sell(position, corporation.president, move)
        position.queue = position.queue[:1] + position.in_market_order(position.queue[1:])


def _sale_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    if move.kind == SELL:
        return _own_sale_refusal(position, corporation, move)
    return _own_shares_first(position, corporation) or _presidents_sale_refusal(position, corporation, move)


def _own_sale_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    held = position.corporations[move.a]
    found = selling.block_refusal(position, corporation.treasury, move)
    if found is not None:
        return found
    if (move.b - 1) * held.price >= missing(position, corporation):
        return _too_large()
    oldest = selling.certificates_for(position, corporation.treasury, held, move.b)
    if move.certificates and move.certificates != oldest:
        return Refusal("M62", "In an emergency a corporation sells its oldest certificates, in order.")
    return None


def _is_half(position: Position, corporation: Corporation, move: Move) -> bool:
    held = position.corporations[move.a]
    return (
        held.presidents_certificate_at == corporation.treasury
        and move.b == position.shares(corporation.treasury, held) - 1
    )


def _half_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    """D6: 18xx.games counts on this sale but has no button for it, so it is only a last resort."""
    if (
        move.certificates
        or not _is_half(position, corporation, move)
        or not _has_other_way(position, corporation)
    ):
        return None
    return Refusal("M62", "A corporation sells half a president's certificate only as a last resort.")


def _has_other_way(position: Position, corporation: Corporation) -> bool:
    for sale in selling.blocks(position, SELL, corporation.treasury):
        if (
            not _is_half(position, corporation, sale)
            and _own_sale_refusal(position, corporation, sale) is None
        ):
            return True
    for item in transports.candidates(position, corporation):
        if item.b != DEPOT and not (
            transports.second_hand_refusal(position, corporation, item)
            or offers.declined_refusal(position, item)
        ):
            return True
    return _within_reach(position, corporation) < missing(position, corporation)


def _own_shares_first(position: Position, corporation: Corporation) -> Refusal | None:
    if any(_largest_block(position, corporation, SELL, held) for held in position.corporations):
        return Refusal("M62", "The corporation must sell its own holdings before the president helps.")
    return None


def _presidents_sale_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    seat = corporation.president
    held = position.corporations[move.a]
    found = selling.block_refusal(position, seat, move) or selling.repeat_refusal(position, seat, move)
    if found is not None:
        return found
    # Here a corporation's stake counts like a player's (F5).
    rival = presidency.most_held_by_others(position, held, seat, POOL)
    dumps = selling.needs_presidents_certificate(position, seat, held, move.b)
    if held is corporation and register.stake(position, seat, held) - move.b < rival:
        return Refusal("M62", "The president must stay the largest holder of the corporation in need.")
    if dumps and rival < 2:
        return selling.no_heir()
    # F4: with no 10% certificate in the block, the whole president's certificate is left out.
    cheapest = 2 if dumps and position.shares(seat, held) == 2 else 1
    if (move.b - cheapest) * held.price >= missing(position, corporation) - position.cash[seat]:
        return _too_large()
    return None


def _too_large() -> Refusal:
    return Refusal("M62", "An emergency sale may raise no more than the transport needs.")


def _largest_block(position: Position, corporation: Corporation, kind: int, held: Corporation) -> int:
    holder = corporation.treasury if kind == SELL else corporation.president
    for shares in range(position.shares(holder, held), 0, -1):
        if _sale_refusal(position, corporation, Move(kind, held.index, shares)) is None:
            return shares
    return 0


def _within_reach(position: Position, corporation: Corporation) -> int:
    """M63. The president's blocks count for nothing while the corporation can sell (F6)."""
    money = position.cash[corporation.president]
    for held in position.corporations:
        for kind in (SELL, PRESIDENT_SELL):
            money += _largest_block(position, corporation, kind, held) * held.price
    return money


def _go_bankrupt(position: Position, corporation: Corporation) -> None:
    """M64."""
    seat = corporation.president
    position.tell("bankrupt", seat)
    if position.is_bankrupt(seat):
        position.crashes_site = True
    for index in position.market_order():
        shares = _largest_block(position, corporation, PRESIDENT_SELL, position.corporations[index])
        if shares:
            selling.sell(position, seat, Move(PRESIDENT_SELL, index, shares))
    for held in position.corporations:
        # F11: a president with no certificate left to give up stays in office, bankrupt.
        if position.shares(seat, held):
            selling.cash_in(
                position, seat, held, position.shares(seat, held), position.certificates(seat, held)
            )
            if held.president == seat and held.price > 0 and held is not corporation:
                presidency.enter_receivership(position, held)
    closing.close_privates_of(position, seat)
    closing.close_worthless(position)
    if not corporation.closed:
        closing.close_corporation(position, corporation)
    position.bankrupt |= 1 << seat  # and keeps the cash as a score (F7)
