"""The markers, and the track that counts the turns."""

from collections.abc import Iterator

from spacetable.core.press import WIDEST, Job, Piece
from spacetable.games.star_architect.press import icons
from spacetable.games.star_architect.press.icons import ON_DARK, PAPER, SPACE
from spacetable.games.star_architect.rules.cards import CardSet
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.markers import ENERGY_PER_STORAGE
from spacetable.games.star_architect.rules.setup import markers_in_game
from spacetable.markup.artwork import BLACK, DARK, WHITE, Pen, label, moved, paragraph
from spacetable.markup.artwork.lettering import LEFT, RIGHT

_MARKER, _LARGE = 14.0, 29.0
# However many cards could use a kind of marker, no game brings more of them into play.
_MOST = 60
_TURNS_IN_A_ROW = 10


def markers(cards: CardSet, job: Job) -> Iterator[Piece]:
    pen, pgettext, middle = Pen(job.save_ink), job.translations.pgettext, _MARKER / 2
    in_play = [*cards.main_deck_for(job.players), *cards.heroes]
    warehouses = job.players + sum(card.amount for card in in_play if card.effect == "storage")

    def marker(name: str, colour: str, copies: int, text: str = "") -> Piece:
        face = pen.box(0, 0, _MARKER, _MARKER, colour, edge=DARK)
        if text:
            face += icons.sign(name, middle, 5, 6.5, DARK) + label(
                text, middle, 11.2, 3.4, room=12, weight=BLACK
            )
        else:
            face += icons.sign(name, middle, middle, 8, "" if pen.save_ink else DARK)
        return Piece(name, _MARKER, _MARKER, face, copies=min(copies, _MOST))

    yield marker("energy", ON_DARK["energy"], markers_in_game(job.players))
    yield marker("people", ON_DARK["people"], markers_in_game(job.players))
    yield marker("storage", "#d9b48a", warehouses, f"+{ENERGY_PER_STORAGE}")
    yield marker("star", ON_DARK["star"], sum(card.effect == "link_bonus" for card in in_play))
    # Translators: a small marker for a hero whose trick has been played, in about 9 letters.
    yield marker("trick", "#ff9d8f", sum(hero.is_trick for hero in cards.heroes), pgettext("marker", "Used"))
    # Translators: a small marker that counts the turns.
    yield marker("income", "#62dcff", 1, pgettext("marker", "Turn"))
    name = job.translations.gettext("First player")
    face = (
        pen.disc(_LARGE / 2, _LARGE / 2, _LARGE / 2, "#ffc24b", DARK)
        + label("1", _LARGE / 2, 9.5, 14, weight=BLACK)
        + paragraph(name, (4.5, 16, _LARGE - 9, 8), 3.6, BLACK)
    )
    yield Piece(name, _LARGE, _LARGE, face)


def turn_track(job: Job) -> Piece:
    _, pen = job.translations.gettext, Pen(job.save_ink)
    width, step = (WIDEST - 6) / _TURNS_IN_A_ROW, 16.0
    height = 11.2 + TURNS // _TURNS_IN_A_ROW * step
    shapes = [
        pen.box(0, 0, WIDEST, height, SPACE),
        label(_("Turns"), 3.5, 4.8, 4.6, pen.ink(WHITE), room=50, weight=BLACK, align=LEFT),
        label(_("Income comes on even turns."), WIDEST - 3.5, 4.8, 3, pen.ink(WHITE), room=120, align=RIGHT),
    ]
    for place in range(TURNS):
        even = place % 2 == 1
        cell = pen.box(0.4, 0, width - 0.8, step - 0.8, "#bfeeff" if even else PAPER, 1.5, "#6678a8")
        cell += label(str(place + 1), 2, 4, 5, weight=BLACK, align=LEFT)
        cell += icons.sign("income", width - 4.5, step - 4.8, 4.5) if even else ""
        line, column = divmod(place, _TURNS_IN_A_ROW)
        shapes.append(moved(cell, 3 + column * width, 9 + line * step))
    return Piece(_("Turns"), WIDEST, height, "".join(shapes))
