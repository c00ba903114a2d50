"""Errors caused by what a user gave us. Each has a message fit to show them."""

from collections.abc import Callable, Mapping

MOST_DIGITS = 40  # of a number in a message


def N_(message: str) -> str:
    """Mark a string for translation where it is written; it is translated where it is shown."""
    return message


class Phrase(str):
    """A detail of a message that is itself translated, such as a card's name."""

    __slots__ = ()


class OwnName(Phrase):
    """A name from a user's pack. It brings its `translations`, by language, and no catalogue is asked."""

    translations: Mapping[str, str]

    def __new__(cls, text: str, translations: Mapping[str, str] | None = None) -> "OwnName":
        name = super().__new__(cls, text)
        name.translations = translations or {}
        return name


class BadInput(ValueError):
    """Base of all errors that are the input's fault.

    `message` is an English template whose `{fields}` come from `details`, so that a page can
    translate it. A detail may be a `Phrase`, or another `BadInput`.
    """

    def __init__(self, message: str, details: Mapping[str, object] | None = None) -> None:
        super().__init__(message, details)
        self.message = message
        self.details = details or {}

    def translated(self, gettext: Callable[[str], str]) -> str:
        details = {name: _translated(value, gettext) for name, value in self.details.items()}
        return gettext(self.message).format_map(details)

    def __str__(self) -> str:
        return self.translated(N_)


def _translated(detail: object, gettext: Callable[[str], str]) -> object:
    if isinstance(detail, BadInput):
        return detail.translated(gettext)
    if isinstance(detail, int) and abs(detail) >= 10**MOST_DIGITS:
        return quoted(detail, MOST_DIGITS)
    return str(gettext(detail)) if isinstance(detail, Phrase) and detail else detail


class BadSetup(BadInput):
    """No such game, bot or option, or players that the game cannot seat."""


class BadRecord(BadInput):
    """A file that cannot be read as a game."""


class IllegalMove(BadInput):
    """A move that the rules refuse. Nothing has changed. `rule` is the rule's number, such as "M24"."""

    def __init__(self, message: str, details: Mapping[str, object] | None = None, rule: str = "") -> None:
        super().__init__(message, details)
        self.args = (message, details, rule)
        self.rule = rule


def quoted(value: object, limit: int = 60) -> str:
    """Quote a user's value for a message: on one line, short, and safe for a terminal."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):  # too many digits, or too deep
        text = f"<{type(value).__name__}>"
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f"“{shown}…”" if len(text) > limit else f"“{shown}”"
