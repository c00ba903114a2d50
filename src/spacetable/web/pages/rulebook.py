"""A game's rulebook, its player aid, and the cards that show one rule at the table."""

import json
import unicodedata
from dataclasses import dataclass
from functools import cache
from gettext import NullTranslations
from typing import Any

from litestar import Response, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler
from markupsafe import Markup

from spacetable.core import registry
from spacetable.core.rulebook import HasRulebook, Illustration, Rule, Rulebook, Term
from spacetable.markup import package_text
from spacetable.web.callers import AnyRequest
from spacetable.web.language import language_for, translations_for
from spacetable.web.pages.rendering import page

# What the search may take off a word, or swap (`from>to`), written without accents.
# A language that is not here is searched by the beginnings of words alone.
ENDINGS: dict[str, str] = json.loads(package_text("spacetable.web", "word_endings.json"))
BREVE = "\N{COMBINING BREVE}"


@dataclass(frozen=True, slots=True)
class Edition:
    """A rulebook in one reader's language."""

    book: Rulebook
    translations: NullTranslations

    def say(self, text: str) -> str:
        return self.translations.gettext(text) if text else ""

    def draw(self, illustration: Illustration) -> Markup:
        return _drawn(illustration, self.translations)

    def glossary(self, rule: Rule | None = None) -> list[Term]:
        """The terms in alphabetical order: all of them, or those of one rule."""
        terms = (term for term in self.book.glossary if rule is None or self.book.find(term.rule) is rule)
        return sorted(terms, key=lambda term: alphabetical(self.say(term.word)))


def alphabetical(word: str) -> str:
    """A key that passes over case, punctuation and accents. The Russian short I is a letter of its own."""
    letters = unicodedata.normalize("NFD", word.casefold())
    return unicodedata.normalize("NFC", "".join(c for c in letters if c.isalnum() or c in (" ", BREVE)))


@cache
def _drawn(illustration: Illustration, translations: NullTranslations) -> Markup:
    return Markup(illustration(translations))


@cache
def rulebook_of(name: str) -> Rulebook:
    game = registry.games().get(name)
    drawing = game.drawing() if game else None
    if not isinstance(drawing, HasRulebook):
        raise NotFoundException
    return drawing.rulebook()


def _page(request: AnyRequest, name: str, template: str, **context: Any) -> Response[str]:
    edition = Edition(rulebook_of(name), translations_for(request, name))
    endings = ENDINGS.get(language_for(request), "")
    return page(request, template, game=registry.find_game(name), edition=edition, endings=endings, **context)


@get("/games/{name:str}/rules", sync_to_thread=True)
def rulebook_page(request: AnyRequest, name: FromPath[str]) -> Response[str]:
    return _page(request, name, "rulebook.html", query=request.query_params.get("q", ""))


@get("/games/{name:str}/aid", sync_to_thread=True)
def aid_page(request: AnyRequest, name: FromPath[str]) -> Response[str]:
    return _page(request, name, "player_aid.html")


@get("/games/{name:str}/rules/card", sync_to_thread=True)
def rule_card(request: AnyRequest, name: FromPath[str]) -> Response[str]:
    """The inside of the card: the rule asked for by name or number, or else the index."""
    cited = request.query_params.get("rule")
    if not cited:
        return _page(request, name, "rule_index.html")
    rule = rulebook_of(name).find(cited)
    if rule is None:
        raise NotFoundException
    return _page(request, name, "rule_alone.html", rule=rule)


PAGES: list[ControllerRouterHandler] = [rulebook_page, aid_page, rule_card]
