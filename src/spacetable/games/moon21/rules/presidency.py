"""Who presides (M28, M65). Stakes are read from the register (F10)."""

from spacetable.games.moon21.rules import register
from spacetable.games.moon21.rules.components import PRESIDENTS_CERTIFICATE
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import NOBODY, POOL
from spacetable.games.moon21.rules.position import Position


def most_held_by_others(position: Position, corporation: Corporation, holder: int, holders: int) -> int:
    """The largest stake among the first `holders` holders, `holder` and the corporation itself aside."""
    most = 0
    for other in range(holders):
        if other != holder and other != corporation.treasury:
            most = max(most, register.stake(position, other, corporation))
    return most


def has_heir(position: Position, corporation: Corporation, holder: int) -> bool:
    """Whether somebody else has the 20% that a dump needs. If a corporation sells, others count (F5)."""
    seats = position.deal.seats
    return most_held_by_others(position, corporation, holder, seats if holder < seats else POOL) >= 2


def check(position: Position, corporation: Corporation, giver: int = NOBODY, moved: int = 0) -> bool:
    """Follow a transfer from `giver` that included `moved` shares of the president's certificate.

    Return whether a new president has swapped for that certificate.
    """
    new = _successor(position, corporation)
    if new == NOBODY:
        return False
    old = POOL if corporation.president == NOBODY else corporation.president
    if old != POOL and position.is_bankrupt(old):
        position.crashes_site = True
    corporation.president = new
    position.tell("president", new, corporation.index)
    lies_with = corporation.presidents_certificate_at
    if giver == new or (giver == old and lies_with == new):
        return False
    if not moved and lies_with != old:
        return False  # F10: it has strayed, and stays where it is
    _swap(position, corporation, _paid_for_certificate(position, corporation, old, moved))
    return True


def enter_receivership(position: Position, corporation: Corporation) -> None:
    corporation.president = NOBODY
    position.tell("receivership", corporation.index)


def _successor(position: Position, corporation: Corporation) -> int:
    """M28. The player who takes over now, or `NOBODY`."""
    seats = position.deal.seats
    old = corporation.president
    most = most_held_by_others(position, corporation, old, seats)
    if old != NOBODY and register.stake(position, old, corporation) >= most:
        return NOBODY
    for distance in range(seats):
        seat = (max(old, 0) + distance) % seats
        if register.stake(position, seat, corporation) == most and position.shares(seat, corporation) >= 2:
            return seat
    return NOBODY


def _paid_for_certificate(position: Position, corporation: Corporation, old: int, moved: int) -> int:
    """Who gets the new president's two certificates: the old one if they still hold 20%, or the pool."""
    if position.shares(old, corporation) < 2:
        return POOL
    if moved == 1 and len(position.certificates(POOL, corporation)) < 3:
        # The pool would have no 10% certificates to split the president's into.
        position.crashes_site = position.crashes_site or old != POOL
        return POOL
    return old


def _swap(position: Position, corporation: Corporation, paid: int) -> None:
    new = corporation.president
    for certificate in position.certificates(new, corporation)[:2]:
        register.move_unrecorded(position, corporation, certificate, new, paid)
    lies_with = corporation.presidents_certificate_at
    register.move_unrecorded(position, corporation, PRESIDENTS_CERTIFICATE, lies_with, new)


def transfer(position: Position, corporation: Corporation, certificate: int, giver: int, taker: int) -> None:
    """Move one whole certificate, then check the presidency."""
    position.hand_over(corporation, certificate, giver, taker)
    check(position, corporation, giver, 2 if certificate == PRESIDENTS_CERTIFICATE else 0)
