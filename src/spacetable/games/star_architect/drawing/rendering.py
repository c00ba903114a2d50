"""The game's templates, for the table and for the rulebook."""

from gettext import NullTranslations
from typing import Any

from markupsafe import Markup

from spacetable import markup
from spacetable.games.star_architect.drawing.pictures import PACKAGE, picture
from spacetable.games.star_architect.drawing.words import PHASES, Words
from spacetable.games.star_architect.rules.cards import RESOURCES
from spacetable.games.star_architect.rules.deal import TURNS


def render(template: str, translations: NullTranslations, /, **values: Any) -> Markup:
    jinja = markup.environment(PACKAGE, translations)
    jinja.globals.update(
        words=Words(translations), picture_of=picture, phases=PHASES, last_turn=TURNS, resources=RESOURCES
    )
    return Markup(jinja.get_template(template).render(**values))
