"""The game's own map and pieces, drawn for a position that may be unfinished."""

from dataclasses import replace
from functools import cache
from gettext import NullTranslations
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader
from markupsafe import Markup

from spacetable import markup
from spacetable.core.drawing import Scene
from spacetable.core.game import Setup
from spacetable.games.moon21.calculator.tabletop import POOREST_MINERAL, Tabletop
from spacetable.games.moon21.drawing import board
from spacetable.games.moon21.drawing.desk import PACKAGE, Desk, Overlay
from spacetable.games.moon21.rules.components import MINERALS
from spacetable.games.moon21.rules.hexes import MINERAL_HEXES
from spacetable.games.moon21.rules.moves import Route
from spacetable.games.moon21.rules.state import MoonState

NOBODY_PLAYS = Setup("21moon", 1, ("1", "2"), "0", {})


class Easel(Desk):
    """A desk whose map leaves out the minerals that have not been set."""

    def __init__(self, top: Tabletop, translations: NullTranslations) -> None:
        state = MoonState(NOBODY_PLAYS, top.position(), [], None)
        super().__init__(Scene(state, None, False, {}, (), (), translations))
        self.view["reserved"] = None
        self.bare = [place for place in MINERAL_HEXES if place not in top.minerals]

    def draw_board(self, routes: tuple[Route, ...]) -> Markup:
        """What goes inside the map's `svg` element."""
        return board.draw_map(self, Overlay(routes=routes), "board.html")

    def plots(self) -> list[board.Plot]:
        return self._as_set(board.plots(self, self.position.board))

    def describe(self, plot: board.Plot) -> str:
        if plot.place.index not in self.bare:
            return board.describe(plot, self)
        # The game names the mineral first, and has no word for a hex without one.
        facts = board.describe(replace(plot, mineral=MINERALS[POOREST_MINERAL]), self).split("; ")
        return "; ".join([self.gettext("mineral not set"), *facts[1:]])

    def render(self, template: str, **values: Any) -> Markup:
        if template == "board.html":
            values.update(plots=self._as_set(values["plots"]), describe=self.describe)
        return super().render(template, **values)

    def render_own(self, template: str, **values: object) -> Markup:
        """Call this after `draw_board`, which gives the environment the game's filters."""
        return Markup(_environment(self.scene.translations).get_template(template).render(**values))

    def _as_set(self, plots: list[board.Plot]) -> list[board.Plot]:
        return [
            replace(plot, mineral=None, value=0) if plot.place.index in self.bare else plot for plot in plots
        ]


@cache
def _environment(translations: NullTranslations) -> Environment:
    """The calculator's templates, which import the drawing's."""
    drawing = markup.environment(PACKAGE, translations)
    assert drawing.loader is not None
    return drawing.overlay(loader=ChoiceLoader([PackageLoader(__name__.rpartition(".")[0]), drawing.loader]))
