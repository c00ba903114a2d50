"""21Moon as HTML and SVG."""

from collections.abc import Sequence
from gettext import NullTranslations

from spacetable.core.calculator import Calculator
from spacetable.core.drawing import LogLine, Panel, Picture, Scene, Tally
from spacetable.core.events import Event
from spacetable.core.explanations import Explanation
from spacetable.core.game import Setup, State
from spacetable.core.rulebook import Rulebook
from spacetable.games.moon21.drawing import board, decisions, explaining, narration, orders, panels
from spacetable.games.moon21.drawing.desk import PACKAGE, Desk, Overlay
from spacetable.games.moon21.drawing.explaining.running import income
from spacetable.games.moon21.rules import scoring
from spacetable.games.moon21.rules.moves import Move, parse
from spacetable.games.moon21.rules.state import as_moon
from spacetable.markup import package_text

ENGLISH = NullTranslations()


class MoonDrawing:
    def stylesheet(self) -> str:
        return package_text(PACKAGE, "map.css", "panels.css", "orders.css", "rulebook.css")

    def cover(self) -> str:
        return package_text(PACKAGE, "cover.svg")

    def calculator(self) -> Calculator:
        from spacetable.games.moon21.calculator import RouteCalculator  # which draws with this package

        return RouteCalculator()

    def rulebook(self) -> Rulebook:
        from spacetable.games.moon21.drawing.rulebook import RULEBOOK  # which few requests need

        return RULEBOOK

    def draw(self, scene: Scene) -> Picture:
        desk = Desk(scene)
        _ = desk.gettext
        decision = decisions.decide(desk)
        return Picture(
            status=desk.render("status.html", calendar=panels.CALENDAR),
            prompt=decision.prompt,
            decision=desk.render(f"decisions/{decision.template}.html", **decision.values),
            stage=[
                Panel("map", _("Map"), lambda: board.draw_map(desk, decision.overlay)),
                # Translators: the tab of the stock market and the corporations' charters.
                Panel("stock", _("Stock"), lambda: panels.stock(desk)),
                Panel("privates", _("Privates"), lambda: panels.privates(desk)),
                Panel("players", _("Players"), lambda: panels.players(desk)),
                # Translators: the tab of the transports, tiles and end tokens that are left.
                Panel("supply", _("Supply"), lambda: panels.supply(desk)),
                Panel("guide", _("Guide"), lambda: desk.render("guide.html", **panels.FIGURES)),
                *([] if scene.orders is None else [Panel("orders", _("Orders"), lambda: orders.panel(desk))]),
            ],
            focus=decision.focus,
            holdings=desk.render("holdings.html"),
        )

    def narrate(self, event: Event, setup: Setup, translations: NullTranslations) -> LogLine | None:
        return narration.narrate(event, setup.players, translations.gettext)

    def explain(self, state: State, moves: Sequence[str], translations: NullTranslations) -> Explanation:
        return explaining.explain(as_moon(state), moves, translations)

    def income(self, state: State, move: str) -> tuple[str, int, int] | None:
        return income(as_moon(state), parse(move))

    def tally(self, state: State, translations: NullTranslations) -> Tally:
        _ = translations.gettext
        position = as_moon(state).position
        seats = range(position.deal.seats)
        sources = [
            (_("Cash"), [position.cash[seat] for seat in seats]),
            (_("Shares"), [scoring.share_value(position, seat) for seat in seats]),
            (_("End tokens"), [scoring.end_token_value(position, seat) for seat in seats]),
        ]
        if any(privates := [scoring.private_value(position, seat) for seat in seats]):
            sources.append((_("Privates"), privates))
        return Tally(
            sources, _("The greatest net worth wins. There is no tie-break: equal scores share the win.")
        )


def routes_svg(state: State, run: Move) -> str:
    """The map with a run on it, as a file that stands alone."""
    desk = Desk(Scene(state, None, False, {}, (), (), ENGLISH))
    return str(
        board.draw_map(
            desk, Overlay(routes=run.routes), "picture.html", stylesheet=package_text(PACKAGE, "map.css")
        )
    )
