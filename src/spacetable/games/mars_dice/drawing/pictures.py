"""The picture of a card or a tile. One that has none gets a stand-in, always the same for its id."""

from markupsafe import Markup

from spacetable import markup
from spacetable.core import chance
from spacetable.games.mars_dice.drawing import signs
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import Card

PACKAGE = "spacetable.games.mars_dice.drawing"
CARD_SHEETS = ("corporations", "green", "red", "blue", "bonus", "extra")
# By a card's colour: the sky, its glow at the horizon, and the sun.
SKIES = {
    "green": ("#2f6f6a", "#7fbf95", "#f3f7c9"),
    "red": ("#7a2f3a", "#f0a066", "#ffe9b0"),
    "blue": ("#1f3f7a", "#6f9fd6", "#e8f4ff"),
    "": ("#2e2358", "#8a68c4", "#f4e6ff"),
}
RIDGES = ((24, 7, "#c65f36"), (30, 5, "#8f3c26"), (36, 3, "#54281f"))
GEMS = ("#f2c230", "#7de08f", "#62dcff", "#ff8d82", "#bd93ff", "#ffa94d", "#ffffff")
EMBLEMS = (
    "M0-14 13 10h-26z",
    "M-10-10h20v20h-20z",
    "M0-15 4-4 15 0 4 4 0 15-4 4-15 0-4-4z",
    "M0-14 12 0 0 14-12 0z",
)


def picture_of(card: Card) -> Markup:
    """Shapes for the box 0 0 96 40."""
    return markup.symbols(PACKAGE, *CARD_SHEETS).get(card.picture) or _landscape(card)


def _landscape(card: Card) -> Markup:
    luck = chance.stream(card.id, "picture")

    def near(middle: int, spread: int) -> int:
        return middle - spread + int(luck.below(2 * spread + 1))

    sky, glow, sun = SKIES[card.colour]
    stars = "".join(f"M{near(48, 46)} {near(8, 6)}h.1" for _ in range(7))
    shapes = [
        f'<path fill="{sky}" d="M0 0h96v40H0z"/>',
        f'<ellipse fill="{glow}" opacity=".45" cx="48" cy="34" rx="84" ry="24"/>',
        f'<ellipse fill="{glow}" cx="48" cy="34" rx="66" ry="16"/>',
        f'<path fill="none" stroke="{sun}" stroke-width=".8" stroke-linecap="round" d="{stars}"/>',
        f'<circle fill="{sun}" cx="{near(79, 8)}" cy="{near(11, 4)}" r="{near(3, 1)}"/>',
    ]
    for height, spread, colour in RIDGES:
        peaks = " ".join(f"{x} {near(height, spread // 2 + 1)}" for x in range(0, 97, 12))
        shapes.append(f'<path fill="{colour}" d="M0 40 {peaks} 96 40z"/>')
    if icon := _icon(card):
        shapes.append(f'<circle fill="#1c1f38" stroke="{sun}" stroke-width="1" cx="48" cy="20" r="9"/>')
        shapes.append(f'<g fill="{sun}" fill-rule="evenodd" transform="translate(42 14)scale(.5)">{icon}</g>')
    return Markup("".join(shapes))


def _icon(card: Card) -> str:
    """That of something the card gives or, failing that, costs."""
    icons = markup.symbols(PACKAGE, "icons")
    effects = [*card.production, *card.on_play, *(each for action in card.actions for each in action.effects)]
    names = [name for _, name in signs.of_effects(effects)] + dice.names(card.cost)
    return next((icons[name] for name in names if name in icons), "")


def tile_of(name: str) -> Markup:
    """Shapes for the box -50 -58 100 116."""
    tiles = markup.symbols(PACKAGE, "tiles")
    if name in tiles:
        return tiles[name]
    luck = chance.stream(name, "tile")
    gem, emblem = GEMS[luck.below(len(GEMS))], EMBLEMS[luck.below(len(EMBLEMS))]
    return tiles["special"] + Markup(
        f'<circle fill="#2e1a0e" stroke="#fff1d8" stroke-width="4" r="22"/><path fill="{gem}" d="{emblem}"/>'
    )
