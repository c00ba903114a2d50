"""The map, as things to draw and as text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from gettext import NullTranslations
from itertools import zip_longest

from markupsafe import Markup

from spacetable.games.moon21.drawing import geometry, words
from spacetable.games.moon21.drawing.desk import Desk, Overlay
from spacetable.games.moon21.rules import revenue, routes, track
from spacetable.games.moon21.rules.board import BLACK_TOKEN, Board
from spacetable.games.moon21.rules.components import (
    BASES,
    COLOURS,
    CORPORATIONS,
    GROUPS,
    MINERAL_VALUES,
    MINERALS,
)
from spacetable.games.moon21.rules.hexes import (
    HEX_INDEX,
    HEXES,
    HOME_HEXES,
    NOWHERE,
    STOP_HEXES,
    STOP_NAMES,
    Hex,
)
from spacetable.games.moon21.rules.moves import Route, parse_route
from spacetable.games.moon21.rules.tiles import EDGES_OF, PRINTED, TILES, Face
from spacetable.markup import Control

OWNERS = [*CORPORATIONS, "OLS"]  # in the order of the board’s token bits
MOST_DRAWINGS = 5000
MOST_MARKS = 14  # one operating round's tiles
MINERAL_TABLE = dict(zip(MINERALS, MINERAL_VALUES, strict=True))


@dataclass(frozen=True, slots=True)
class Plot:
    """One hex as it is to be drawn. `tokens` has the owners in each city."""

    place: Hex
    face: Face
    mineral: str | None
    value: int
    tokens: tuple[tuple[str, ...], ...]
    lab: bool


@dataclass(frozen=True, slots=True)
class Line:
    """A route. `second` tells a base's two routes apart; `label_at` is the middle of one of its sides."""

    base: str
    second: bool
    path: str
    label: str
    label_at: complex


@dataclass(frozen=True, slots=True)
class StopTarget:
    """A stop to press. It is `crowded` on a hex of two cities, and `lit` once chosen."""

    name: str
    place: int
    centre: complex
    crowded: bool
    lit: bool
    control: Control


def plots(desk: Desk, board: Board) -> list[Plot]:
    position = desk.position
    return [
        Plot(
            place,
            board.face(place.index),
            desk.view["minerals"].get(place.name),
            revenue.stop_value(position, place.index, board.face(place.index).colour)
            if place.stop_count
            else 0,
            tuple(
                tuple(name for owner, name in enumerate(OWNERS) if board.has_token(owner, stop))
                for stop in range(place.first_stop, place.first_stop + place.stop_count)
            ),
            position.lab == place.index,
        )
        for place in HEXES
    ]


def lines(board: Board, run: Sequence[Route]) -> list[Line]:
    drawn = []
    for index, route in enumerate(run):
        points = route.waypoints
        if len(points) > 1:
            drawn.append(
                Line(
                    BASES[route.base],
                    any(other.base == route.base for other in run[:index]),
                    geometry.route_path([board.face(point >> 1) for point in points], points),
                    f"{BASES[route.base]} {route.size}",
                    geometry.label_spot(points),
                )
            )
    return drawn


def stop_centre(board: Board, stop: int) -> complex:
    place = HEXES[STOP_HEXES[stop]]
    return (
        geometry.CENTRES[place.index]
        + geometry.layout(board.face(place.index)).cities[stop - place.first_stop].centre
    )


@cache
def rift_path() -> str:
    """A jagged crack along each of the rift's sides."""
    parts = []
    for place in HEXES:
        for edge in EDGES_OF[place.rift]:
            if place.index < place.neighbours[edge]:
                start, end = geometry.side_line(place.index, edge)
                jags = (0, 0.05j, -0.06j, 0.04j, -0.04j, 0)
                points = (start + (end - start) * (step / 5 + jag) for step, jag in enumerate(jags))
                parts.append("M" + "L".join(map(geometry.xy, points)))
    return "".join(parts)


def bridges(board: Board) -> list[tuple[int, int]]:
    """The hexes and edges at which track crosses the rift."""
    crossings = ((place.index, track.track_across_rift(board, place.index)) for place in HEXES)
    return [(place, edge) for place, edges in crossings for edge in EDGES_OF[edges & board.face(place).exits]]


def recent_marks(desk: Desk) -> dict[int, str]:
    """Who built on each hex since the viewer's last move."""
    marks = {}
    for event in desk.scene.recent:
        if event.kind in ("laid", "token", "lab"):
            builder = event.data.get("holder", event.data.get("corporation"))
            name = event.data.get("hex") or event.data["stop"].rstrip("ab")
            marks[HEX_INDEX[name]] = builder if builder in CORPORATIONS else "OLS"
    return dict(list(marks.items())[-MOST_MARKS:])


def recent_run(desk: Desk) -> tuple[Route, ...]:
    """The last run, unless track has been laid since or the viewer has a turn of their own to see to."""
    for event in reversed(desk.scene.recent):
        if event.kind == "laid" or (event.kind == "operates" and desk.scene.may_move):
            break
        if event.kind == "ran":
            return tuple(
                parse_route(f"{each['base']}{each['size']}:{'-'.join(each['path'])}")
                for each in event.data["routes"]
            )
    return ()


def shared_stops(run: Sequence[Route]) -> list[int]:
    """Where a base's two routes meet (M54)."""
    shared = 0
    for index, route in enumerate(run):
        for other in run[:index]:
            if other.base == route.base:
                shared |= routes.stops_of(route) & routes.stops_of(other)
    return [stop for stop in range(shared.bit_length()) if shared >> stop & 1]


def describe(plot: Plot, desk: Desk) -> str:
    return _description(plot, desk.scene.translations)


@lru_cache(MOST_DRAWINGS)
def _description(plot: Plot, translations: NullTranslations) -> str:
    return "; ".join(_facts(plot, translations))


def _facts(plot: Plot, translations: NullTranslations) -> Iterator[str]:
    _ = translations.gettext
    place, face = plot.place, plot.face
    if plot.mineral:
        yield _(words.MINERAL_NAMES[plot.mineral])
    elif place.group != NOWHERE:
        yield _(words.OFFBOARD_NAMES[GROUPS[place.group]])
    elif place.index in HOME_HEXES:
        yield _("local base of {corporation}").format(corporation=CORPORATIONS[HOME_HEXES.index(place.index)])
    else:
        yield _(words.GROUND_NAMES[place.kind])
    if face.tile != PRINTED:
        yield _("{colour} tile {name}").format(
            colour=_(words.COLOUR_NAMES[face.colour]), name=TILES[face.tile]
        )
    elif place.cost:
        yield _("building costs {money}").format(money=words.money(place.cost))
    if plot.value:
        yield _("pays {money}").format(money=words.money(plot.value))
    if plot.lab:
        yield _("Research Lab")
    if place.rift:
        yield _("rift towards {hexes}").format(hexes=neighbours(place, place.rift))
    for start in range(6):
        for end in EDGES_OF[face.links[start] >> start << start]:
            yield _("track from {one} to {other}").format(
                one=neighbours(place, 1 << start), other=neighbours(place, 1 << end)
            )
    free = translations.pgettext("a slot for a token", "free")
    for exits, slots, owners in zip(face.cities, face.slots, plot.tokens, strict=True):
        if exits:
            yield _("track to {hexes}").format(hexes=neighbours(place, exits))
        if slots:
            names = (name or free for name, _slot in zip_longest(owners, range(slots)))
            yield _("tokens: {owners}").format(owners=", ".join(names))


def neighbours(place: Hex, edges: int) -> str:
    return ", ".join(HEXES[place.neighbours[edge]].name for edge in EDGES_OF[edges])


class Painter:
    """Draws hexes. Most look the same from one move to the next, so each drawing is kept."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._drawn = _drawings(desk.scene.translations)

    def hex(self, plot: Plot) -> Markup:
        return self._keep(plot, "hex.html", plot=plot, group=GROUPS[plot.place.group], minerals=MINERAL_TABLE)

    def tile(self, face: Face) -> Markup:
        return self._keep(face, "tile.html")

    def _keep(self, subject: Plot | Face, template: str, **values: object) -> Markup:
        drawn = self._drawn.get(subject)
        if drawn is None:
            if len(self._drawn) > MOST_DRAWINGS:
                self._drawn.clear()
            face = subject.face if isinstance(subject, Plot) else subject
            drawn = self._drawn[subject] = self._desk.render(
                template,
                face=face,
                layout=geometry.layout(face),
                colour=None if face.tile == PRINTED else COLOURS[face.colour],
                geometry=geometry,
                edges=EDGES_OF[face.exits],
                **values,
            )
        return drawn


@cache
def _drawings(translations: NullTranslations) -> dict[Plot | Face, Markup]:
    return {}


def _stop_targets(board: Board, overlay: Overlay) -> list[StopTarget]:
    return [
        StopTarget(
            STOP_NAMES[stop],
            STOP_HEXES[stop],
            stop_centre(board, stop),
            HEXES[STOP_HEXES[stop]].stop_count == 2,
            stop == overlay.token or stop in overlay.ends,
            control,
        )
        for stop, control in overlay.stops.items()
    ]


def draw_map(desk: Desk, overlay: Overlay, template: str = "map.html", **values: object) -> Markup:
    board = desk.position.board
    if overlay.picked is not None and overlay.trial is not None:
        board = board.with_tile(overlay.picked, overlay.trial)
    if overlay.token is not None:
        board = board.with_token(
            desk.position.queue[0] if desk.view["acting"] else BLACK_TOKEN, overlay.token
        )
    run = overlay.routes or (() if overlay.hexes or overlay.stops else recent_run(desk))
    marks = {} if overlay.routes else recent_marks(desk)
    drawn = plots(desk, board)
    wanted = [
        *(place for place, control in overlay.hexes.items() if not control.why),
        *(STOP_HEXES[stop] for stop in overlay.stops),
    ]
    on_routes = [point >> 1 for route in run for point in route.waypoints]
    hinted = desk.marks.hexes()
    sights = list(hinted) or wanted or on_routes or list(marks)[-1:]
    in_sight = [overlay.picked] if overlay.picked is not None else sights
    return desk.render(
        template,
        plots=drawn,
        painter=Painter(desk),
        describe=lambda plot: describe(plot, desk),
        geometry=geometry,
        rift=rift_path(),
        bridges=bridges(board),
        overlay=overlay,
        stops=_stop_targets(board, overlay),
        on_routes=[drawn[place] for place in dict.fromkeys(on_routes)],
        lines=lines(board, run),
        meetings=[stop_centre(board, stop) for stop in shared_stops(run)],
        marks=marks,
        hinted=hinted,
        homes=dict(zip(CORPORATIONS, HOME_HEXES, strict=True)),
        look=geometry.box_around(in_sight, 130 if len(in_sight) == 1 else 60)
        if in_sight and not overlay.steady
        else "",
        minerals=MINERAL_TABLE,
        **values,
    )
