"""Who presides (M28, M65)."""

from spacetable.games.moon21.rules.components import PRESIDENTS_CERTIFICATE
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.position import Position


def most_held_by_others(position: Position, corporation: Corporation, holder: int, holders: int) -> int:
    """The largest stake among the first `holders` holders, `holder` aside."""
    most = 0
    for other in range(holders):
        if other != holder:
            most = max(most, position.shares(other, corporation))
    return most


def has_heir(position: Position, corporation: Corporation, holder: int) -> bool:
    """Whether another player has the 20% that taking over needs."""
    return most_held_by_others(position, corporation, holder, position.deal.seats) >= 2


def check(position: Position, corporation: Corporation) -> None:
    old = corporation.president
    new = NOBODY
    most = 1
    for distance in range(position.deal.seats):
        seat = (max(old, 0) + distance) % position.deal.seats
        if position.shares(seat, corporation) > most:
            new = seat
            most = position.shares(seat, corporation)
    if new == old:
        return
    corporation.president = new
    if new == NOBODY:
        position.tell("receivership", corporation.index)
        return
    position.tell("president", new, corporation.index)
    holder = corporation.presidents_certificate_at
    if holder != new:
        for certificate in position.certificates(new, corporation)[:2]:
            position.hand_over(corporation, certificate, new, holder)
        position.hand_over(corporation, PRESIDENTS_CERTIFICATE, holder, new)
