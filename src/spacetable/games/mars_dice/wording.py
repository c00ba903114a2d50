"""A cell as words to be taken one by one, forgiving whatever cannot be misunderstood."""

import re
import unicodedata
from functools import lru_cache

from spacetable.core.errors import N_, BadInput, quoted
from spacetable.core.spelling import meant_by, suggesting

LONGEST = 500
MOST_CHOICES = 6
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
    **dict.fromkeys(("get", "gets", "take", "takes", "receive", "receives"), "gain"),
    **dict.fromkeys(("spend", "spends"), "pay"),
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


class Unreadable(BadInput):
    """The phrase has no known form, and so an example would help."""


@lru_cache(maxsize=1000)  # each word is tried against many keywords
def forms(word: str) -> tuple[str, ...]:
    """The keywords that it might stand for, the likeliest first."""
    found = [word, SYNONYMS.get(word, word)]
    if len(word) > 2:
        found += [word.removesuffix("s"), re.sub("ies$", "y", word), word + "s"]
    return tuple(found)


class Wording:
    """It remembers what was looked for at the present word, to say what could have stood there."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST:
            raise BadInput("This is too long. The most characters in a cell: {most}.", {"most": LONGEST})
        text = unicodedata.normalize("NFKC", text).lower().replace("−", "-").replace("–", "-")
        text = text.strip().removesuffix(".")
        self._left = [] if text in ("-", "—", "none") else _WORD.findall(text)[::-1]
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
        for form in forms(self.coming):
            if form in words:
                self._take()
                return form
        return ""

    def accept(self, *words: str) -> str:
        self._tried |= dict.fromkeys(words)
        return self.skip(*words)

    def expect(self, *words: str) -> str:
        if word := self.accept(*words):
            return word
        raise self.stuck()

    def stuck(self) -> BadInput:
        word, details = self.coming, {"word": quoted(self.coming), "choices": ", ".join(self._tried)}
        plain = N_("{word} has no meaning there.")
        if meant := meant_by(word, self._tried):
            return suggesting(BadInput(plain, details), meant)
        # Signs, or many words, say less than an example does.
        if not 0 < len(self._tried) <= MOST_CHOICES or not all(each[0].isalpha() for each in self._tried):
            return Unreadable(plain, details) if word else Unreadable(N_("The phrase stops short."))
        if word:
            return Unreadable(N_("{word} has no meaning there. It could be: {choices}."), details)
        return Unreadable(N_("The phrase stops short. Next could be: {choices}."), details)

    def at_number(self) -> bool:
        return re.match("-?[0-9]", self.coming) is not None

    def number(self, least: int, most: int) -> int:
        whole = _WHOLE.fullmatch(self.coming)
        if whole and least <= int(whole[1]) <= most:
            self._take()
            return int(whole[1])
        span = {"least": least, "most": most}
        if not self.coming:
            raise Unreadable(
                N_("The phrase stops short. Next comes a whole number from {least} to {most}."), span
            )
        raise Unreadable(
            N_("A whole number from {least} to {most} is needed in place of {word}."),
            {**span, "word": quoted(self.coming)},
        )
