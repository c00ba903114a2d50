"""Things with their number. Each noun has a phrase of its own, so that it can agree in any language.

`{n}` is filled in later, since it may be shown as X or left out.
"""

from collections.abc import Callable
from gettext import NullTranslations

from spacetable.games.mars_dice.rules.cards import Amount
from spacetable.games.mars_dice.rules.dice import ANY, NONE, SYMBOLS

Counted = Callable[[NullTranslations, int], str]

GOODS: dict[str, Counted] = {
    # Translators: this and all like it are direct objects (accusative) of verbs such as pay, gain and roll.
    "heat": lambda t, n: t.ngettext("{n} heat", "{n} heat", n),
    "event": lambda t, n: t.ngettext("{n} event", "{n} events", n),
    "nuclear": lambda t, n: t.ngettext("{n} nuclear", "{n} nuclear", n),
    "water": lambda t, n: t.ngettext("{n} water", "{n} water", n),
    "energy": lambda t, n: t.ngettext("{n} energy", "{n} energy", n),
    "oxygen": lambda t, n: t.ngettext("{n} oxygen", "{n} oxygen", n),
    "plant": lambda t, n: t.ngettext("{n} plant", "{n} plants", n),
    "microbe": lambda t, n: t.ngettext("{n} microbe", "{n} microbes", n),
    "animal": lambda t, n: t.ngettext("{n} animal", "{n} animals", n),
    "steel": lambda t, n: t.ngettext("{n} steel", "{n} steel", n),
    "titanium": lambda t, n: t.ngettext("{n} titanium", "{n} titanium", n),
    "city": lambda t, n: t.ngettext("{n} city", "{n} city", n),
    "credit": lambda t, n: t.ngettext("{n} credit", "{n} credits", n),
    "science": lambda t, n: t.ngettext("{n} science", "{n} science", n),
    "influence": lambda t, n: t.ngettext("{n} influence", "{n} influence", n),
    "wild": lambda t, n: t.ngettext("{n} wild", "{n} wilds", n),
    "red": lambda t, n: t.ngettext("{n} red die", "{n} red dice", n),
    "blue": lambda t, n: t.ngettext("{n} blue die", "{n} blue dice", n),
    "green": lambda t, n: t.ngettext("{n} green die", "{n} green dice", n),
    "grey": lambda t, n: t.ngettext("{n} grey die", "{n} grey dice", n),
    "yellow": lambda t, n: t.ngettext("{n} yellow die", "{n} yellow dice", n),
    "die": lambda t, n: t.ngettext("{n} die", "{n} dice", n),
    "any": lambda t, n: t.ngettext("any {n} die", "any {n} dice", n),
    "any colour": lambda t, n: t.ngettext("{n} die of any colour", "{n} dice of any colour", n),
    "alike": lambda t, n: t.ngettext("{n} die alike", "{n} dice alike", n),
    "card": lambda t, n: t.ngettext("{n} card", "{n} cards", n),
    "vp": lambda t, n: t.ngettext("{n} VP", "{n} VP", n),
}
_CARDS: dict[str, Counted] = {
    "": GOODS["card"],
    # Translators: this and all like it follow "per" or "at least" (accusative). After "per", 1 is left out.
    "green": lambda t, n: t.ngettext("{n} green card", "{n} green cards", n),
    "red": lambda t, n: t.ngettext("{n} red card", "{n} red cards", n),
    "blue": lambda t, n: t.ngettext("{n} blue card", "{n} blue cards", n),
}
_TILES: dict[str, Counted] = {
    "ocean": lambda t, n: t.ngettext("{n} ocean", "{n} oceans", n),
    "greenery": lambda t, n: t.ngettext("{n} greenery", "{n} greeneries", n),
    "city": lambda t, n: t.ngettext("{n} city tile", "{n} city tiles", n),
    "special": lambda t, n: t.ngettext("{n} special tile", "{n} special tiles", n),
    "any": lambda t, n: t.ngettext("{n} tile", "{n} tiles", n),
}
_COUNTS: dict[tuple[str, str], Counted] = {
    ("production", "best"): lambda t, n: t.ngettext(
        "{n} production die of one colour", "{n} production dice of one colour", n
    ),
    ("production", "colours"): lambda t, n: t.ngettext(
        "{n} colour in production", "{n} colours in production", n
    ),
    ("different symbols", ""): lambda t, n: t.ngettext(
        "{n} different resource in played costs", "{n} different resources in played costs", n
    ),
    ("wilds", ""): GOODS["wild"],
    ("hand", ""): lambda t, n: t.ngettext("{n} card in hand", "{n} cards in hand", n),
    ("vp", ""): lambda t, n: t.ngettext("{n} VP on the track", "{n} VP on the track", n),
    ("steps", "oceans"): _TILES["ocean"],
    ("steps", "temperature"): lambda t, n: t.ngettext("{n} temperature step", "{n} temperature steps", n),
    ("steps", "oxygen"): lambda t, n: t.ngettext("{n} oxygen step", "{n} oxygen steps", n),
}


def dice_of(translations: NullTranslations, symbol: int, n: int) -> str:
    return GOODS["die" if symbol in (ANY, NONE) else SYMBOLS[symbol]](translations, n)


def counted(translations: NullTranslations, amount: Amount, n: int) -> str:
    """What an amount counts. `{what}` is the name of its symbol."""
    _ = translations.gettext
    if phrase := _COUNTS.get((amount.count, amount.subject)):
        return phrase(translations, n)
    match amount.count:
        case "symbols":
            return translations.ngettext("{n} {what} symbol played", "{n} {what} symbols played", n)
        case "cards":
            # Translators: {cards} is such as "3 blue cards". Choose words that need not agree with it.
            return _("{cards} played").format(cards=_CARDS[amount.subject](translations, n))
        case "production":
            return _("{dice} in production").format(dice=dice_of(translations, amount.symbol, n))
        case "dice":
            return _("{dice} that you hold").format(dice=dice_of(translations, amount.symbol, n))
    where = {
        "tiles": _("{tiles} on Mars"),
        # Translators: beside the tile that was just placed.
        "adjacent": _("{tiles} beside it"),
        "placed": _("{tiles} you placed"),
    }
    return where[amount.count].format(tiles=_TILES[amount.subject](translations, n))
