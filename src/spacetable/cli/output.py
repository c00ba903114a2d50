"""Printing. What comes from a file or an argument is always text, never markup or a terminal code."""

import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from spacetable.core import documents
from spacetable.core.errors import BadInput

_CONTROL_CATEGORIES = ("Cc", "Zl", "Zp")
_PLAIN_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "’": "'", "…": "..."})


def accept_any_character() -> None:
    """Write an escape for a character that the terminal's encoding lacks, where Python would raise."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def line(text: str) -> None:
    _write(text + "\n")


def json_lines(values: Iterable[object]) -> None:
    """One value a line, in ASCII so that it means the same in every encoding."""
    _write("".join(json.dumps(value, separators=(",", ":")) + "\n" for value in values))


def table(headings: Sequence[str], rows: Sequence[Sequence[str | int]], right: Container[int] = ()) -> None:
    """Columns of numbers are aligned to the right, and so are those whose places are in `right`."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    drawn = Table(box=box.SIMPLE_HEAD)
    for place, (heading, first) in enumerate(zip(headings, rows[0], strict=True)):
        is_number = isinstance(first, int) or place in right
        drawn.add_column(heading, justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        drawn.add_row(*(Text(f"{cell:,}" if isinstance(cell, int) else _encodable(cell)) for cell in row))
    # The old Windows console would print the codes for bold as they are.
    console = Console(color_system=None) if Console().legacy_windows else Console()
    with console.capture() as captured:
        console.print(drawn)
    _write("".join(each.rstrip() + "\n" for each in captured.get().rstrip().split("\n")))


def note(message: str) -> None:
    """One plain line on standard error."""
    text = "".join("?" if unicodedata.category(char) in _CONTROL_CATEGORIES else char for char in message)
    if not sys.stderr.encoding.lower().startswith("utf"):
        text = text.translate(_PLAIN_PUNCTUATION)
    print(text, file=sys.stderr)


def save(path: Path, data: bytes, source: Path) -> None:
    """Write a file made from `source`, but never over it."""
    with suppress(OSError):
        if path.samefile(source):
            raise BadInput("{path} is the game being read. Choose another file to write.", {"path": path})
    documents.write_file(path, data)


def _encodable(text: str) -> str:
    """Escapes are wider than what they stand for, so a table must see them before it is measured."""
    return text.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding)


def _write(text: str) -> None:
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more as it exits, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL
            raise BadInput("Cannot write the output: {cause}.", {"cause": error.strerror}) from None
