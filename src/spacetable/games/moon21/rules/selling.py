"""Selling a block of shares to the pool, in any kind of round (M24, M31)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import market, presidency, register
from spacetable.games.moon21.rules.components import POOL_LIMIT, PRESIDENTS_CERTIFICATE
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import BANK, POOL
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.position import Position


def blocks(position: Position, kind: int, holder: int) -> list[Move]:
    """A move of this kind for every block that the holder has, legal or not."""
    return [
        Move(kind, corporation.index, shares)
        for corporation in position.corporations
        for shares in range(1, position.shares(holder, corporation) + 1)
    ]


def ordinary_certificates(position: Position, holder: int, corporation: Corporation) -> list[int]:
    return [
        number for number in position.certificates(holder, corporation) if number != PRESIDENTS_CERTIFICATE
    ]


def needs_presidents_certificate(
    position: Position, holder: int, corporation: Corporation, shares: int
) -> bool:
    return (
        corporation.presidents_certificate_at == holder and shares > position.shares(holder, corporation) - 2
    )


def certificates_for(
    position: Position, holder: int, corporation: Corporation, shares: int
) -> tuple[int, ...]:
    """M31: marked certificates first, then the oldest, and the president's last."""
    ordinary = ordinary_certificates(position, holder, corporation)
    marked = [number for number in ordinary if corporation.traded >> number & 1]
    unmarked = [number for number in ordinary if not corporation.traded >> number & 1]
    return tuple((marked + unmarked + [PRESIDENTS_CERTIFICATE])[:shares])


def block_refusal(position: Position, holder: int, move: Move) -> Refusal | None:
    """What bars a block whatever the round: not having it, or no room in the pool."""
    corporation = position.corporations[move.a]
    if move.b > position.shares(holder, corporation):
        return Refusal("M24", "There are not that many shares to sell.")
    if position.shares(POOL, corporation) + move.b > POOL_LIMIT:
        return Refusal("M24", "The pool may hold at most 50% of a corporation.")
    if move.certificates:
        usual = certificates_for(position, holder, corporation, move.b)
        named = set(move.certificates)
        if (
            not len(named) == len(move.certificates) == len(usual)
            or not named <= set(position.certificates(holder, corporation))
            or (PRESIDENTS_CERTIFICATE in named) != (PRESIDENTS_CERTIFICATE in usual)
        ):
            return Refusal("M31", "The certificates named do not make up that block of the seller's.")
    return None


def repeat_refusal(position: Position, holder: int, move: Move) -> Refusal | None:
    if position.sold_this_turn[holder] >> move.a & 1:
        return Refusal("M24", "A corporation's shares are sold in one block a turn.")
    return None


def refusal(position: Position, holder: int, move: Move) -> Refusal | None:
    found = block_refusal(position, holder, move) or repeat_refusal(position, holder, move)
    if found is not None:
        return found
    corporation = position.corporations[move.a]
    if needs_presidents_certificate(position, holder, corporation, move.b) and not presidency.has_heir(
        position, corporation, holder
    ):
        return no_heir()
    return None


def no_heir() -> Refusal:
    return Refusal(
        "M24", "The president's certificate can be sold only if another player has 20% to take over."
    )


def can_sell(position: Position, holder: int, corporation: Corporation, kind: int) -> bool:
    """If any block can be sold, the smallest can."""
    return position.shares(holder, corporation) > 0 and (
        refusal(position, holder, Move(kind, corporation.index, 1)) is None
    )


def sell(position: Position, holder: int, move: Move) -> None:
    corporation = position.corporations[move.a]
    cash_in(position, holder, corporation, move.b, move.certificates)
    position.sold_this_turn[holder] |= 1 << move.a
    position.sold_this_round[holder] |= 1 << move.a
    if corporation.operated:
        position.move_marker(corporation, market.down(corporation.cell))


def cash_in(
    position: Position, holder: int, corporation: Corporation, shares: int, named: tuple[int, ...]
) -> None:
    money = shares * corporation.price
    position.pay(BANK, holder, money)
    position.tell("sold", holder, corporation.index, shares, money)
    to_pool(
        position,
        holder,
        corporation,
        shares,
        named or certificates_for(position, holder, corporation, shares),
    )


def to_pool(
    position: Position, holder: int, corporation: Corporation, shares: int, certificates: tuple[int, ...]
) -> None:
    kept = position.shares(holder, corporation) - shares
    for certificate in certificates:
        position.hand_over(corporation, certificate, holder, POOL)
    if position.shares(holder, corporation) == kept:
        presidency.check(position, corporation, holder, 2 if PRESIDENTS_CERTIFICATE in certificates else 0)
        return
    # M28: only half of the president's certificate was sold. Without a swap, no change is given (F10).
    register.owe(corporation, POOL, holder, 1)
    if presidency.check(position, corporation, holder, 1):
        register.move_unrecorded(
            position, corporation, position.certificates(POOL, corporation)[0], POOL, holder
        )
