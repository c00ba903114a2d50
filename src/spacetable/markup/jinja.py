"""Jinja for the pages and for every game's drawing: escaped, strict and translated."""

import re
from functools import cache, partial
from gettext import NullTranslations
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from spacetable.core import languages
from spacetable.markup.controls import Control, Why
from spacetable.markup.kept import Keeper


@cache
def environment(package: str, translations: NullTranslations) -> Environment:
    """The templates in a package's `templates` folder, and the shared `controls.html`."""
    jinja = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("spacetable.markup")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.i18n"],
    )
    jinja.install_gettext_translations(translations, newstyle=True)  # type: ignore[attr-defined]
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.globals.update(Control=Control, Why=Why)
    jinja.globals.update(language=languages.language_of(translations), language_names=languages.names)
    jinja.filters["kept"] = Keeper().kept
    jinja.filters["number"] = partial(languages.number, words=translations)
    jinja.filters["percent"] = partial(languages.percent, words=translations)
    return jinja


@cache
def package_text(package: str, *names: str) -> str:
    """Those files, one after another."""
    return "".join(files(package).joinpath(name).read_text(encoding="utf-8") for name in names)


@cache
def symbols(package: str, *sheets: str) -> dict[str, Markup]:
    """Each symbol's shapes, by id, from SVG files in the package's `art` folder that have one a line."""
    text = package_text(package, *(f"art/{sheet}.svg" for sheet in sheets))
    return {name: Markup(shapes) for name, shapes in re.findall('<symbol id="(.+?)".*?>(.*)</symbol>', text)}
