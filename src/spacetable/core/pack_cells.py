"""Whether a pack's cell holds what its column asks for."""

import re

from spacetable.core.errors import N_, BadInput, quoted
from spacetable.core.packs import (
    MAX_CELL_LENGTH,
    MAX_ID_LENGTH,
    MAX_NAME_LENGTH,
    NAME,
    YES,
    Column,
    Row,
    Sheet,
)
from spacetable.core.spelling import did_you_mean

PACK_NAME = Column(NAME, "name", N_("The name of the pack. It may be empty."))

_LONGEST = {"name": MAX_NAME_LENGTH, "id": MAX_ID_LENGTH}
# Control characters, line breaks, marks that turn text round, lone surrogates, and what XML cannot hold.
_UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")
_THOUSANDS_OR_FRACTION = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")


def row_faults(sheet: Sheet, row: Row) -> dict[str, BadInput]:
    """By column."""
    reasons = {}
    for name, text in row.items():
        if (column := sheet.column(name)) is None:
            unknown = BadInput("The sheet has no column {name}.", {"name": quoted(name)})
            reasons[name] = did_you_mean(unknown, name, (each.name for each in sheet.columns))
        elif reason := cell_fault(column, text):
            reasons[name] = reason
    for column in sheet.columns:
        if column.required and column.name not in row:
            reasons[column.name] = BadInput("This cell must be filled in.")
    return reasons


def cell_fault(column: Column, text: str) -> BadInput | None:
    longest = _LONGEST.get(column.kind, MAX_CELL_LENGTH)
    if len(text) > longest:
        return BadInput("The text is too long. The limit on characters is {limit}.", {"limit": longest})
    if found := _UNSHOWABLE.search(text):
        return BadInput(
            "{text} holds a character that cannot be shown, {code}.",
            {"text": quoted(text), "code": f"U+{ord(found[0]):04X}"},
        )
    if not text.strip():
        return BadInput("An empty cell must be left out of its row.")
    if column.kind == "id" and not _ID.fullmatch(text):
        return BadInput(
            "{text} cannot be an id. Use the letters A to Z and digits, with “-” or “_” between them.",
            {"text": quoted(text)},
        )
    if column.kind == "number":
        return _number_fault(column.span, text)
    if column.kind == "choice" and text not in column.choices:
        reason = BadInput(
            "{text} is not one of the choices: {choices}.",
            {"text": quoted(text), "choices": ", ".join(column.choices)},
        )
        return did_you_mean(reason, text, column.choices)
    if column.kind == "mark" and text != YES:
        # Translators: “yes” stays in English.
        return BadInput("Write “yes” or nothing in place of {text}.", {"text": quoted(text)})
    return None


def _number_fault(span: range, text: str) -> BadInput | None:
    if _THOUSANDS_OR_FRACTION.fullmatch(text):
        return BadInput(
            "{text} is ambiguous: its mark may separate thousands or decimals. Write the number without it.",
            {"text": quoted(text)},
        )
    if _NUMBER.fullmatch(text) and int(text) in span:
        return None
    details = {"least": span[0], "most": span[-1], "text": quoted(text)}
    if len(span) == 2:
        return BadInput("Write {least} or {most} in place of {text}.", details)
    return BadInput("Write a whole number from {least} to {most} in place of {text}.", details)


def showable(text: str) -> str:
    """For a pack that is written out in spite of its faults."""
    return _UNSHOWABLE.sub("\ufffd", text)
