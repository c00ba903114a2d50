"""The tabs other than the map: what their templates need beyond the view."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from spacetable.games.moon21.drawing import geometry
from spacetable.games.moon21.drawing.board import MINERAL_TABLE, Painter
from spacetable.games.moon21.drawing.desk import Desk
from spacetable.games.moon21.rules import market, scoring
from spacetable.games.moon21.rules.components import (
    BEST_COLOUR,
    COLOURS,
    CORPORATIONS,
    DATA,
    OPERATING_ROUNDS,
    RUSTS,
    SIZES,
    TRANSPORT_PRICES,
)
from spacetable.games.moon21.rules.hexes import HEXES, HOME_HEXES, MINERAL_HEXES, SPACE_PORT_HEX
from spacetable.games.moon21.rules.holders import is_corporation, is_player
from spacetable.games.moon21.rules.rounds import CORPORATE, STOCK
from spacetable.games.moon21.rules.tiles import ROTATIONS, TILES

PRIVATES = {row["id"]: row for row in DATA["privates"]}
HOMES = {row["id"]: row["home"] for row in DATA["corporations"]}
CALENDAR = [
    [f"SR{turn}", f"CR{turn}", *(f"OR{turn}.{number + 1}" for number in range(count))]
    for turn, count in enumerate(OPERATING_ROUNDS, 1)
]

# The printed figures, for the macros of charts.html.
FIGURES = {
    "calendar": CALENDAR,
    "colours": COLOURS,
    "minerals": MINERAL_TABLE,
    "phases": [(size, TRANSPORT_PRICES[size], BEST_COLOUR[size], RUSTS.get(size)) for size in SIZES],
    "data": DATA,
}


@dataclass(frozen=True, slots=True)
class Marker:
    """`behind` counts the markers that reached the same cell earlier."""

    name: str
    row: int
    column: int
    behind: int


def markers(desk: Desk) -> list[Marker]:
    cells = [desk.view["corporations"][name]["market"] for name in desk.view["market_order"]]
    placed = [
        Marker(name, cell[0], cell[1], cells[:index].count(cell))
        for index, (name, cell) in enumerate(zip(desk.view["market_order"], cells, strict=True))
    ]
    return sorted(placed, key=lambda marker: CORPORATIONS.index(marker.name))  # a fixed order lets them slide


def investor(desk: Desk) -> int | None:
    """The holder for whom the viewer may buy and sell on the charters now."""
    if not desk.scene.may_move or desk.view["step"] not in ("stock", "corporate"):
        return None
    return desk.position.acting().treasury if desk.position.round == CORPORATE else desk.scene.seat


@cache
def _locator() -> dict[str, str]:
    """Dots for a small map that shows where a corporation's base is."""
    layers = {"ground": range(len(HEXES)), "minerals": MINERAL_HEXES, "port": [SPACE_PORT_HEX]}
    homes = {name: [home] for name, home in zip(CORPORATIONS, HOME_HEXES, strict=True)}
    return {name: geometry.dots(places) for name, places in (layers | homes).items()}


def stock(desk: Desk, template: str = "stock.html", **values: object) -> Markup:
    holder = investor(desk)
    owned = {
        name: desk.position.shares(holder, corporation) * 10 if holder is not None else 0
        for name, corporation in zip(CORPORATIONS, desk.position.corporations, strict=True)
    }
    return desk.render(
        template,
        rows=DATA["market"]["rows"],
        par_cells={divmod(cell, market.WIDTH) for cell in market.PAR_CELLS.values()},
        par_prices=list(market.PAR_CELLS),
        markers=markers(desk),
        trading=holder is not None,
        founding=holder is not None and desk.position.round == STOCK,
        owned=owned,
        homes=HOMES,
        locator=_locator(),
        last_runs={
            each.data["corporation"]: each.data for each in desk.scene.past if each.kind == "paid_out"
        },
        **values,
    )


def privates(desk: Desk, names: Sequence[str] = tuple(PRIVATES)) -> Markup:
    owners = {
        name: desk.holder_name(owner)
        for name, owner in zip(PRIVATES, desk.position.owners, strict=True)
        if is_player(owner) or is_corporation(owner)
    }
    return desk.render("privates.html", privates={name: PRIVATES[name] for name in names}, owners=owners)


def players(desk: Desk) -> Markup:
    position = desk.position
    seats = range(position.deal.seats)
    return desk.render(
        "players.html",
        certificates=[position.certificate_count(seat) for seat in seats],
        share_values=[scoring.share_value(position, seat) for seat in seats],
        token_values=[scoring.end_token_value(position, seat) for seat in seats],
    )


def supply(desk: Desk) -> Markup:
    tiles = [
        (name, faces[0], left)
        for name, faces, left in zip(TILES, ROTATIONS, desk.position.board.supply, strict=True)
    ]
    return desk.render(
        "supply.html",
        tiles=sorted(tiles, key=lambda tile: tile[1].colour),
        painter=Painter(desk),
        **FIGURES,
    )
