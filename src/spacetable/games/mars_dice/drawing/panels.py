"""The main tab: what its templates need beyond the view."""

import cmath
import math
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from spacetable.games.mars_dice.drawing import advice, signs
from spacetable.games.mars_dice.drawing.desk import Desk, Overlay
from spacetable.games.mars_dice.rules import counting, dice, paying, scoring
from spacetable.games.mars_dice.rules.cards import Card, Condition, Effect
from spacetable.games.mars_dice.rules.content import TRACKS, Space

HEX_WIDTH = 98
GAUGE_RADIUS = 384
# Each gauge's arc round the planet, from its start to its end, in degrees clockwise from the east.
ARCS = {"temperature": (52, -68), "oxygen": (128, 248), "oceans": (116, 64)}
STEP_GAP = 0.7
# How far the middle of a space is from its corners, and how far the corners may be from the planet's middle.
HEX_RADIUS = 56
BOARD_RADIUS = 350
MOST_ENLARGED = 1.3
BONUS_WIDTH = 40


@dataclass(frozen=True, slots=True)
class Step:
    """`room` is the scale at which its bonus fits."""

    path: str
    middle: str
    reached: bool
    bonus: list[Effect]
    room: float


@dataclass(frozen=True, slots=True)
class Held:
    """A card in hand. `price` has each symbol to pay, and if a die covers it. `turn` would pay for it."""

    card: Card
    price: list[tuple[str, bool]]
    allowed: bool
    short: int
    wilds: int
    turn: list[str]


def mars(desk: Desk, overlay: Overlay) -> Markup:
    return desk.render(
        "mars.html",
        overlay=overlay,
        newest={
            event.data["space"]: event.data["seat"] for event in desk.scene.recent if event.kind == "placed"
        },
        **values(desk),
    )


def values(desk: Desk) -> dict[str, Any]:
    """What the rulebook's figures need too."""
    position = desk.position
    return {
        "centre": lambda space: _xy(_centre(space)),
        "fitting": fitting(position.content.spaces),
        "gauges": {name: _gauge(desk, track) for track, name in enumerate(TRACKS)},
        "progress": {
            name: position.steps[n] / position.content.tracks[n].last for n, name in enumerate(TRACKS)
        },
        "hand": None if desk.scene.seat is None else [_held(desk, card) for card in desk.player.hand],
        "standing": lambda condition, seat: _standing(desk, condition, seat),
        "solo_targets": scoring.SOLO_TARGETS,
    }


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _centre(space: Space) -> complex:
    return complex(space.q + space.r / 2, space.r * math.sqrt(3) / 2) * HEX_WIDTH


def fitting(spaces: list[Space]) -> str:
    """The transform that puts a board of any shape on the planet."""
    points = [_centre(space) for space in spaces]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    middles = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2, sum(points) / len(points)
    reach = {middle: max(abs(point - middle) for point in points) for middle in middles}
    middle = min(reach, key=reach.__getitem__)
    scale = min(MOST_ENLARGED, BOARD_RADIUS / (reach[middle] + HEX_RADIUS))
    return f"scale({scale:.3f}) translate({_xy(-middle)})"


def _gauge(desk: Desk, track: int) -> list[Step]:
    scale = desk.position.content.tracks[track]
    start, end = ARCS[TRACKS[track]]
    width = (end - start) / scale.last
    gap = math.copysign(min(STEP_GAP, abs(width) / 6), width)
    room = round(min(0.9, max(0.5, GAUGE_RADIUS * math.radians(abs(width)) / BONUS_WIDTH)), 2)

    def at(step: float, nudge: float = 0) -> str:
        return _xy(cmath.rect(GAUGE_RADIUS, math.radians(start + step * width + nudge)))

    return [
        Step(
            f"M{at(step, gap)}A{GAUGE_RADIUS} {GAUGE_RADIUS} 0 0 {int(width > 0)} {at(step + 1, -gap)}",
            at(step + 0.5),
            step < desk.position.steps[track],
            scale.bonuses[step + 1],
            room if len(signs.of_bonus(scale.bonuses[step + 1])) < 2 else min(room, 0.7),
        )
        for step in range(scale.last)
    ]


def _held(desk: Desk, card: Card) -> Held:
    player = desk.player
    price = paying.price_of(player, card)
    unmet = paying.unmet(player.purse, price)
    short = max(0, len(unmet) - player.purse[dice.WILD])
    turns = advice.enabling_turns(player, price) if short == 1 else {}
    return Held(
        card,
        [
            (dice.SYMBOLS[symbol], price[place + 1 :].count(symbol) >= unmet.count(symbol))
            for place, symbol in enumerate(price)
        ],
        counting.holds(desk.position, desk.seat, card.requires),
        short,
        len(unmet),
        next(iter(turns), "").split()[1:],
    )


def _standing(desk: Desk, condition: Condition, seat: int) -> str:
    """How far a seat has come towards a milestone, such as "2/3"."""
    parts = condition.parts if condition.operator == "and" else [condition]
    if any(part.operator != ">=" for part in parts):
        return ""
    pairs = [[counting.value(desk.position, seat, amount) for amount in part.amounts] for part in parts]
    return f"{sum(map(min, pairs))}/{sum(pair[1] for pair in pairs)}"
