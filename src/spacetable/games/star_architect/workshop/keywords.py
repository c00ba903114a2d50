"""Every effect and every `Who`, by example, worded as the cards are."""

from collections.abc import Iterator
from gettext import NullTranslations

from spacetable.core.packs import Keyword
from spacetable.games.star_architect import card_sets, phrases
from spacetable.games.star_architect.drawing import card_texts
from spacetable.games.star_architect.rules.effects import KEYWORDS
from spacetable.games.star_architect.workshop.sheets import WHO

AMOUNTS = {"storage": 1, "rebate": 1, "link_bonus": 3, "cap_people": 6}


def keywords(translations: NullTranslations) -> Iterator[Keyword]:
    _ = translations.gettext
    for sheet, kind in card_sets.SHEETS.items():
        for keyword, kinds in KEYWORDS.items():
            if kind in kinds:
                example = phrases.spell(keyword, AMOUNTS.get(keyword, 2))
                meaning = card_texts.text(card_sets.card(kind, {"Effect": example}), translations)
                word = phrases.spell(keyword, "…").removesuffix(" …")
                yield Keyword(sheet, "Effect", word, example, meaning)
    for who in WHO:
        # Translators: whom an event affects, like "Whoever leads: {effect}".
        meaning = _(card_texts.WHO[who]) if who in card_texts.WHO else _("Everybody: {effect}")
        yield Keyword("events", "Who", who, who, meaning.format(effect="…"))
