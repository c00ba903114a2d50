"""Illustrations, made with the table's own templates."""

import re
from collections.abc import Callable
from gettext import NullTranslations

from markupsafe import Markup

from spacetable.core.drawing import Scene
from spacetable.core.rulebook import Illustration
from spacetable.games.moon21.drawing import board, geometry, panels
from spacetable.games.moon21.drawing.desk import Desk, Overlay
from spacetable.games.moon21.drawing.rulebook.examples import FIRST_RUN, START, Example
from spacetable.games.moon21.rules.hexes import HEX_INDEX
from spacetable.games.moon21.rules.tiles import ROTATIONS, TILES

MARGIN = 56
PIXELS_PER_UNIT = 1.25
# A page holds many figures, so their ids would clash; and a figure is not a way to other rules.
TABLE_ONLY = re.compile(' (?:id|data-rule)="[^"]*"')


def aid(translations: NullTranslations) -> str:
    return _desk(START, translations).render("aid.html", **panels.FIGURES)


def map_of(example: Example, corners: str = "") -> Illustration:
    """The part of the map that spans these hexes, or all of it."""

    def draw(desk: Desk) -> Markup:
        spanned = [HEX_INDEX[name] for name in corners.split()] if corners else list(HEX_INDEX.values())
        box = geometry.box_around(spanned, MARGIN)
        left, top, width, height = map(float, box.split())
        middle = complex(left + width / 2, top + height / 2)
        shown = [
            place
            for place, centre in enumerate(geometry.CENTRES)
            if abs((centre - middle).real) < width / 2 + geometry.RADIUS
            and abs((centre - middle).imag) < height / 2 + geometry.APOTHEM
        ]
        overlay = Overlay(routes=example.routes())
        return board.draw_map(
            desk, overlay, "figures/map.html", excerpt=shown, box=box, width=round(width * PIXELS_PER_UNIT)
        )

    return _figure(example, draw)


def charter(example: Example, name: str) -> Illustration:
    return _figure(example, lambda desk: panels.stock(desk, "figures/charter.html", name=name))


def market(example: Example) -> Illustration:
    return _figure(example, lambda desk: panels.stock(desk, "figures/market.html"))


def holdings(example: Example) -> Illustration:
    return _figure(example, lambda desk: desk.render("holdings.html"))


def privates(example: Example, *names: str) -> Illustration:
    return _figure(example, lambda desk: panels.privates(desk, names))


def tiles(*names: str) -> Illustration:
    """Tiles in a row, each named with its rotation, as in "57M 0"."""
    faces = [ROTATIONS[TILES.index(tile)][int(turns)] for tile, turns in map(str.split, names)]
    return _figure(
        START, lambda desk: desk.render("figures/tiles.html", tiles=map(board.Painter(desk).tile, faces))
    )


def hex_of(name: str, example: Example = FIRST_RUN) -> Illustration:
    def draw(desk: Desk) -> Markup:
        plot = board.plots(desk, desk.position.board)[HEX_INDEX[name]]
        return desk.render("figures/hex.html", inside=board.Painter(desk).hex(plot))

    return _figure(example, draw)


def piece(template: str, macro: str, *values: object) -> Illustration:
    """What one macro of a template draws."""
    return _figure(
        START,
        lambda desk: desk.render(
            "figures/piece.html", source=template, name=macro, values=values, **panels.FIGURES
        ),
    )


def _figure(example: Example, draw: Callable[[Desk], Markup]) -> Illustration:
    return lambda translations: Markup(TABLE_ONLY.sub("", draw(_desk(example, translations))))


def _desk(example: Example, translations: NullTranslations) -> Desk:
    return Desk(Scene(example.state(), None, False, {}, (), (), translations))
