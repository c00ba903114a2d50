"""Compartments, energy cards, events and heroes."""

from functools import lru_cache

from spacetable.core.errors import N_
from spacetable.core.press import BLEED, Job, Piece
from spacetable.games.star_architect.drawing.pictures import picture, pictures
from spacetable.games.star_architect.drawing.words import Words
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.press import icons
from spacetable.games.star_architect.press.icons import ON_DARK, PALE, PAPER, SPACE, WINDOW
from spacetable.games.star_architect.rules.cards import COMPARTMENT, CONTROL, ENERGY_CARD, EVENT, HERO, Card
from spacetable.games.star_architect.rules.grid import EDGE_COUNT, SIDES, sides_in
from spacetable.markup.artwork import BLACK, DARK, WHITE, Pen, label, moved, paragraph, shape
from spacetable.markup.artwork.lettering import LEFT, RIGHT
from spacetable.markup.artwork.ornaments import stars
from spacetable.markup.artwork.shapes import mixed

SIZE = 60.0
_MIDDLE = SIZE / 2
_HULL = 6.0
_INSIDE = _HULL + 1.3
_INNER = SIZE - 2 * _INSIDE
_WINDOW_TOP, _PANEL_TOP = 14.0, 38.0
_AIRLOCK = "#62dcff"
_FAMILIES = {
    "plain": "#aab6d6",
    "control": "#dfe5f7",
    "energy": "#ff9f5a",
    "people": "#68d391",
    "cards": "#b79cff",
    "storage": "#c79a68",
    "bonus": "#ffd75e",
    "guard": "#62b8ff",
    "trick": "#ff7d6b",
}
_KINDS = {ENERGY_CARD: N_("Energy card"), EVENT: N_("Event"), HERO: N_("Hero")}
_STATION = (
    '<path fill="#8fa0c8" d="M29 8h6v48h-6zM8 29h48v6H8z"/>'
    '<circle fill="none" stroke="#c3cdea" stroke-width="5" cx="32" cy="32" r="22"/>'
    '<rect fill="#ffd75e" x="25" y="2" width="14" height="14" rx="4"/>'
    '<rect fill="#68d391" x="48" y="25" width="14" height="14" rx="4"/>'
    '<rect fill="#b79cff" x="25" y="48" width="14" height="14" rx="4"/>'
    '<rect fill="#ff9f5a" x="2" y="25" width="14" height="14" rx="4"/>'
    '<circle fill="#eef2ff" cx="32" cy="32" r="10"/><circle fill="#2fa3dc" cx="32" cy="32" r="6"/>'
)
# Each back's name, colour and picture. Compartments and energy cards share a deck, and so a back.
_MAIN_BACK = GAME.title, "#141f4d", ""
_BACKS = {
    EVENT: (_KINDS[EVENT], "#5e1d2a", "meteor-shower"),
    HERO: (_KINDS[HERO], "#12473f", "guard"),
}


def card(card: Card, job: Job, second: bool = False) -> Piece:
    """`second` marks the copies that only three or four players use."""
    _, pen = job.translations.gettext, Pen(job.save_ink)
    name, colour, art = _BACKS.get(card.kind, _MAIN_BACK)
    # Events and heroes are told from the main deck by their ground, on both sides.
    ground = colour if card.kind in (EVENT, HERO) else SPACE
    shapes = [
        pen.ground(SIZE, SIZE, ground),
        pen.ornament(moved(stars(SIZE, SIZE - 2 * _HULL, 70), 0, _HULL)),  # clear of the small print
        *(_airlock(pen, side) for side in sides_in(card.airlocks)),
        _body(card, Words(job.translations), pen),
        _amounts(card, pen),
        _hatches(card, pen),
        label(card.id, _HULL + 1, 56.2, 2.1, pen.ink(PALE), room=13, align=LEFT),
        label("3–4", SIZE - _HULL - 1, 56.2, 2.1, pen.ink(PALE), align=RIGHT) if second else "",
    ]
    if card.kind in _KINDS:
        shapes.append(label(_(_KINDS[card.kind]), _MIDDLE, 3.9, 2.6, pen.ink(WHITE), room=40))
    return Piece(card.id, SIZE, SIZE, "".join(shapes), _back(_(name), colour, art, pen), card.copies)


def _airlock(pen: Pen, side: int) -> str:
    """It runs off the middle of its edge, so that two make a passage however the cards were cut."""
    top = -_MIDDLE - BLEED
    tube = pen.box(-6, top, 12, _HULL + BLEED + 1, "#8fa0c8") + pen.box(
        -2.5, top, 5, _HULL + BLEED + 1, "#e4fff0"
    )
    collar = shape("rect", x=-8.5, y=top, width=17, height=BLEED + 2.4, rx=0.8, fill=_AIRLOCK)
    if pen.save_ink:
        collar = shape(
            "path", d=f"M-8.5 {top}v{BLEED + 2.4}h17V{top}", fill=_AIRLOCK, stroke=DARK, stroke_width=0.5
        )
    return moved(tube + collar, _MIDDLE, _MIDDLE, turn=side * 90)


def _body(card: Card, words: Words, pen: Pen) -> str:
    family = _FAMILIES["control" if card.kind == CONTROL else words.family(card)]
    radius, outer = 4.5 if card.kind in (COMPARTMENT, CONTROL) else 1.8, SIZE - 2 * _HULL
    window = _PANEL_TOP - _WINDOW_TOP
    art = window - 2.5
    signs, bottom = words.signs(card), SIZE - _INSIDE
    text = words.text(card) or (
        words.gettext("1 point, and no effect.") if card.kind not in (EVENT, ENERGY_CARD) else ""
    )
    text_top = _PANEL_TOP + (5.8 if signs else 1)
    return "".join(
        [
            pen.filled("rect", family, line=0.6, x=_HULL, y=_HULL, width=outer, height=outer, rx=radius),
            pen.ornament(
                pen.box(_INSIDE, _PANEL_TOP - 5, _INNER, bottom - _PANEL_TOP + 5, PAPER, radius - 1.2)
            ),
            pen.box(_INSIDE, _WINDOW_TOP, _INNER, window, WINDOW),
            pen.ornament(
                pen.disc(_MIDDLE, _WINDOW_TOP + window / 2, window / 2 - 0.6, mixed(WINDOW, family, 0.16))
            ),
            moved(
                pen.art(picture(card), art / 64),
                _MIDDLE - art / 2,
                _PANEL_TOP - art - (0.1 if card.kind == HERO else 1.25),
            ),
            paragraph(words.name(card), (_INSIDE + 1.5, _HULL + 0.6, _INNER - 3, 7), 4.1, BLACK),
            icons.row(signs, _MIDDLE, _PANEL_TOP + 3.4, 3.9, _INNER - 4),
            paragraph(text, (_INSIDE + 1.5, text_top, _INNER - 3, bottom - text_top - 0.7), 3),
        ]
    )


def _amounts(card: Card, pen: Pen) -> str:
    """The cost or the lowest bid on the left of the window, and the bonus on its right."""
    amounts = {
        COMPARTMENT: [("energy", card.energy), ("people", card.people)],
        HERO: [("people", card.people)],
    }
    shapes = []
    for place, (resource, amount) in enumerate(amounts.get(card.kind, [])):
        y = _WINDOW_TOP + 4.4 + place * 6.6
        shapes += [
            pen.box(_INSIDE + 1, y - 2.9, 10, 5.8, ON_DARK[resource], 1.6),
            icons.sign(resource, _INSIDE + 3.7, y, 3.7, DARK),
            label(
                f"{amount}+" if card.kind == HERO else str(amount),
                _INSIDE + 8.1,
                y,
                4.8,
                room=4.8,
                weight=BLACK,
            ),
        ]
    if card.bonus:
        shapes.append(
            icons.sign("star", SIZE - _INSIDE - 5.2, _WINDOW_TOP + 5.2, 8, pen.ink(ON_DARK["star"]))
        )
    return "".join(shapes)


def _hatches(card: Card, pen: Pen) -> str:
    shapes = []
    for side in sides_in(card.hatches):
        up = SIDES[side] == "U"
        arrow = pen.filled("path", _AIRLOCK, d="M0-2.7 2.5-.3v2.500h-5V-.3z")
        arrow += shape(
            "path",
            d="M0 1.500v-2.600m-1.1 1.100L0-1.1 1.1 0",
            fill="none",
            stroke=DARK,
            stroke_width=0.45,
        )
        shapes.append(
            moved(
                arrow, SIZE - _INSIDE - 4, _PANEL_TOP - 9.2 + (side - EDGE_COUNT) * 5.6, turn=0 if up else 180
            )
        )
    return "".join(shapes)


@lru_cache(maxsize=32)
def _back(name: str, colour: str, art: str, pen: Pen) -> str:
    """Nothing is near the edge, where a printer's drift would show."""
    ring = shape("circle", cx=_MIDDLE, cy=25, r=16, fill="none", stroke=_AIRLOCK, stroke_width=0.4)
    return (
        pen.ground(SIZE, SIZE, colour)
        + pen.ornament(stars(SIZE, SIZE, 70) + pen.disc(_MIDDLE, 25, 14.8, SPACE))
        + ring
        + moved(pen.art(pictures().get(art, _STATION), 22 / 64), _MIDDLE - 11, 14)
        + paragraph(name, (7, 43, SIZE - 14, 10), 4.8, BLACK, pen.ink(WHITE))
    )
