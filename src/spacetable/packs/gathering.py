"""From a pack's files to its grids."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

from spacetable.core.errors import BadInput, BadSetup, quoted
from spacetable.core.packs import Fault
from spacetable.packs import encodings, sources
from spacetable.packs.about import ABOUT, ENCODING, GUIDE, about_sheet, read_about
from spacetable.packs.delimited import read_delimited
from spacetable.packs.findings import Finding
from spacetable.packs.grids import MAX_SHEETS, Grid, too_many_sheets
from spacetable.packs.shipped import workshops
from spacetable.packs.tables import headings
from spacetable.packs.tidying import folded
from spacetable.packs.workbooks import read_workbook

_UNREAD = (GUIDE, "readme", "license", "licence")


@dataclass(slots=True)
class Gathered:
    """A file that could not be read is in `broken`, by its sheet's name, with the reason."""

    grids: list[Grid] = field(default_factory=list)
    broken: list[tuple[str, Finding]] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)


def sheet_name(title: str) -> str:
    """Google Sheets and Numbers put the document's name before the sheet's, as in “My pack - cards”."""
    return folded(title.rpartition(" - ")[2])


def gather(files: Mapping[str, bytes]) -> Gathered:
    texts, workbooks = sources.opened(files)
    gathered = Gathered()
    for name, parts in workbooks.items():
        for grid in read_workbook(name, parts, _is_read):
            source = f"{name}: {grid.name}" if len(workbooks) + len(texts) > 1 else grid.name
            gathered.grids.append(Grid(grid.name, source, grid.rows))
    if len(gathered.grids) + len(texts) > MAX_SHEETS:
        raise too_many_sheets()
    texts = {name: data for name, data in texts.items() if _is_read(PurePosixPath(name).stem)}
    sheets = [about_sheet(), *(sheet for workshop in workshops().values() for sheet in workshop.sheets)]
    known = {heading for sheet in sheets for heading in headings(sheet)}
    decoder = _Decoder(texts, _declared(texts, known), gathered.notes)
    for name in texts:
        stem = PurePosixPath(name).stem
        try:
            gathered.grids.append(read_delimited(name, decoder.text(name), known))
        except BadSetup:
            raise
        except BadInput as error:
            line = error.details.get("row")
            gathered.broken.append(
                (stem, Finding(Fault(error, stem), line if isinstance(line, int) else None))
            )
    return gathered


def _is_read(title: str) -> bool:
    return sheet_name(title) not in _UNREAD


def _declared(texts: Mapping[str, bytes], known: set[str]) -> str | None:
    """The name of a code page reads the same in all of them."""
    for name, data in texts.items():
        if sheet_name(PurePosixPath(name).stem) == ABOUT:
            with suppress(BadInput):  # it is read again with the others
                text = encodings.unicode_text(data) or data.decode("latin-1")
                return read_about(read_delimited(name, text, known))[0].get(ENCODING)
    return None


class _Decoder:
    def __init__(self, texts: Mapping[str, bytes], declared: str | None, notes: list[Finding]) -> None:
        self._texts = texts
        self._declared = declared
        self._notes = notes

    def text(self, name: str) -> str:
        data = self._texts[name]
        if (text := encodings.unicode_text(data)) is not None:
            return text
        if b"\0" in data:
            raise encodings.not_text()
        page = self._declared or self._judged(name, data)
        try:
            return data.decode(page)
        except UnicodeDecodeError:
            raise BadInput(
                "The file is not in the code page {page}. Save it again as CSV UTF-8.", {"page": page}
            ) from None

    @cached_property
    def _usual(self) -> str | None:
        """A pack's files were saved on one computer, so the others speak for one with few letters."""
        return encodings.code_page(filter(encodings.is_in_code_page, self._texts.values()))

    def _judged(self, name: str, data: bytes) -> str:
        if not encodings.needs_choice(data):
            return encodings.WESTERN
        page = encodings.code_page([data]) or self._usual
        if page is None or "\ufffd" in data.decode(page, "replace"):
            raise BadInput(
                # Translators: “about” and “Encoding” stay in English.
                "The file’s encoding is ambiguous: one word is {cyrillic} in windows-1251 and {western} in "
                "windows-1252. Save it as CSV UTF-8, or name its code page under “Encoding” "
                "in the sheet “about”.",
                {
                    "cyrillic": quoted(encodings.sample(data, encodings.CYRILLIC)),
                    "western": quoted(encodings.sample(data, encodings.WESTERN)),
                },
            )
        note = BadInput(
            "The file was read as {page}, which gives {word}. If that is wrong, save it as CSV UTF-8.",
            {"page": page, "word": quoted(encodings.sample(data, page))},
        )
        self._notes.append(Finding(Fault(note, PurePosixPath(name).stem)))
        return page
