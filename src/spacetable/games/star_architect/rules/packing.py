"""Moves that have been made, as bytes: a state's history then takes little room, and clones share it."""

from typing import Final

from spacetable.games.star_architect.rules.cards import CardSet
from spacetable.games.star_architect.rules.moves import Move

_BYTES: Final = 8
_KINDS: Final = 1 << 3
_NUMBERS: Final = 1 << 20
_CELLS: Final = 1 << 22


def pack(move: Move, cards: CardSet) -> bytes:
    """Cards and cells count from 1 here, and 0 stands for none."""
    card = cards.by_id[move.card].index + 1 if move.card else 0
    code = ((card * _CELLS + move.cell + 1) * _NUMBERS + move.number) * _KINDS + move.kind
    return code.to_bytes(_BYTES, "little")


def unpack(packed: bytes, cards: CardSet) -> list[Move]:
    moves: list[Move] = []
    for at in range(0, len(packed), _BYTES):
        rest, kind = divmod(int.from_bytes(packed[at : at + _BYTES], "little"), _KINDS)
        rest, number = divmod(rest, _NUMBERS)
        card, cell = divmod(rest, _CELLS)
        moves.append(Move(kind, cards.cards[card - 1].id if card else "", number, cell - 1))
    return moves
