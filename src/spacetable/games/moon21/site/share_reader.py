"""Reading the site's `buy_shares` and `sell_shares`, where the certificates' ids say which move it is."""

from spacetable.core.errors import IllegalMove, quoted
from spacetable.games.moon21.rules import buying, corporate_round, referee, selling, trades, tunnel
from spacetable.games.moon21.rules.components import CERTIFICATES, CORPORATION_COUNT, CORPORATIONS, SHARES
from spacetable.games.moon21.rules.holders import IPO, POOL, TREASURY, is_corporation
from spacetable.games.moon21.rules.moves import (
    BUY,
    EXCHANGE,
    FROM_IPO,
    FROM_POOL,
    ISSUE,
    PRESIDENT_SELL,
    SELL,
    TRADE,
    Move,
)
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import CORPORATE, OPERATING, STOCK
from spacetable.games.moon21.site.record import Action

_CERTIFICATES = {
    f"{name}_{number}": (corporation, number)
    for corporation, name in enumerate(CORPORATIONS)
    for number in range(CERTIFICATES)
}


def certificates_moved(position: Position, move: Move) -> tuple[int, ...]:
    """The certificates that a legal move names, or else those that M31 picks."""
    if move.kind == BUY:
        return (buying.certificate_for(position, move),)
    if move.kind == TRADE:
        return (trades.certificate_to_take(position, move),)
    if move.kind == EXCHANGE:
        return (tunnel.certificate_for(position, move),)
    if move.kind == ISSUE:
        return corporate_round.certificates_to_issue(position, move)
    by_player = position.round == STOCK or move.kind == PRESIDENT_SELL
    seller = referee.to_move(position) if by_player else position.acting().treasury
    return move.certificates or selling.certificates_for(
        position, seller, position.corporations[move.a], move.b
    )


def read_purchase(position: Position, action: Action) -> Move:
    corporation, numbers, shares = _named(action)
    holder = _holder(position, corporation, numbers[0])
    if action.entity_type == "company":
        move = Move(EXCHANGE, corporation, shares, 0, numbers)
    elif holder in (IPO, POOL):
        move = Move(BUY, corporation, FROM_IPO if holder == IPO else FROM_POOL, shares, numbers)
    elif is_corporation(holder):
        move = Move(TRADE, corporation, holder - TREASURY, 0, numbers)
    else:
        raise IllegalMove("That certificate is not on sale.", None, "M26")
    return _plainest(position, move)


def read_sale(position: Position, action: Action) -> Move:
    corporation, numbers, shares = _named(action)
    issues = position.round == CORPORATE and corporation == position.queue[0]
    if issues and _holder(position, corporation, numbers[0]) == IPO:
        return _plainest(position, Move(ISSUE, shares, 0, 0, numbers))
    kind = PRESIDENT_SELL if position.round == OPERATING and action.entity_type == "player" else SELL
    return _plainest(position, Move(kind, corporation, shares, 0, numbers))


def _named(action: Action) -> tuple[int, tuple[int, ...], int]:
    """The corporation, the certificates and the number of shares that move."""
    for name in action.shares or [""]:
        if name not in _CERTIFICATES:
            raise IllegalMove("There is no certificate {name}.", {"name": quoted(name)}, "M5")
    corporations, numbers = zip(*(_CERTIFICATES[name] for name in action.shares or ()), strict=True)
    percent = 10 * sum(map(buying.certificate_shares, numbers)) if action.percent is None else action.percent
    if len(set(corporations)) > 1 or percent % 10 or not 1 <= percent // 10 <= SHARES:
        raise IllegalMove("A block is a multiple of 10% of one corporation.", None, "M24")
    return corporations[0], numbers, percent // 10


def _holder(position: Position, corporation: int, number: int) -> int:
    for holder, numbers in enumerate(position.holdings[corporation::CORPORATION_COUNT]):
        if number in numbers:
            return holder
    return -1


def _plainest(position: Position, move: Move) -> Move:
    """Leave the certificates unnamed where the rules would pick the same ones."""
    plain = Move(move.kind, move.a, move.b, move.c)
    same = (
        referee.refusal(position, plain) is None and certificates_moved(position, plain) == move.certificates
    )
    return plain if same else move
