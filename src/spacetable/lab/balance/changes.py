"""How a pack differs from its older version, or else from the shipped set."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from gettext import NullTranslations

from spacetable import packs
from spacetable.core import pack_checks, registry
from spacetable.core.packs import NAME, Row
from spacetable.core.survey import Subject
from spacetable.lab.balance.study import Study


@dataclass(frozen=True, slots=True)
class Changes:
    """Cards are matched by id. `changed` has them as they were, and `sheets` the titles of other sheets."""

    added: frozenset[str]
    changed: Mapping[str, Subject]
    removed: Sequence[Subject]
    sheets: Sequence[str]

    def status(self, card: str) -> str:
        return "new" if card in self.added else "changed" if card in self.changed else "same"


def changes(study: Study, subjects: Sequence[Subject], translations: NullTranslations) -> Changes:
    older = study.against or packs.shipped_pack(study.pack.game)
    old = {each.id: each for each in study.survey.subjects(study.setup(older), translations)}
    new = {each.id: each for each in subjects}
    return Changes(
        frozenset(new.keys() - old.keys()),
        {
            card: was
            for card, was in old.items()
            if card in new and replace(was, name=new[card].name) != new[card]
        },
        [was for card, was in old.items() if card not in new],
        [
            translations.gettext(sheet.title)
            for sheet in pack_checks.workshop_of(registry.find_game(older.game)).sheets
            if not sheet.holds_cards
            and _rules(older.sheets[sheet.name]) != _rules(study.pack.sheets[sheet.name])
        ],
    )


def _rules(rows: Sequence[Row]) -> list[Row]:
    return [{column: text for column, text in row.items() if not column.startswith(NAME)} for row in rows]
