"""Small packs as files, and workbooks as other programs write them."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

from spacetable import packs

ADD = b"Game,Name,Mode\nmars-dice,Mine,add\n"
CARDS = [
    ["Id", "Name", "Name (ru)", "Kind", "Cost", "On play", "Storage", "End VP"],
    ["Z1", "Ice Mine", "Ледяная шахта", "project", "2 heat", "gain 1 water, draw 1", "2", "-1"],
    ["Z2", "Dome; “Big”", "Купол", "project", "steel", "vp 2", "", "2"],
]
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def changed(rows=CARDS, /, line=1, **cells):
    """With other text in some cells of one row. `On_play` is the column “On play”."""
    rows = [list(row) for row in rows]
    for column, text in cells.items():
        rows[line][rows[0].index(column.replace("_", " "))] = text
    return rows


def added(cards=CARDS, **others):
    """The draft of a pack that adds these cards to Mars."""
    data = cards if isinstance(cards, bytes) else as_csv(cards)
    files = {"about.csv": ADD, "cards.csv": data, **{f"{name}.csv": each for name, each in others.items()}}
    return packs.read_upload(files, play=False)


def said(findings):
    return [str(each.message) for each in findings]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return file.getvalue()


def workbook_parts(rows, after="", strings=""):
    """A sheet `cards`. A cell that starts with `<c` is XML already, and style 1 is a date."""

    def cell(text):
        return text if text.startswith("<c") else f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>'

    def links(**targets):
        each = (
            f'<Relationship Id="{kind}" Type="{LINKS}/{kind}" Target="{to}"/>' for kind, to in targets.items()
        )
        return f"<Relationships>{''.join(each)}</Relationships>"

    data = rows if isinstance(rows, str) else "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
    return {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": links(officeDocument="xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": links(worksheet="s.xml", styles="/xl/f.xml", sharedStrings="t.xml"),
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{LINKS}"><sheets>'
        '<sheet name="Cards" r:id="worksheet"/></sheets></workbook>',
        "xl/s.xml": f'<worksheet xmlns="{MAIN}"><sheetData>{data}</sheetData>{after}</worksheet>',
        "xl/f.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
        "xl/t.xml": f"<sst>{strings}</sst>",
    }


def added_by_workbook(rows, **parts):
    files = {"about.csv": ADD, "mine.xlsx": zipped(workbook_parts(rows, **parts))}
    return packs.read_upload(files, play=False)
