"""Drawing the calculator: the map, the answer, and the controls for what is picked."""

from dataclasses import dataclass
from gettext import NullTranslations

from spacetable.core.calculator import Worksheet
from spacetable.games.moon21.calculator import answers, edits, faults, fitting, link, tabletop
from spacetable.games.moon21.calculator.easel import Easel
from spacetable.games.moon21.calculator.picks import Picks
from spacetable.games.moon21.calculator.tabletop import Tabletop
from spacetable.games.moon21.drawing import board, geometry
from spacetable.games.moon21.drawing.decisions.running import AIMS
from spacetable.games.moon21.rules import components, hexes, revenue, routes
from spacetable.games.moon21.rules.components import BASES, CORPORATIONS, EAST_WEST_BONUS, TERMINAL_BONUS
from spacetable.games.moon21.rules.hexes import HEX_NAMES, HEXES, STOP_HEXES, STOP_NAMES
from spacetable.games.moon21.rules.moves import Route
from spacetable.games.moon21.rules.tiles import TILE_COUNTS, TILES, Face


@dataclass(frozen=True, slots=True)
class Row:
    """A transport, and what each stop and bonus of its route pays."""

    base: str
    size: int
    second: bool
    stops: list[tuple[str, int]]
    bonuses: list[tuple[str, int]]
    value: int


@dataclass(frozen=True, slots=True)
class TileChoice:
    """A tile as it would be laid. `follows` marks what the rules would let come next on the hex."""

    name: str
    face: Face
    left: int
    follows: bool


@dataclass(frozen=True, slots=True)
class TokenChoice:
    """A token that may be in a city. One that is `fixed` leaves only when its corporation closes."""

    owner: str
    there: bool
    fixed: bool


def draw(top: Tabletop, picks: Picks, translations: NullTranslations) -> Worksheet:
    text = link.write(top)
    easel = Easel(top, translations)
    found = faults.find(top)
    charter = top.charters[picks.corporation]
    blocked = any(fault.blocks for fault in found)
    may_run = charter.sizes and charter.status != tabletop.CLOSED and not blocked
    answer = answers.answer(text, picks.corporation) if may_run else None
    aim = next((aim for aim in answer.runs if str(aim) == picks.aim), 0) if answer else 0
    run = answer.runs[aim] if answer else None
    shown = run.routes if run else ()
    drawn = easel.draw_board(shown)
    markup = easel.render_own(
        "calculator.html",
        top=top,
        picks=picks,
        easel=easel,
        drawn=drawn,
        look=_look(picks, shown),
        name=CORPORATIONS[picks.corporation],
        charter=charter,
        faults=found,
        nearest_fault=min(found, key=lambda fault: picks.place not in fault.places, default=None),
        at_fault={place for fault in found for place in fault.places},
        blocked=blocked,
        answer=answer,
        aims=AIMS,
        aim=aim,
        run=run,
        rows=_rows(easel, charter, shown),
        tiles=[] if picks.place is None else _tile_choices(top, picks.place),
        cities={} if picks.place is None else _token_choices(top, picks.place),
        minerals_left=edits.minerals_left(top),
        rusted=edits.rusted_by(top.phase),
        painter=board.Painter(easel),
        components=components,
        hexes=hexes,
        fitting=fitting,
        geometry=geometry,
        tabletop=tabletop,
        tile_names=TILES,
    )
    linked = {"for": CORPORATIONS[picks.corporation]}
    return Worksheet(text, _summary(top, translations), picks.draft(), linked, markup)


def _summary(top: Tabletop, translations: NullTranslations) -> str:
    count = len(top.tiles)
    line = translations.ngettext("Phase {phase}, {count} tile", "Phase {phase}, {count} tiles", count)
    return line.format(phase=top.phase, count=count)


def _look(picks: Picks, run: tuple[Route, ...]) -> str:
    """The part of the map that a small screen turns to. Minerals are easiest to copy from the whole."""
    if picks.tab != "minerals" and picks.place is not None:
        return geometry.box_around([picks.place], 215)
    on_routes = [point >> 1 for route in run for point in route.waypoints] if picks.tab == "runs" else []
    return geometry.box_around(on_routes or range(len(HEXES)), 110)


def _rows(easel: Easel, charter: tabletop.Charter, run: tuple[Route, ...]) -> list[Row]:
    rows = []
    for base, sizes in enumerate(charter.transports):
        own = [route for route in run if route.base == base]
        rows += [_row(easel, route, second=index > 0) for index, route in enumerate(own)]
        # The search gives routes to a base's largest transports first.
        rows += [Row(BASES[base], size, True, [], [], 0) for size in sizes[::-1][len(own) :]]
    return rows


def _row(easel: Easel, route: Route, second: bool) -> Row:
    _ = easel.gettext
    places = [point >> 1 for point in route.waypoints if HEXES[point >> 1].stop_count]
    stops = routes.stops_of(route)
    bonuses = []
    if revenue.joins_east_and_west(stops):
        bonuses.append((_("east–west bonus"), EAST_WEST_BONUS))
    if revenue.joins_terminal_and_east(stops):
        bonuses.append((_("Terminal bonus"), TERMINAL_BONUS))
    paid = [(HEX_NAMES[place], revenue.current_value(easel.position, place)) for place in places]
    return Row(BASES[route.base], route.size, second, paid, bonuses, routes.value(easel.position, route))


def _tile_choices(top: Tabletop, place: int) -> list[TileChoice]:
    laid = [face.tile for face in top.tiles.values()]
    successors = top.tiles[place].upgrades if place in top.tiles else HEXES[place].first_tiles
    faces = [fitting.likeliest(place, tile, top.face) for tile in fitting.choices(place)]
    return [
        TileChoice(TILES[face.tile], face, TILE_COUNTS[face.tile] - laid.count(face.tile), face in successors)
        for face in faces
    ]


def _token_choices(top: Tabletop, place: int) -> dict[str, list[TokenChoice]]:
    """By city. Besides what may go there, whatever is there, so that it can be taken off."""
    starting = top.starting_tokens()
    owners = [owner for owner, charter in enumerate(top.charters) if charter.status != tabletop.CLOSED]
    if place in hexes.MINERAL_HEXES:
        owners.append(board.OWNERS.index("OLS"))
    cities = {}
    for stop in (stop for stop, at in enumerate(STOP_HEXES) if at == place):
        choices = [
            TokenChoice(name, (stop, owner) in top.tokens, (stop, owner) in set(starting) - top.tokens)
            for owner, name in enumerate(board.OWNERS)
            if (stop, owner) in top.tokens or (owner in owners and HEXES[place].first_tiles)
        ]
        if choices:
            cities[STOP_NAMES[stop]] = choices
    return cities
