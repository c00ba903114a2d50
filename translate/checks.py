"""What is wrong with a catalogue: anything that would show English, lose a detail or break a page."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from gettext import c2py

from babel.messages.catalog import Catalog, Message

from translate.catalogues import forms

MISSING = "missing"

# Fields, markup, and any lone character that could be taken for them. Jinja trusts a translation, so a
# straight quote would end the attribute that holds it.
_PLACEHOLDER = re.compile(r'\{[^{}]*\}|%\(\w+\)[a-z]|%%|<[^<>]*>|&#?\w+;|[{}%<>"]')


def problems(template: Catalog, catalogue: Catalog) -> Iterator[tuple[Message, str]]:
    for message in template:
        if not message.id:
            continue
        found = catalogue.get(message.id, message.context)
        if found is None or forms(found.id) != forms(message.id) or not any(forms(found.string)):
            yield message, MISSING
        elif found.fuzzy:
            yield message, "marked fuzzy"
        elif fault := fault_in(forms(found.string), message, catalogue):
            yield message, fault
    for message in (*catalogue, *catalogue.obsolete.values()):
        if message.id and template.get(message.id, message.context) is None:
            yield message, "no longer in the source"


def fault_in(translation: Sequence[str], message: Message, catalogue: Catalog) -> str | None:
    """`translation` has one text for each plural form."""
    count = catalogue.num_plurals if message.pluralizable else 1
    if len(translation) != count or not all(text.strip() for text in translation):
        return f"needs {count} plural forms" if count > 1 else "needs one text"
    english = [set(_PLACEHOLDER.findall(text)) for text in forms(message.id)]
    for form, text in enumerate(translation):
        found = set(_PLACEHOLDER.findall(text))
        # "A card" may leave its number out, but not in a form that also serves 21.
        is_for_one = _counts_of(catalogue.plural_expr, form) == [1]
        if lost := (english[0] & english[-1] if is_for_one else english[-1]) - found:
            return f"lacks {' '.join(sorted(lost))}"
        if added := found - english[0] - english[-1]:
            return f"has {' '.join(sorted(added))}, which the English has not"
    return None


def describe(message: Message, problem: str) -> str:
    place = "{}:{}: ".format(*message.locations[0]) if message.locations else ""
    return f"{place}{problem}: {forms(message.id)[0]}"


@cache
def _counts_of(plural_expression: str, form: int) -> list[int]:
    form_for = c2py(plural_expression)
    return [count for count in range(200) if form_for(count) == form]
