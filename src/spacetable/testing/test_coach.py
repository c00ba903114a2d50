"""Hints and reviews, for every game whose knowledge has coaching."""

from functools import cache
from gettext import NullTranslations
from itertools import islice

import pytest

import spacetable
from spacetable.bots import judge
from spacetable.core import registry
from spacetable.core.coaching import HasCoaching
from spacetable.core.explanations import Explains
from spacetable.core.game import State
from spacetable.core.knowledge import HasKnowledge
from spacetable.lab.report import Report
from spacetable.lab.review import Review, Verdict, review
from spacetable.testing.random_games import SHORT, games_with, positions, random_moves, seats_near

MOVES_REVIEWED = 45
COACHED = games_with(
    "coach", lambda game: isinstance(game, HasKnowledge) and isinstance(game.knowledge(), HasCoaching)
)

every_game = pytest.mark.parametrize("name", COACHED)


def begun(name: str, count: int = MOVES_REVIEWED) -> State:
    """A short game is played at random, to be sure of a mistake, and the same share of it is played."""
    players = seats_near(name, 2)
    length = len(random_moves(name, players, 1))
    state = spacetable.new_game(name, players, 4)
    bot = spacetable.bot("random" if length < SHORT else "easy", 4)
    for _ in range(max(1, count * min(length, SHORT) // SHORT)):
        after = state.clone()
        after.apply(bot.choose(state))
        if after.is_over:
            break
        state = after
    return state


@cache
def reviewed(name: str) -> tuple[State, Review]:
    state = begun(name)
    return state, review(state, 8, abandoned=True, here=True)


def choices(name: str, every: int = 47) -> list[State]:
    players = seats_near(name, 3)
    found = (state.clone() for state in positions(name, players, every=every) if len(state.legal_moves()) > 1)
    return list(islice(found, 5))


@every_game
def test_hints_are_legal_distinct_and_the_best_first(name: str) -> None:
    for state in choices(name):
        before, hints = state.history(), judge.hints(state, effort=6)
        assert 2 <= len({tuple(sorted(hint.moves)) for hint in hints}) == len(hints) <= 3
        chances = [hint.chance for hint in hints]
        assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] < 1
        assert state.history() == before
        for hint in hints:
            trial = state.clone()
            for move in hint.moves:
                assert trial.to_move == state.to_move
                trial.apply(move)


@every_game
def test_pitfall_19_games_that_look_alike_to_a_seat_get_the_same_hints_and_verdicts(name: str) -> None:
    for state in choices(name)[:3]:
        twin, move = state.sample(state.to_move, 99), str(state.legal_moves()[-1])
        assert judge.hints(state, effort=6) == judge.hints(twin, effort=6)
        assert judge.Judge(state).compare(move, 6, 60) == judge.Judge(twin).compare(move, 6, 60)


@every_game
def test_chances_add_up_at_every_player_count_and_end_as_the_result(name: str) -> None:
    for players in registry.find_game(name).player_counts:
        state = spacetable.new_game(name, players, 1)
        chances = judge.chances(state)
        assert len(chances) == players and all(0.02 < chance < 0.98 for chance in chances)
        assert players == 1 or sum(chances) == pytest.approx(1)
    *_, ended = positions(name, players, every=10**6)
    assert [seat for seat, chance in enumerate(judge.chances(ended)) if chance] == ended.winners()


@every_game
def test_a_review_has_an_entry_for_each_move_with_a_legal_better_one(name: str) -> None:
    state, judged = reviewed(name)
    assert [(move.number, move.move) for move in judged.moves] == list(enumerate(state.history(), 1))
    position = registry.start(state.setup)
    for move in judged.moves:
        assert move.seat == position.to_move and 0 <= move.loss <= 1
        assert (move.verdict is Verdict.FORCED) == (len(position.legal_moves()) == 1)
        assert (move.best == move.move) == (move.verdict in (Verdict.FORCED, Verdict.BEST))
        assert move.loss == 0 or move.best != move.move
        position.clone().apply(move.best)
        position.apply(move.move)
    assert any(move.loss for move in judged.moves)


@every_game
def test_what_came_later_changes_no_verdict_and_no_chance(name: str) -> None:
    shorter = review(begun(name, count=20), 8, abandoned=True, here=True)
    assert shorter.moves[:-1] == reviewed(name)[1].moves[: len(shorter.moves) - 1]


@every_game
def test_a_report_gives_each_seat_its_worst_decisions_in_words(name: str) -> None:
    state, judged = reviewed(name)
    report = Report(state, judged, NullTranslations())
    explains = isinstance(registry.find_game(name).drawing(), Explains)
    assert any(seat.worst for seat in report.seats)
    for number, seat in enumerate(report.seats):
        for decision in seat.worst:
            assert decision.judged.seat == number and decision.better
            assert decision.better.reasons or not explains
            position = report.state_before(decision).clone()
            assert position.history() == state.history()[: decision.at]
            for move in decision.line:
                position.apply(move)
        if seat.worst:
            assert seat.worst[0].judged.loss == max(move.loss for move in judged.moves if move.seat == number)


@every_game
def test_a_branch_that_was_dealt_afresh_can_be_reviewed(name: str) -> None:
    state, bot = begun(name, count=30).sample(0, 5), spacetable.bot("easy", 1)
    for _ in range(6):
        if not state.is_over:
            state.apply(bot.choose(state))
    judged = review(state, 1, abandoned=True, here=True)
    assert [move.move for move in judged.moves] == state.history()
    assert any(move.verdict is not Verdict.FORCED for move in judged.moves[-6:])
    assert len(Report(state, judged, NullTranslations()).seats) == len(state.setup.players)


@every_game
def test_an_unfinished_game_is_refused_with_the_cause(name: str) -> None:
    state = begun(name, count=5)
    cause = rf"Only a finished game .* after move {len(state.history())}, with Player \d+ to move"
    with pytest.raises(spacetable.BadInput, match=cause):
        review(state)
