"""Finding a sheet's header in a grid, and the rows under it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from spacetable.core import languages
from spacetable.core.errors import BadInput, quoted
from spacetable.core.packs import NAME, Fault, Sheet, name_column
from spacetable.core.spelling import nearest
from spacetable.packs.findings import Finding
from spacetable.packs.grids import FORMULA_ERROR, Grid, Spoilt, letter, unguarded
from spacetable.packs.tidying import folded, squeezed

_TITLE_ROWS = 50
_MISSPELT = 0.72
_TRANSLATED_NAME = re.compile(rf"{NAME}\W*\( ?([a-z]{{2}})(?:[-_][a-z]{{2}})? ?\)", re.IGNORECASE)


@dataclass(slots=True)
class Table:
    """Rows as typed, each with its number in `lines`.

    `spoilt` has the reason for each cell, by row and column, whose meaning is in doubt. Rows with
    `shifted` cells, and columns that are `lacking`, have a fault already that explains any other.
    """

    sheet: Sheet
    rows: list[dict[str, str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    letters: dict[str, str] = field(default_factory=dict)
    spoilt: dict[tuple[int, str], BadInput] = field(default_factory=dict)
    shifted: set[int] = field(default_factory=set)
    lacking: set[str] = field(default_factory=set)
    faults: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)

    def finding(self, reason: BadInput, line: int | None = None, place: int = 0, column: str = "") -> Finding:
        return Finding(Fault(reason, self.sheet.name, None, column), line, letter(place) if place else "")


@cache
def headings(sheet: Sheet) -> Mapping[str, str]:
    """Each column's name by each of its folded forms. “Russian” will do for “Name (ru)”."""
    names = {folded(column.name): column.name for column in sheet.columns}
    if NAME in names.values():
        for tag in languages.available():
            own = languages.locale(tag)
            spelt = [own.get_language_name(each) or tag for each in (tag, languages.SOURCE)]
            ways = [*map(name_column, (tag, *spelt)), *(spelt if tag != languages.SOURCE else ())]
            names |= dict.fromkeys(map(folded, ways), _name_column(tag))
    return names


def header(grid: Grid, sheet: Sheet) -> tuple[int, set[str]]:
    """The number of the row with most of the sheet's columns, and those columns."""
    known = headings(sheet)
    found = {
        line: {known[key] for key in map(folded, cells.values()) if key in known}
        for line, cells in islice(grid.rows.items(), _TITLE_ROWS)
    }
    return max(found.items(), key=lambda each: len(each[1]), default=(0, set()))


def read_table(grid: Grid, sheet: Sheet) -> Table:
    """Raises `BadInput` if there is no header."""
    top, found = header(grid, sheet)
    if not found:
        raise BadInput(
            "No row names the columns. It should have headings such as: {columns}.",
            {"columns": ", ".join(column.name for column in sheet.columns if column.offered)},
        )
    table = Table(sheet)
    columns = _columns(table, top, grid.rows[top])
    table.letters = {name: letter(place) for place, name in columns.items()}
    unnamed: dict[int, int] = {}
    for line, cells in _body(grid, top, columns):
        if grid.widths and max(cells) > grid.widths[top]:
            reason = BadInput(
                "The row has more cells than the header. Put quotation marks round a cell that holds a comma."
            )
            table.faults.append(table.finding(reason, line, max(cells)))
            table.shifted.add(len(table.rows))
        else:
            unnamed = {
                place: line for place in cells if cells[place] and place not in grid.rows[top]
            } | unnamed
        _add_row(table, line, {name: cells[place] for place, name in columns.items() if place in cells})
    for place, line in sorted(unnamed.items()):
        table.notes.append(
            table.finding(BadInput("This column has no heading, so it is ignored."), line, place)
        )
    return table


def _name_column(language: str) -> str:
    return NAME if language == languages.SOURCE else name_column(language)


def _columns(table: Table, line: int, cells: Mapping[int, str]) -> dict[int, str]:
    known = headings(table.sheet)
    columns: dict[int, str] = {}
    others = {}
    for place, text in sorted(cells.items()):
        name = known.get(folded(text))
        if not name and NAME in known.values() and (tag := _TRANSLATED_NAME.fullmatch(squeezed(text))):
            name = _name_column(tag[1].lower()) if tag[1].isascii() else None
        if name is None:
            others[place] = squeezed(text)
        elif name in columns.values():
            first = letter(next(each for each in columns if columns[each] == name))
            reason = BadInput(
                "Column {other} has the same heading, so it is unclear which counts. Rename or delete one.",
                {"other": first},
            )
            table.faults.append(table.finding(reason, line, place, name))
        else:
            columns[place] = name
    for place, text in others.items():
        missing = {key: name for key, name in known.items() if name not in columns.values()}
        if meant := _meant(folded(text), missing, known):
            columns[place] = meant  # so that its cells are checked in the same run
            reason = BadInput(
                "The sheet has no column {name}. Did you mean {word}? If not, give it a more different name.",
                {"name": quoted(text), "word": quoted(meant)},
            )
            table.faults.append(table.finding(reason, line, place))
        elif text:
            reason = BadInput("The game has no use for the column {name}.", {"name": quoted(text)})
            table.notes.append(table.finding(reason, line, place))
    for column in table.sheet.columns:
        if column.required and column.name not in columns.values():
            table.lacking.add(column.name)
            reason = BadInput("The column {name} is missing.", {"name": quoted(column.name)})
            table.faults.append(table.finding(reason, line))
    return columns


def _meant(heading: str, missing: Mapping[str, str], known: Mapping[str, str]) -> str | None:
    """A heading that is nearer to a column which is there, as “Name 2” is, stands for no other."""
    return missing.get(nearest(heading, known, _MISSPELT) or "")


def _body(grid: Grid, top: int, columns: Mapping[int, str]) -> Iterator[tuple[int, dict[int, str]]]:
    for line, cells in grid.rows.items():
        filled = [text for text in cells.values() if text]
        is_comment = (
            len(filled) == 1 and filled[0].startswith(("#", "```")) and not FORMULA_ERROR.fullmatch(filled[0])
        )
        is_empty = not any(squeezed(text) for place, text in cells.items() if place in columns)
        if line > top and not (is_comment or is_empty or cells == grid.rows[top]):
            yield line, cells


def _add_row(table: Table, line: int, cells: Mapping[str, str]) -> None:
    for name, text in cells.items():
        if isinstance(text, Spoilt):
            table.spoilt[len(table.rows), name] = text.reason
        elif FORMULA_ERROR.fullmatch(text):
            table.spoilt[len(table.rows), name] = BadInput(
                "The spreadsheet left the error {text} here. If you meant text, type an apostrophe first.",
                {"text": quoted(text)},
            )
    table.rows.append({name: unguarded(str(text)) for name, text in cells.items()})
    table.lines.append(line)
