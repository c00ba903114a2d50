"""A pack that has been read and checked, and may have faults."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice

from spacetable.core import pack_checks, registry
from spacetable.core.errors import N_, BadSetup
from spacetable.core.pack_cells import PACK_NAME, cell_fault
from spacetable.core.packs import NAME, Fault, Pack, Sheets
from spacetable.packs import trial
from spacetable.packs.about import ABOUT
from spacetable.packs.findings import MAX_FINDINGS, Finding
from spacetable.packs.shipped import respelt, tidied
from spacetable.packs.tidying import squeezed


class BadPack(BadSetup):
    """Its message has the first of its `findings`."""

    findings: tuple[Finding, ...] = ()

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> "BadPack":
        faults = tuple(findings)
        message = (
            N_("The pack cannot be played. {reason}")
            if len(faults) == 1
            else N_("The pack cannot be played. {reason} Faults in all: {count}. Check the pack to see them.")
        )
        error = cls(message, {"reason": faults[0].message, "count": len(faults)})
        error.findings = faults
        return error


@dataclass(frozen=True, slots=True)
class Draft:
    """`sheets` are whole and tidied, with their bad cells still in them. `notes` are no bar to playing."""

    game: str
    name: str
    sheets: Sheets
    faults: tuple[Finding, ...] = ()
    notes: tuple[Finding, ...] = ()
    # By sheet, as in the person's file: each row's number by its place in `sheets`, and each column's letter.
    lines: Mapping[str, Mapping[int, int]] = field(default_factory=dict)
    letters: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # Those of the faults and notes that say a short sheet was probably meant to join the shipped one.
    meant_to_add: tuple[Finding, ...] = ()

    def pack(self) -> Pack:
        if self.faults:
            raise BadPack.of(self.faults)
        return Pack(self.game, self.name, respelt(self.game, self.sheets))


def check_sheets(game: str, sheets: Sheets, name: str = "", play: bool = False) -> Draft:
    """For whole sheets as typed in a form. With `play`, a sound pack is also tried in a few games."""
    workshop = pack_checks.workshop_of(registry.find_game(game))
    name, sheets = squeezed(name), tidied(game, sheets)
    faults = list(islice(pack_checks.faults(workshop, sheets), MAX_FINDINGS))
    if name and (reason := cell_fault(PACK_NAME, name)):
        faults.insert(0, Fault(reason, ABOUT, None, NAME))
    if play and not faults:
        faults += trial.faults(Draft(game, name, sheets).pack())
    found = (Finding(fault, None if fault.row is None else fault.row + 2) for fault in faults)
    return Draft(game, name, sheets, tuple(found))
