"""What a pack of Star Architect may hold. See docs/star-cards.md."""

from collections.abc import Iterable, Sequence
from gettext import NullTranslations

from spacetable.core.packs import Fault, Keyword, Row, Sheet, Sheets
from spacetable.games.star_architect import card_sets, phrases
from spacetable.games.star_architect.rules.grid import side_letters
from spacetable.games.star_architect.workshop import card_faults, set_faults
from spacetable.games.star_architect.workshop.sheets import SHEETS


class StarWorkshop:
    sheets: Sequence[Sheet] = SHEETS

    def shipped(self, rules: int) -> Sheets:
        rows = card_sets.shipped_sheets(rules)
        return {
            sheet.name: [self.tidy(sheet.name, _own_cells(sheet, row)) for row in rows[sheet.name]]
            for sheet in SHEETS
        }

    def faults(self, sheets: Sheets) -> Iterable[Fault]:
        found = [fault for name in card_sets.SHEETS for fault in card_faults.in_sheet(name, sheets[name])]
        return [*found, *set_faults.in_set(sheets, all_read=not found)]

    def keywords(self, translations: NullTranslations) -> Sequence[Keyword]:
        from spacetable.games.star_architect.workshop.keywords import keywords  # which loads the drawing

        return list(keywords(translations))

    def tidy(self, sheet: str, row: Row) -> Row:
        """A row that has no fault, with its sides and its effect each in their one spelling."""
        card = card_sets.card(card_sets.SHEETS[sheet], row)
        cells = {
            **row,
            "Airlocks": side_letters(card.airlocks),
            "Hatches": side_letters(card.hatches),
            "Effect": phrases.spell(card.effect, card.amount),
            "N": "",
        }
        return {column: text for column, text in cells.items() if text}


def _own_cells(sheet: Sheet, row: Row) -> Row:
    return {column.name: row[column.name] for column in sheet.columns if row.get(column.name)}
