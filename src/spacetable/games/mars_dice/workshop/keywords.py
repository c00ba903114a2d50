"""Every keyword by example. A meaning is the text that a card with that cell would carry."""

from collections.abc import Iterator
from gettext import NullTranslations

from spacetable.core.errors import N_
from spacetable.core.packs import Keyword
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.drawing.words import Words, sentence
from spacetable.games.mars_dice.language import Phrase
from spacetable.games.mars_dice.rules import dice

# A shipped special tile.
TILE = {"mine": N_("Open Mine")}
RARITIES = (
    N_("This is the common face of its die, whose colour is {colour}."),
    N_("This is the uncommon face of its die, whose colour is {colour}."),
    N_("This is the rare face of its die, whose colour is {colour}."),
)
# By column of the cards: each keyword, with a cell that uses it.
EXAMPLES = {
    "Cost": {
        "+": "2 heat + steel",
        **{name: f"2 {name}" for name in (*dice.RESOURCES, *dice.COLOURS, "any")},
    },
    "On play": {
        "roll": "roll 2 red",
        "roll any": "roll 1 any",
        "gain": "gain 2 energy",
        "gain green": "gain 1 green",
        "gain any": "gain 1 any",
        "wild": "wild 2",
        "vp": "vp 3",
        "draw": "draw 2",
        "temperature": "temperature 1",
        "oxygen": "oxygen 1",
        ",": "temperature 1, draw 1",
        "turn": "turn 2",
        "turn … to": "turn 1 red to heat",
        "attack": "attack 1 plant",
        "discard": "discard 1",
        "look … keep": "look 4 keep 2",
        "ready": "ready 1",
        "produce all": "produce all",
        "produce one": "produce one",
        "extra support": "extra support",
        "extra main": "extra main",
        "bonus_card": "bonus_card",
        "one_of … or": "one_of (vp 2) or (wild 1)",
        "may": "may (place city)",
        "may pay": "may pay steel (vp 2)",
        "if": "if [steps oceans] >= 3 (vp 2)",
        "else": "if [hand] = 0 (draw 3) else (draw 1)",
        "place ocean": "place ocean",
        "place greenery": "place greenery",
        "place city": "place city",
        "place": "place mine",
        "on land": "place ocean on land",
        "on ocean": "place city on ocean",
        "on bonus": "place mine on bonus steel",
        "next to": "place greenery next to ocean",
        "away from": "place city away from special",
        "alone": "place mine alone",
        "as": "place mine as city",
        "[adjacent]": "place city, vp [adjacent ocean]",
    },
    "Production": {"roll": "roll 2 red, roll 1 any", "gain": "gain 1 plant", "wild": "wild 1, vp 1, draw 1"},
    "Actions": {
        "support": "support: roll 2 grey",
        "main": "main: vp 1",
        "free": "free: turn 1",
        "pay": "main pay steel + 2 heat: place city",
        "alike": "main pay 3 alike: vp 2",
        "card": "free pay card: wild 1",
        "X": "main pay X energy: vp X",
        ";": "support: gain 1 microbe; main pay 2 microbe: oxygen 1",
    },
    "Discounts": {"steel": "1 steel", "on": "1 plant on green"},
    "Triggers": {
        "you": "you place greenery: vp 1",
        "anyone": "anyone places ocean: roll 1 green",
        "opponent": "opponent places city: wild 1",
        "place": "you place special: draw 1",
        "play": "you play green: vp 1",
        "play symbol": "you play symbol science: draw 1",
        "including this": "you play card including this: roll 1 yellow",
        "raise": "you raise temperature: gain 1 heat",
        "take standard": "you take standard: gain 1 credit",
        "take points": "you take points: vp 1",
        "produce": "you produce: turn 1",
        "roll": "you roll nuclear: vp 1",
        "pay": "you pay influence: draw 1",
    },
    "End VP": {
        "-1": "-1",
        "[cards]": "[cards blue]",
        "/": "[cards / 3]",
        "max": "[cards red max 4]",
        "[symbols]": "[symbols science]",
        "[different symbols]": "[different symbols / 4]",
        "[production]": "[production red]",
        "[production best]": "[production best]",
        "[production colours]": "[production colours]",
        "[dice]": "[dice green]",
        "[wilds]": "[wilds]",
        "[hand]": "[hand / 2]",
        "[tiles]": "[tiles city]",
        "[placed]": "[placed greenery]",
        "[steps]": "[steps oxygen / 2]",
        "[vp]": "[vp / 10]",
    },
    "Requires": {
        ">=": "[steps oceans] >= 3",
        "<=": "[steps temperature] <= 4",
        ">": "[wilds] > 2",
        "<": "[tiles city] < 2",
        "=": "[hand] = 1",
        "and": "[cards green] >= 2 and [cards red] >= 2",
        "or": "[cards blue] >= 3 or [vp] >= 20",
        "( )": "[vp] >= 5 and ([wilds] >= 2 or [hand] >= 4)",
    },
}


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
