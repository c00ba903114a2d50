"""The page that says how to print and cut the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from spacetable.core.errors import BadInput
from spacetable.core.press import TALLEST, WIDEST, Job, Piece
from spacetable.markup.artwork import BLACK, BOLD, DARK, REGULAR, cropped, fit, label, moved, paragraph, shape
from spacetable.markup.artwork.lettering import LEFT

_MARGIN = 8
_WIDTH = WIDEST - 2 * _MARGIN
_ACCENT = "#b4471f"
_INCH = 25.4


@dataclass(frozen=True, slots=True)
class Contents:
    game: str
    pack: str
    cards: Sequence[Piece]
    card_pages: range
    extra_pages: range
    two_sided: bool
    needs: str
    notes: Sequence[BadInput]
    remarks: Sequence[BadInput]
    only_changed: bool


def first_page(contents: Contents, job: Job) -> str:
    _ = job.translations.gettext
    rights = _(
        "This set is unofficial, and not for sale. The game belongs to its designers and publishers, who "
        "have no part in this set. Made with Spacetable."
    )
    shapes = [
        label(contents.game, 0, 6, 9, room=_WIDTH, weight=BLACK, align=LEFT),
        paragraph(contents.pack or _("Print and play"), (0, 12, _WIDTH, 10), 5.5, BOLD, _ACCENT, LEFT),
        moved(_samples(contents.cards), 0, 26),
        moved(_ruler(job), 0, 88),
        moved(_sections(list(_advice(contents, job)), TALLEST - 126), 0, 112),
        paragraph(rights, (0, TALLEST - 11, _WIDTH, 10), 3.1, REGULAR, "#555555", LEFT),
    ]
    return moved("".join(shapes), _MARGIN, 0)


def _advice(contents: Contents, job: Job) -> Iterator[tuple[str, list[str]]]:
    _, ngettext = job.translations.gettext, job.translations.ngettext
    inside = []
    if cards := contents.cards:
        count = sum(card.copies for card in cards)
        # Translators: {pages} is a page or a run of pages, such as "Pages 3–30". So it is in the next two.
        text = ngettext(
            "{pages}: {count} card of {width} × {height} mm.",
            "{pages}: {count} cards of {width} × {height} mm.",
            count,
        )
        width, height = f"{cards[0].width:g}", f"{cards[0].height:g}"
        pages = _span(contents.card_pages, job)
        inside.append(text.format(pages=pages, count=count, width=width, height=height))
        inside += [remark.translated(_) for remark in contents.remarks]
    if contents.extra_pages:
        changed = _("{pages}: other pieces that differ from the shipped set.")
        text = changed if contents.only_changed else _("{pages}: boards, markers and aids.")
        inside.append(text.format(pages=_span(contents.extra_pages, job)))
    if contents.needs:
        inside.append(contents.needs)
    yield _("What is on which pages"), inside
    two_sides = _(
        "Print on both sides, flipping on the long edge. Try pages 3 and 4 first, and hold them up to the "
        "light: each back should lie behind its card."
    )
    one_side = _("Print on one side. Put the cards in opaque sleeves, so that they look alike from behind.")
    scale = _("Choose “Actual size” or 100%, never “Fit to page”. Use thick paper: 200 g/m² or more.")
    yield _("How to print"), [scale, two_sides if contents.two_sided else one_side]
    cutting = _(
        "Cut the cards face up, with a knife and a steel ruler, from each crop mark to the one opposite. The "
        "narrow strips between cards are waste. Cut everything else along its outline."
    )
    yield _("How to cut"), [cutting]
    if contents.notes:
        yield _("Check before printing"), [note.translated(_) for note in contents.notes]


def _span(pages: range, job: Job) -> str:
    _ = job.translations.gettext
    if len(pages) == 1:
        return _("Page {number}").format(number=pages[0])
    return _("Pages {first}–{last}").format(first=pages[0], last=pages[-1])


def _sections(sections: list[tuple[str, list[str]]], room: float, size: float = 3.9) -> str:
    shapes, y = [], 0.0
    for heading, paragraphs in sections:
        shapes.append(
            label(heading, 0, y + size, size * 1.25, _ACCENT, room=_WIDTH, weight=BLACK, align=LEFT)
        )
        y += size * 2
        for text in paragraphs:
            block = fit(text, _WIDTH, room, size)
            shapes.append(block.at(0, y, DARK, LEFT))
            y += block.height + size * 0.35
        y += size * 0.7
    return "".join(shapes) if y <= room else _sections(sections, room, size * 0.95)


def _samples(cards: Sequence[Piece]) -> str:
    """A few cards from all through the set, too small to be taken for real ones."""
    count, gap = 4, 3
    width = (_WIDTH - gap * (count - 1)) / count
    places = sorted({(2 * each + 1) * len(cards) // (2 * count) for each in range(count)}) if cards else []
    shapes = []
    for column, card in enumerate(cards[place] for place in places):
        edge = shape("rect", width=card.width, height=card.height, fill="none", stroke=DARK, stroke_width=0.2)
        face = cropped(card.face, 0, 0, card.width, card.height) + edge
        scale = min(width / card.width, 58 / card.height)
        shapes.append(moved(face, column * (width + gap), (58 - card.height * scale) / 2, scale))
    return "".join(shapes)


def _ruler(job: Job) -> str:
    _ = job.translations.gettext
    ticks = [f"M{at} 9v-{4 if at % 10 == 0 else 2.8 if at % 5 == 0 else 1.7}" for at in range(101)]
    ticks += [f"M{at * _INCH / 4:.3f} 9v{2 if at % 4 else 4}" for at in range(17)]
    lines = f"M0 9H{4 * _INCH}" + "".join(ticks)
    numbers = [label(str(at), at * 10, 3, 2.8, weight=REGULAR) for at in range(11)]
    numbers += [label(str(at), at * _INCH, 15, 2.8, weight=REGULAR) for at in range(5)]
    text = _("Check the scale: this ruler shows 10 centimetres above and 4 inches below.")
    return (
        shape("path", d=lines, fill="none", stroke="#000000", stroke_width=0.15)
        + "".join(numbers)
        + paragraph(text, (110, 1, _WIDTH - 110, 16), 3.6, REGULAR, DARK, LEFT)
    )
