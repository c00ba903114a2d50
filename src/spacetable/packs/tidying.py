"""One spelling for each cell, however it was typed. What cannot be understood is left for the checks."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from spacetable.core.packs import MAX_CELL_LENGTH, NO_COST, YES, Column, Row, Sheet

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_SIGNS = str.maketrans({**dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"), "≥": ">=", "≤": "<="})
_CYRILLIC, _LATIN = "авекмнорстухіјѕ", "abekmhopctyxijs"
_LOOK_ALIKES = str.maketrans(_CYRILLIC + _CYRILLIC.upper(), _LATIN + _LATIN.upper())
# Three zeros may be thousands, so they are not taken for decimals.
_WHOLE_NUMBER = re.compile(r"([-+]?) ?([0-9]{1,3}(?: [0-9]{3})+|[0-9]+)(?:[.,](?:0{0,2}|0{4,}))?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]+)?[eE][-+][0-9]{2}")
_YES = (YES, "y", "x", "1", "true", "✓", "✔", "да", "истина", "sim", "verdadeiro", "ja", "waar")
_NO = ("no", "n", "-", "0", "false", "нет", "ложь", "não", "falso", "nee", "onwaar")


def squeezed(text: str) -> str:
    """Single spaces, and only between words."""
    spaced = " ".join(text.translate(_INVISIBLE).split())
    return unicodedata.normalize("NFC", spaced[: 2 * MAX_CELL_LENGTH])


def latin(word: str) -> str:
    """With Latin letters for the Cyrillic ones that look the same, if it has no others."""
    changed = word.translate(_LOOK_ALIKES)
    return changed if changed.isascii() else word


def folded(heading: str) -> str:
    """For comparing the names of sheets, columns and choices."""
    return _folded(heading[:200])


@lru_cache(maxsize=10_000)  # each cell near the top of a sheet is compared with every sheet's headings
def _folded(heading: str) -> str:
    return latin("".join(filter(str.isalnum, unicodedata.normalize("NFKC", heading).casefold())))


class Tidier:
    """Ids are spelt as in the `shipped` rows, and new ones take their letter case."""

    def __init__(self, sheet: Sheet, shipped: Sequence[Row]) -> None:
        self._sheet = sheet
        self._ids = {
            column.name: {
                row[column.name].lower(): row[column.name] for row in shipped if row.get(column.name)
            }
            for column in sheet.columns
            if column.kind == "id"
        }
        self._upper = {name for name, ids in self._ids.items() if "".join(ids.values()).isupper()}

    def row(self, row: Row) -> dict[str, str]:
        """In the sheet's order of columns, with each translated name after the name."""
        order = [column.name for column in self._sheet.columns]

        def place(name: str) -> tuple[int, str]:
            own = name if name in order else name.partition(" (")[0]
            return order.index(own) if own in order else len(order), name

        cells = ((name, self.cell(self._sheet.column(name), row[name])) for name in sorted(row, key=place))
        return {name: text for name, text in cells if text}

    def cell(self, column: Column | None, typed: str) -> str:
        text = squeezed(typed)
        if column is None or column.kind == "name":
            return text
        text = _number(squeezed(unicodedata.normalize("NFKC", text)).translate(_SIGNS), column.kind)
        if column.is_cost and text.lower() in NO_COST:
            return ""
        if column.kind == "id" and (text := latin(text)).isascii():
            usual = text.upper() if column.name in self._upper else text.lower()
            return self._ids[column.name].get(text.lower(), usual)
        if column.kind == "choice":
            return next((choice for choice in column.choices if folded(choice) == folded(text)), text)
        if column.kind == "mark":
            word = latin(text.lower())
            return YES if word in map(latin, _YES) else "" if word in map(latin, _NO) else text
        if column.kind == "phrase":
            return _phrase(text).upper() if column.upper else _phrase(text).lower()
        return text


def _number(text: str, kind: str) -> str:
    if kind != "id" and _SCIENTIFIC.fullmatch(text):
        text = f"{float(text.replace(',', '.')):.15g}"
    if not (found := _WHOLE_NUMBER.fullmatch(text)):
        return text
    if kind == "id":  # its leading zeros are part of it
        return text if found[1] else found[2]
    return str(int(found[1] + found[2].replace(" ", "")))


def _phrase(text: str) -> str:
    if not text.isascii():
        text = re.sub(r"\w+", _keyword, text)
    text = re.sub(r" (?=[,;:)\]])|(?<=[(\[]) ", "", text)
    text = re.sub(r"(?<=[0-9])[.,]00?(?![0-9])", "", text)
    text = re.sub(r"[,;:](?![ 0-9,;:)\]]|$)|(?<![0-9])[,;:](?=[0-9])", r"\g<0> ", text)
    return re.sub(r"(?<=[\w\])]) ?([+/]|[<>]=?|=) ?(?=[\w\[(-])", r" \1 ", text)


def _keyword(word: re.Match[str]) -> str:
    """A word that is all Cyrillic is Russian, and a message about it should show it so."""
    return latin(word[0]) if len(word[0]) == 1 or any(map(str.isascii, word[0])) else word[0]
