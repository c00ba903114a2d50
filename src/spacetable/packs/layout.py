"""What an exported pack holds, in either form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from gettext import NullTranslations

from spacetable.core import languages, registry
from spacetable.core.pack_cells import showable
from spacetable.core.pack_checks import workshop_of
from spacetable.core.packs import NAME, Column, Pack, Row, Sheet, Workshop, name_column
from spacetable.packs.about import ABOUT, ADD, GAME, GUIDE, MODE, REPLACE, about_sheet
from spacetable.packs.shipped import shipped_pack


@dataclass(frozen=True, slots=True)
class Page:
    """One sheet to write. The help of its columns is translated already."""

    name: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[str]]


def pages(pack: Pack, language: str, add: bool = False) -> list[Page]:
    """With `add`, the pack's rows are to join the shipped ones."""
    workshop = workshop_of(registry.find_game(pack.game))
    words = languages.translations(language, pack.game)
    about = {GAME: pack.game, NAME: pack.name, MODE: ADD if add else REPLACE}
    return [
        *(_page(sheet, pack.sheets.get(sheet.name, ()), words) for sheet in workshop.sheets),
        _page(about_sheet(), [about], words),
        _guide(pack.game, workshop, words),
    ]


def is_number(column: Column, text: str) -> bool:
    """Whether the cell is to be a number in the spreadsheet. Any other stays text."""
    digits = text.removeprefix("-")
    is_plain = digits.isascii() and digits.isdigit() and len(digits) < 10 and str(int(text)) == text
    return is_plain and column.kind in ("number", "phrase")


def _columns(sheet: Sheet, rows: Sequence[Row]) -> list[Column]:
    """Translated names come last, so that what a card does is in sight beside its name."""
    names = {name_column(tag) for tag in languages.available() if tag != languages.SOURCE}
    names |= {name for row in rows for name in row}
    own = [column for column in sheet.columns if column.offered or column.name in names]
    translated = filter(None, map(sheet.column, sorted(names))) if sheet.name != ABOUT else ()
    return [*own, *(column for column in translated if column not in sheet.columns)]


def _page(sheet: Sheet, rows: Sequence[Row], words: NullTranslations) -> Page:
    columns = [replace(column, help=_help(column, words)) for column in _columns(sheet, rows)]
    cells = [[showable(row.get(column.name, "")) for column in columns] for row in rows]
    return Page(sheet.name, columns, cells)


def _help(column: Column, words: NullTranslations) -> str:
    sentences = [words.gettext(column.help)]
    if column.kind == "number":
        span = {"least": column.span[0], "most": column.span[-1]}
        either = words.gettext("Either {least} or {most}.")
        text = either if len(column.span) == 2 else words.gettext("A whole number from {least} to {most}.")
        sentences.append(text.format_map(span))
    if column.kind == "choice":
        sentences.append(words.gettext("One of: {choices}.").format(choices=", ".join(column.choices)))
    if column.required:
        sentences.append(words.gettext("Every row needs it."))
    return " ".join(sentences)


def _guide(game: str, workshop: Workshop, words: NullTranslations) -> Page:
    headings = (
        words.pgettext("spreadsheet", "Sheet"),
        words.pgettext("spreadsheet", "Column"),
        words.pgettext("spreadsheet", "Keyword"),
        words.pgettext("spreadsheet", "Example"),
        words.pgettext("spreadsheet", "Meaning"),
    )
    return Page(GUIDE, [Column(each, "name", "") for each in headings], list(_entries(game, workshop, words)))


def _entries(game: str, workshop: Workshop, words: NullTranslations) -> Iterator[list[str]]:
    """Each column, and after it the keywords that it takes."""
    keywords = workshop.keywords(words)
    shipped = {**shipped_pack(game).sheets, ABOUT: [{GAME: game, MODE: ADD}]}
    for sheet in (*workshop.sheets, about_sheet()):
        for column in _columns(sheet, ()):
            examples = (row[column.name] for row in shipped[sheet.name] if column.name in row)
            yield [sheet.name, column.name, "", next(examples, ""), _help(column, words)]
            for each in keywords:
                if (each.sheet, each.column) == (sheet.name, column.name):
                    yield [sheet.name, column.name, each.word, each.example, each.meaning]
