"""The corporate round, in which corporations issue, sell and buy shares (M32 to M38)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import buying, market, presidency, ranking, register, selling
from spacetable.games.moon21.rules.components import SHARES
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import BANK, IPO, POOL
from spacetable.games.moon21.rules.moves import BUY, ISSUE, PASS, SELL, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import CORPORATE


def begin(position: Position) -> None:
    position.round = CORPORATE
    position.queue = position.market_order()
    position.tell("corporate_round", position.turn)


def issuable(position: Position, corporation: Corporation) -> int:
    """M33: no more than players and corporations hold, less what the pool has."""
    in_ipo = position.shares(IPO, corporation)
    in_pool = position.shares(POOL, corporation)
    return max(0, min(in_ipo, SHARES - in_ipo - 2 * in_pool))


def candidates(position: Position) -> list[Move]:
    corporation = position.acting()
    issues = [Move(ISSUE, shares) for shares in range(1, issuable(position, corporation) + 1)]
    return (
        issues
        + selling.blocks(position, SELL, corporation.treasury)
        + buying.purchases(position)
        + [Move(PASS)]
    )


def refusal(position: Position, move: Move) -> Refusal | None:
    corporation = position.acting()
    if move.kind == ISSUE:
        return _issue_refusal(position, corporation, move)
    if move.kind == SELL:  # M34
        return selling.refusal(position, corporation.treasury, move)
    if move.kind != BUY and move.kind != PASS:
        return Refusal("M32", "In a corporate round a corporation issues, sells, buys one share, or passes.")
    if _must_sell(position, corporation):
        return Refusal("M36", "The corporation is over a limit, so it may only issue or sell.")
    return buying.refusal(position, corporation.treasury, move) if move.kind == BUY else None  # M35


def play(position: Position, move: Move) -> None:
    corporation = position.acting()
    if move.kind == ISSUE:
        _issue(position, corporation, move)
    elif move.kind == SELL:
        selling.sell(position, corporation.treasury, move)
        position.queue = position.in_market_order(position.queue)  # M37
    else:
        if move.kind == BUY:
            buying.buy(position, corporation.treasury, move)
        elif not position.sold_this_turn[corporation.treasury]:
            position.tell("passed", corporation.treasury)
        end_turn(position)


def advance(position: Position) -> bool:
    while position.queue:
        if has_decision(position):
            return True
        end_turn(position)
    return False


def has_decision(position: Position) -> bool:
    """Look at the acting corporation's choices, which also ranks the stocks looked at (M30)."""
    corporation = position.acting()
    if not corporation.founded or corporation.in_receivership:
        return False
    if position.shares(IPO, corporation):
        ranking.append_everywhere(position, corporation)
    can_raise_money = _can_raise_money(position, corporation)
    ranking.append_rest(position, corporation, can_raise_money)
    return can_raise_money or buying.can_buy(position, corporation.treasury)


def finish(position: Position) -> None:
    """M38, by the register (F10), whose figure for the pool can even be negative."""
    for index in position.market_order():
        corporation = position.corporations[index]
        in_pool = register.stake(position, POOL, corporation)
        if corporation.floated and in_pool + position.shares(IPO, corporation) == 0:
            position.tell("sold_out", index)
            position.move_marker(corporation, market.up(corporation.cell))
        if in_pool and corporation.operated:
            position.tell("left_in_pool", index)
            position.move_marker(corporation, market.down(corporation.cell))


def certificates_to_issue(position: Position, move: Move) -> tuple[int, ...]:
    return move.certificates or position.certificates(IPO, position.acting())[: move.a]


def issue_drops_price(position: Position, corporation: Corporation) -> bool:
    return corporation.floated and not position.issued_this_turn >> corporation.index & 1


def _issue_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    if move.a > position.shares(IPO, corporation):
        return Refusal("M33", "The IPO does not have that many shares.")
    if move.a > issuable(position, corporation):
        return Refusal("M33", "An issue may not leave the pool with more than players and corporations hold.")
    named = move.certificates
    if named and not len(named) == len(set(named) & set(position.certificates(IPO, corporation))) == move.a:
        return Refusal("M31", "The certificates named are not that many shares of the IPO.")
    return None


def _issue(position: Position, corporation: Corporation, move: Move) -> None:
    drops = issue_drops_price(position, corporation)
    for certificate in certificates_to_issue(position, move):
        position.hand_over(corporation, certificate, IPO, POOL)
    money = move.a * corporation.price
    position.pay(BANK, corporation.treasury, money)
    position.tell("issued", corporation.index, move.a, money)
    own_stock = 1 << corporation.index
    position.issued_this_turn |= own_stock
    position.sold_this_turn[corporation.treasury] |= own_stock
    position.sold_this_round[corporation.treasury] |= own_stock
    presidency.check(position, corporation)
    buying.check_float(position, corporation)
    if drops:
        position.move_marker(corporation, market.down(corporation.cell))


def end_turn(position: Position) -> None:
    position.queue = position.queue[1:]
    position.forget_turn()


def _can_raise_money(position: Position, corporation: Corporation) -> bool:
    return issuable(position, corporation) > 0 or any(
        selling.can_sell(position, corporation.treasury, held, SELL) for held in position.corporations
    )


def _must_sell(position: Position, corporation: Corporation) -> bool:
    if buying.over_certificate_limit(position, corporation.treasury) and _can_raise_money(
        position, corporation
    ):
        return True
    return any(
        held is not corporation
        and position.shares(corporation.treasury, held) > position.deal.holding_limit
        and selling.can_sell(position, corporation.treasury, held, SELL)
        for held in position.corporations
    )
