"""A seat's lead as a sum: its cash and privates, its shares and presidencies, less the rivals' mean."""

from typing import Final

from spacetable.core.shortlist import Shortlist
from spacetable.games.moon21.easy import outlook
from spacetable.games.moon21.knowledge import features
from spacetable.games.moon21.knowledge.forecast import Forecasts
from spacetable.games.moon21.knowledge.prospectus import Prospectus
from spacetable.games.moon21.rules import scoring
from spacetable.games.moon21.rules.components import CORPORATION_COUNT
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.position import Position

# The evaluation's outputs: corrections for a block of shares, for a presidency and for a player.
OF_SHARES: Final = 0
OF_A_PRESIDENCY: Final = 1
OF_A_PLAYER: Final = 2
OUTPUTS: Final = 3
BLOCK: Final = 4
# What a player's credit is guessed to earn in each operating round.
INTEREST: Final = 0.1
EVERY_CORPORATION: Final = (1 << CORPORATION_COUNT) - 1
IDLE_MONEY: Final = 180


def is_sitting_out(position: Position, seat: int) -> bool:
    """It has passed with money to spare, so it is not taken to seize whatever chance a move gives it."""
    return features.has_passed(position, seat) and position.cash[seat] >= IDLE_MONEY


class Valuation:
    """Fills a shortlist. A corporation that a move leaves alone keeps the row that it had before."""

    def __init__(self, position: Position, seat: int, forecasts: Forecasts) -> None:
        self.position = position
        self.shortlist = Shortlist()
        self.forecasts = forecasts
        self._seat = seat
        self._rows = 0
        self._papers: list[Prospectus | None] = [None] * CORPORATION_COUNT
        self._old_rows = [NOBODY] * CORPORATION_COUNT

    def add(self, move: Move, after: Position, touched: int, leaning: float = 0.0) -> None:
        """`touched` has a bit for each corporation that the move changes."""
        shortlist, table = self.shortlist, features.table(after)
        shortlist.add(move, 0.0, leaning)
        papers: list[Prospectus | None] = [None] * CORPORATION_COUNT
        points = 0.0
        for index, corporation in enumerate(after.corporations):
            if not corporation.founded:
                continue
            paper, row = self._papers[index], self._old_rows[index]
            if paper is None or touched >> index & 1:
                paper, row = Prospectus(after, corporation, self.forecasts), self._begin_row(table)
                features.describe_corporation(after, corporation, paper, shortlist.features)
                if not touched >> index & 1:
                    self._papers[index], self._old_rows[index] = paper, row
            papers[index] = paper
            exposure = self.exposure(after, index)
            presidency = 0.0 if corporation.president == NOBODY else self._sign(corporation.president)
            points += exposure * paper.worth - presidency * paper.shortfall
            shortlist.use(row * OUTPUTS + OF_SHARES, exposure / BLOCK)
            shortlist.use(row * OUTPUTS + OF_A_PRESIDENCY, presidency)
        growth = 1 + INTEREST * max(0, outlook.rounds_left(after) - 2)
        for seat in range(after.deal.seats):
            if not after.is_bankrupt(seat):
                shortlist.use(self._begin_row(table) * OUTPUTS + OF_A_PLAYER, self._sign(seat))
                if seat != self._seat and is_sitting_out(self.position, seat):
                    features.describe_player(self.position, seat, self._papers_before(), shortlist.features)
                else:
                    features.describe_player(after, seat, papers, shortlist.features)
                points += self._sign(seat) * growth * (after.cash[seat] + scoring.private_value(after, seat))
        shortlist.points[-1] = points

    def exposure(self, position: Position, index: int) -> float:
        """How many more of a corporation's shares the seat holds than a rival does on average."""
        total = 0.0
        for seat in range(position.deal.seats):
            total += self._sign(seat) * position.shares(seat, position.corporations[index])
        return total

    def _papers_before(self) -> list[Prospectus | None]:
        position = self.position
        return [
            Prospectus(position, each, self.forecasts) if each.founded else None
            for each in position.corporations
        ]

    def _sign(self, seat: int) -> float:
        return 1.0 if seat == self._seat else -1 / (self.position.deal.seats - 1)

    def _begin_row(self, table: list[int]) -> int:
        self.shortlist.features.extend(table)
        self._rows += 1
        return self._rows - 1
