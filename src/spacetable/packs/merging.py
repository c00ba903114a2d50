"""Joining a pack's sheets to the shipped ones, while remembering where each row was typed."""

from collections.abc import Iterator, Mapping, Sequence

from spacetable.core.errors import BadInput, quoted
from spacetable.core.pack_checks import repeated
from spacetable.core.packs import NAME, Fault, Row, Sheet, name_column, name_in
from spacetable.packs.findings import Finding
from spacetable.packs.shipped import shipped_pack, tidied, workshops
from spacetable.packs.tables import Table
from spacetable.packs.tidying import squeezed


class Merged:
    def __init__(self, game: str, tables: Mapping[str, Table], add: bool) -> None:
        self._tables = tables
        self._shipped = shipped_pack(game).sheets
        self._add = add
        self._kinds = {sheet.name: sheet for sheet in workshops()[game].sheets}
        self._names = {row[NAME]: row for rows in self._shipped.values() for row in rows if NAME in row}
        self.sheets = dict(self._shipped)
        # For each typed row, its place in the table by its place in the sheet.
        self._typed: dict[str, dict[int, int]] = {name: {} for name in self.sheets}
        typed = {name: [self._named(table, row) for row in table.rows] for name, table in tables.items()}
        for name, rows in tidied(game, typed).items():
            self._join(self._kinds[name], rows)

    def locate(self, fault: Fault) -> Finding:
        table = self._tables.get(fault.sheet)
        letter = table.letters.get(fault.column, "") if table else ""
        if fault.row is None:
            return Finding(fault, None, letter)
        if table and fault.row in self._typed[fault.sheet]:
            return Finding(fault, table.lines[self._typed[fault.sheet][fault.row]], letter)
        if clash := self._clash(fault.sheet, fault.row, fault.column):
            return self.locate(clash)
        row = self.sheets[fault.sheet][fault.row]
        reason = BadInput("{reason} This row comes from the shipped set.", {"reason": fault.reason})
        key = " ".join(row.get(column, "") for column in self._kinds[fault.sheet].key)
        return Finding(Fault(reason, fault.sheet, fault.row, fault.column), key=key)

    def lines(self) -> dict[str, dict[int, int]]:
        return {
            name: {index: table.lines[typed] for index, typed in self._typed[name].items()}
            for name, table in self._tables.items()
        }

    def spoilt(self) -> Iterator[Fault]:
        for name, table in self._tables.items():
            places = {typed: index for index, typed in self._typed[name].items()}
            for (typed, column), reason in table.spoilt.items():
                yield Fault(reason, name, places[typed], column)

    def is_explained(self, fault: Fault) -> bool:
        """Whether it follows from a fault in the file's shape."""
        if (table := self._tables.get(fault.sheet)) is None or fault.row is None:
            return False
        typed = self._typed[fault.sheet].get(fault.row)
        return typed is not None and (
            typed in table.shifted or fault.column in table.lacking or (typed, fault.column) in table.spoilt
        )

    def notes(self) -> Iterator[Fault]:
        owners = {
            (language, text): name
            for name, row in self._names.items()
            for language, text in name_in(row).translations.items()
        }
        for name, places in self._typed.items():
            for index in places:
                row = self.sheets[name][index]
                for column, note in self._notes_on(name, index, row, owners):
                    yield Fault(note, name, index, column)

    def _clash(self, sheet: str, index: int, column: str) -> Fault | None:
        """Where a typed card has taken a later shipped card's id, the fault is the typed one's."""
        kind = self._kinds[sheet]
        if not kind.holds_cards or column not in kind.key:
            return None
        key = kind.key_of(self.sheets[sheet][index])
        for other in (each for each in self._kinds.values() if each.holds_cards and each is not kind):
            for place in self._typed[other.name]:
                if other.key_of(row := self.sheets[other.name][place]) == key:
                    return Fault(repeated(other, row, sheet), other.name, place, column)
        return None

    def _notes_on(
        self, sheet: str, index: int, row: Row, owners: Mapping[tuple[str, str], str]
    ) -> Iterator[tuple[str, BadInput]]:
        own = name_in(row)
        if self._add and index < len(self._shipped[sheet]):
            old = self._shipped[sheet][index].get(NAME, "")
            if old != own:
                note = BadInput("This row takes the place of the shipped {name}.", {"name": quoted(old)})
                yield self._kinds[sheet].key[-1], note
        stale = [tag for tag, text in own.translations.items() if (tag, text) in owners]
        if stale and own and own not in self._names:
            details = {
                "name": quoted(own),
                "old": quoted(owners[stale[0], own.translations[stale[0]]]),
                "columns": ", ".join(map(name_column, stale)),
            }
            note = BadInput(
                "{name} still goes by the name of {old} in: {columns}. Change or empty those cells.", details
            )
            yield NAME, note
        for column, text in row.items():
            if column.startswith(NAME) and ("???" in text or "\ufffd" in text):
                yield (
                    column,
                    BadInput("Letters seem to have been lost in saving. Save as .xlsx or CSV UTF-8."),
                )

    def _named(self, table: Table, row: Row) -> Row:
        """A shipped name keeps its translations, unless the sheet has a column for them."""
        shipped = self._names.get(squeezed(row.get(NAME, "")), {})
        given = table.letters
        names = {each: text for each, text in shipped.items() if each.startswith(NAME) and each not in given}
        return {**names, **row}

    def _join(self, sheet: Sheet, rows: Sequence[Row]) -> None:
        merged = list(self._shipped[sheet.name]) if self._add else []
        shipped = {sheet.key_of(row): index for index, row in enumerate(merged)}
        shipped.pop(None, None)
        for typed, row in enumerate(rows):
            index = shipped.pop(sheet.key_of(row), len(merged))
            merged[index : index + 1] = [row]
            self._typed[sheet.name][index] = typed
        self.sheets[sheet.name] = tuple(merged)
