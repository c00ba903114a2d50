"""What a fleet would earn, by the engine's route search, and what that is worth to the shareholders."""

from typing import Final

from spacetable.games.moon21.easy import outlook
from spacetable.games.moon21.rules import market, route_search, routes, transports
from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.components import END_TOKEN_VALUE, SHARES
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.routes import Takings

# A what-if needs a good run, not a proven one.
QUICK_STEPS: Final = 60
# Treasuries score nothing, so a kept credit is worth only the transports that it may buy.
SAVING_WORTH: Final = 0.8
SPARE_WORTH: Final = 0.3
IDLE_WORTH: Final = 0.02
LONGEST_IMAGINED: Final = 4


def treasury_worth(position: Position, corporation: Corporation) -> float:
    """What a credit in the treasury is worth, against one paid out."""
    if not corporation.has_transport:
        return SAVING_WORTH
    rounds = outlook.rounds_left(position)
    if outlook.life(position, max(outlook.fleet(corporation))) < rounds:
        return SAVING_WORTH
    return SPARE_WORTH if rounds > outlook.NOTICE else IDLE_WORTH


def end_token_worth(takings: Takings) -> int:
    return takings.end_tokens.bit_count() * END_TOKEN_VALUE * SHARES


def run_worth(position: Position, corporation: Corporation, takings: Takings) -> float:
    """All that a run does for the shareholders, the move of the share price included."""
    rise = market.PRICES[market.after_payout(corporation.cell, takings.payout)] - corporation.price
    kept = takings.treasury * treasury_worth(position, corporation)
    return takings.payout + kept + rise * SHARES + end_token_worth(takings)


def good_runs(position: Position, corporation: Corporation) -> list[Move]:
    return route_search.best_runs(position, corporation, QUICK_STEPS).moves()


def good_takings(position: Position, corporation: Corporation) -> list[Takings]:
    if not corporation.has_transport:
        return [Takings(0, 0, 0)]
    return [routes.takings(position, corporation, run.routes) for run in good_runs(position, corporation)]


def income(position: Position, corporation: Corporation, kept_worth: float) -> float:
    """The worth of its best run, without end tokens, which come only once."""
    return max(run.payout + run.treasury * kept_worth for run in good_takings(position, corporation))


def with_fleet(corporation: Corporation, at_home: tuple[int, ...], at_port: tuple[int, ...]) -> Corporation:
    imagined = corporation.copy()
    imagined.at_home, imagined.at_port = at_home, at_port
    return imagined


def equipped(position: Position, corporation: Corporation) -> Corporation:
    """The corporation with a transport on each base, since track is built before they are bought."""
    size = transports.next_size(position)
    if corporation.has_transport:
        size = min(size, LONGEST_IMAGINED)
        if outlook.rounds_left(position) <= outlook.GROWING_ROUNDS:
            return corporation
    return with_fleet(corporation, corporation.at_home or (size,), corporation.at_port or (size,))


def on_board(position: Position, board: Board) -> Position:
    imagined = position.copy()
    imagined.board = board
    return imagined
