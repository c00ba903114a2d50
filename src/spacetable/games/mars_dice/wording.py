"""A cell as words to be taken one by one, forgiving whatever cannot be misunderstood."""

import re
import unicodedata
from collections.abc import Collection

from spacetable.core.errors import BadInput, quoted
from spacetable.core.spelling import did_you_mean

LONGEST = 500
MOST_CHOICES = 25
SYNONYMS = {
    "gray": "grey",
    "color": "colours",
    "colors": "colours",
    "die": "dice",
    "temp": "temperature",
    "point": "vp",
    "points": "vp",
    "score": "vp",
    "megacredit": "credit",
    "megacredits": "credit",
    "rival": "opponent",
    "rivals": "opponent",
    "anybody": "anyone",
    "otherwise": "else",
    "≥": ">=",
    "=>": ">=",
    "≤": "<=",
    "=<": "<=",
    "==": "=",
    "÷": "/",
    "&": "and",
}
_WORD = re.compile(r"[<>=]=|=[<>]|-?[0-9]+(?:[.,][0-9]+)?|\w[\w-]*|\S")
_WHOLE = re.compile(r"(-?[0-9]{1,3})(?:[.,]0{1,2})?")


def forms(word: str) -> list[str]:
    """The keywords that it might stand for, the likeliest first."""
    found = [word, SYNONYMS.get(word, word)]
    if len(word) > 2:
        found += [word.removesuffix("s"), re.sub("ies$", "y", word), word + "s"]
    return found


class Wording:
    """It remembers what was looked for at the present word, to say what could have stood there."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST:
            raise BadInput("This is too long. The most characters in a cell: {most}.", {"most": LONGEST})
        text = unicodedata.normalize("NFKC", text).lower().replace("−", "-").replace("–", "-")
        text = text.strip().removesuffix(".")
        self._left = [] if text in ("-", "—") else _WORD.findall(text)[::-1]
        self._tried: dict[str, None] = {}

    @property
    def coming(self) -> str:
        """The next word, or nothing at the end."""
        return self._left[-1] if self._left else ""

    def _take(self) -> None:
        self._left.pop()
        self._tried = {}

    def skip(self, *words: str) -> str:
        """Take the next word if it is one of those, which are allowed but never suggested."""
        found = next((form for form in forms(self.coming) if form in words), "")
        if found:
            self._take()
        return found

    def accept(self, *words: str) -> str:
        self._tried |= dict.fromkeys(words)
        return self.skip(*words)

    def expect(self, *words: str) -> str:
        if word := self.accept(*words):
            return word
        raise self.stuck()

    def stuck(self) -> BadInput:
        word, choices = self.coming, _listed(self._tried)
        if not word:
            return BadInput("The phrase stops short. Next could be: {choices}", {"choices": choices})
        plain = BadInput("{word} has no meaning there.", {"word": quoted(word)})
        if not choices:
            return plain
        if (helpful := did_you_mean(plain, word, self._tried)) is not plain:
            return helpful
        return BadInput(
            "{word} has no meaning there. It could be: {choices}", {"word": quoted(word), "choices": choices}
        )

    def at_number(self) -> bool:
        return re.match("-?[0-9]", self.coming) is not None

    def number(self, least: int, most: int) -> int:
        whole = _WHOLE.fullmatch(self.coming)
        if whole and least <= int(whole[1]) <= most:
            self._take()
            return int(whole[1])
        span = {"least": least, "most": most}
        if not self.coming:
            raise BadInput("The phrase stops short. Next comes a whole number from {least} to {most}.", span)
        raise BadInput(
            "A whole number from {least} to {most} is needed in place of {word}.",
            {**span, "word": quoted(self.coming)},
        )


def _listed(words: Collection[str]) -> str:
    shown = [word if word[0].isalnum() else f"“{word}”" for word in words][:MOST_CHOICES]
    return ", ".join([*shown, "…"] if len(words) > MOST_CHOICES else shown)
