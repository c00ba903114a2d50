"""One row of a sheet as what the rules play with. A cell that is left out takes its default."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TypeVar

from spacetable.core.errors import BadInput
from spacetable.core.packs import Row, name_in
from spacetable.games.mars_dice.language import Phrase
from spacetable.games.mars_dice.rules.cards import (
    BONUS,
    CARD_COLOURS,
    CORPORATION,
    PROJECT,
    Card,
    Condition,
    Effect,
)
from spacetable.games.mars_dice.rules.content import Milestone, Space

T = TypeVar("T")

BASE = "base"
PRODUCTION_VERBS = ("roll", "gain", "wild", "vp", "draw")
_GRID_NAME = re.compile("([A-Z])([1-9][0-9]?)", re.IGNORECASE | re.ASCII)


def set_of(row: Row) -> str:
    return row.get("Set") or BASE


def kind_of(row: Row) -> str:
    return row.get("Kind") or PROJECT


def side_of(row: Row) -> str:
    return row.get("Board") or "a"


def tile_id(row: Row) -> str:
    """As phrases spell it."""
    return row.get("Id", "").lower()


class Reader:
    """It tells `complain` of each bad cell, by its row and column, and reads on as if the cell were empty."""

    def __init__(self, tiles: Collection[str], complain: Callable[[Row, str, BadInput], None]) -> None:
        self._tiles = tiles
        self._complain = complain

    def _cell(self, row: Row, column: str, part: Callable[[Phrase], T], empty: T) -> T:
        try:
            phrase = Phrase(row.get(column, ""), self._tiles)
            return phrase.whole(part) if phrase.coming else empty
        except BadInput as error:
            self._complain(row, column, error)
            return empty

    def card(self, index: int, row: Row) -> Card:
        card = Card(index, row.get("Id", ""), row.get("Name", ""), set_of(row), kind_of(row), "")
        card.phrase = name_in(row)
        card.picture = row.get("Picture", "").lower()
        card.cost = self._cell(row, "Cost", Phrase.price, [])
        card.on_play = self._cell(row, "On play", Phrase.effects, [])
        card.production = self._cell(row, "Production", Phrase.effects, [])
        card.actions = self._cell(row, "Actions", Phrase.actions, [])
        card.discounts = self._cell(row, "Discounts", Phrase.discounts, [])
        card.triggers = self._cell(row, "Triggers", Phrase.triggers, [])
        card.storage = self._cell(row, "Storage", Phrase.storage, 0)
        card.end_vp = self._cell(row, "End VP", Phrase.ribbon, card.end_vp)
        card.requires = self._cell(row, "Requires", Phrase.condition, None)
        card.colour = row.get("Colour") or _colour(card)
        for column, reason in _misfits(card):
            self._complain(row, column, reason)
        return card

    def milestone(self, row: Row) -> Milestone:
        try:
            condition = Phrase(row.get("Condition", "")).whole(Phrase.condition)
        except BadInput as error:
            self._complain(row, "Condition", error)
            condition = Condition("or", [], [])
        milestone = Milestone(row.get("Id", ""), row.get("Name", ""), condition)
        milestone.phrase = name_in(row)
        return milestone

    def bonus(self, row: Row) -> list[Effect]:
        return self._cell(row, "Bonus", Phrase.effects, [])

    def spaces(self, rows: Sequence[Row]) -> list[Space]:
        """One side of the board, less any space that has no place."""
        lengths: Counter[int] = Counter()
        for r, number in filter(None, map(_on_grid, rows)):
            lengths[r] = max(lengths[r], number)
        # Rows lie half a space apart, so the first one settles where the middle is.
        shift = (lengths[min(lengths)] + min(lengths)) % 2 if lengths else 0
        by_numbers = any("Q" in row or "R" in row for row in rows)
        found = []
        for row in rows:
            bonus = self.bonus(row)
            if "Q" in row and "R" in row:
                q, r = int(row["Q"]), int(row["R"])
            elif not by_numbers and (place := _on_grid(row)):
                r, q = place[0], place[1] - (lengths[place[0]] + place[0] + shift) // 2
            else:
                self._complain(row, *_unplaced(row, by_numbers))
                continue
            found.append(Space(row.get("Space", ""), q, r, bool(row.get("Ocean")), bonus))
        return found


def _on_grid(row: Row) -> tuple[int, int] | None:
    """The row from 0 and the number in it, for a name such as C4."""
    name = _GRID_NAME.fullmatch(row.get("Space", ""))
    return (ord(name[1].upper()) - ord("A"), int(name[2])) if name else None


def _unplaced(row: Row, by_numbers: bool) -> tuple[str, BadInput]:
    if by_numbers:
        return "R" if "Q" in row else "Q", BadInput("Give Q and R for every space of a board, or for none.")
    return "Space", BadInput(
        "Without Q and R, a space is named by its row’s letter and a number, such as C4."
    )


def _colour(card: Card) -> str:
    if card.kind == CORPORATION:
        return ""
    if card.actions or card.triggers or card.discounts:
        return "blue"
    return "green" if card.production or card.storage else "red"


def _misfits(card: Card) -> Iterator[tuple[str, BadInput]]:
    if card.kind not in (PROJECT, BONUS, CORPORATION):
        yield "Kind", BadInput("A card is a project, a bonus or a corporation.")
    if card.colour not in (("",) if card.kind == CORPORATION else CARD_COLOURS):
        yield "Colour", BadInput("A card is green, red or blue, and a corporation has no colour.")
    if card.cost and card.kind != PROJECT:
        yield "Cost", BadInput("Only a project has a cost.")
    if card.requires is not None and card.kind != PROJECT:
        yield "Requires", BadInput("Only a project has a requirement.")
    if any(
        each.verb not in PRODUCTION_VERBS or each.amount.count == "production" for each in card.production
    ):
        yield "Production", BadInput("Production gives dice, wilds, VP or cards, and cannot count itself.")
