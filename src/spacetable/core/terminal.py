"""A state as plain text: what the games' own texts are laid out with."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, runtime_checkable

from spacetable.core.game import State

WIDTH = 100


@runtime_checkable
class HasText(Protocol):
    """A state that can be read in a terminal."""

    def as_text(self, seat: int | None) -> str:
        """What `seat` may see, in a few lines; `None` is a spectator."""


def standing(state: State, decision: str | None = None) -> str:
    """Who is to move, or who won."""
    if state.to_move is not None:
        return f"{state.setup.players[state.to_move]} to move" + (f" ({decision})" if decision else "")
    winners = " and ".join(state.setup.players[seat] for seat in state.winners())
    return f"{winners} won" if winners else "Nobody won"


def seat_label(state: State, seat: int) -> str:
    return f"{'>' if seat == state.to_move else ' '} {seat} {state.setup.players[seat]}"


def columns(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """A table, less its empty columns. Numbers stand to the right."""
    kept = []
    for heading, *cells in zip(headings, *rows, strict=True):
        if any(cell != "" for cell in cells):
            texts = [heading, *map(str, cells)]
            widest = max(map(_width, texts))
            gaps = [" " * (widest - _width(text)) for text in texts]
            right = any(isinstance(cell, int) for cell in cells)
            kept.append([gap + text if right else text + gap for text, gap in zip(texts, gaps, strict=True)])
    return ["  ".join(row) for row in zip(*kept, strict=True)]


def listing(label: str, items: Iterable[str]) -> list[str]:
    """`label: a, b, c`, broken between items where it is too wide. With no items there are no lines."""
    lines: list[str] = []
    for item in items:
        if not lines:
            lines.append(f"{label}: {item}")
        elif _width(f"{lines[-1]}, {item},") <= WIDTH:
            lines[-1] += f", {item}"
        else:
            lines[-1] += ","
            lines.append(f"    {item}")
    return lines


def grid(texts: Mapping[tuple[int, int], str]) -> list[str]:
    """Each text, centred on its `(line, column)`. Both may start anywhere."""
    starts = {(line, column - (len(text) - 1) // 2): text for (line, column), text in texts.items()}
    top, left = min(line for line, _ in starts), min(column for _, column in starts)
    lines = [""] * (max(line for line, _ in starts) - top + 1)
    for (line, column), text in sorted(starts.items()):
        before = lines[line - top]
        lines[line - top] = before + " " * max(column - left - len(before), 0) + text
    return lines


def paragraphs(*parts: Sequence[str]) -> str:
    """Lines, with a gap between the parts that have any. No name can send the terminal a command."""
    return "\n\n".join("\n".join(_harmless(line).rstrip() for line in part) for part in parts if part)


def _harmless(line: str) -> str:
    commands = ("Cc", "Zl", "Zp")
    turns = ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")  # these would reverse the rest of the line
    return "".join(
        "?" if unicodedata.category(char) in commands or unicodedata.bidirectional(char) in turns else char
        for char in line
    )


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(char) else 2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
    )
