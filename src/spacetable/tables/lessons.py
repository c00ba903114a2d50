"""A table at which a game's lesson is played. Its moves alone say how far the lesson has come."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from spacetable.core import registry
from spacetable.core.errors import N_, BadInput
from spacetable.core.lessons import HasLesson, Lesson, Place, refusal
from spacetable.tables import changes, opening, stand_ins
from spacetable.tables.affairs import HouseRules
from spacetable.tables.changes import Change, aside
from spacetable.tables.seats import Seat, fill_seats
from spacetable.tables.table import Table

PACE = 0.8
RIVALS_LEVEL = "easy"  # for a learner who plays on


def lay(game: str, name: str, gettext: Callable[[str], str] = N_) -> Change:
    found = registry.find_game(game)
    if not isinstance(found, HasLesson):
        raise BadInput(N_("This game has no lesson."))
    lesson = found.lesson()
    rivals = lesson.setup.players[1:]
    seats = fill_seats([Seat(name), *(Seat(bot=RIVALS_LEVEL) for _ in rivals)], gettext)
    setup = opening.setup_for(game, seats, lesson.setup.options, lesson.setup.seed, lesson.setup.rules)
    start = opening.lay(
        setup, seats, HouseRules(), PACE, moves=lesson.opening, one_screen=True, known_deal=True
    )
    return start.amend(lesson=True)


def progress(table: Table) -> tuple[Lesson, Place] | None:
    """`None` at an ordinary table, which is also what a lesson becomes if a release changes its script."""
    setup = table.state.setup
    if not table.affairs.lesson or not isinstance(game := registry.find_game(setup.game), HasLesson):
        return None
    lesson = game.lesson()
    if replace(setup, players=("",) * len(setup.players)) != lesson.setup:
        return None
    place = lesson.place(_history(table))
    return (lesson, place) if place else None


def scripted_move(table: Table) -> str | None:
    found = progress(table)
    return found[1].due[0] if found and found[1].due else None


def play(table: Table, seat: int, moves: Sequence[str]) -> Change:
    """A person's moves, at any table. The rules have their say before the lesson does."""
    change = stand_ins.play_in_person(table, seat, moves)
    if not (found := progress(table)):
        return change.amend(lesson=False)
    lesson, place = found
    if not place.due:  # to move after the last step is to play on
        return change.amend(lesson=False)
    step, history = lesson.steps[place.number], _history(change.table)
    for count in range(len(table.steps) + 1, len(history) + 1):
        if step.skips or lesson.place(history[:count]) is None:
            raise refusal(step, history[count - 1])
    return change


def skip(table: Table, seat: int) -> Change:
    """Make every seat's moves up to the next step."""
    found = progress(table)
    if not found or not found[0].steps[found[1].number].skips:
        raise BadInput(N_("There is nothing to skip here."))
    return changes.leap(table, seat, found[1].due)


def leave(table: Table, seat: int) -> Change:
    """The game goes on, against bots that choose their own moves."""
    return aside(table, lesson=False)


def _history(table: Table) -> list[str]:
    return [step.text for step in table.steps]
