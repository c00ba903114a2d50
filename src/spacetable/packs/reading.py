"""Reading a pack from its files, with every fault in its place."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from spacetable.core import pack_checks, registry
from spacetable.core.errors import BadInput, BadSetup
from spacetable.core.packs import MAX_CARDS, NAME, Fault, Pack, Row, Sheets, Workshop, too_many_cards
from spacetable.core.spelling import nearest
from spacetable.packs import sources, trial
from spacetable.packs.about import ABOUT, ADD, GAME, MODE, read_about
from spacetable.packs.drafts import BadPack, Draft
from spacetable.packs.findings import MAX_FINDINGS, Finding
from spacetable.packs.gathering import Gathered, gather, sheet_name
from spacetable.packs.grids import Grid
from spacetable.packs.matching import Matched, claim, infer_game, match
from spacetable.packs.merging import Merged
from spacetable.packs.shipped import shipped_pack
from spacetable.packs.tables import Table, read_table
from spacetable.packs.tidying import folded


def load_pack(path: str | os.PathLike[str], game: str | None = None) -> Pack:
    """Raises `BadPack` for one with faults, and `BadSetup` for one that cannot be read at all."""
    return read_path(path, game).pack()


def read_path(path: str | os.PathLike[str], game: str | None = None) -> Draft:
    return read_upload(sources.from_disk(Path(path)), game)


def read_upload(
    files: Mapping[str, bytes], game: str | None = None, play: bool = True, add: bool = False
) -> Draft:
    """`files` are by name. `game` is for a pack that does not show its own. `play` tries it in games.

    With `add`, it joins the shipped set whatever its own mode.
    """
    gathered = gather(files)
    about, faults = _about(gathered.grids)
    grids = [grid for grid in gathered.grids if sheet_name(grid.name) != ABOUT]
    game = about.get(GAME) or _game(gathered, grids, game, faults)
    workshop = pack_checks.workshop_of(registry.find_game(game))
    matched = match(grids, workshop.sheets)
    faults += _unreadable(gathered, matched, workshop) + matched.faults
    tables = _tables(workshop, matched.grids, faults)
    if not tables and not faults:
        raise BadSetup(
            "The pack has none of the game’s sheets: {sheets}.",
            {"sheets": ", ".join(sheet.name for sheet in workshop.sheets)},
        )
    if sum(len(table.rows) for table in tables.values() if table.sheet.holds_cards) > MAX_CARDS:
        raise too_many_cards()

    add = add or about.get(MODE) == ADD
    merged = Merged(game, tables, add)
    faults += _located(workshop, merged, tables)
    letters = {name: table.letters for name, table in tables.items()}
    draft = Draft(game, about.get(NAME, ""), merged.sheets, lines=merged.lines(), letters=letters)
    if play and not faults:
        faults += map(Finding, trial.faults(draft.pack()))
    notes = [*gathered.notes, *matched.notes, *(note for table in tables.values() for note in table.notes)]
    notes += islice(map(merged.locate, merged.notes()), MAX_FINDINGS)
    hints = [] if add else list(_meant_to_add(tables, shipped_pack(game).sheets))
    if any(each.fault.row is None and each.line is None for each in faults):
        faults[:0] = hints  # the likely cause, so it is the one that any command shows
    elif faults or MODE not in about:
        notes[:0] = hints
    else:
        hints = []
    return replace(draft, faults=tuple(faults[:MAX_FINDINGS]), notes=tuple(notes), meant_to_add=tuple(hints))


def _about(grids: Sequence[Grid]) -> tuple[Row, list[Finding]]:
    matched = Matched()
    for grid in grids:
        if sheet_name(grid.name) == ABOUT:
            claim(matched, ABOUT, grid)
    about, faults = read_about(matched.grids[ABOUT]) if matched.grids else ({}, [])
    return about, matched.faults + faults


def _game(gathered: Gathered, grids: Sequence[Grid], fallback: str | None, faults: list[Finding]) -> str:
    names = [*(grid.name for grid in grids), *(name for name, _ in gathered.broken)]
    try:
        return infer_game(grids, names, fallback)
    except BadSetup:
        if causes := [*faults, *(finding for _, finding in gathered.broken)]:
            raise BadPack.of(causes) from None
        raise


def _unreadable(gathered: Gathered, matched: Matched, workshop: Workshop) -> list[Finding]:
    """A stray file that cannot be read is no fault of the pack."""
    known = [ABOUT, *(folded(sheet.name) for sheet in workshop.sheets)]
    faults: list[Finding] = []
    for name, finding in gathered.broken:
        matters = not matched.grids or nearest(sheet_name(name), known, 0.7)
        (faults if matters else matched.notes).append(finding)
    return faults


def _tables(workshop: Workshop, grids: Mapping[str, Grid], faults: list[Finding]) -> dict[str, Table]:
    tables = {}
    for sheet in workshop.sheets:
        if sheet.name in grids:
            try:
                tables[sheet.name] = read_table(grids[sheet.name], sheet)
            except BadInput as error:
                faults.append(Finding(Fault(error, sheet.name)))
    return tables


def _located(workshop: Workshop, merged: Merged, tables: Mapping[str, Table]) -> list[Finding]:
    """In the order of the sheets and their rows, with those of the whole pack last."""
    checked = (each for each in pack_checks.faults(workshop, merged.sheets) if not merged.is_explained(each))
    found = [finding for table in tables.values() for finding in table.faults]
    found += map(merged.locate, islice(chain(merged.spoilt(), checked), MAX_FINDINGS))
    order = [*merged.sheets, ""]

    def place(finding: Finding) -> tuple[int, bool, int, int, str]:
        sheet = order.index(finding.fault.sheet)
        return sheet, finding.line is None, finding.line or 0, len(finding.letter), finding.letter

    return sorted(found, key=place)


def _meant_to_add(tables: Mapping[str, Table], shipped: Sheets) -> Iterator[Finding]:
    for name, table in tables.items():
        if len(table.rows) * 2 <= len(shipped[name]):
            note = BadInput(
                # Translators: “about”, “Mode” and “add” stay in English.
                "This sheet replaces the shipped one (rows here: {rows}; shipped: {shipped}). To add to it "
                "instead, give the pack a sheet “about” with the heading “Mode” and “add” under it.",
                {"rows": len(table.rows), "shipped": len(shipped[name])},
            )
            yield Finding(Fault(note, name))
