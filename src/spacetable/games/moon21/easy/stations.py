"""Tokens: where one adds to the run, or keeps a city on it from being closed by a rival."""

from functools import partial
from typing import Final

from spacetable.games.moon21.easy import earnings, outlook
from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.rules import revenue, routes, tokens
from spacetable.games.moon21.rules.components import TRANSPORTS_PER_BASE
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import HEXES, STOP_HEXES
from spacetable.games.moon21.rules.moves import TOKEN, Move
from spacetable.games.moon21.rules.position import Position

RUNS_COUNTED: Final = 4
SEARCHES: Final = 3
LEAST_WORTH: Final = 15
# The part of a city's value that a token secures in each run, by the number of free slots.
SECURED: Final = {1: 0.6, 2: 0.2}


def choose(decision: Decision) -> Move | None:
    position = decision.position
    corporation = position.acting()
    cost = tokens.next_cost(corporation)
    if position.cash[corporation.treasury] - cost < outlook.coming_bill(position, corporation):
        return None
    moves = [move for move in decision.of_kind(TOKEN) if not _shuts_out_sister(decision, move.a)]
    worths = _worths(position, earnings.equipped(position, corporation), moves)
    floor = max(LEAST_WORTH, cost * earnings.treasury_worth(position, corporation))
    return best_above(floor, worths, worths.__getitem__)


def _worths(position: Position, corporation: Corporation, moves: list[Move]) -> dict[Move, float]:
    rounds = outlook.rounds_left(position)
    run = earnings.good_runs(position, corporation)[0]
    passed = stops_passed(run)
    worths = {
        move: _secured(position, move) * min(RUNS_COUNTED, rounds) if move.a in passed else 0
        for move in moves
    }
    # Only a base's second transport can run from a token without visiting the base.
    if TRANSPORTS_PER_BASE in (len(corporation.at_home), len(corporation.at_port)):
        now = routes.takings(position, corporation, run.routes).total
        for move in sorted(moves, key=partial(_value, position))[-SEARCHES:]:
            after = earnings.on_board(position, position.board.with_token(corporation.index, move.a))
            worths[move] += (earnings.income(after, corporation, 1) - now) * min(RUNS_COUNTED, rounds + 1)
    return worths


def _value(position: Position, token: Move) -> int:
    return revenue.current_value(position, STOP_HEXES[token.a])


def _secured(position: Position, token: Move) -> float:
    return _value(position, token) * SECURED.get(position.board.free_slots(token.a), 0)


def stops_passed(run: Move) -> set[int]:
    """A route may end at a blocked city, so only those in the middle need protecting."""
    points = [point for route in run.routes for point in route.waypoints[1:-1]]
    return {HEXES[point >> 1].first_stop + (point & 1) for point in points if HEXES[point >> 1].stop_count}


def _shuts_out_sister(decision: Decision, stop: int) -> bool:
    position = decision.position
    return position.board.free_slots(stop) == 1 and any(
        own is not position.acting()
        and not position.board.has_token(own.index, stop)
        and tokens.reached_stops(position, own) >> stop & 1
        for own in decision.presided()
    )
