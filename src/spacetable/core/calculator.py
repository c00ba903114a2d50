"""A calculator for people who play a game on cardboard. The server keeps nothing: a position is a text."""

from collections.abc import Mapping
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Protocol, runtime_checkable

from spacetable.core.game import State


@dataclass(frozen=True, slots=True)
class Worksheet:
    """A position, drawn.

    `position` is its text, which is empty for an untouched board, and `summary` a line to know it by.
    `draft` is what the viewer has picked; `linked` is the part of it that a link should carry.
    `markup` is trusted. In it, `data-edit` holds an edit, and `data-draft` the fields of the draft to change.
    """

    position: str
    summary: str
    draft: Mapping[str, str]
    linked: Mapping[str, str]
    markup: str


class Calculator(Protocol):
    def title(self, translations: NullTranslations) -> str: ...

    def stylesheet(self) -> str:
        """CSS to follow the drawing's own."""

    def draw(
        self, position: str, edit: str, draft: Mapping[str, str], translations: NullTranslations
    ) -> Worksheet:
        """Draw a position after an edit, if there is one. Any text may be in all three.

        Raises `BadInput` if the position or the edit cannot be read. An impossible position is drawn,
        with what is wrong with it.
        """

    def position_of(self, state: State) -> str:
        """The text for the board of a game."""


@runtime_checkable
class HasCalculator(Protocol):
    """A drawing that comes with a calculator."""

    def calculator(self) -> Calculator: ...
