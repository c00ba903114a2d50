"""Writing a pack as a workbook or as CSV files."""

import csv
import io
import os
import zipfile
from pathlib import Path

from spacetable.core import documents, languages
from spacetable.core.errors import BadInput
from spacetable.core.packs import Pack
from spacetable.packs import sources
from spacetable.packs.grids import guarded
from spacetable.packs.layout import is_number, pages


def workbook_bytes(pack: Pack, language: str = languages.SOURCE, add: bool = False) -> bytes:
    """`language` is that of the help. With `add`, the rows are to join the shipped ones."""
    from spacetable.packs.workbook_writing import workbook  # openpyxl is slow to import

    return workbook(pages(pack, language, add))


def csv_files(pack: Pack, language: str = languages.SOURCE, add: bool = False) -> dict[str, bytes]:
    """As Excel opens them: UTF-8 with its mark, and semicolons where a comma is the decimal sign."""
    has_decimal_comma = "," in languages.number(0.5, languages.translations(language))
    files = {}
    for page in pages(pack, language, add):
        text = io.StringIO()
        writer = csv.writer(text, delimiter=";" if has_decimal_comma else ",")
        writer.writerow(column.name for column in page.columns)
        for row in page.rows:
            cells = zip(page.columns, row, strict=True)
            writer.writerow(cell if is_number(column, cell) else guarded(cell) for column, cell in cells)
        files[f"{page.name}.csv"] = text.getvalue().encode("utf-8-sig")
    return files


def zip_bytes(pack: Pack, language: str = languages.SOURCE, add: bool = False) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in csv_files(pack, language, add).items():
            archive.writestr(name, data)
    return file.getvalue()


def write_pack(
    pack: Pack,
    path: str | os.PathLike[str],
    language: str = languages.SOURCE,
    *,
    add: bool = False,
    overwrite: bool = False,
) -> None:
    """`path` is an .xlsx file, a .zip file or a folder."""
    path = Path(path)
    ending = sources.ending(path.name)
    try:
        is_file = ending in (".xlsx", ".zip")
        if not is_file and ending in sources.ENDINGS and not path.is_dir():
            raise BadInput(
                "A pack has several sheets, so {path} must be an .xlsx file or a folder.", {"path": path}
            )
        if not overwrite and _holds_work(path):
            raise BadInput(
                "{path} is there already. Choose another name, or overwrite it with --force.", {"path": path}
            )
        if is_file:
            files = {path: (workbook_bytes if ending == ".xlsx" else zip_bytes)(pack, language, add)}
        else:
            files = {path / name: data for name, data in csv_files(pack, language, add).items()}
        (path.parent if is_file else path).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput("Cannot write {path}: {cause}.", {"path": path, "cause": error.strerror}) from None
    for target, data in files.items():
        documents.write_file(target, data)


def _holds_work(path: Path) -> bool:
    return (
        any(sources.is_sheet_file(each.name) for each in path.iterdir()) if path.is_dir() else path.exists()
    )
