"""A set of cards as rows of text, and what a game says about the sets that it can play. See docs/packs.md."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Literal, Protocol, runtime_checkable

from spacetable.core.errors import N_, BadInput, BadSetup, OwnName

Row = Mapping[str, str]
Sheets = Mapping[str, Sequence[Row]]

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_CARDS = 5000
MAX_ROWS = 5000
MAX_CELL_LENGTH = 500
MAX_NAME_LENGTH = 80
MAX_ID_LENGTH = 40
NAME = "Name"
COPIES = "Copies"
YES = "yes"
NO_COST = ("free", "none", "nothing", "-")

_TRANSLATED_NAME = re.compile(rf"{NAME} \([a-z]{{2}}\)")


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Pack:
    """All the sheets of a game, those left as shipped included, so it means the same in any release.

    Rows have the game's own column names, and no empty cells. They are never changed.
    """

    game: str
    name: str
    sheets: Sheets = field(compare=False, repr=False)
    digest: str = field(init=False)

    def __post_init__(self) -> None:
        text = json.dumps({name: list(map(dict, rows)) for name, rows in self.sheets.items()}, sort_keys=True)
        object.__setattr__(self, "digest", hashlib.sha256(text.encode()).hexdigest())


@dataclass(frozen=True, slots=True)
class Column:
    """`kind` says what a cell may hold:

    - `id`: letters, digits, `-` and `_`, as moves spell it
    - `name`: any text, which a column such as `Name (ru)` may give in another language
    - `number`: a whole number within `span`
    - `choice`: one of `choices`
    - `mark`: `yes`, or nothing
    - `phrase`: text that the game itself reads and checks; a file's is put in lower case, or in `upper`

    `help` is translated. In a number that `is_cost`, a word of `NO_COST` is as good as an empty cell. A
    column that is not `offered` is read, but shown only where a row has it.
    """

    name: str
    kind: Literal["id", "name", "number", "choice", "mark", "phrase"]
    help: str
    required: bool = False
    choices: tuple[str, ...] = ()
    span: range = range(100)
    upper: bool = False
    is_cost: bool = False
    offered: bool = True


@dataclass(frozen=True, slots=True)
class Sheet:
    """No two rows agree in all the columns of `key`. `title` is translated.

    In a sheet that `holds_cards` each row is a card, whose `Id` is its own among all such sheets, and
    which counts as often as a column `Copies` says. An empty choice in a key stands for the first choice.
    """

    name: str
    title: str
    columns: tuple[Column, ...]
    key: tuple[str, ...]
    holds_cards: bool = False

    def column(self, name: str) -> Column | None:
        """The column of that exact name, be it a translation such as `Name (ru)`."""
        for column in self.columns:
            if column.name == name:
                return column
            if column.name == NAME and _TRANSLATED_NAME.fullmatch(name):
                return Column(name, "name", N_("The name in another language. Without it, “Name” is shown."))
        return None

    def key_of(self, row: Row) -> tuple[str, ...] | None:
        """What tells this row from the others in any letter case, or `None` if a part is missing."""
        parts = []
        for column in self.columns:
            if column.name in self.key:
                usual = column.choices[0] if column.choices and not column.required else ""
                parts.append((row.get(column.name) or usual).casefold())
        return tuple(parts) if parts and all(parts) else None


@dataclass(frozen=True, slots=True)
class Fault:
    """`row` is a place in the sheet's rows, from 0. A fault of a whole sheet or pack leaves out the rest."""

    reason: BadInput
    sheet: str = ""
    row: int | None = None
    column: str = ""


@dataclass(frozen=True, slots=True)
class Keyword:
    """A word that `column` of `sheet` takes, a whole cell that uses it, and what that cell means."""

    sheet: str
    column: str
    word: str
    example: str
    meaning: str


class Workshop(Protocol):
    @property
    def sheets(self) -> Sequence[Sheet]: ...

    def shipped(self, rules: int) -> Sheets:
        """The set that comes with that version of the rules, named in English."""

    def faults(self, sheets: Sheets) -> Iterable[Fault]:
        """All that `Column` cannot say: bad phrases, and why the set could not be played to the end.

        Every sheet is there, and every cell is of its column's kind. Any cell may be missing, even a
        required one, which is reported elsewhere.
        """

    def keywords(self, translations: NullTranslations) -> Sequence[Keyword]: ...


@runtime_checkable
class RespellsRows(Protocol):
    """A workshop that takes one meaning in several spellings."""

    def tidy(self, sheet: str, row: Row) -> Row:
        """A row of a pack that has no faults, in its one spelling."""


@runtime_checkable
class HasWorkshop(Protocol):
    """A game whose `start` plays `Setup.pack`."""

    def workshop(self) -> Workshop: ...


def too_large() -> BadSetup:
    return BadSetup("The pack is larger than {limit} MB, packed or unpacked.", {"limit": MAX_MEGABYTES})


def too_many_cards() -> BadSetup:
    return BadSetup(
        "The pack has too many cards. The limit is {limit}, copies included.", {"limit": MAX_CARDS}
    )


def name_column(language: str) -> str:
    return f"{NAME} ({language})"


def name_in(row: Row) -> OwnName:
    """A row's name in all its languages."""
    start = f"{NAME} ("
    others = {column[len(start) : -1]: text for column, text in row.items() if column.startswith(start)}
    return OwnName(row.get(NAME, ""), others)
