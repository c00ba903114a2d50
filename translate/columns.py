"""Babel's extractor for the games' CSV files."""

import csv
import io
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO


def extract(
    file: BinaryIO, keywords: Collection[str], tags: Collection[str], options: Mapping[str, str]
) -> Iterator[tuple[int, None, str, list[str]]]:
    """The cells of the `columns`, each with a comment on what its row is."""
    rows = csv.DictReader(io.StringIO(file.read().decode("utf-8-sig")))
    for row in rows:
        for column in options["columns"].split():
            if text := row.get(column):
                kind = row.get("Kind") or Path(file.name).stem
                yield rows.line_num, None, text, [f"{column} ({kind})"]
