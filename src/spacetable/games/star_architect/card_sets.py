"""Reading a card set: shipped or from a pack, one card a row. docs/star-cards.md has the columns."""

from functools import cache, lru_cache
from importlib.resources import files

from spacetable.core.game import Setup
from spacetable.core.packs import Pack, Row, Sheets, name_in
from spacetable.core.shipped_sheets import read_sheets
from spacetable.games.star_architect import phrases
from spacetable.games.star_architect.rules.cards import (
    COMPARTMENT,
    CONTROL,
    ENERGY_CARD,
    EVENT,
    HERO,
    Card,
    CardSet,
)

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
    return read_sheets(files("spacetable.games.star_architect") / "cards" / f"v{rules_version}", SHEETS)


@cache
def shipped(rules_version: int) -> CardSet:
    return read(shipped_sheets(rules_version))


@lru_cache(maxsize=16)
def _packed(pack: Pack) -> CardSet:
    return CardSet([own_card(kind, row) for sheet, kind in SHEETS.items() for row in pack.sheets[sheet]])


def read(sheets: Sheets) -> CardSet:
    return CardSet([card(kind, row) for sheet, kind in SHEETS.items() for row in sheets[sheet]])


def own_card(kind: str, row: Row) -> Card:
    """A pack's card, whose name is translated by its row and by no catalogue."""
    made = card(kind, row)
    made.phrase = name_in(row)
    return made


def card(kind: str, row: Row) -> Card:
    """The row must have no fault."""

    def number(column: str, default: int = 0) -> int:
        return int(row.get(column) or default)

    keyword, amount = phrases.effect(row.get("Effect", "")) or ("", None)
    return Card(
        kind,
        row.get("Id", ""),
        row.get("Name", ""),
        effect=keyword,
        amount=(amount or number("N")) if phrases.takes_amount(keyword) else 0,
        copies=number("Copies", 1),
        airlocks=phrases.sides(row.get("Airlocks", ""), phrases.EDGES),
        hatches=phrases.sides(row.get("Hatches", ""), phrases.HATCHES),
        energy=number("Energy"),
        people=number("Minimum bid" if kind == HERO else "People"),
        bonus=number("Bonus"),
        who=row.get("Who", "all"),
        picture=row.get("Picture", "").lower(),
    )
