"""What a review finds in games made for the purpose."""

from dataclasses import replace
from gettext import NullTranslations

import pytest

import spacetable
from spacetable.bots import judge
from spacetable.core import registry
from spacetable.lab.report import Cause, Report
from spacetable.lab.review import Review, Verdict, review, steadied

ENGLISH = NullTranslations()


def until(name, wanted):
    """A game by the evaluation's own choices, up to the first position where `wanted(state, move)` holds."""
    state, bot = spacetable.new_game(name, 2, 3), spacetable.bot("normal", 3, effort=1)
    while not wanted(state, move := str(bot.choose(state))):
        state.apply(move)
    return state


def test_a_wild_bid_is_a_blunder_whose_cure_starts_with_its_decision():
    def opens_with_plenty(state, move):
        return move == "open 1" and state.view(0)["players"][state.to_move]["people"] >= 10

    state = until("star-architect", opens_with_plenty)
    seat, at = state.to_move, len(state.history())
    state.apply("open 1")
    state.apply(state.legal_moves()[-1])
    judged = review(state, 40, abandoned=True, here=True)
    worst = Report(state, judged, ENGLISH).seats[seat].worst[0]
    assert (worst.at, worst.judged.number) == (at, at + 2)
    assert worst.judged.loss > 0.08 and worst.line[0] == "open 1"


def test_an_idle_fleet_loses_the_best_runs_income():
    state = until("21moon", lambda _, move: move.startswith("run "))
    best, seat = registry.find_game("21moon").best_routes(state), state.to_move
    state.apply("run")
    judged = review(state, 1, abandoned=True, here=True)
    income = {"corporation": best["corporation"], "earned": 0, "most": best["revenue"]}
    assert judged.entries()[-1]["income"] == income and judged.moves[-1].loss > 0
    seats = Report(state, judged, ENGLISH).seats
    assert (seats[seat].income_lost, seats[1 - seat].income_lost) == (best["revenue"], 0)


def test_chances_follow_a_jump_in_steps_and_end_as_they_are():
    assert steadied([[0.5], [1.0], [1.0], [0.0]]) == [(0.5,), (0.7,), (0.82,), (0.0,)]
    assert steadied([[0.5]]) == [(0.5,)]


@pytest.mark.parametrize(
    ("loss", "reveals", "gain", "cause"),
    [
        (0.3, True, -0.3, Cause.MISTAKE),
        (0.01, True, -0.3, Cause.LUCK),
        (0.0, False, 0.3, Cause.PLAN),
        (0.0, False, -0.3, Cause.SHIFT),
    ],
)
def test_a_swing_is_put_down_to_a_mistake_only_if_the_move_gave_that_much_up(loss, reveals, gain, cause):
    state = until("star-architect", lambda state, _: len(state.history()) == 30)
    moves = review(state, 1, abandoned=True, here=True).moves
    turn = next(move for move in moves[10:] if (move.move, move.verdict) == ("pass", Verdict.BEST))
    after = (0.5 + gain, 0.5 - gain)[:: -1 if turn.seat else 1]
    moves = [replace(move, chances=after if move.number >= turn.number else (0.5, 0.5)) for move in moves]
    moves[turn.number - 1] = replace(moves[turn.number - 1], loss=loss, reveals=reveals)
    (point,) = Report(state, Review((0.5, 0.5), moves), ENGLISH).turning_points
    assert (point.cause, point.decision.judged.number) == (cause, turn.number)
    assert (point.before, point.after) == (0.5, 0.8)


def test_discards_in_another_order_are_not_another_hint():
    state = until("mars-dice", lambda state, move: move.startswith("discard ") and len(state.history()) > 40)
    lines = [sorted(hint.moves) for hint in judge.hints(state, count=5, effort=1)]
    assert all(lines.count(line) == 1 for line in lines) and max(map(len, lines)) > 2
