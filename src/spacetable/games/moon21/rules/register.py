"""The share register: each holder's stake as 18xx.games counts it (F10).

It records every sale, purchase and trade at its stated size, but not the swap for a president's
certificate, nor the change for half of one. Those nearly always cancel out, and then the register
is simply the certificates held. When they do not, the difference stays for good.
"""

from spacetable.games.moon21.rules.components import PRESIDENTS_CERTIFICATE
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import HOLDER_COUNT
from spacetable.games.moon21.rules.position import Position


def stake(position: Position, holder: int, corporation: Corporation) -> int:
    held = position.shares(holder, corporation)
    return held + corporation.owed[holder] if corporation.owed else held


def owe(corporation: Corporation, debtor: int, creditor: int, shares: int) -> None:
    """Note that `debtor` holds shares which the register gives to `creditor`."""
    owed = list(corporation.owed) or [0] * HOLDER_COUNT
    owed[creditor] += shares
    owed[debtor] -= shares
    corporation.owed = tuple(owed) if any(owed) else ()


def move_unrecorded(
    position: Position, corporation: Corporation, certificate: int, giver: int, taker: int
) -> None:
    position.hand_over(corporation, certificate, giver, taker)
    owe(corporation, taker, giver, 2 if certificate == PRESIDENTS_CERTIFICATE else 1)
