"""Reading a card set: a folder of CSV files, one card a row. docs/star-architect.md has the columns."""

import csv
from functools import cache, lru_cache
from importlib.resources import files

from spacetable.core.game import Setup
from spacetable.core.packs import Pack, Row, Sheets
from spacetable.games.star_architect.rules.cards import (
    COMPARTMENT,
    CONTROL,
    ENERGY_CARD,
    EVENT,
    HERO,
    Card,
    CardSet,
)
from spacetable.games.star_architect.rules.grid import SIDES

SHEETS = {
    "control": CONTROL,
    "compartments": COMPARTMENT,
    "energy": ENERGY_CARD,
    "events": EVENT,
    "heroes": HERO,
}


def cards_for(setup: Setup) -> CardSet:
    return _packed(setup.pack) if setup.pack else shipped(setup.rules)


@cache
def shipped_sheets(rules_version: int) -> Sheets:
    """Each version of the rules keeps the cards that it was played with."""
    folder = files("spacetable.games.star_architect") / "cards" / f"v{rules_version}"
    texts = {name: (folder / f"{name}.csv").read_text(encoding="utf-8") for name in SHEETS}
    return {name: list(csv.DictReader(text.splitlines())) for name, text in texts.items()}


@cache
def shipped(rules_version: int) -> CardSet:
    return read(shipped_sheets(rules_version))


@lru_cache(maxsize=16)
def _packed(pack: Pack) -> CardSet:
    return read(pack.sheets)


def read(sheets: Sheets) -> CardSet:
    return CardSet([card(kind, row) for sheet, kind in SHEETS.items() for row in sheets[sheet]])


def card(kind: str, row: Row) -> Card:
    def number(column: str, default: int = 0) -> int:
        return int(row.get(column) or default)

    def sides(column: str) -> int:
        return sum(1 << SIDES.index(letter) for letter in row.get(column, ""))

    return Card(
        kind,
        row["Id"],
        row["Name"],
        effect=row.get("Effect", ""),
        amount=number("N"),
        copies=number("Copies", 1),
        airlocks=sides("Airlocks"),
        hatches=sides("Hatches"),
        energy=number("Energy"),
        people=number("Minimum bid" if kind == HERO else "People"),
        bonus=number("Bonus"),
        who=row.get("Who", "all"),
        picture=row["Picture"],
    )
