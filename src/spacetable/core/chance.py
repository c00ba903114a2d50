"""Our own seeded generator, since Python's `random` may change between releases."""

from hashlib import sha256
from typing import Final, TypeVar

from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")
WORD: Final = 0xFFFFFFFF


@mypyc_attr(serializable=True)
class Chance:
    """xoshiro128**, on masked 32-bit words so that it is the same compiled and interpreted."""

    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def copy(self) -> "Chance":
        return Chance(self.a, self.b, self.c, self.d)

    def word(self) -> i64:
        scaled = (self.b * 5) & WORD
        result = ((((scaled << 7) | (scaled >> 25)) & WORD) * 9) & WORD
        shifted = (self.b << 9) & WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = ((self.d << 11) | (self.d >> 21)) & WORD
        return result

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound` - 1, each as likely as the others."""
        fair = (WORD + 1) - (WORD + 1) % bound
        while True:
            word = self.word()
            if word < fair:
                return word % bound

    def pick(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: list[T]) -> list[T]:
        """A new list, in any order with equal chance (Fisher and Yates)."""
        mixed = items.copy()
        for last in range(len(mixed) - 1, 0, -1):
            other = int(self.below(last + 1))
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed


def stream(seed: str, purpose: str) -> Chance:
    """A generator for one purpose. Streams of the same seed tell nothing about each other."""
    digest = sha256(f"{purpose}:{seed}".encode()).digest()
    a, b, c, d = (int.from_bytes(digest[at : at + 4], "big") for at in range(0, 16, 4))
    return Chance(a, b, c, d)
