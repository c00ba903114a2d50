"""What Mars says about the packs that it can play. `spacetable.core.packs.Workshop` has the contracts."""

from collections.abc import Iterator, Sequence
from gettext import NullTranslations

from spacetable.core.packs import Fault, Keyword, Sheets
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.workshop.faults import faults
from spacetable.games.mars_dice.workshop.sheets import SHEETS


class MarsWorkshop:
    sheets = SHEETS

    def shipped(self, rules: int) -> Sheets:
        return content_sets.shipped_sheets(rules)

    def faults(self, sheets: Sheets) -> Iterator[Fault]:
        return faults(sheets)

    def keywords(self, translations: NullTranslations) -> Sequence[Keyword]:
        from spacetable.games.mars_dice.workshop.keywords import keywords  # which needs the drawing

        return keywords(translations)
