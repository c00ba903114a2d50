"""Reading the sheets of an .xlsx file.

openpyxl's reader builds an object for every style and every cell of a range, so a small file can keep it
busy for hours, and it sees a formula or its value but not both. This takes only the cells that are there.
"""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers import expat

from spacetable.core.errors import BadInput, BadSetup, quoted
from spacetable.core.packs import MAX_BYTES, too_large
from spacetable.packs import grids
from spacetable.packs.archives import damaged
from spacetable.packs.grids import Grid, Spoilt

_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_MAX_MERGED_CELLS = 100_000


def read_workbook(name: str, parts: Mapping[str, bytes], wanted: Callable[[str], bool]) -> list[Grid]:
    try:
        return list(_Workbook(name, parts).grids(wanted))
    except BadSetup:
        raise
    except (expat.ExpatError, ParseError, LookupError, ValueError):
        raise damaged(name) from None


class _Workbook:
    def __init__(self, name: str, parts: Mapping[str, bytes]) -> None:
        self._name = name
        self._parts = dict(parts)
        self._room = MAX_BYTES
        self._merged_cells = 0
        main = dict(self._links("").values())["officeDocument"]
        self._sheets = self._xml(main).findall("{*}sheets/{*}sheet")
        self._paths = self._links(main)
        others = dict(self._paths.values())
        shared = self._xml(others["sharedStrings"]) if "sharedStrings" in others else ()
        self._strings = [_text(each) for each in shared]
        self._dates = _date_styles(self._xml(others["styles"])) if "styles" in others else set()

    def grids(self, wanted: Callable[[str], bool]) -> Iterator[Grid]:
        if len(self._sheets) > grids.MAX_SHEETS:
            raise grids.too_many_sheets()
        for sheet in self._sheets:
            title = sheet.get("name", "")
            link = {key.rpartition("}")[2]: value for key, value in sheet.items()}["id"]
            kind, path = self._paths[link]
            if kind == "worksheet" and wanted(title):
                root = self._xml(path)
                rows = self._rows(title, root)
                self._merge(root, rows)
                yield Grid(title, title, rows)

    def _xml(self, path: str) -> Element:
        """Each part is parsed once, so many sheets cannot share a large one."""
        data = self._parts.pop(path)
        watcher = expat.ParserCreate()
        watcher.StartDoctypeDeclHandler = self._refuse_doctype
        watcher.Parse(data, True)
        return fromstring(data)

    def _refuse_doctype(self, *_: object) -> None:
        raise BadSetup(
            "{file} defines XML entities, which no spreadsheet does.", {"file": quoted(self._name)}
        )

    def _links(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to, by id."""
        folder, name = posixpath.split(path)
        return {
            link.attrib["Id"]: (
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self._xml(posixpath.join(folder, "_rels", f"{name}.rels"))
        }

    def _rows(self, title: str, root: Element) -> dict[int, dict[int, str]]:
        rows: dict[int, dict[int, str]] = {}
        line = 0
        for row in root.iterfind("{*}sheetData/{*}row"):
            line, column = int(row.get("r", line + 1)), 0
            for cell in row:
                column = _place(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                if len(cell) and (text := self._value(cell)):
                    if line > grids.LAST_ROW:
                        raise grids.too_many_rows(title)
                    if column > grids.MAX_COLUMNS:
                        raise grids.too_many_columns(title)
                    self._put(rows.setdefault(line, {}), column, text)
            if len(rows) > grids.MAX_FILLED_ROWS:
                raise grids.too_many_rows(title)
        return dict(sorted(rows.items()))

    def _put(self, row: dict[int, str], column: int, text: str) -> None:
        self._room -= len(text)  # one stored text may fill any number of cells
        if self._room < 0:
            raise too_large()
        row[column] = text

    def _value(self, cell: Element) -> str:
        inside = {_tag(each): each for each in cell}
        kind = cell.get("t", "n")
        value = inside["v"].text or "" if "v" in inside else ""
        if "is" in inside:
            return _text(inside["is"])
        if "f" in inside and not value and not (kind == "str" and "v" in inside):
            reason = BadInput(
                "This formula was saved without its value. Save the file from a spreadsheet program, "
                "or type an apostrophe first if it is meant as text."
            )
            return Spoilt.by(reason, f"={inside['f'].text or ''}")
        if not value:
            return ""
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        if kind == "d" or (kind == "n" and cell.get("s", "0") in self._dates):
            reason = BadInput(
                "The spreadsheet has turned this cell into a date or a time. Format it as text and retype it."
            )
            return Spoilt.by(reason, "#DATE")
        return _number(float(value)) if kind == "n" else value.strip()

    def _merge(self, root: Element, rows: dict[int, dict[int, str]]) -> None:
        """A value merged down a column is each row's. Across columns, nobody can tell whose it is."""
        across = BadInput("This cell is merged with the one on its left. Unmerge them.")
        for merged in root.iterfind("{*}mergeCells/{*}mergeCell"):
            first, _, last = merged.attrib["ref"].partition(":")
            (top, left), (bottom, right) = _place(first), _place(last or first)
            if not (text := rows.get(top, {}).get(left)):
                continue
            columns = range(left + 1, min(right, grids.MAX_COLUMNS) + 1)
            self._merged_cells += max(bottom - top + 1, 0) * (len(columns) + 1)
            if self._merged_cells > _MAX_MERGED_CELLS:
                raise BadSetup(
                    "{file} has too many merged cells. Unmerge them.", {"file": quoted(self._name)}
                )
            for line in filter(rows.__contains__, range(top, bottom + 1)):
                self._put(rows[line], left, text)
                rows[line].update(dict.fromkeys(columns, Spoilt.by(across, "")))


def _place(reference: str) -> tuple[int, int]:
    """The row and column of a reference such as B7."""
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError(reference)
    column = 0
    for char in found[1]:
        column = column * 26 + ord(char) - ord("A") + 1
    return int(found[2]), column


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _text(element: Element) -> str:
    """Plain or in runs of several fonts, without any guide to pronunciation."""
    pieces = [piece for each in element for piece in (each if _tag(each) == "r" else [each])]
    text = "".join(piece.text or "" for piece in pieces if _tag(piece) == "t")
    # The format's own escapes, of a carriage return and of an underscore.
    return re.sub("_x000D_|_x005F_", lambda found: " " if found[0] == "_x000D_" else "_", text).strip()


def _number(value: float) -> str:
    """To a spreadsheet's fifteen digits, so that a sum which it shows as 3 is 3."""
    return f"{value + 0.0:.15g}"


def _date_styles(styles: Element) -> set[str]:
    from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format

    codes = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        codes[own.get("numFmtId", "")] = own.get("formatCode", "")[:100]
    dates = {number for number, code in codes.items() if is_date_format(code)}
    cells = styles.iterfind("{*}cellXfs/{*}xf")
    return {str(index) for index, style in enumerate(cells) if style.get("numFmtId") in dates}
