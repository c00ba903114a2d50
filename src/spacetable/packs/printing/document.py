"""A whole PDF: the first page, the cards, and the extras."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import unescape

from spacetable.core import languages, pack_checks, registry
from spacetable.core.errors import BadInput, quoted
from spacetable.core.packs import Pack
from spacetable.core.press import TALLEST, WIDEST, Piece
from spacetable.markup.artwork import REGULAR, label, moved
from spacetable.markup.artwork.fonts import font, printable
from spacetable.packs.printing import orders
from spacetable.packs.printing.first_page import Contents, first_page
from spacetable.packs.printing.imposition import Leaf, card_leaves, extra_leaves
from spacetable.packs.printing.orders import Order, Printout
from spacetable.packs.printing.painter import Painter
from spacetable.packs.printing.pictures import TEXT

_SMALLEST_LEGIBLE = 1.76  # millimetres: 5 points
_MOST_LISTED = 12


def printed(pack: Pack, order: Order) -> Printout:
    game = registry.find_game(pack.game)
    job, paper = orders.job_for(game, order), orders.paper_for(order)
    pack_checks.verify(game, pack)
    _ = job.translations.gettext
    cards, extras = orders.pieces(game, pack, order, job)
    name = printable(pack.name)[:200]
    notes = tuple(_notes(cards, extras, name))
    remarked = Counter(card.remark for card in cards if card.remark for _ in range(card.copies))
    remarks = tuple(BadInput(remark, {"count": count}) for remark, count in remarked.items())
    of_cards, of_extras = list(card_leaves(cards, paper, order.backs)), list(extra_leaves(extras, paper))
    two_sided = order.backs and bool(cards)
    sides = 2 if two_sided else 1
    after_cards = (1 + len(of_cards)) * sides + 1
    # The last leaf needs no blank back.
    pages = after_cards - 1 + (len(of_extras) * sides - sides + 1 if of_extras else 0)
    contents = Contents(
        _(game.title),
        name,
        cards,
        range(sides + 1, after_cards),
        range(after_cards, pages + 1),
        two_sided,
        orders.press_of(game).needs(job) if extras and not order.changed else "",
        notes,
        remarks,
        order.changed,
    )
    first = moved(first_page(contents, job), (paper[0] - WIDEST) / 2, (paper[1] - TALLEST) / 2)
    title = f"{contents.game} · {name}" if name else contents.game
    bookmarks = {
        1: _("How to print"),
        sides + 1: _("Cards"),
        after_cards: _("Other pieces") if order.changed else _("Boards, markers and aids"),
    }
    painter = Painter(paper, title, languages.language_of(job.translations))
    leaves = [Leaf(first), *of_cards, *of_extras]
    every_side = [side for leaf in leaves for side in (leaf.front, leaf.back)[:sides]]
    for number, shapes in enumerate(every_side[:pages], 1):
        foot = f"{title} · {number}/{pages}" if shapes else _("This side is blank, for two-sided printing.")
        y = (paper[1] + TALLEST) / 2 + 6
        shapes += label(foot, paper[0] / 2, y, 2.4, "#555555", room=WIDEST, weight=REGULAR)
        painter.page(shapes, bookmarks.get(number, ""))
    return Printout(painter.finished(two_sided), pages, sum(card.copies for card in cards), notes, remarks)


def _notes(cards: Sequence[Piece], extras: Sequence[Piece], pack_name: str) -> Iterator[BadInput]:
    texts = [(piece.name, unescape("".join(_lines(piece)))) for piece in (*cards, *extras)]
    lacking: dict[str, None] = {}
    where: dict[str, None] = {}
    for name, text in [*texts, (pack_name, pack_name)]:
        if found := [char for char in dict.fromkeys(text) if not font(REGULAR).has(char)]:
            lacking |= dict.fromkeys(found)
            where[quoted(name, 30)] = None
    if lacking:
        yield BadInput(
            "The font lacks these characters, which are printed as boxes: {characters}. See: {pieces}.",
            {"characters": _some(f"U+{ord(char):04X}" for char in lacking), "pieces": _some(where)},
        )
    if tiny := dict.fromkeys(quoted(card.name, 30) for card in cards if _is_tiny(card)):
        yield BadInput(
            "Some text had to be made very small to fit. Shorten it on: {pieces}.", {"pieces": _some(tiny)}
        )


def _lines(piece: Piece) -> list[str]:
    return [line[-1] for line in TEXT.findall(piece.face)]


def _is_tiny(card: Piece) -> bool:
    return any(float(line[2]) < _SMALLEST_LEGIBLE for line in TEXT.findall(card.face))


def _some(names: Iterable[str]) -> str:
    listed = list(names)
    return ", ".join(listed[:_MOST_LISTED] + ["…"] * (len(listed) > _MOST_LISTED))
