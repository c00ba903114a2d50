"""Every keyword by example. A meaning is the text that a card with that cell would carry."""

from collections.abc import Iterator
from gettext import NullTranslations

from spacetable.core.errors import N_
from spacetable.core.packs import Keyword
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.drawing.words import Words, sentence
from spacetable.games.mars_dice.language import Phrase
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.workshop.examples import EXAMPLES

# A shipped special tile.
TILE = {"mine": N_("Open Mine")}
RARITIES = (
    N_("This is the common face of its die, whose colour is {colour}."),
    N_("This is the uncommon face of its die, whose colour is {colour}."),
    N_("This is the rare face of its die, whose colour is {colour}."),
)


def keywords(translations: NullTranslations) -> list[Keyword]:
    words = Words(translations, TILE)
    found = [
        Keyword("cards", column, word, example, _meaning(words, column, word, example))
        for column, examples in EXAMPLES.items()
        for word, example in examples.items()
    ]
    return [*found, *_of_other_sheets(words)]


def _meaning(words: Words, column: str, word: str, example: str) -> str:
    card = content_sets.card(0, {column: example}, TILE)
    if column != "Cost":
        return words.text(card)
    text = words._("It costs {cost}.").format(cost=words.listed(dice.names(card.cost)))
    if word not in dice.RESOURCES:
        return text
    colour, rarity = divmod(dice.SYMBOL_OF[word], 3)
    return f"{text} {words._(RARITIES[rarity]).format(colour=words.name(dice.COLOURS[colour]))}"


def _of_other_sheets(words: Words) -> Iterator[Keyword]:
    example = "[production] >= 8"
    yield Keyword(
        "milestones", "Condition", ">=", example, sentence(words.condition(Phrase(example).condition()))
    )
    for sheet, word, example in [
        ("boards", "gain", "gain 2 plant"),
        ("tracks", "temperature", "temperature 1"),
    ]:
        yield Keyword(sheet, "Bonus", word, example, sentence(words.effects(Phrase(example).effects())))
