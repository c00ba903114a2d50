"""A player aid: sections of icons and text, set in columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise

from spacetable.core.press import TALLEST, WIDEST, Piece
from spacetable.markup.artwork.fonts import BLACK, BOLD, REGULAR
from spacetable.markup.artwork.lettering import LEFT, RIGHT, fit, label
from spacetable.markup.artwork.shapes import DARK, WHITE, Pen, moved, shape

HEIGHT = TALLEST / 2 - 1
_COLUMNS, _MARGIN, _HEAD = 3, 5.0, 11.0
_COLUMN = (WIDEST - (_COLUMNS + 1) * _MARGIN) / _COLUMNS
_LARGEST = 3.8


@dataclass(frozen=True, slots=True)
class Entry:
    """`icon` is 1 high and `span` wide, and grows with the text. `lead` is a bold line above the text."""

    text: str
    icon: str = ""
    span: float = 1
    lead: str = ""


@dataclass(frozen=True, slots=True)
class Section:
    """Only one that `flows` may go on in the next column."""

    heading: str
    entries: Sequence[Entry]
    flows: bool = False


@dataclass(frozen=True, slots=True)
class _Row:
    shapes: str
    height: float


def numbered(texts: Iterable[str], colour: str) -> list[Entry]:
    return [Entry(text, label(str(place), 0.3, 0.4, 0.8, colour), 0.5) for place, text in enumerate(texts, 1)]


def leaflet(title: str, game: str, sections: Sequence[Section], accent: str, pen: Pen, copies: int) -> Piece:
    size = _LARGEST
    while True:
        columns = _in_columns([row for section in sections for row in _rows(section, size, accent)])
        if max(map(_height, columns)) <= HEIGHT - _HEAD - _MARGIN:
            break
        size *= 0.97
    shapes = [
        shape("rect", width=WIDEST, height=HEIGHT, fill=WHITE, stroke="#777777", stroke_width=0.2),
        pen.box(0, 0, WIDEST, _HEAD, DARK),
        label(title, _MARGIN, _HEAD / 2, 5.5, pen.ink(WHITE), room=90, weight=BLACK, align=LEFT),
        label(game, WIDEST - _MARGIN, _HEAD / 2, 3.4, pen.ink("#c0c7dd"), room=85, align=RIGHT),
    ]
    for place, column in enumerate(columns):
        shapes.append(moved(_stacked(column).shapes, _MARGIN + place * (_COLUMN + _MARGIN), _HEAD + 1.5))
    return Piece(title, WIDEST, HEIGHT, "".join(shapes), copies=copies)


def _rows(section: Section, size: float, accent: str) -> list[_Row]:
    heading = fit(section.heading, _COLUMN, TALLEST, size * 1.2, BLACK)
    drop = heading.height + size * 1.1
    rule = shape("rect", y=drop - size * 0.5, width=_COLUMN, height=0.25, fill=accent)
    span = max(entry.span for entry in section.entries)
    rows = [_row(entry, size, span) for entry in section.entries]
    kept = 2 if section.flows else len(rows)
    top = _Row(heading.at(0, size * 0.5, accent, LEFT) + rule, drop)
    return [_stacked([top, *rows[:kept]]), *rows[kept:]]


def _stacked(rows: Sequence[_Row]) -> _Row:
    tops = accumulate((row.height for row in rows), initial=0.0)
    return _Row("".join(moved(row.shapes, 0, y) for row, y in zip(rows, tops, strict=False)), _height(rows))


def _row(entry: Entry, size: float, span: float) -> _Row:
    icon = size * 1.5 if entry.icon else 0
    indent = icon * (span + 0.35)
    lead = fit(entry.lead, _COLUMN - indent, TALLEST, size, BOLD)
    text = fit(entry.text, _COLUMN - indent, TALLEST, size, REGULAR)
    top = max(0, icon - lead.height - text.height) / 2
    shapes = lead.at(indent, top, DARK, LEFT) + text.at(indent, top + lead.height, DARK, LEFT)
    if entry.icon:
        shapes += moved(entry.icon, 0, 0, icon)
    return _Row(shapes, max(icon, lead.height + text.height) + size * 0.45)


def _height(rows: Sequence[_Row]) -> float:
    return sum(row.height for row in rows)


def _in_columns(rows: list[_Row]) -> list[list[_Row]]:
    ways = (
        [rows[start:end] for start, end in pairwise((0, *cuts, len(rows)))]
        for cuts in combinations(range(1, len(rows)), _COLUMNS - 1)
    )
    return min(ways, key=lambda columns: max(map(_height, columns)))
