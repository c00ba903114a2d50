"""What every printed piece is drawn from: the sheets, the words and the pen."""

from collections.abc import Sequence

from spacetable.core.packs import Row, Sheets, name_in
from spacetable.core.press import Job
from spacetable.games.mars_dice.content_sets import special_tiles
from spacetable.games.mars_dice.drawing.words import Words
from spacetable.games.mars_dice.rows import Reader
from spacetable.markup.artwork import Pen

NIGHT, PALE, PAPER, RUST = "#161c2e", "#c0c7dd", "#f7f1e3", "#b4471f"


class Kit:
    """It reads what it can of sheets that are still being typed."""

    def __init__(self, sheets: Sheets, job: Job) -> None:
        self._sheets = sheets
        self.players = job.players
        self.translations = job.translations
        self.gettext = job.translations.gettext
        self.pen = Pen(job.save_ink)
        self.tiles = special_tiles({"tiles": self.rows("tiles")})
        self.reader = Reader(self.tiles, lambda *fault: None)
        self.words = Words(job.translations, self.tiles)

    def rows(self, sheet: str) -> Sequence[Row]:
        return self._sheets.get(sheet, ())

    def name(self, row: Row) -> str:
        return str(self.gettext(name_in(row)))


def number(row: Row, column: str) -> int | None:
    text = row.get(column, "0")
    digits = text.removeprefix("-")
    return int(text) if digits.isdecimal() and len(digits) <= 3 else None
