"""Stations, as pictures and as text."""

from collections.abc import Iterator

from markupsafe import Markup

from spacetable.games.star_architect.drawing import plan
from spacetable.games.star_architect.drawing.desk import Desk, Overlay
from spacetable.games.star_architect.drawing.plan import Module, Plan
from spacetable.games.star_architect.rules.grid import (
    EDGE_COUNT,
    cell_name,
    coordinates,
    parse_cell,
    sides_in,
)

# About how much wider than high the spaces for stations are; the small ones share their height.
FRONT_SHAPE = 1.35
SMALL_SHAPE = 0.6


def in_front(desk: Desk, seat: int, overlay: Overlay) -> Markup:
    """The large picture. Its frame leaves room for every exit, so it stays still while cards are tried."""
    station = desk.position.players[seat].station
    layout = Plan([*station.cards, *(site.cell for site in station.sites)], station.stacked, FRONT_SHAPE)
    letters = plan.shafts(station)
    landings = {
        site.cell: letters[coordinates(site.cell)[:2]] if site.airlocks >> EDGE_COUNT else ""
        for site in station.sites
    }
    if overlay.card is not None and overlay.picked is not None:
        station = station.with_compartment(overlay.picked, overlay.card)
    hints = {cell: it for cell, it in desk.hints.on_cells(seat, overlay.card).items() if layout.holds(cell)}
    targets = [cell for cell, control in overlay.cells.items() if not control.why] or list(hints)
    return desk.render(
        "station.html",
        seat=seat,
        plan=layout,
        stacked=station.stacked,
        modules=plan.modules(station),
        landings=landings,
        overlay=overlay,
        newest=_newest(desk, seat),
        hints=hints,
        look=layout.box_around(targets) if targets else layout.box,
        name=cell_name,
        sides_in=sides_in,
    )


def small(desk: Desk, seat: int) -> Markup:
    station = desk.position.players[seat].station
    hints = desk.hints.on_cells(seat)
    return desk.render(
        "small_station.html",
        hints=hints,
        plan=Plan([*station.cards, *hints], False, SMALL_SHAPE * (len(desk.names) - 1)),
        modules=plan.modules(station),
        newest=_newest(desk, seat),
    )


def _newest(desk: Desk, seat: int) -> dict[int, str]:
    """What was built or wrecked there in this turn and the one before."""
    marks: dict[int, str] = {}
    turns = 0
    for event in reversed(desk.scene.past):
        turns += event.kind == "turn"
        if turns == 2:
            break
        if "cell" in event.data and event.data.get("rival", event.data["seat"]) == seat:
            marks.setdefault(parse_cell(event.data["cell"]), "built" if event.kind == "built" else "wrecked")
    return marks


def as_text(desk: Desk, seat: int) -> list[str]:
    modules = plan.modules(desk.position.players[seat].station)
    return [f"{cell_name(cell)} {'; '.join(_facts(desk, module))}" for cell, module in modules.items()]


def _facts(desk: Desk, module: Module) -> Iterator[str]:
    _ = desk.gettext
    yield desk.words.name(module.card)
    # Translators: in a station as text. {sides} is a list, such as "north, east".
    phrases = {"passage": _("passage {sides}"), "exit": _("exit {sides}"), "blocked": _("blocked {sides}")}
    for state, phrase in phrases.items():
        if sides := [side for side, each in module.locks if each == state]:
            yield phrase.format(sides=desk.words.sides(sides))
    if module.bonus:
        yield _("bonus point")
    if module.exposed:
        yield _("exposed")
