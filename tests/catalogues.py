"""Catalogues of a test's own, in place of the real ones."""

from contextlib import contextmanager

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from spacetable.core import languages

CACHED = (languages.available, languages.names, languages._merged, languages._catalogue)


@contextmanager
def installed(folder, monkeypatch, words):
    """`words` maps (language, game or None) to {English: translation}, or {"context|English": ...}."""
    for (language, game), entries in words.items():
        catalogue = Catalog(language)
        for english, translation in entries.items():
            context, _, text = english.rpartition("|") if isinstance(english, str) else ("", "", english)
            catalogue.add(text, translation, context=context or None)
        (folder / (game or "shared")).mkdir(exist_ok=True)
        with (folder / (game or "shared") / f"{language}.po").open("wb") as file:
            write_po(file, catalogue)
    with monkeypatch.context() as patch:
        patch.setattr(languages, "SHARED_FOLDER", folder / "shared")
        patch.setattr(languages, "folder_of", lambda game: folder / (game or "shared"))
        _forget()
        try:
            yield
        finally:
            _forget()


def _forget():
    for function in CACHED:
        function.cache_clear()
