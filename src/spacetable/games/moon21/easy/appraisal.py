"""What a share will bring in over the next few rounds, on top of its price."""

from typing import Final

from spacetable.games.moon21.easy import earnings, outlook
from spacetable.games.moon21.rules import market, transports
from spacetable.games.moon21.rules.components import END_TOKEN_VALUE, FLOAT_AT, SHARES
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import IPO, POOL
from spacetable.games.moon21.rules.position import Position

HORIZON: Final = 4
# Even the largest transport seldom finds more stops than this.
USUAL_LONGEST_RUN: Final = 7
# What a corporation loses for each share when its fleet rusts and it misses a run.
MISSED_RUN: Final = 25


class Appraisal:
    """Searches each corporation's routes once, and only when asked about it."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._gains: dict[int, float] = {}

    def gain(self, index: int) -> float:
        if index not in self._gains:
            self._gains[index] = _gain(self._position, self._position.corporations[index])
        return self._gains[index]

    def worth(self, index: int) -> float:
        return self._position.corporations[index].price + self.gain(index)


def will_float(position: Position, corporation: Corporation) -> bool:
    """It can issue as many shares as are held."""
    return corporation.floated or 2 * (SHARES - position.shares(IPO, corporation)) > FLOAT_AT


def _gain(position: Position, corporation: Corporation) -> float:
    rounds = min(HORIZON, outlook.rounds_left(position))
    payouts = [0 if corporation.in_receivership else _usual_payout(position, corporation)] * rounds
    if not corporation.has_transport:
        payouts[0] = 0
    cell = corporation.cell
    if corporation.operated and position.shares(POOL, corporation) > 1:
        cell = market.down(cell)
    for payout in payouts:
        cell = market.after_payout(cell, payout)
    end_tokens = corporation.end_tokens.bit_count() * END_TOKEN_VALUE
    risk = MISSED_RUN if outlook.shortfall(position, corporation) else 0
    return sum(payouts) / SHARES + market.PRICES[cell] - corporation.price + end_tokens - risk


def _usual_payout(position: Position, corporation: Corporation) -> int:
    """Between what its best transports earn today and what they should once track is built."""
    best = tuple(sorted(outlook.fleet(corporation))[-1:]) or (transports.next_size(position),)
    sizes = max(corporation.at_port, best, key=sum)
    typical = min(sum(sizes), USUAL_LONGEST_RUN) * outlook.TYPICAL_STOP
    today = earnings.income(position, earnings.with_fleet(corporation, (), sizes), 0)
    return int(max(today, (today + typical) / 2))
