"""Which game a pack is for, and which of its sheets each grid is."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spacetable.core.errors import BadInput, BadSetup, quoted
from spacetable.core.packs import NAME, Fault, Sheet
from spacetable.core.spelling import nearest
from spacetable.packs.about import ABOUT, about_sheet
from spacetable.packs.findings import Finding
from spacetable.packs.gathering import sheet_name
from spacetable.packs.grids import Grid
from spacetable.packs.shipped import workshops
from spacetable.packs.tables import header
from spacetable.packs.tidying import folded


@dataclass(slots=True)
class Matched:
    grids: dict[str, Grid] = field(default_factory=dict)
    faults: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)


def infer_game(grids: Sequence[Grid], names: Sequence[str], fallback: str | None) -> str:
    """By the `names` of the sheets, or else by their columns."""
    games = {game: workshop.sheets for game, workshop in workshops().items()}
    present = set(map(sheet_name, names))
    found = [game for game, sheets in games.items() if not present.isdisjoint(_names(sheets))]
    if len(found) != 1:
        everything = [sheet for sheets in games.values() for sheet in sheets]
        fitting = [sheet for grid in grids for sheet in _fitting(grid, everything)]
        found = found or [game for game, sheets in games.items() if any(each in fitting for each in sheets)]
    if len(found) == 1:
        return found[0]
    if fallback is not None:
        return fallback
    raise BadSetup(
        # Translators: “about” and “Game” stay in English.
        "The sheets do not show which game the pack is for. Add a sheet “about” with the heading “Game” and, "
        "under it, one of: {games}.",
        {"games": ", ".join(found or games)},
    )


def match(grids: Sequence[Grid], sheets: Sequence[Sheet]) -> Matched:
    matched = Matched()
    names = _names(sheets)
    strangers = []
    for grid in grids:
        if name := names.get(sheet_name(grid.name)):
            claim(matched, name, grid)
        elif grid.rows:
            strangers.append(grid)
    none_named = not matched.grids
    for grid in strangers:
        missing = [sheet for sheet in sheets if sheet.name not in matched.grids]
        fitting = [sheet.name for sheet in _fitting(grid, sheets)]
        candidates = [each.name for each in (*missing, about_sheet()) if len(header(grid, each)[1]) > 1]
        meant = nearest(grid.name, candidates, 0.7)
        if none_named and len(fitting) == 1 and meant in (None, *fitting):
            claim(matched, fitting[0], grid)
        elif meant or any(sheet.name in fitting for sheet in missing):
            matched.faults.append(_misnamed(grid, [meant] if meant else fitting))
        else:
            note = BadInput(
                "{name} is ignored, since it is none of the game’s sheets: {sheets}.",
                {
                    "name": quoted(grid.source),
                    "sheets": ", ".join([ABOUT, *(sheet.name for sheet in sheets)]),
                },
            )
            matched.notes.append(Finding(Fault(note)))
    return matched


def claim(matched: Matched, name: str, grid: Grid) -> None:
    first = matched.grids.setdefault(name, grid)
    if first is not grid:
        reason = BadInput(
            "Both {one} and {other} hold this sheet, so it is unclear which counts. Remove one.",
            {"one": quoted(first.source), "other": quoted(grid.source)},
        )
        matched.faults.append(Finding(Fault(reason, name)))


def _names(sheets: Sequence[Sheet]) -> dict[str, str]:
    return {folded(text): sheet.name for sheet in sheets for text in (sheet.title, sheet.name)}


def _misnamed(grid: Grid, meant: Sequence[str]) -> Finding:
    details = {"name": quoted(grid.name), "word": quoted(meant[0]), "sheets": ", ".join(meant)}
    if len(meant) == 1:
        return Finding(Fault(BadInput("The game has no sheet {name}. Did you mean {word}?", details)))
    reason = BadInput("{name} could be any of these sheets: {sheets}. Name it after one.", details)
    return Finding(Fault(reason))


def _fitting(grid: Grid, sheets: Sequence[Sheet]) -> list[Sheet]:
    """Those with most of the grid's columns, or among them the one that has no others."""
    found, whole = {}, []
    for sheet in sheets:
        columns = {name for name in header(grid, sheet)[1] if not name.startswith(f"{NAME} (")}
        if len(columns) > 1 and columns.issuperset(sheet.key[-1:]):
            found[sheet] = len(columns)
        if len(columns) > 2 and columns.issuperset(each.name for each in sheet.columns if each.offered):
            whole.append(sheet)
    best = [sheet for sheet, count in found.items() if count == max(found.values())]
    return [sheet for sheet in best if sheet in whole] or best
