"""Reading and writing the .po files. They hold nothing that changes when the source is only moved about."""

import io
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from spacetable.core import languages


def forms(text: str | list[str] | tuple[str, ...] | None) -> list[str]:
    """A message's English or its translation, as a list whether or not it has plurals."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def read(path: Path) -> Catalog:
    if not path.is_file():
        return Catalog(languages.locale(path.stem))
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(template: Catalog, old: Catalog) -> Catalog:
    """The source's messages, with the translations that they had. All else is dropped."""
    new = Catalog(old.locale)
    new.mime_headers = old.mime_headers  # for its plural forms
    for message in template:
        if not message.id:
            continue
        was = old.get(message.id, message.context) or Message(message.id)
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        kept = new.add(
            message.id,
            was.string if was.string and forms(was.id) == forms(message.id) else blank,
            message.locations,
            auto_comments=message.auto_comments,
            user_comments=was.user_comments,
            context=message.context,
        )
        kept.flags = was.flags & {"fuzzy"}  # Babel's guesses at formats are often wrong; `checks` needs none
    return new


def write(path: Path, catalogue: Catalog) -> None:
    """A header that is already there stays as it is."""
    header = path.read_text(encoding="utf-8").partition("\n\n")[0] if path.is_file() else _header(path.stem)
    body = io.BytesIO()
    write_po(body, catalogue, width=0, no_location=True, omit_header=True, ignore_obsolete=True)
    path.parent.mkdir(exist_ok=True)
    text = f"{header.rstrip()}\n\n{body.getvalue().decode()}"
    path.write_text(text.rstrip() + "\n", encoding="utf-8", newline="\n")


def _header(language: str) -> str:
    locale = languages.locale(language)
    fields = {
        "Language": locale,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(locale).plural_forms,
    }
    lines = [f'"{name}: {value}\\n"' for name, value in fields.items()]
    return "\n".join([f"# Spacetable in {locale.english_name}.", 'msgid ""', 'msgstr ""', *lines])
