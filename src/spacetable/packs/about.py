"""The sheet in which a pack says what it is."""

from dataclasses import replace

from spacetable.core import registry
from spacetable.core.errors import N_, BadInput
from spacetable.core.pack_cells import PACK_NAME, row_faults
from spacetable.core.packs import Column, Fault, Row, Sheet
from spacetable.packs.encodings import CODE_PAGES
from spacetable.packs.findings import Finding
from spacetable.packs.grids import Grid
from spacetable.packs.shipped import workshops
from spacetable.packs.tables import header, headings, read_table
from spacetable.packs.tidying import Tidier, folded

ABOUT = "about"
GUIDE = "keywords"
GAME, MODE, ENCODING = "Game", "Mode", "Encoding"
REPLACE, ADD = "replace", "add"


def about_sheet() -> Sheet:
    columns = (
        Column(GAME, "choice", N_("The game that the pack is for."), choices=tuple(workshops())),
        PACK_NAME,
        Column(
            MODE,
            "choice",
            # Translators: “replace” and “add” stay in English.
            N_(
                "With “replace”, each sheet takes the place of the shipped one. With “add”, its rows join "
                "the shipped ones, and a row with a shipped id takes that row’s place."
            ),
            choices=(REPLACE, ADD),
        ),
        Column(
            ENCODING,
            "choice",
            N_("The code page of CSV files that are not in Unicode. Leave it empty unless you are asked."),
            choices=CODE_PAGES,
        ),
    )
    return Sheet(ABOUT, N_("About the pack"), columns, ())


def read_about(grid: Grid) -> tuple[Row, list[Finding]]:
    """Its sound cells, and its faults."""
    sheet = about_sheet()
    try:
        table = read_table(_upright(grid, sheet), sheet)
    except BadInput as error:
        return {}, [Finding(Fault(error, ABOUT))]
    faults = table.faults
    if not table.rows:
        return {}, faults
    if len(table.rows) > 1:
        faults.append(table.finding(BadInput("This sheet takes one row under its header."), table.lines[1]))
    row = Tidier(sheet, ()).row(table.rows[0])
    row = {name: text for name, text in (row | _meant(row)).items() if text}
    reasons = row_faults(sheet, row) | {name: why for (at, name), why in table.spoilt.items() if at == 0}
    for name, reason in reasons.items():
        faults.append(Finding(Fault(reason, ABOUT, None, name), table.lines[0], table.letters[name]))
    return {name: text for name, text in row.items() if name not in reasons}, faults


def _meant(row: Row) -> dict[str, str]:
    """A game may go by its title, and a code page by its number."""
    titles = {folded(registry.find_game(name).title): name for name in workshops()}
    pages = {start + page[-4:]: page for page in CODE_PAGES if "-125" in page for start in ("", "cp")}
    pages["utf8"] = ""  # Unicode is always recognised
    found = {GAME: titles.get(folded(row.get(GAME, ""))), ENCODING: pages.get(folded(row.get(ENCODING, "")))}
    return {name: text for name, text in found.items() if text is not None}


def _upright(grid: Grid, sheet: Sheet) -> Grid:
    """People also write such a sheet with a setting in each row."""
    known = headings(sheet)
    pairs = [[cells[place] for place in sorted(cells)] for cells in grid.rows.values()]
    settings = [pair for pair in pairs if folded(pair[0]) in known]
    heads_a_column = len(settings) == 1 and (len(settings[0]) == 1 or settings[0] is not pairs[-1])
    if not settings or heads_a_column or len(header(grid, sheet)[1]) > 1:
        return grid
    first = min(grid.rows)
    rows = {
        first + at: {place: pair[at] for place, pair in enumerate(settings, 1) if len(pair) > at}
        for at in (0, 1)
    }
    return replace(grid, rows=rows, widths=None)
