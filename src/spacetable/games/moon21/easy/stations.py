"""Tokens: where one adds to the run, or keeps a city on it from being closed by a rival."""

from spacetable.games.moon21.easy import earnings, outlook
from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.rules import revenue, tokens
from spacetable.games.moon21.rules.hexes import HEXES, STOP_HEXES
from spacetable.games.moon21.rules.moves import TOKEN, Move

RUNS_COUNTED = 4
# The part of a city's value that a token secures in each run, by the number of free slots.
SECURED = {1: 0.6, 2: 0.2}


def choose(decision: Decision) -> Move | None:
    position = decision.position
    corporation = position.acting()
    cost = tokens.next_cost(corporation)
    if position.cash[corporation.treasury] - cost < outlook.coming_bill(position, corporation):
        return None
    equipped = earnings.equipped(position, corporation)
    now = earnings.income(position, equipped, 1)
    passed = _stops_passed(earnings.good_runs(position, equipped)[0])
    rounds = outlook.rounds_left(position)

    def worth(move: Move) -> float:
        board = position.board.with_token(corporation.index, move.a)
        gain = earnings.income(earnings.on_board(position, board), equipped, 1) - now
        secured = 0.0
        if move.a in passed and not _shuts_out_sister(decision, move.a):
            share = SECURED.get(position.board.free_slots(move.a), 0)
            secured = share * revenue.current_value(position, STOP_HEXES[move.a])
        return gain * min(RUNS_COUNTED, rounds + 1) + secured * min(RUNS_COUNTED, rounds)

    return best_above(cost * earnings.treasury_worth(position, corporation), decision.of_kind(TOKEN), worth)


def _stops_passed(run: Move) -> set[int]:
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
