"""21Moon as the registry sees it. Drawing, bots, orders and formats are imported when first used."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from spacetable.core.errors import N_, BadInput
from spacetable.core.events import Event
from spacetable.core.game import Bot, ForeignFormat, Option, Setup, State
from spacetable.games.moon21.rules import calendar, operating_round, route_search, routes, running
from spacetable.games.moon21.rules.components import CORPORATIONS
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.state import as_moon, start

if TYPE_CHECKING:
    from spacetable.core.drawing import Drawing
    from spacetable.core.encoding import Encoding
    from spacetable.core.knowledge import Knowledge
    from spacetable.core.lessons import Lesson
    from spacetable.core.orders import Orders


class Moon21:
    name = "21moon"
    title = N_("21Moon")
    summary = N_(
        "Found mining corporations, lay track across the Moon and play the stock market. The richest wins."
    )
    player_counts = range(2, 6)
    rules_version = 1
    has_secrets = False
    options = (
        Option(
            "consent",
            (True, False),
            N_("Sellers must agree"),
            N_("Buying another player's private or transport is an offer that they can decline."),
        ),
    )

    def start(self, setup: Setup, events: list[Event] | None = None) -> State:
        state = start(setup)
        state.listen(events)
        return state

    def audit(self, state: State) -> list[str]:
        from spacetable.games.moon21.audit import broken_laws

        return list(broken_laws(as_moon(state).position))

    def easy_bot(self, seed: int) -> Bot:
        from spacetable.games.moon21.easy import EasyPlayer

        return EasyPlayer(seed)

    def knowledge(self) -> "Knowledge":
        from spacetable.games.moon21.knowledge import MoonKnowledge

        return MoonKnowledge()

    def encoding(self, setup: Setup) -> "Encoding":
        from spacetable.games.moon21.encoding import MoonEncoding

        return MoonEncoding(len(setup.players))

    def formats(self) -> Sequence[ForeignFormat]:
        from spacetable.games.moon21.site import SiteFormat

        return (SiteFormat(),)

    def orders(self) -> "Orders":
        from spacetable.games.moon21.orders import MoonOrders

        return MoonOrders()

    def lesson(self) -> "Lesson":
        from spacetable.games.moon21.lesson import LESSON

        return LESSON

    def drawing(self) -> "Drawing":
        from spacetable.games.moon21.drawing import MoonDrawing

        return MoonDrawing()

    def best_routes(self, state: State) -> dict[str, Any]:
        position = _about_to_run(state)
        corporation = position.acting()
        began = time.perf_counter()
        best = route_search.best_runs(position, corporation)
        seconds = time.perf_counter() - began
        return {
            "corporation": CORPORATIONS[corporation.index],
            "revenue": routes.takings(position, corporation, best.total.routes).total,
            "proven": best.proven,
            "routes": running.describe_routes(position, best.total),
            "seconds": seconds,
            "move": str(best.total),
        }

    def routes_svg(self, state: State) -> str:
        from spacetable.games.moon21.drawing import routes_svg

        position = _about_to_run(state)
        return routes_svg(state, route_search.best_runs(position, position.acting()).total)


def _about_to_run(state: State) -> Position:
    position = as_moon(state).position
    if not operating_round.wants_run(position):
        raise BadInput(
            "No corporation is about to run at that point of the game (round: {round}).",
            {"round": calendar.round_name(position)},
        )
    return position


GAME = Moon21()
