"""How a game draws its pieces for the printer and the workshop. See docs/printing.md."""

from collections.abc import Iterable
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Protocol, runtime_checkable

from spacetable.core.packs import Row, Sheets

# Lengths are millimetres. A card's drawing goes on for this far beyond its edge.
BLEED = 1.5
# The largest piece that A4 and Letter both hold.
WIDEST = 190.0
TALLEST = 252.0


@dataclass(frozen=True, slots=True)
class Piece:
    """`face` and `back` are SVG shapes, as `markup.artwork` makes them, with (0, 0) at the top left.

    `name` tells a person which piece is meant. `remark` explains cards that a person may not expect. It is a
    message to translate, whose `{count}` is how many cards have it.
    """

    name: str
    width: float
    height: float
    face: str
    back: str = ""
    copies: int = 1
    remark: str = ""


@dataclass(frozen=True, slots=True)
class Job:
    translations: NullTranslations
    players: int
    save_ink: bool = False


class Press(Protocol):
    def cards(self, sheets: Sheets, rows: Iterable[tuple[str, Row]], job: Job) -> Iterable[Piece]:
        """The cards of those rows, each given with its sheet's name. They are cut by crop marks."""

    def extras(self, sheets: Sheets, job: Job) -> Iterable[Piece]:
        """Boards, markers and aids. Each has its own outline to cut along, and no back."""

    def preview(self, sheets: Sheets, sheet: str, row: Row, job: Job) -> Piece | None:
        """The piece that a row of any sheet is printed on. Any cell of any row may be missing or wrong."""

    def needs(self, job: Job) -> str:
        """What players must find for themselves, in sentences."""


@runtime_checkable
class HasPress(Protocol):
    def press(self) -> Press: ...
