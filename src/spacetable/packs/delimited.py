"""Reading a CSV file, whatever separates its cells."""

import csv
import io
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import PurePosixPath

from spacetable.core.errors import N_, BadInput
from spacetable.packs import grids
from spacetable.packs.grids import Grid
from spacetable.packs.tidying import folded

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_SAMPLE = 20_000


class _BrokenRow(BadInput):
    """`details` has the `row`."""


def read_delimited(source: str, text: str, headings: Container[str]) -> Grid:
    """Rows are numbered as a spreadsheet shows them. `headings` are the folded ones that any sheet has."""
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if (declared := _DECLARED.match(text)) and declared[1] not in ' "\r':
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _fit(text[:_SAMPLE], each, headings))
    try:
        return _grid(source, text, separator)
    except _BrokenRow:
        padding = rf'" +(?={re.escape(separator)}|[\r\n]|$)'
        return _grid(source, re.sub(padding, '"', text), separator)


def _records(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )


def _fit(text: str, separator: str, headings: Container[str]) -> int:
    """The most headings that this separator finds in one row."""
    best = 0
    with suppress(csv.Error):
        for cells in islice(filter(any, _records(text, separator, strict=False)), 50):
            best = max(best, sum(folded(cell) in headings for cell in cells))
    return best


def _grid(source: str, text: str, separator: str) -> Grid:
    rows, widths = {}, {}
    line = 0
    try:
        for line, cells in enumerate(_records(text, separator, strict=True), 1):
            if not any(cells):
                continue
            if filled := {place: cell for place, cell in enumerate(map(str.strip, cells), 1) if cell}:
                rows[line], widths[line] = filled, len(cells)
                if max(filled) > grids.MAX_COLUMNS:
                    raise grids.too_many_columns(source)
                if len(rows) > grids.MAX_FILLED_ROWS or line > grids.LAST_ROW:
                    raise grids.too_many_rows(source)
    except csv.Error:
        reason = N_("A quotation mark in this row has no partner, or a cell is far too long.")
        raise _BrokenRow(reason, {"row": line + 1}) from None
    return Grid(PurePosixPath(source).stem, source, rows, widths)
