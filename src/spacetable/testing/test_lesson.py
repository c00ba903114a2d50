"""Each lesson's script against the engine."""

from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from itertools import cycle, islice

import pytest

from spacetable.core import registry
from spacetable.core.game import State
from spacetable.core.lessons import HasLesson, Lesson, Step
from spacetable.core.rulebook import HasRulebook
from spacetable.testing.random_games import games_with

TAUGHT = games_with("lesson", lambda game: isinstance(game, HasLesson))

every_game = pytest.mark.parametrize("game", TAUGHT)


def lesson_of(game: str) -> Lesson:
    found = registry.find_game(game)
    assert isinstance(found, HasLesson)
    return found.lesson()


def after(state: State, moves: Iterable[str]) -> State:
    state = state.clone()
    for move in moves:
        state.apply(move)
    return state


@cache
def walk(game: str) -> list[tuple[Step, State]]:
    """Each step, with the game as it stands when that is read."""
    lesson = lesson_of(game)
    players = tuple(islice(cycle(("Ann", "Bo", "Cy")), len(lesson.setup.players)))
    state, walked = after(registry.start(replace(lesson.setup, players=players)), lesson.opening), []
    for step in lesson.steps:
        walked.append((step, state))
        state = after(state, step.moves + step.then)
    return walked


@every_game
def test_every_step_stops_at_a_choice_of_the_learners_and_the_script_knows_its_place(game: str) -> None:
    *steps, (_, end) = walk(game)
    for number, (step, state) in enumerate(steps):
        place = lesson_of(game).place(state.history())
        assert place and place.first <= number <= place.number
        assert state.to_move == 0 and len(state.legal_moves()) > 1, step.text
        assert bool(step.task) == bool(step.moves or step.then) and (step.task or step.look)
        for move in step.moves:
            assert state.to_move == 0
            state = after(state, [move])
        for move in () if step.skips else step.then:
            assert state.to_move != 0 or len(state.legal_moves()) == 1, step.text
            state = after(state, [move])
    place = lesson_of(game).place(end.history())
    assert place and place.number == len(steps)


@every_game
def test_a_variant_leads_to_the_same_end(game: str) -> None:
    steps = walk(game)
    for number, (step, state) in enumerate(steps):
        for variant in step.also:
            rest = [move for later, _ in steps[number + 1 :] for move in later.moves + later.then]
            end = after(state, [*variant, *step.then, *rest])
            place = lesson_of(game).place(end.history())
            assert place and place.number == len(steps) - 1
            assert end.scores() == steps[-1][1].scores()


@every_game
def test_every_explained_mistake_can_be_made(game: str) -> None:
    for step, state in walk(game):
        wrong = []
        for move in step.moves:
            wrong += [str(each) for each in state.legal_moves() if str(each) != move]
            state = after(state, [move])
        for pattern in step.mistakes:
            assert any(fnmatchcase(move, pattern) for move in wrong), (step.text, pattern)
            wrong = [move for move in wrong if not fnmatchcase(move, pattern)]


@every_game
def test_a_step_links_to_a_rule_of_the_rulebook(game: str) -> None:
    drawing = registry.find_game(game).drawing()
    names = {rule.name for rule in drawing.rulebook().rules} if isinstance(drawing, HasRulebook) else set()
    assert {step.rule for step in lesson_of(game).steps} - names <= {""}
