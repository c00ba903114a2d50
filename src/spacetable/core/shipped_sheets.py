"""A game's own set, kept in its package as one CSV file for each sheet."""

import csv
from collections.abc import Iterable
from importlib.resources.abc import Traversable

from spacetable.core.packs import Row, Sheets


def read_sheets(folder: Traversable, names: Iterable[str]) -> Sheets:
    """Like a pack's, the rows have no empty cells."""
    return {name: _rows((folder / f"{name}.csv").read_text(encoding="utf-8")) for name in names}


def _rows(text: str) -> list[Row]:
    return [
        {column: cell for column, cell in row.items() if cell} for row in csv.DictReader(text.splitlines())
    ]
