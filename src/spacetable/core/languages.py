"""The languages, and their words. Each catalogue is a `locale/TAG.po`, beside the shared code or a game."""

import inspect
import threading
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from gettext import NullTranslations, c2py
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from spacetable.core import registry
from spacetable.core.errors import BadInput, OwnName, quoted

if TYPE_CHECKING:  # Babel is slow to import, and English needs none of it
    from babel import Locale
    from babel.messages.catalog import Catalog

SOURCE = "en"
SHARED_FOLDER = Path(__file__).parent.parent / "locale"
# Where a bare tag would give another country's numbers and dates.
_LOCALES = {"pt": "pt_PT"}

_ENGLISH = NullTranslations()
_loading = threading.Lock()


class Words(NullTranslations):
    """One language's catalogues, merged so that the earlier win. What none of them has stays English."""

    def __init__(self, language: str, catalogues: Iterable["Catalog"]) -> None:
        super().__init__()
        self.language = language
        self._texts: dict[tuple[str | None, str], str] = {}
        self._forms: dict[tuple[str | None, str], tuple[list[str], Callable[[int], int]]] = {}
        for catalogue in catalogues:
            self._add(catalogue)

    def _add(self, catalogue: "Catalog") -> None:
        form_for = c2py(catalogue.plural_expr)
        for message in catalogue:
            forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
            if message.id and forms and all(forms) and not message.fuzzy:
                key = message.context, message.id if isinstance(message.id, str) else message.id[0]
                self._texts.setdefault(key, forms[0])
                if message.pluralizable:
                    self._forms.setdefault(key, (forms, form_for))

    def gettext(self, message: str) -> str:
        if isinstance(message, OwnName):
            return message.translations.get(self.language, str(message))
        return self._texts.get((None, message), message)

    def pgettext(self, context: str, message: str) -> str:
        return self._texts.get((context, message), message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._counted(None, msgid1, msgid2, n)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self._counted(context, msgid1, msgid2, n)

    def _counted(self, context: str | None, one: str, many: str, count: int) -> str:
        if (context, one) not in self._forms:
            return one if count == 1 else many
        forms, form_for = self._forms[context, one]
        return forms[min(form_for(int(abs(count))), len(forms) - 1)]


@cache
def available() -> tuple[str, ...]:
    """The tags of English and of every language that the shared code has a catalogue for."""
    return (SOURCE, *sorted(path.stem for path in SHARED_FOLDER.glob("*.po")))


@cache
def names() -> Mapping[str, str]:
    """Each language's name for itself."""
    own = {tag: locale(tag).get_language_name() or tag for tag in available()}
    return MappingProxyType({tag: name[0].upper() + name[1:] for tag, name in own.items()})


def nearest(tag: str) -> str | None:
    """Our language for a tag such as `nl`, `pt-BR` or `ru_RU.UTF-8`, if we have one."""
    wanted = tag.strip().partition(".")[0].replace("_", "-").lower()
    ours = {each.lower(): each for each in available()}
    return ours.get(wanted) or ours.get(wanted.partition("-")[0])


def find_language(tag: str) -> str:
    if (language := nearest(tag)) is None:
        raise BadInput(
            "There is no language {tag}. The languages are: {languages}.",
            {"tag": quoted(tag), "languages": ", ".join(available())},
        )
    return language


def translations(language: str, game: str | None = None) -> NullTranslations:
    """A game's words and then the shared ones, or with no game the shared ones and then every game's.

    The same arguments give the same object, so it can be a key for what is drawn with it.
    """
    language = find_language(language)
    if language == SOURCE:
        return _ENGLISH
    with _loading:
        return _merged(language, game if game in registry.games() else None)


def explain(error: BadInput, language: str) -> str:
    """For a caller that does not know the game. Details are in the words of whichever has the message."""
    language = find_language(language)
    with _loading:
        catalogues = _of_games(language, None)
    game = next((name for name, catalogue in catalogues.items() if error.message in catalogue), None)
    return error.translated(translations(language, game).gettext)


def language_of(words: NullTranslations) -> str:
    return words.language if isinstance(words, Words) else SOURCE


def folder_of(game: str | None) -> Path:
    """A game's catalogues lie beside the module that defines its class."""
    if game is None:
        return SHARED_FOLDER
    return Path(inspect.getfile(type(registry.find_game(game)))).parent / "locale"


@cache
def locale(language: str) -> "Locale":
    """For Babel's dates, lists and numbers."""
    from babel import Locale

    return Locale.parse(_LOCALES.get(language, language.replace("-", "_")))


def number(value: float, words: NullTranslations) -> str:
    """With the language's own marks for thousands and decimals: 12,345.6 or 12 345,6."""
    if isinstance(value, int) and (abs(value) < 1000 or language_of(words) == SOURCE):
        return f"{value:,}"
    from babel.numbers import format_decimal

    return format_decimal(value, locale=locale(language_of(words)))


def percent(share: float, words: NullTranslations) -> str:
    """A share from 0 to 1, to the nearest point: 43% or 43 %."""
    from babel.numbers import format_percent

    return format_percent(share, locale=locale(language_of(words)))


@cache
def _merged(language: str, game: str | None) -> Words:
    shared, own = _catalogue(language, None), _of_games(language, game).values()
    return Words(language, [*own, shared] if game else [shared, *own])


def _of_games(language: str, only: str | None) -> dict[str, "Catalog"]:
    """That game's catalogue, or every game's. A game whose own cannot be read stays in English."""
    read = registry.from_each_game(
        "catalogue", lambda game: _catalogue(language, game.name) if only in (None, game.name) else None
    )
    return {name: catalogue for name, catalogue in read.items() if catalogue is not None}


@cache
def _catalogue(language: str, game: str | None) -> "Catalog":
    from babel.messages.catalog import Catalog
    from babel.messages.pofile import read_po

    path = folder_of(game) / f"{language}.po"
    if not path.is_file():
        return Catalog()
    with path.open("rb") as file:
        catalogue = read_po(file)
    c2py(catalogue.plural_expr)  # a bad formula fails here, where its game is known
    return catalogue
