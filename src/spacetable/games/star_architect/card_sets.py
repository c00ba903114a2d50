"""Reading a card set: a folder of CSV files, one card a row. docs/star-architect.md has the columns."""

import csv
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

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


@cache
def shipped(rules_version: int) -> CardSet:
    """Each version of the rules keeps the cards that it was played with."""
    return _read(files("spacetable.games.star_architect") / "cards" / f"v{rules_version}")


def _read(folder: Traversable) -> CardSet:
    cards = []
    for sheet, kind in SHEETS.items():
        lines = (folder / f"{sheet}.csv").read_text(encoding="utf-8").splitlines()
        cards += [_card(kind, row) for row in csv.DictReader(lines)]
    return CardSet(cards)


def _card(kind: str, row: Mapping[str, str]) -> Card:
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
