"""Where pieces lie on the paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from spacetable.core.press import BLEED, TALLEST, WIDEST, Piece
from spacetable.markup.artwork import moved, shape, stamp

_GUTTER = 2 * BLEED
_OPEN_SHELVES = 3
_MARK_GAP, _MARK = 0.5, 3.0
# So few cards share their leaves, to save paper.
_FEW = 24
# Pieces lower than this touch their neighbours, so that one cut serves two.
_SMALL, _BETWEEN_EXTRAS = 25, 1.5


@dataclass(frozen=True, slots=True)
class Leaf:
    """Both sides of a sheet of paper."""

    front: str
    back: str = ""


def card_leaves(cards: Sequence[Piece], paper: tuple[float, float], backs: bool) -> Iterator[Leaf]:
    """The grid is centred, so that a leaf turned on its long edge has each back behind its face.

    Each deck starts a leaf, or a printer's drift could mark a card with the edge of another deck's back.
    """
    apart = backs and sum(card.copies for card in cards) > _FEW
    decks: dict[tuple[float, float, str], list[Piece]] = {}
    for card in cards:
        decks.setdefault((card.width, card.height, card.back if apart else ""), []).append(card)
    for (width, height, _), alike in decks.items():
        lefts, tops = _places(width, WIDEST, paper[0]), _places(height, TALLEST, paper[1])
        slots = [(x, y) for y in tops for x in lefts]
        copies = [card for card in alike for _ in range(card.copies)]
        for start in range(0, len(copies), len(slots)):
            laid = list(zip(copies[start : start + len(slots)], slots, strict=False))
            marks = _crop_marks([slot for _, slot in laid], width, height)
            yield Leaf(
                "".join(moved(_face(card), x, y) for card, (x, y) in laid) + marks,
                "".join(moved(stamp(card.back), paper[0] - x - width, y) for card, (x, y) in laid),
            )


def _face(piece: Piece) -> str:
    return stamp(piece.face) if piece.copies > 2 else piece.face


def _places(length: float, room: float, paper: float) -> list[float]:
    count = int((room + _GUTTER) // (length + _GUTTER))
    first = (paper - count * (length + _GUTTER) + _GUTTER) / 2
    return [first + place * (length + _GUTTER) for place in range(count)]


def _crop_marks(slots: list[tuple[float, float]], width: float, height: float) -> str:
    """Marks round the grid, and ticks in the bleed that remain when the first cuts have taken those."""
    xs = sorted({x + side for x, _ in slots for side in (0, width)})
    ys = sorted({y + side for _, y in slots for side in (0, height)})
    out = BLEED + _MARK_GAP
    marks = [f"M{x:.3f} {ys[0] - out:.3f}v-{_MARK}M{x:.3f} {ys[-1] + out:.3f}v{_MARK}" for x in xs]
    marks += [f"M{xs[0] - out:.3f} {y:.3f}h-{_MARK}M{xs[-1] + out:.3f} {y:.3f}h{_MARK}" for y in ys]
    ticks = [
        f"M{x + right * width:.3f} {y + low * height:.3f}m0 {(low - 0.5) * 2 * BLEED}"
        f"v{(0.5 - low) * 2 * BLEED}h{(right - 0.5) * 2 * BLEED}"
        for x, y in slots
        for right in (0, 1)
        for low in (0, 1)
    ]
    return "".join(
        shape("path", d="".join(lines), fill="none", stroke=colour, stroke_width=0.15)
        for lines, colour in ((marks, "#000000"), (ticks, "#999999"))
    )


@dataclass(slots=True)
class _Shelf:
    page: list[str]
    top: float
    height: float
    used: float = 0


def extra_leaves(extras: Sequence[Piece], paper: tuple[float, float]) -> Iterator[Leaf]:
    """In rows, the tallest pieces first, each row on the first page that has room for it."""
    pages: list[list[str]] = []
    filled: list[float] = []
    shelves: list[_Shelf] = []
    for piece in sorted(extras, key=lambda piece: -piece.height):
        gap = _BETWEEN_EXTRAS if piece.height > _SMALL else 0
        for _ in range(piece.copies):
            shelves = [each for each in shelves[-_OPEN_SHELVES:] if each.height <= piece.height * 1.1]
            shelf = next((each for each in shelves if each.used + piece.width <= WIDEST), None)
            if shelf is None:
                page = next((n for n, y in enumerate(filled) if y + piece.height <= TALLEST), len(pages))
                if page == len(pages):
                    pages.append([])
                    filled.append(0)
                shelves.append(shelf := _Shelf(pages[page], filled[page], piece.height))
                filled[page] += piece.height + gap
            shelf.page.append(moved(_face(piece), shelf.used, shelf.top))
            shelf.used += piece.width + gap
    for shapes in pages:
        yield Leaf(moved("".join(shapes), (paper[0] - WIDEST) / 2, (paper[1] - TALLEST) / 2))
