"""The route calculator. docs/calculator.md describes it."""

from collections.abc import Mapping
from gettext import NullTranslations

from spacetable.core.calculator import Worksheet
from spacetable.core.game import State
from spacetable.games.moon21.calculator import edits, link, sheet, tabletop
from spacetable.games.moon21.calculator.picks import Picks
from spacetable.games.moon21.rules.state import as_moon
from spacetable.markup import package_text


class RouteCalculator:
    def title(self, translations: NullTranslations) -> str:
        return translations.gettext("Route calculator")

    def stylesheet(self) -> str:
        return package_text(__name__, "sheet.css")

    def draw(
        self, position: str, edit: str, draft: Mapping[str, str], translations: NullTranslations
    ) -> Worksheet:
        top = link.read(position)
        picks = Picks.read(draft, top)
        if edit:
            edits.apply(top, picks, edit)
        return sheet.draw(top, picks, translations)

    def position_of(self, state: State) -> str:
        return link.write(tabletop.copy_of(as_moon(state).position))
