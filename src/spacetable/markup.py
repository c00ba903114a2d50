"""Jinja for the pages and for every game's drawing: escaped, strict and translated."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from gettext import NullTranslations

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup


@dataclass(frozen=True, slots=True)
class Control:
    """What pressing something does: send `moves`, or replace the draft, or only say `why` it is barred.

    `{field}` in a move stands for that field of the enclosing form. As a template value, a control is
    the attributes that the table's script acts on.
    """

    moves: tuple[str, ...] = ()
    draft: Mapping[str, str] | None = None
    why: str = ""

    def __html__(self) -> str:
        if self.why:
            return Markup('aria-disabled="true" data-why="{0}" title="{0}"').format(self.why)
        if self.draft is not None:
            return Markup('data-draft="{}"').format(json.dumps(dict(self.draft)))
        return Markup('data-moves="{}"').format(json.dumps(self.moves))


@cache
def environment(package: str, translations: NullTranslations) -> Environment:
    """The templates in a package's `templates` folder."""
    jinja = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.i18n"],
    )
    jinja.install_gettext_translations(translations, newstyle=True)  # type: ignore[attr-defined]
    jinja.policies["ext.i18n.trimmed"] = True
    return jinja
