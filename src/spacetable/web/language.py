"""Choosing the language of a response: the player's own choice, or else the browser's."""

from gettext import NullTranslations

from spacetable.core import languages
from spacetable.web.callers import Connection

LANGUAGE_COOKIE = "spacetable_language"
VARY = {"Vary": "Accept-Language, Cookie"}


def translations_for(request: Connection, game: str | None = None) -> NullTranslations:
    return languages.translations(language_for(request), game)


def language_for(request: Connection) -> str:
    """One of `languages.available()`."""
    wanted = [
        request.cookies.get(LANGUAGE_COOKIE),
        *_by_preference(request.headers.get("accept-language", "")),
    ]
    ours = (languages.nearest(tag) for tag in wanted if isinstance(tag, str))
    return next(filter(None, ours), languages.SOURCE)


def language_headers(request: Connection) -> dict[str, str]:
    """For a response that is written in the reader's language."""
    return {"Content-Language": language_for(request), **VARY}


def _by_preference(header: str) -> list[str]:
    weights: dict[str, float] = {}
    for part in header.lower().split(","):
        tag, _, weight = part.replace(" ", "").partition(";q=")
        try:
            weights[tag] = float(weight or 1)
        except ValueError:
            continue
    return sorted((tag for tag in weights if weights[tag] > 0), key=lambda tag: -weights[tag])
