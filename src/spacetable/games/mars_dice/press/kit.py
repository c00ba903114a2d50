"""What every printed piece is drawn from: the sheets, the words and the pen."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from spacetable.core.errors import BadInput
from spacetable.core.packs import Row, Sheets, name_in
from spacetable.core.press import Job
from spacetable.games.mars_dice.drawing.words import Words
from spacetable.games.mars_dice.language import Phrase
from spacetable.games.mars_dice.rules.cards import Effect
from spacetable.markup.artwork import Pen

T = TypeVar("T")

NIGHT, PALE, PAPER, RUST = "#161c2e", "#c0c7dd", "#f7f1e3", "#b4471f"


class Kit:
    """It reads what it can of sheets that are still being typed."""

    def __init__(self, sheets: Sheets, job: Job) -> None:
        self._sheets = sheets
        self.players = job.players
        self.translations = job.translations
        self.gettext = job.translations.gettext
        self.pen = Pen(job.save_ink)
        self.tiles = {row["Id"]: name_in(row) for row in self.rows("tiles") if "Id" in row}
        self.words = Words(job.translations, self.tiles)

    def rows(self, sheet: str) -> Sequence[Row]:
        return self._sheets.get(sheet, ())

    def name(self, row: Row) -> str:
        return str(self.gettext(name_in(row)))

    def phrase(self, row: Row, column: str, part: Callable[[Phrase], T]) -> T | None:
        try:
            return Phrase(row.get(column, ""), self.tiles).whole(part)
        except BadInput:
            return None

    def bonus(self, row: Row) -> list[Effect]:
        return self.phrase(row, "Bonus", Phrase.effects) or []


def number(row: Row, column: str) -> int | None:
    text = row.get(column, "0")
    digits = text.removeprefix("-")
    return int(text) if digits.isdecimal() and len(digits) <= 3 else None
