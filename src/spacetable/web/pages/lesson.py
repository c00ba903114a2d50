"""The guided first game: starting one, what its panel shows, and the panel's two requests."""

from dataclasses import dataclass

from litestar import post
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from spacetable.core.lessons import Step, worded
from spacetable.tables import Table, lessons
from spacetable.web.callers import AnyRequest, TableId, TheHost, owner_of, token_of
from spacetable.web.language import translations_for
from spacetable.web.limits import STARTS_A_TABLE
from spacetable.web.pages.rendering import path_to
from spacetable.web.pages.starting import Opened


class Learner(Struct):
    name: str = ""


@dataclass(frozen=True, slots=True)
class Leaf:
    """A step in the reader's language. `number` counts from 1."""

    number: int
    step: Step
    text: str
    task: str


@dataclass(frozen=True, slots=True)
class Shown:
    """The steps of one position, which the page turns through. Only the last can ask for something.

    `moves` are the learner's next, with the selectors that `approach` them. With `waiting`, the step's
    task is done and the rivals are moving.
    """

    leaves: list[Leaf]
    total: int
    moves: tuple[str, ...]
    approach: list[str]
    waiting: bool


def shown(request: AnyRequest, table: Table, seat: int | None) -> Shown | None:
    if seat is None or not (found := lessons.progress(table)):
        return None
    lesson, place = found
    gettext = translations_for(request, table.state.setup.game).gettext
    leaves = [
        Leaf(number, step, worded(step.text, gettext), step.task and worded(step.task, gettext))
        for number, step in enumerate(lesson.steps[place.first : place.number + 1], place.first + 1)
    ]
    waiting = bool(place.due) and not place.wanted and not leaves[-1].step.skips
    # After an undo, the page leaves even a forced move to the learner.
    moves = place.due if waiting and table.to_move == seat else place.wanted
    return Shown(leaves, len(lesson.steps), moves, list(lesson.approach(moves[0])) if moves else [], waiting)


@post("/games/{name:str}/lesson", sync_to_thread=True, guards=STARTS_A_TABLE)
def start_lesson(request: AnyRequest, host: TheHost, name: FromPath[str], data: JSONBody[Learner]) -> Opened:
    gettext = translations_for(request).gettext
    # Translators: the name of a player who starts a lesson without giving one.
    learner = data.name.strip() or gettext("Apprentice")
    return Opened(path_to(host.start_lesson(name, learner, owner_of(request), gettext)))


@post("/tables/{table_id:str}/lesson/skip", status_code=204, sync_to_thread=True)
def skip_ahead(request: AnyRequest, host: TheHost, table_id: TableId) -> None:
    host.act(table_id, token_of(request), lessons.skip)


@post("/tables/{table_id:str}/lesson/leave", status_code=204, sync_to_thread=True)
def leave_lesson(request: AnyRequest, host: TheHost, table_id: TableId) -> None:
    host.act(table_id, token_of(request), lessons.leave)


ACTIONS: list[ControllerRouterHandler] = [start_lesson, skip_ahead, leave_lesson]
