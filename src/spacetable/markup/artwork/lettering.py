"""Text, wrapped and made smaller until it fits. Nothing is ever cut off."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from itertools import chain

from spacetable.markup.artwork.fonts import BOLD, CAP_HEIGHT, NO_BREAK_SPACE, REGULAR, font, printable
from spacetable.markup.artwork.shapes import DARK

LEADING = 1.17
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_SHRINK = 0.95
# A word is split only once the text has shrunk to this share of its size.
_SPLIT_BELOW = 0.6
_AFTER_A_NUMBER = re.compile(r"(?<=\d) (?=\w)")


@dataclass(frozen=True, slots=True)
class Block:
    """`even` has the same words as `lines`, shared out to look better when centred."""

    lines: tuple[str, ...]
    even: tuple[str, ...]
    size: float
    weight: int

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING

    def at(self, x: float, top: float, colour: str = DARK, align: float = CENTRE) -> str:
        """`x` is where the lines start, are centred or end, as `align` says."""
        step = self.size * LEADING
        return "".join(
            _line(line, x, top + (place + 0.5) * step, self.size, self.weight, colour, align)
            for place, line in enumerate(self.even if align == CENTRE else self.lines)
        )


@lru_cache(maxsize=1024)
def fit(
    text: str | tuple[str, ...], width: float, height: float, size: float, weight: int = REGULAR
) -> Block:
    """The text at `size`, or as near to it as the box allows. Each text of a tuple starts a line."""
    measure = font(weight).width
    texts = [text] if isinstance(text, str) else text
    parts = [[(word, measure(word)) for word in _words(printable(each))] for each in texts]
    lengths = [length for words in parts for _, length in words]
    whole = size * _SPLIT_BELOW
    # No size at which the letters' own area is too great need be tried.
    size = min(size, (width * height / LEADING / (sum(lengths) or 1)) ** 0.5)
    while True:
        if max(lengths, default=0) * size <= width or size < whole:
            wrapped = [_wrapped(words, width / size, weight) for words in parts]
            if sum(map(len, wrapped)) * size * LEADING <= height:
                even = (_balanced(*each, width / size, weight) for each in zip(wrapped, parts, strict=True))
                return Block(tuple(chain(*wrapped)), tuple(chain(*even)), size, weight)
        size *= _SHRINK


def _words(text: str) -> list[str]:
    """A number stays on the line of the word that it counts."""
    return [word for word in _AFTER_A_NUMBER.sub(NO_BREAK_SPACE, text).split(" ") if word]


def _wrapped(words: list[tuple[str, float]], room: float, weight: int) -> tuple[str, ...]:
    space = font(weight).width(" ")
    lines: list[str] = []
    used = room
    for whole in words:
        for word, length in _split(whole[0], room, weight) if whole[1] > room else [whole]:
            if used + space + length <= room:
                lines[-1] += " " + word
                used += space + length
            else:
                lines.append(word)
                used = length
    return tuple(lines)


def _split(word: str, room: float, weight: int) -> Iterator[tuple[str, float]]:
    part, used = "", 0.0
    for char in word:
        length = font(weight).width(char)
        if part and used + length > room:
            yield part, used
            part, used = "", 0.0
        part, used = part + char, used + length
    yield part, used


def _balanced(
    lines: tuple[str, ...], words: list[tuple[str, float]], room: float, weight: int
) -> tuple[str, ...]:
    """Two lines are made alike in length, so that no word hangs alone."""
    while len(lines) == 2 and (room := room * 0.9) >= max(length for _, length in words):
        if len(narrower := _wrapped(words, room, weight)) > 2:
            break
        lines = narrower
    return lines


def paragraph(
    text: str,
    box: tuple[float, float, float, float],
    size: float,
    weight: int = REGULAR,
    colour: str = DARK,
    align: float = CENTRE,
) -> str:
    """Halfway down a box of x, y, width and height."""
    x, y, width, height = box
    block = fit(text, width, height, size, weight)
    return block.at(x + width * align, y + (height - block.height) / 2, colour, align)


def label(
    text: str,
    x: float,
    y: float,
    size: float,
    colour: str = DARK,
    *,
    room: float = 1000,
    weight: int = BOLD,
    align: float = CENTRE,
) -> str:
    """One line, no wider than `room`, whose capitals have `y` through their middle."""
    text = printable(text)
    length = font(weight).width(text)
    return _line(text, x, y, min(size, room / length), weight, colour, align) if length else ""


def _line(text: str, x: float, y: float, size: float, weight: int, colour: str, align: float) -> str:
    left = x - font(weight).width(text) * size * align
    return (
        f'<text x="{left:.2f}" y="{y + size * CAP_HEIGHT / 2:.2f}" font-size="{size:.4g}" '
        f'font-weight="{weight}" fill="{colour}">{escape(text.replace(NO_BREAK_SPACE, " "))}</text>'
    )
