"""What a pack of Star Architect may hold. See docs/star-cards.md."""

from collections.abc import Iterable, Sequence
from gettext import NullTranslations

from spacetable.core.packs import Fault, Keyword, Row, Sheet, Sheets
from spacetable.games.star_architect import card_sets, phrases
from spacetable.games.star_architect.workshop.sheets import SHEETS


class StarWorkshop:
    sheets: Sequence[Sheet] = SHEETS

    def shipped(self, rules: int) -> Sheets:
        rows = card_sets.shipped_sheets(rules)
        return {sheet.name: [_typed(sheet, row) for row in rows[sheet.name]] for sheet in SHEETS}

    def faults(self, sheets: Sheets) -> Iterable[Fault]:
        return ()

    def keywords(self, translations: NullTranslations) -> Sequence[Keyword]:
        return ()


def _typed(sheet: Sheet, row: Row) -> Row:
    """A shipped row as a person would type it, with its keyword and amount in one phrase."""
    if row.get("Effect"):
        row = {**row, "Effect": phrases.spell(row["Effect"], row["N"]), "N": ""}
    return {column.name: row[column.name] for column in sheet.columns if row.get(column.name)}
