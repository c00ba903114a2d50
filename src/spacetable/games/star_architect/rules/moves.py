"""Moves and their notation."""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.core.errors import IllegalMove, quoted
from spacetable.games.star_architect.rules.grid import NOWHERE, cell_name, parse_cell

PASS: Final = 0
PAY: Final = 1
WRECK: Final = 2
OPEN: Final = 3
BID: Final = 4
PLAY: Final = 5
BUILD: Final = 6
TRICK: Final = 7
_WORDS: Final[list[str]] = ["pass", "pay", "wreck", "open", "bid", "play", "build", "trick"]
_MAX_DIGITS: Final = 6


@mypyc_attr(serializable=True)
class Move:
    """`card` is an id. `number` is a pile (1 or 2), a bid or a target's seat. Never changed once made."""

    def __init__(self, kind: int, card: str = "", number: int = 0, cell: int = NOWHERE) -> None:
        self.kind = kind
        self.card = card
        self.number = number
        self.cell = cell

    def __str__(self) -> str:
        words = [_WORDS[self.kind]]
        if self.card:
            words.append(self.card)
        if self.kind in (OPEN, BID, TRICK):
            words.append(str(self.number))
        if self.cell != NOWHERE:
            words.append(cell_name(self.cell))
        return " ".join(words)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move) or self.kind != other.kind:
            return False
        return self.card == other.card and self.number == other.number and self.cell == other.cell

    def __hash__(self) -> int:
        return hash((self.kind, self.card, self.number, self.cell))


PASSING: Final = Move(PASS)


def parse(text: str) -> Move:
    words = text.split()
    if not words or words[0] not in _WORDS:
        raise unreadable(text)
    kind = _WORDS.index(words.pop(0))
    card = _take(words, text) if kind in (PLAY, BUILD, TRICK) else ""
    number = _number(_take(words, text), text) if kind in (OPEN, BID, TRICK) else 0
    has_cell = kind in (WRECK, BUILD) or (kind == TRICK and len(words) > 0)
    cell = _cell(_take(words, text)) if has_cell else NOWHERE
    if words:
        raise unreadable(text)
    return Move(kind, card, number, cell)


def _take(words: list[str], text: str) -> str:
    if not words:
        raise unreadable(text)
    return words.pop(0)


def _number(word: str, text: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= _MAX_DIGITS):
        raise unreadable(text)
    return int(word)


def _cell(word: str) -> int:
    cell = parse_cell(word)
    if cell == NOWHERE:
        raise IllegalMove(
            "{cell} is not a cell near the station. Write x,y or x,y,z, as in 0,-1.",
            {"cell": quoted(word)},
            "S38",
        )
    return cell


def unreadable(move: object) -> IllegalMove:
    return IllegalMove("{move} is not a Star Architect move.", {"move": quoted(move)}, "S6")
