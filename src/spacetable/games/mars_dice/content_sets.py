"""Reading a game's content from its sheets. docs/mars-cards.md has the columns."""

import sys
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from importlib.resources import files

from spacetable.core.errors import BadInput, BadSetup, Phrase, quoted
from spacetable.core.game import Setup
from spacetable.core.packs import Pack, Row, Sheets, name_in
from spacetable.core.shipped_sheets import read_sheets
from spacetable.games.mars_dice.rows import BASE, Reader, set_of, side_of, tile_id
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.content import TRACKS, Content, Track

SHEETS = ("cards", "tiles", "milestones", "boards", "tracks", "ratings")


@cache
def shipped_sheets(rules_version: int) -> Sheets:
    """Each version of the rules keeps the content that it was played with."""
    return read_sheets(files("spacetable.games.mars_dice") / "content" / f"v{rules_version}", SHEETS)


@cache
def shipped(rules_version: int, board: str, extra_cards: bool) -> Content:
    """Unlike a pack's, its names are in the catalogues."""
    content = read(shipped_sheets(rules_version), board, _sets(extra_cards))
    content.special_tiles = {id: str(name) for id, name in content.special_tiles.items()}
    for milestone in content.milestones:
        milestone.phrase = Phrase(milestone.name)
    for each in content.by_id.values():
        each.phrase = Phrase(each.name)
        # Version 1 set no ceiling to X.
        for action in each.actions if rules_version == 1 else ():
            action.cost.most_x = sys.maxsize
    return content


@lru_cache(maxsize=16)
def _packed(pack: Pack, board: str, extra_cards: bool) -> Content:
    return read(pack.sheets, board, _sets(extra_cards))


def _sets(extra_cards: bool) -> tuple[str, ...]:
    return (BASE, "extra") if extra_cards else (BASE,)


def content_for(setup: Setup) -> Content:
    choices = setup.options["board"], setup.options["extra_cards"]
    return _packed(setup.pack, *choices) if setup.pack else shipped(setup.rules, *choices)


def rating(rules_version: int, score: int, pack: Pack | None = None) -> str:
    """D61."""
    rows = (pack.sheets if pack else shipped_sheets(rules_version))["ratings"]
    ratings = sorted(rows, key=lambda row: int(row["From"]))
    row = next((row for row in reversed(ratings) if score >= int(row["From"])), ratings[0])
    return name_in(row) if pack else row["Name"]


def special_tiles(sheets: Sheets) -> dict[str, str]:
    """Their names, by id."""
    return {tile_id(row): name_in(row) for row in sheets["tiles"] if "Id" in row}


def read(sheets: Sheets, board: str, sets: Collection[str]) -> Content:
    """The content for one side of the board, with those sets switched on. Raises `BadSetup`."""
    tiles = special_tiles(sheets)
    reader = Reader(tiles, _refuse)

    def track(name: str) -> Track:
        rows = [row for row in sheets["tracks"] if row["Track"] == name]
        return Track([int(row["Value"]) for row in rows], [reader.bonus(row) for row in rows])

    return Content(
        [reader.card(index, row) for index, row in enumerate(sheets["cards"]) if set_of(row) in sets],
        tiles,
        [reader.milestone(row) for row in sheets["milestones"] if set_of(row) in sets],
        reader.spaces(_side(sheets["boards"], board)),
        [track(name) for name in TRACKS],
        track("vp").values,
    )


def _side(rows: Sequence[Row], board: str) -> Sequence[Row]:
    """A board with one side is played whichever is asked for."""
    return [row for row in rows if side_of(row) == board] or rows


def card(index: int, row: Row, tiles: Collection[str]) -> Card:
    """Raises `BadSetup`."""
    return Reader(tiles, _refuse).card(index, row)


def _refuse(row: Row, column: str, reason: BadInput) -> None:
    name = row.get("Name") or row.get("Space") or row.get("Track", "")
    raise BadSetup(
        "{name}, column {column}: {reason}", {"name": quoted(name), "column": column, "reason": reason}
    ) from None
