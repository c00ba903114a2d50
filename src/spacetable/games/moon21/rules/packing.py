"""Moves that have been made, as bytes: a state's history then takes little room, and clones share it.

A move is its kind and three numbers, or a price's three bytes. If it names certificates or has routes,
its kind is marked, and the two lists follow, each after its length.
"""

from typing import Final

from spacetable.games.moon21.rules.moves import PRICE, Move, Route

_HAS_LISTS: Final = 128


def pack(move: Move) -> bytes:
    if move.kind == PRICE:
        return (move.a << 8 | PRICE).to_bytes(4, "little")
    if not move.certificates and not move.routes:
        return (move.c << 24 | move.b << 16 | move.a << 8 | move.kind).to_bytes(4, "little")
    numbers = [move.kind | _HAS_LISTS, move.a, move.b, move.c]
    numbers += [len(move.certificates), *move.certificates, len(move.routes)]
    for route in move.routes:
        numbers += [route.base, route.size, len(route.waypoints), *route.waypoints]
    return bytes(numbers)


def unpack(packed: bytes) -> list[Move]:
    reader = _Reader(packed)
    moves: list[Move] = []
    while reader.at < len(packed):
        moves.append(reader.move())
    return moves


class _Reader:
    def __init__(self, packed: bytes) -> None:
        self.packed = packed
        self.at = 0

    def move(self) -> Move:
        kind, a, b, c = self.number(), self.number(), self.number(), self.number()
        if kind == PRICE:
            return Move(PRICE, c << 16 | b << 8 | a)
        if not kind & _HAS_LISTS:
            return Move(kind, a, b, c)
        certificates = self.numbers()
        routes = [Route(self.number(), self.number(), self.numbers()) for _ in range(self.number())]
        return Move(kind ^ _HAS_LISTS, a, b, c, certificates, tuple(routes))

    def number(self) -> int:
        self.at += 1
        return self.packed[self.at - 1]

    def numbers(self) -> tuple[int, ...]:
        count = self.number()
        self.at += count
        return tuple(self.packed[self.at - count : self.at])
