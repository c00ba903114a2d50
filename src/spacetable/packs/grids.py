"""A sheet as its file holds it, before anything is known of its columns."""

import re
from dataclasses import dataclass

from spacetable.core.errors import BadInput, BadSetup, quoted
from spacetable.core.packs import MAX_CARDS, MAX_ROWS

MAX_SHEETS = 50
MAX_COLUMNS = 200
MAX_FILLED_ROWS = 2 * MAX_ROWS  # room for titles, comments and notes
LAST_ROW = 10 * MAX_ROWS

# Such as #NAME? and #DIV/0!, which each language spells in its own way.
FORMULA_ERROR = re.compile(r"#N/A|#[^\W\d_a-z][^\Wa-z]*(?:/0)?[!?]|Err:5[0-9]{2}")
# What a spreadsheet would take for a formula, a number, a date or an error, after any apostrophes.
_NOT_PLAIN_TEXT = re.compile(r"'*(?:[=+@#-]|Err:|[0-9][0-9 .,/:%eE+-]*$|(?i:true|false)$)")


class Spoilt(str):
    """A cell whose meaning is lost or in doubt. Its text is whatever is left to show."""

    reason: BadInput

    @classmethod
    def by(cls, reason: BadInput, text: str) -> "Spoilt":
        cell = cls(text)
        cell.reason = reason
        return cell


@dataclass(frozen=True, slots=True)
class Grid:
    """`rows` holds the cells that are not empty, by the row's number and the column's, both from 1.

    `name` is the sheet's, or the file's without its ending. Only in a text file can a stray separator
    push cells along, so only such a grid has the `widths` of its rows.
    """

    name: str
    source: str
    rows: dict[int, dict[int, str]]
    widths: dict[int, int] | None = None


def letter(column: int) -> str:
    """1 is A, and 27 is AA."""
    before, last = divmod(column - 1, 26)
    return (letter(before) if before else "") + chr(ord("A") + last)


def guarded(text: str) -> str:
    """With the apostrophe that keeps a spreadsheet from working the text out."""
    text = re.sub(r"[,;](?='*[=+@-])", r"\g<0>'", text)  # it may be opened with the other separator
    return f"'{text}" if _NOT_PLAIN_TEXT.match(text) else text


def unguarded(text: str) -> str:
    if "'" not in text:
        return text
    text = re.sub(r"(?<=[,;])'(?='*[=+@-])", "", text)
    return text[1:] if text.startswith("'") and _NOT_PLAIN_TEXT.match(text) else text


def too_many_rows(source: str) -> BadSetup:
    return BadSetup(
        "{sheet} has too many rows. The limit on a pack’s cards is {limit}.",
        {"sheet": quoted(source), "limit": MAX_CARDS},
    )


def too_many_columns(source: str) -> BadSetup:
    return BadSetup(
        "{sheet} has too many columns. The limit is {limit}.", {"sheet": quoted(source), "limit": MAX_COLUMNS}
    )


def too_many_sheets() -> BadSetup:
    return BadSetup("The pack has too many sheets. The limit is {limit}.", {"limit": MAX_SHEETS})
