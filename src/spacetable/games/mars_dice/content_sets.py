"""Reading a game's content from its sheets. docs/mars-cards.md has the columns."""

import csv
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from importlib.resources import files
from typing import TypeVar

from spacetable.core.errors import BadInput, BadSetup, quoted
from spacetable.core.game import Setup
from spacetable.core.packs import Pack, Row, Sheets, name_in
from spacetable.games.mars_dice.language import LARGEST, Phrase
from spacetable.games.mars_dice.rules.cards import BONUS, CARD_COLOURS, CORPORATION, PROJECT, Card
from spacetable.games.mars_dice.rules.content import TRACKS, Content, Milestone, Space, Track

T = TypeVar("T")

SHEETS = ("cards", "tiles", "milestones", "boards", "tracks", "ratings")
PRODUCTION_VERBS = ("roll", "gain", "wild", "vp", "draw")


@cache
def shipped_sheets(rules_version: int) -> Sheets:
    """Each version of the rules keeps the content that it was played with."""
    folder = files("spacetable.games.mars_dice") / "content" / f"v{rules_version}"
    texts = {name: (folder / f"{name}.csv").read_text(encoding="utf-8") for name in SHEETS}
    return {
        name: [
            {column: cell for column, cell in row.items() if cell}
            for row in csv.DictReader(text.splitlines())
        ]
        for name, text in texts.items()
    }


@cache
def shipped(rules_version: int, board: str, extra_cards: bool) -> Content:
    return read(shipped_sheets(rules_version), board, ("base", "extra") if extra_cards else ("base",))


@lru_cache(maxsize=16)
def _packed(pack: Pack, board: str, extra_cards: bool) -> Content:
    return read(pack.sheets, board, ("base", "extra") if extra_cards else ("base",))


def content_for(setup: Setup) -> Content:
    choices = setup.options["board"], setup.options["extra_cards"]
    return _packed(setup.pack, *choices) if setup.pack else shipped(setup.rules, *choices)


def rating(rules_version: int, score: int, pack: Pack | None = None) -> str:
    """D61."""
    ratings = (pack.sheets if pack else shipped_sheets(rules_version))["ratings"]
    row = next((row for row in reversed(ratings) if score >= int(row["From"])), ratings[0])
    return name_in(row) if pack else row["Name"]


def read(sheets: Sheets, board: str, sets: Collection[str]) -> Content:
    """The content for one side of the board, with those sets switched on. Raises `BadSetup`."""
    tiles = {row["Id"]: row["Name"] for row in sheets["tiles"]}

    def cell(row: Row, column: str, part: Callable[[Phrase], T]) -> T:
        return _cell(row, column, part, tiles)

    def track(name: str) -> Track:
        rows = [row for row in sheets["tracks"] if row["Track"] == name]
        return Track(
            [int(row["Value"]) for row in rows], [cell(row, "Bonus", Phrase.effects) for row in rows]
        )

    return Content(
        [
            card(index, row, tiles)
            for index, row in enumerate(sheets["cards"])
            if row.get("Set", "base") in sets
        ],
        tiles,
        [
            Milestone(row["Id"], row["Name"], cell(row, "Condition", Phrase.condition))
            for row in sheets["milestones"]
            if row.get("Set", "base") in sets
        ],
        [
            Space(
                row["Space"],
                int(row["Q"]),
                int(row["R"]),
                bool(row.get("Ocean")),
                cell(row, "Bonus", Phrase.effects),
            )
            for row in sheets["boards"]
            if row.get("Board", "a") == board
        ],
        [track(name) for name in TRACKS],
        track("vp").values,
    )


def card(index: int, row: Row, tiles: Collection[str]) -> Card:
    def cell(column: str, part: Callable[[Phrase], T]) -> T:
        return _cell(row, column, part, tiles)

    made = Card(
        index,
        row.get("Id", ""),
        row.get("Name", ""),
        row.get("Set", "base"),
        row.get("Kind", PROJECT),
        row.get("Colour", ""),
    )
    made.picture = row.get("Picture", "")
    made.cost = cell("Cost", Phrase.price)
    made.on_play = cell("On play", Phrase.effects)
    made.production = cell("Production", Phrase.effects)
    made.actions = cell("Actions", Phrase.actions)
    made.discounts = cell("Discounts", Phrase.discounts)
    made.triggers = cell("Triggers", Phrase.triggers)
    if row.get("Storage"):
        made.storage = cell("Storage", Phrase.number)
    if row.get("End VP"):
        made.end_vp = cell("End VP", lambda phrase: phrase.amount(-LARGEST))
    if row.get("Requires"):
        made.requires = cell("Requires", Phrase.condition)
    if not made.colour and made.kind != CORPORATION:
        lasting = made.actions or made.triggers or made.discounts
        made.colour = "blue" if lasting else "green" if made.production or made.storage else "red"
    if fault := _fault(made):
        raise _bad(row, *fault)
    return made


def _fault(card: Card) -> tuple[str, BadInput] | None:
    if card.kind not in (PROJECT, BONUS, CORPORATION):
        return "Kind", BadInput("A card is a project, a bonus or a corporation.")
    if card.colour not in (("",) if card.kind == CORPORATION else CARD_COLOURS):
        return "Colour", BadInput("A card is green, red or blue, and a corporation has no colour.")
    if card.cost and card.kind != PROJECT:
        return "Cost", BadInput("Only a project has a cost.")
    if any(
        each.verb not in PRODUCTION_VERBS or each.amount.count == "production" for each in card.production
    ):
        return "Production", BadInput("Production gives dice, wilds, VP or cards, and cannot count itself.")
    return None


def _cell(row: Row, column: str, part: Callable[[Phrase], T], tiles: Collection[str]) -> T:
    try:
        return Phrase(row.get(column, ""), tiles).whole(part)
    except BadInput as error:
        raise _bad(row, column, error) from None


def _bad(row: Row, column: str, reason: BadInput) -> BadSetup:
    name = row.get("Name") or row.get("Space") or row.get("Track", "")
    return BadSetup(
        "{name}, column {column}: {reason}", {"name": quoted(name), "column": column, "reason": reason}
    )
