"""Choosing the language of a response."""

from functools import cache
from gettext import NullTranslations
from pathlib import Path
from typing import Any

from babel import negotiate_locale
from babel.support import Translations
from litestar.connection import ASGIConnection

LOCALE_FOLDER = Path(__file__).parent.parent / "locale"
DOMAIN = "messages"
SOURCE_LANGUAGE = "en"


def translations_for(
    request: ASGIConnection[Any, Any, Any, Any], game: str | None = None
) -> NullTranslations:
    return _catalogues(LOCALE_FOLDER)[language_for(request)]


def language_for(request: ASGIConnection[Any, Any, Any, Any]) -> str:
    """The best of our languages by `Accept-Language`, as a tag such as `en` or `pt-BR`."""
    ours = {tag.lower(): tag for tag in _catalogues(LOCALE_FOLDER)}
    wanted = _by_preference(request.headers.get("accept-language", ""))
    return ours[negotiate_locale(wanted, ours, sep="-", aliases={}) or SOURCE_LANGUAGE]


@cache
def _catalogues(folder: Path) -> dict[str, NullTranslations]:
    catalogues = {SOURCE_LANGUAGE: NullTranslations()}
    for path in folder.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"):
        locale = path.parent.parent.name
        catalogues[locale.replace("_", "-")] = Translations.load(folder, [locale], DOMAIN)
    return catalogues


def _by_preference(header: str) -> list[str]:
    weights: dict[str, float] = {}
    for part in header.lower().split(","):
        tag, _, weight = part.replace(" ", "").partition(";q=")
        try:
            weights[tag] = float(weight or 1)
        except ValueError:
            continue
    return sorted((tag for tag in weights if weights[tag] > 0), key=lambda tag: -weights[tag])
