"""A cell for every keyword, and the one that is most like what somebody typed."""

import re

from spacetable.core.errors import BadInput, quoted
from spacetable.core.spelling import by_likeness
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.content import TRACKS
from spacetable.games.mars_dice.wording import SYNONYMS, forms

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
    "Production": {
        "roll": "roll 2 red",
        "roll any": "roll 1 any",
        "gain": "gain 1 plant",
        "wild": "wild 1, vp 1, draw 1",
    },
    "Actions": {
        "support": "support: roll 2 grey",
        "main": "main: vp 1",
        "free": "free: turn 1",
        "pay": "main pay steel: vp 2",
        "+": "main pay steel + 2 heat: place city",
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
        ">": "[symbols science] > 2",
        "<": "[tiles city] < 2",
        "=": "[hand] = 1",
        "and": "[cards green] >= 2 and [cards red] >= 2",
        "or": "[cards blue] >= 3 or [vp] >= 20",
        "( )": "[vp] >= 5 and ([wilds] >= 2 or [hand] >= 4)",
    },
}
# Columns of other sheets, which take the same phrases.
_LIKE = {"Condition": "Requires", "Bonus": "On play"}
# An example with one word of a group shows how to use the others.
_GROUPS = {"a colour": dice.COLOURS, "a resource": dice.RESOURCES, "a track": TRACKS}
# Everyday words, by the keyword that they hint at.
_HINTS = {"roll": ("dice",), "symbol": ("tag", "icon"), "place": ("placed", "build", "built")}


def with_example(reason: BadInput, column: str, typed: str) -> BadInput:
    examples = EXAMPLES.get(_LIKE.get(column, column))
    if not examples:
        return reason
    example = by_likeness(_terms(typed), examples.values(), _terms)[0]
    # Translators: {reason} is a whole sentence that says what is wrong. {example} is an English phrase.
    return BadInput(
        "{reason} The nearest example among the keywords is {example}.",
        {"reason": reason, "example": quoted(example)},
    )


def _terms(text: str) -> set[str]:
    words = [SYNONYMS.get(word, word) for word in re.findall("[a-z]+", text.lower())]
    spellings = {form for word in words for form in forms(word)}
    stems = {re.sub("ies$", "y", word).removesuffix("s") for word in words}
    return stems | {name for name, group in {**_GROUPS, **_HINTS}.items() if spellings.intersection(group)}
