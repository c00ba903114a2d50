"""Finding the word that somebody meant to type."""

import difflib
from collections.abc import Iterable

from spacetable.core.errors import BadInput, quoted

_LONGEST = 60  # comparing takes quadratic time, and no keyword is near this long


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word most like this one in any letter case, if one is like it at all."""
    if len(word) > _LONGEST:
        return None
    spellings = {each.casefold(): each for each in known}
    close = difflib.get_close_matches(word.casefold(), spellings, 1, cutoff)
    return spellings[close[0]] if close else None


def did_you_mean(reason: BadInput, word: str, known: Iterable[str]) -> BadInput:
    """`reason`, followed by the known word that is nearest to `word`, if any is near."""
    meant = nearest(word, known)
    if meant is None:
        return reason
    # Translators: {reason} is a whole sentence that says what is wrong.
    return BadInput("{reason} Did you mean {word}?", {"reason": reason, "word": quoted(meant)})
