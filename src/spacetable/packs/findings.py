"""A fault or a note, with the place where a person will find it."""

from dataclasses import dataclass

from spacetable.core.errors import BadInput, quoted
from spacetable.core.pack_checks import placed
from spacetable.core.packs import Fault

MAX_FINDINGS = 1000


@dataclass(frozen=True, slots=True)
class Finding:
    """`line` and `letter` are the row and column in the person's file. A shipped row goes by `key`."""

    fault: Fault
    line: int | None = None
    letter: str = ""
    key: str = ""

    @property
    def message(self) -> BadInput:
        name = self.fault.column
        column = f"{self.letter} ({name})" if self.letter and name else self.letter or name
        row = quoted(self.key) if self.key else self.line
        return placed(self.fault.reason, _printable(self.fault.sheet), row, _printable(column))


def _printable(name: str) -> str:
    return quoted(name)[1:-1]
