"""Which files make up a pack, on the disk or in an upload."""

import os
import stat
from collections.abc import Mapping
from itertools import islice
from pathlib import Path, PurePosixPath

from spacetable.core.errors import BadSetup, quoted
from spacetable.core.packs import MAX_BYTES, too_large
from spacetable.packs import archives
from spacetable.packs.grids import MAX_SHEETS, too_many_sheets

TEXT_ENDINGS = (".csv", ".tsv", ".txt", ".tab")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm")
OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers")
ENDINGS = (*TEXT_ENDINGS, *WORKBOOK_ENDINGS, *OTHER_SPREADSHEETS)

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def ending(name: str) -> str:
    return PurePosixPath(name).suffix.strip().lower()


def is_sheet_file(path: str) -> bool:
    """Lock files and what systems leave behind are not."""
    litter = any(part.startswith((".", "~$", "__MACOSX")) for part in PurePosixPath(path).parts)
    return ending(path) in ENDINGS and not litter


def from_disk(path: Path) -> dict[str, bytes]:
    try:
        if not path.is_dir():
            return {path.name: _read(path, MAX_BYTES)}
        with os.scandir(path) as entries:
            names = sorted(entry.name for entry in islice(entries, archives.MAX_ENTRIES + 1))
        if len(names) > archives.MAX_ENTRIES:
            raise archives.too_many_files()
        files: dict[str, bytes] = {}
        for name in filter(is_sheet_file, names):
            files[name] = _read(path / name, MAX_BYTES - sum(map(len, files.values())))
        return files
    except OSError as error:
        details = {"path": error.filename or path, "cause": error.strerror}
        raise BadSetup("Cannot read {path}: {cause}.", details) from None


def opened(files: Mapping[str, bytes]) -> tuple[dict[str, bytes], dict[str, dict[str, bytes]]]:
    """The text files, and the parts of each workbook. A lone file is judged by what it holds."""
    if sum(map(len, files.values())) > MAX_BYTES:
        raise too_large()
    if len(files) == 1:
        [(name, data)] = files.items()
        if data.startswith(archives.SIGNATURES) and ending(name) not in OTHER_SPREADSHEETS:
            parts = archives.unpack(name, data)
            return ({}, {name: parts}) if "[Content_Types].xml" in parts else _sorted(_sheet_files(parts))
        return _sorted(files)
    return _sorted(_sheet_files(files))


def _sheet_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """As in a folder, what lies deeper than the first sheets is not part of the pack."""
    found = sorted(filter(is_sheet_file, files))
    depths = [path.count("/") for path in found if ending(path) != ".txt"]  # a read-me may lie above
    depth = min(depths or [path.count("/") for path in found], default=0)
    return {path: files[path] for path in found if path.count("/") == depth}


def _sorted(files: Mapping[str, bytes]) -> tuple[dict[str, bytes], dict[str, dict[str, bytes]]]:
    if not files:
        raise BadSetup("There is no pack here: no workbook (.xlsx) and no CSV files.")
    if len(files) > MAX_SHEETS:
        raise too_many_sheets()
    texts, workbooks = {}, {}
    size = 0
    for name, data in files.items():
        if ending(name) in OTHER_SPREADSHEETS or data.startswith(_OLD_OFFICE):
            raise BadSetup(
                "{file} is in a form that cannot be read. Save it as .xlsx or CSV, with no password.",
                {"file": quoted(name)},
            )
        if data.startswith(archives.SIGNATURES) or ending(name) in (*WORKBOOK_ENDINGS, ".zip"):
            workbooks[name] = archives.unpack(name, data)
            size += sum(map(len, workbooks[name].values()))
        else:
            texts[name] = data
            size += len(data)
        if size > MAX_BYTES:
            raise too_large()
    return texts, workbooks


def _read(path: Path, room: int) -> bytes:
    if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe could wait for ever
        raise BadSetup("{path} is not an ordinary file.", {"path": path})
    with path.open("rb") as file:
        data = file.read(room + 1)
    if len(data) > room:
        raise too_large()
    return data
