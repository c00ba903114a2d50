"""A guided first game, as data: a fixed setup and a script. The learner has seat 0.

Text is English marked with `N_`, and is translated where it is shown. In it, `{Lay the tile}` stands for
that label of the game's own, so that every translation names a button or a card as the table does.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Protocol, runtime_checkable

from spacetable.core.errors import N_, IllegalMove
from spacetable.core.game import Setup

LABEL = re.compile(r"\{(.+?)\}")
ANOTHER_MOVE = N_("The rules allow that, but the lesson needs another move.")

Moves = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Step:
    """One idea, with the `task` that puts it to use.

    The learner makes `moves`, or one of the series in `also`. `then` is all that follows until their next
    choice, forced moves included. A step with only `then` skips ahead, and one with neither is just read.
    `mistakes` explain wrong moves, by shell pattern. `look` is the CSS selector of the thing spoken of,
    `tab` is where that or the task's controls are, and `rule` names a rule of the game's rulebook.
    """

    text: str
    task: str = ""
    moves: Moves = ()
    then: Moves = ()
    also: Sequence[Moves] = ()
    mistakes: Mapping[str, str] = field(default_factory=dict)
    look: str = ""
    tab: str = ""
    rule: str = ""

    @property
    def skips(self) -> bool:
        return bool(self.then) and not self.moves


@dataclass(frozen=True, slots=True)
class Place:
    """Where a game stands in its script: at step `number`, with those from `first` on to be read.

    `wanted` are the learner's moves still to make in that step, and `due` is all that is left of it.
    """

    first: int
    number: int
    wanted: Moves = ()
    due: Moves = ()


@dataclass(frozen=True, slots=True)
class Lesson:
    """The players of `setup` have blank names, and the table starts after the moves of `opening`.

    `approach` gives CSS selectors for the presses that lead up to a move's own control, the last press
    first. The last step is the farewell.
    """

    setup: Setup
    opening: Moves
    steps: Sequence[Step]
    approach: Callable[[str], Sequence[str]]

    def place(self, history: Sequence[str]) -> Place | None:
        """`None` if the script has no such game."""
        if tuple(history[: len(self.opening)]) != self.opening:
            return None
        rest, first = tuple(history[len(self.opening) :]), 0
        for number, step in enumerate(self.steps):
            if not step.moves and not step.then:
                continue
            way = next((way for way in (step.moves, *step.also) if _agree(way + step.then, rest)), None)
            if way is None:
                return None
            whole = way + step.then
            if len(rest) < len(whole):
                return Place(number if rest else first, number, way[len(rest) :], whole[len(rest) :])
            rest, first = rest[len(whole) :], number + 1
        return None if rest else Place(first, len(self.steps) - 1)


class OffScript(IllegalMove):
    """A move that the rules allow and the lesson does not. It says `why`, and repeats the `task`.

    `message` is whichever of them is the game's own, since a refusal's catalogue is found by that.
    """

    def translated(self, gettext: Callable[[str], str]) -> str:
        return " ".join(worded(str(self.details[part]), gettext) for part in ("why", "task"))


@runtime_checkable
class HasLesson(Protocol):
    """A game with a guided first game."""

    def lesson(self) -> Lesson: ...


def worded(text: str, gettext: Callable[[str], str]) -> str:
    return LABEL.sub(lambda label: gettext(label[1]), gettext(text))


def refusal(step: Step, move: str) -> OffScript:
    why = next((why for pattern, why in step.mistakes.items() if fnmatchcase(move, pattern)), None)
    message = why or step.task
    return OffScript(message, {"why": why or ANOTHER_MOVE, "task": step.task})


def script(text: str) -> Moves:
    """Moves parted by semicolons or line breaks."""
    return tuple(move.strip() for move in re.split("[;\n]", text) if move.strip())


def _agree(one: Moves, other: Moves) -> bool:
    return one[: len(other)] == other[: len(one)]
