"""Finding the word that somebody meant to type."""

import difflib
from collections.abc import Callable, Iterable, Set
from typing import TypeVar

from spacetable.core.errors import N_, BadInput, quoted

Reason = TypeVar("Reason", bound=BadInput)

_SHORTEST, _LONG = 3, 7  # a long word is still plain after two slips
_LONGEST = 60  # comparing takes quadratic time, and no keyword is near this long


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word most like this one in any letter case, if one is like it at all."""
    if len(word) > _LONGEST:
        return None
    spellings = {each.casefold(): each for each in known}
    close = difflib.get_close_matches(word.casefold(), spellings, 1, cutoff)
    return spellings[close[0]] if close else None


def is_slip(typed: str, meant: str) -> bool:
    """Whether `typed` is `meant`, perhaps mistyped or cut short.

    People seldom get a first letter wrong, so “gain” is no slip for “main”.
    """
    typed, meant = typed.casefold(), meant.casefold()
    if not _SHORTEST <= len(typed) <= _LONGEST:
        return typed == meant
    begins_alike = typed[:1] == meant[:1] or typed[1::-1] == meant[:2]
    return meant.startswith(typed) or (
        begins_alike and _within(typed, meant, 2 if len(meant) >= _LONG else 1)
    )


def _within(one: str, other: str, slips: int) -> bool:
    """A slip adds, drops or changes a letter, or swaps two."""
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    if one == other or not slips:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[1::-1] == other[:2]:
        rests.append((one[2:], other[2:]))
    return any(_within(*rest, slips - 1) for rest in rests)


def meant_by(word: str, known: Iterable[str]) -> str | None:
    return nearest(word, (each for each in known if is_slip(word, each)), 0)


def did_you_mean(reason: Reason, word: str, known: Iterable[str]) -> Reason:
    """`reason`, followed by the known word for which `word` is a slip, if there is one."""
    meant = meant_by(word, known)
    return reason if meant is None else suggesting(reason, meant)


def suggesting(reason: Reason, meant: str) -> Reason:
    # Translators: {reason} is a whole sentence that says what is wrong.
    return type(reason)(N_("{reason} Did you mean {word}?"), {"reason": reason, "word": quoted(meant)})


def by_likeness(typed: Set[str], examples: Iterable[str], terms: Callable[[str], Set[str]]) -> list[str]:
    """First the examples that have most of the `typed` terms, and of those the ones with fewest others."""

    def distance(example: str) -> tuple[int, int]:
        shared = len(typed & terms(example))
        return -shared, len(terms(example)) if shared else 0

    return sorted(examples, key=distance)
