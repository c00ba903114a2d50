"""A table's log: one entry for each version, only ever appended to."""

from collections.abc import Iterable
from enum import StrEnum

import msgspec


class Kind(StrEnum):
    START = "start"
    PERSON = "person"
    BOT = "bot"
    ORDER = "order"
    UNDO = "undo"
    END = "end"


class Entry(msgspec.Struct, frozen=True):
    """Keep the game's first `base` steps, then play `moves`, then the `forced` ones."""

    version: int
    kind: Kind
    seat: int | None
    base: int
    moves: tuple[str, ...] = ()
    forced: tuple[str, ...] = ()


def standing(log: Iterable[Entry]) -> list[Entry]:
    """The entries whose moves no undo has taken back."""
    kept: list[Entry] = []
    for entry in log:
        if entry.kind is Kind.UNDO:
            kept = [earlier for earlier in kept if earlier.base < entry.base]
        else:
            kept.append(entry)
    return kept
