"""A pack as a workbook that is pleasant to type in."""

import io
import re
from collections.abc import Sequence
from typing import cast

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from spacetable.core.packs import MAX_ROWS, YES, Column
from spacetable.packs.about import ABOUT, GUIDE
from spacetable.packs.grids import FORMULA_ERROR, guarded, letter, unguarded
from spacetable.packs.layout import Page, is_number

_INK, _SOFT_INK, _PALE, _LINE, _ACCENT = "1F2A44", "55627F", "E9EDF6", "D5DAE6", "E08A2E"
_TEXT = "@"  # in this format a spreadsheet leaves what is typed alone
_WIDEST, _WIDEST_IN_GUIDE = 64, 100


def workbook(pages: Sequence[Page]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Spacetable"
    for style in _styles():
        book.add_named_style(style)
    for page in pages:
        _fill(book.create_sheet(page.name), page)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _styles() -> list[NamedStyle]:
    plain, bold = Font(name="Calibri", size=11), Font(name="Calibri", size=11, bold=True)
    white = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
    wrapped, centred = Alignment(vertical="top", wrap_text=True), Alignment("center", "top")
    ruled = Border(bottom=Side("thin", color=_LINE))
    return [
        NamedStyle("Needed column", white, PatternFill("solid", _INK)),
        NamedStyle("Column", white, PatternFill("solid", _SOFT_INK)),
        NamedStyle("Words", plain, border=ruled, alignment=wrapped, number_format=_TEXT),
        NamedStyle("Figure", plain, border=ruled, alignment=centred),
        NamedStyle("Topic", bold, PatternFill("solid", _PALE), ruled, wrapped, _TEXT),
    ]


def _fill(sheet: Worksheet, page: Page) -> None:
    is_guide = page.name == GUIDE
    for place, column in enumerate(page.columns, 1):
        heading = sheet.cell(1, place, column.name)
        heading.style = "Needed column" if column.required or is_guide else "Column"
        heading.alignment = Alignment("center" if column.kind == "number" else "left", "center")
        if column.help:
            heading.comment = Comment(column.help, "Spacetable", height=150, width=320)
        longest = max(
            [
                len(column.name) + (6 if column.kind == "number" else 3),
                8,
                *(len(row[place - 1]) for row in page.rows),
            ]
        )
        least = 24 if column.kind == "name" and not is_guide else 14 if column.kind == "phrase" else 0
        widest = _WIDEST_IN_GUIDE if is_guide and place == len(page.columns) else _WIDEST
        whole = sheet.column_dimensions[letter(place)]
        whole.width = min(max(longest + 2, least), widest)
        if column.kind != "number":
            whole.number_format = _TEXT
        if rule := _rule(column):
            rule.add(f"{letter(place)}2:{letter(place)}{MAX_ROWS + 1}")
            sheet.add_data_validation(rule)
    for line, row in enumerate(page.rows, 2):
        for place, (column, text) in enumerate(zip(page.columns, row, strict=True), 1):
            cell = cast(Cell, sheet.cell(line, place))  # none is merged
            is_topic = is_guide and not row[2] and place <= 2
            cell.style = "Topic" if is_topic else "Figure" if column.kind == "number" else "Words"
            _write(cell, column, text)
    sheet.row_dimensions[1].height = 24
    sheet.freeze_panes = "C2" if len(page.columns) > 6 else "A2"
    if page.name in (ABOUT, GUIDE):
        sheet.sheet_properties.tabColor = _ACCENT
    if page.name != ABOUT:
        sheet.auto_filter.ref = sheet.dimensions
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.print_title_rows = "1:1"


def _write(cell: Cell, column: Column, text: str) -> None:
    if column.kind == "number" and is_number(column, text):
        cell.value = int(text)
    elif text:
        # The reader takes an apostrophe off here too, as a workbook may be made from a CSV file.
        kept = guarded(text) if unguarded(text) != text or FORMULA_ERROR.fullmatch(text) else text
        cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", kept)
        cell.data_type = "s"  # or openpyxl would make a formula of it
        cell.quotePrefix = text[0] in "=+-@"


def _rule(column: Column) -> DataValidation | None:
    if column.kind == "number":
        least, most = column.span[0], column.span[-1]
        rule = DataValidation("whole", str(least), str(most), operator="between")
    elif column.kind in ("choice", "mark"):
        rule = DataValidation("list", f'"{",".join(column.choices or [YES])}"')
    else:
        return None
    rule.allow_blank = rule.showErrorMessage = True
    rule.error = column.help[:255]
    return rule
