"""Whether a game can play a pack, be it from a spreadsheet, a record or a request."""

from collections.abc import Container, Iterator, Mapping
from typing import Any
from weakref import WeakSet

from spacetable.core.errors import BadInput, BadSetup, quoted
from spacetable.core.game import Game
from spacetable.core.pack_cells import PACK_NAME, cell_fault, row_faults
from spacetable.core.packs import (
    COPIES,
    MAX_BYTES,
    MAX_CARDS,
    MAX_ROWS,
    NAME,
    Fault,
    HasWorkshop,
    Pack,
    Row,
    Sheet,
    Sheets,
    Workshop,
    too_large,
    too_many_cards,
)
from spacetable.core.spelling import did_you_mean

_sound: WeakSet[Pack] = WeakSet()  # so that thousands of games check their pack once


def workshop_of(game: Game) -> Workshop:
    if not isinstance(game, HasWorkshop):
        raise BadSetup("{title} has no cards to change, so it takes no pack.", {"title": game.title})
    return game.workshop()


def faults(workshop: Workshop, sheets: Sheets) -> Iterator[Fault]:
    """All that is wrong with the sheets, and with each cell at most once."""
    if excess := _excess(workshop, sheets):
        yield excess
        return
    known = [sheet.name for sheet in workshop.sheets]
    for name in sheets:
        if name not in known:
            unknown = BadInput("The game has no sheet {name}.", {"name": quoted(name)})
            yield Fault(did_you_mean(unknown, name, known))
    for name in known:
        if name not in sheets:
            yield Fault(BadInput("The sheet is missing."), name)

    reported: set[tuple[str, int | None, str]] = set()
    for fault in _cell_faults(workshop, sheets):
        reported.add((fault.sheet, fault.row, fault.column))
        yield fault
    # What a sheet seems to lack may be there, in a cell that could not be read.
    doubtful = {sheet for sheet, _, column in reported if not column.startswith(NAME)}
    for fault in workshop.faults(_without(reported, workshop, sheets)):
        place = fault.sheet, fault.row, fault.column
        if fault.row is None and doubtful and (not fault.sheet or fault.sheet in doubtful):
            continue
        if place not in reported:
            yield fault
        if fault.row is not None and fault.column:
            reported.add(place)


def count_cards(workshop: Workshop, sheets: Sheets) -> int:
    cards = (row for sheet in workshop.sheets if sheet.holds_cards for row in sheets.get(sheet.name, ()))
    return sum(_copies(row.get(COPIES, "")) for row in cards)


def verify(game: Game, pack: Pack) -> None:
    """Raise `BadSetup` for the first fault."""
    if pack.game != game.name:
        raise BadSetup(
            "This pack is for {other}, not for {game}.", {"other": quoted(pack.game), "game": game.name}
        )
    if pack in _sound:
        return
    if pack.name and (reason := cell_fault(PACK_NAME, pack.name)):
        raise BadSetup("The pack’s name cannot be used. {reason}", {"reason": reason})
    for fault in faults(workshop_of(game), pack.sheets):
        row = None if fault.row is None else fault.row + 2  # as exported, under a header
        reason = placed(fault.reason, fault.sheet, row, quoted(fault.column) if fault.column else "")
        raise BadSetup("The pack cannot be played. {reason}", {"reason": reason})
    _sound.add(pack)


def placed(reason: BadInput, sheet: str, row: int | str | None = None, column: str = "") -> BadInput:
    """`reason`, after as much of its place as is known."""
    details = {"reason": reason, "sheet": sheet, "row": row, "column": column}
    if not sheet:
        return reason
    if row is not None and column:
        return BadInput("Sheet {sheet}, row {row}, column {column}: {reason}", details)
    if row is not None:
        return BadInput("Sheet {sheet}, row {row}: {reason}", details)
    if column:
        return BadInput("Sheet {sheet}, column {column}: {reason}", details)
    return BadInput("Sheet {sheet}: {reason}", details)


def to_document(pack: Pack) -> dict[str, Any]:
    return {"name": pack.name, "sheets": {name: list(map(dict, rows)) for name, rows in pack.sheets.items()}}


def from_document(game: str, document: Mapping[str, Any]) -> Pack:
    """Only the shape is checked here, and the rest when a game starts. Raises `BadSetup`."""
    import msgspec

    try:
        name = msgspec.convert(document.get("name", ""), str)
        sheets = msgspec.convert(document.get("sheets"), dict[str, tuple[dict[str, str], ...]])
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadSetup("The pack is damaged: {cause}.", {"cause": str(error)[:200]}) from None
    return Pack(game, name, sheets)


def _excess(workshop: Workshop, sheets: Sheets) -> Fault | None:
    if count_cards(workshop, sheets) > MAX_CARDS:
        return Fault(too_many_cards())
    for sheet in workshop.sheets:
        if len(sheets.get(sheet.name, ())) > MAX_ROWS:
            reason = BadInput("There are too many rows. The limit is {limit}.", {"limit": MAX_ROWS})
            return Fault(reason, sheet.name)
    # A record repeats the heading beside each cell.
    texts = (column + text for rows in sheets.values() for row in rows for column, text in row.items())
    if sum(len(text.encode(errors="replace")) for text in texts) > MAX_BYTES:
        return Fault(too_large())
    return None


def _copies(text: str) -> int:
    """A count that is itself over the limit is its own cell's fault, which says where it is."""
    is_number = text.isascii() and text.isdigit() and len(text) < 10
    return max(int(text), 1) if is_number and int(text) <= MAX_CARDS else 1


def _cell_faults(workshop: Workshop, sheets: Sheets) -> Iterator[Fault]:
    cards: dict[tuple[str, ...], str] = {}
    for sheet in workshop.sheets:
        taken = cards if sheet.holds_cards else {}
        for index, row in enumerate(sheets.get(sheet.name, ())):
            reasons = row_faults(sheet, row)
            key = sheet.key_of(row)
            if key is not None and reasons.keys().isdisjoint(sheet.key):
                if key in taken:
                    reasons[sheet.key[-1]] = repeated(sheet, row, taken[key])
                taken.setdefault(key, sheet.name)
            for column, reason in reasons.items():
                yield Fault(reason, sheet.name, index, column)


def repeated(sheet: Sheet, row: Row, other: str) -> BadInput:
    """For a row whose key is taken already, in the sheet called `other`."""
    key = quoted(" ".join(row[column] for column in sheet.key if column in row))
    if other == sheet.name:
        return BadInput("An earlier row already has {key}. Each row needs its own.", {"key": key})
    return BadInput(
        "A card in the sheet {sheet} already has the id {key}. Each card needs its own.",
        {"key": key, "sheet": other},
    )


def _without(bad: Container[tuple[str, int | None, str]], workshop: Workshop, sheets: Sheets) -> Sheets:
    return {
        sheet.name: [
            {column: text for column, text in row.items() if (sheet.name, index, column) not in bad}
            for index, row in enumerate(sheets.get(sheet.name, ()))
        ]
        for sheet in workshop.sheets
    }
