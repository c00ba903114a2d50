"""What Mars says about the packs that it can play. `spacetable.core.packs.Workshop` has the contracts."""

from collections.abc import Iterator, Sequence
from gettext import NullTranslations

from spacetable.core.errors import BadSetup
from spacetable.core.packs import Fault, Keyword, Sheets
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.workshop.sheets import SHEETS


class MarsWorkshop:
    sheets = SHEETS

    def shipped(self, rules: int) -> Sheets:
        return content_sets.shipped_sheets(rules)

    def faults(self, sheets: Sheets) -> Iterator[Fault]:
        for index, row in enumerate(sheets["cards"]):
            try:
                content_sets.card(index, row, [tile.get("Id", "") for tile in sheets["tiles"]])
            except BadSetup as error:
                yield Fault(error, "cards", index)

    def keywords(self, translations: NullTranslations) -> Sequence[Keyword]:
        return ()
