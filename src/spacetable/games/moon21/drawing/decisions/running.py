"""The run step: choosing one of the best runs, or drawing routes by hand."""

from dataclasses import dataclass

from spacetable.core.errors import N_
from spacetable.games.moon21.drawing.decisions.sketch import Sketch
from spacetable.games.moon21.drawing.desk import Decision, Desk, Overlay
from spacetable.games.moon21.drawing.narration import stops_along
from spacetable.games.moon21.drawing.words import money
from spacetable.games.moon21.rules import market, revenue, routes, running
from spacetable.games.moon21.rules.components import BASES, GROUPS
from spacetable.games.moon21.rules.hexes import HEX_NAMES, STOP_COUNT, STOP_HEXES, base_stop
from spacetable.games.moon21.rules.moves import RUN, Move, Route, waypoint_name
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.route_search import BestRuns, best_runs

AIMS = (N_("Best total"), N_("Best payout"), N_("Best for the treasury"), N_("Most end tokens"))


@dataclass(frozen=True, slots=True)
class Outcome:
    total: int
    per_share: int
    kept: int
    price: int
    end_tokens: list[str]


@dataclass(frozen=True, slots=True)
class Row:
    """A transport and its route, in words."""

    base: str
    size: int
    second: bool
    stops: str
    value: int
    notes: list[str]


def run(desk: Desk) -> Decision:
    best = desk.state.best_runs()
    assert best is not None
    if "sketch" in desk.draft:
        return _by_hand(desk, best)
    aims: dict[Move, str] = {}
    for move, aim in zip((best.total, best.payout, best.treasury, best.end_tokens), AIMS, strict=True):
        aims.setdefault(move, desk.gettext(aim))
    outcomes = {move: _outcome(desk, move.routes) for move in aims}
    proposed = max(aims, key=lambda move: (outcomes[move].total, len(outcomes[move].end_tokens)))
    chosen = desk.drafted("run", RUN) or proposed
    values = {
        "options": [(aim, move, outcomes[move], move == chosen) for move, aim in aims.items()],
        "chosen": chosen,
        "outcome": _outcome(desk, chosen.routes),
        "rows": _rows(desk, Sketch.of(desk, chosen.routes).routes),
        "proven": best.proven,
        "by_hand": Sketch.of(desk, chosen.routes).control(),
        "transfers": [
            (move.a, BASES[move.b], move, _after_transfer(desk, move))
            for move in running.transfers(desk.position.acting())
        ],
    }
    prompt = desk.gettext("{corporation} runs its transports. The best routes are on the map.")
    overlay = Overlay(routes=chosen.routes)
    return Decision(prompt.format(corporation=desk.view["acting"]), "run", values=values, overlay=overlay)


def best_total(position: Position) -> int:
    """The most that the acting corporation could earn if it ran now."""
    corporation = position.acting()
    return routes.takings(position, corporation, best_runs(position, corporation).total.routes).total


def _after_transfer(desk: Desk, move: Move) -> str:
    if desk.why_not(move):
        return ""
    total = best_total(desk.after(move)[0].position)
    return desk.gettext("The best run is then {money}.").format(money=money(total))


def _by_hand(desk: Desk, best: BestRuns) -> Decision:
    position = desk.position
    sketch = Sketch.read(desk)
    drawn = tuple(route for route in sketch.routes if len(route.waypoints) > 1)
    refusal = routes.refusal(position, position.acting(), drawn)
    outcome = _outcome(desk, drawn)
    values = {
        "sketch": sketch,
        "rows": _rows(desk, sketch.routes),
        "move": str(Move(RUN, routes=drawn)),
        "fault": desk.say(refusal) if refusal else "",
        "outcome": outcome,
        "missed": _outcome(desk, best.total.routes).total - outcome.total,
    }
    active = sketch.routes[sketch.active]
    if active.waypoints:
        # Translators: {transport} is a base and a size, such as "SP 3".
        prompt = desk.gettext("{transport} route: press a stop to add it, or a white end to take it off.")
    else:
        prompt = desk.gettext("Draw the {transport} route: press its stops in order.")
    overlay = Overlay(stops=sketch.next_stops(), routes=sketch.routes, ends=sketch.ends, steady=True)
    return Decision(
        prompt.format(transport=f"{BASES[active.base]} {active.size}"),
        "sketch",
        values=values,
        overlay=overlay,
    )


def _outcome(desk: Desk, run: tuple[Route, ...]) -> Outcome:
    corporation = desk.position.acting()
    takings = routes.takings(desk.position, corporation, run)
    payout = running.payout_of(corporation, takings)
    return Outcome(
        takings.total,
        payout // 10,
        takings.total - payout,
        market.PRICES[market.after_payout(corporation.cell, payout)],
        [name for group, name in enumerate(GROUPS) if takings.end_tokens >> group & 1],
    )


def _rows(desk: Desk, run: tuple[Route, ...]) -> list[Row]:
    return [
        Row(
            BASES[route.base],
            route.size,
            any(other.base == route.base for other in run[:index]),
            stops_along([waypoint_name(point) for point in route.waypoints]),
            routes.value(desk.position, route) if len(route.waypoints) > 1 else 0,
            _notes(desk, route, run),
        )
        for index, route in enumerate(run)
    ]


def _notes(desk: Desk, route: Route, run: tuple[Route, ...]) -> list[str]:
    _ = desk.gettext
    stops = routes.stops_of(route)
    notes = []
    if revenue.joins_east_and_west(stops):
        notes.append(_("east–west bonus"))
    if revenue.joins_terminal_and_east(stops):
        notes.append(_("Terminal bonus"))
    if not stops >> base_stop(desk.position.queue[0], route.base) & 1:
        others = (routes.stops_of(other) for other in run if other is not route and other.base == route.base)
        shared = stops & next(others, 0)
        if names := [HEX_NAMES[STOP_HEXES[stop]] for stop in range(STOP_COUNT) if shared >> stop & 1]:
            notes.append(_("meets its base’s other route at {hex}").format(hex=names[0]))
    return notes
