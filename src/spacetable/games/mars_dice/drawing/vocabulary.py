"""The phrases from which `words` makes a card's text. A number picks the singular or the plural."""

from gettext import NullTranslations

from spacetable.core.errors import N_
from spacetable.games.mars_dice.rules.cards import Amount, Effect
from spacetable.games.mars_dice.rules.dice import ALIKE, ANY, CARD, NONE, WILD, is_colour

NAMES = {
    "heat": N_("heat"),
    "event": N_("event"),
    "nuclear": N_("nuclear"),
    "water": N_("water"),
    "energy": N_("energy"),
    "oxygen": N_("oxygen"),
    "plant": N_("plant"),
    "microbe": N_("microbe"),
    "animal": N_("animal"),
    "steel": N_("steel"),
    "titanium": N_("titanium"),
    "city": N_("city"),
    "credit": N_("credit"),
    "science": N_("science"),
    "influence": N_("influence"),
    "wild": N_("wild"),
    "red": N_("red"),
    "blue": N_("blue"),
    "green": N_("green"),
    "grey": N_("grey"),
    "yellow": N_("yellow"),
    "ocean": N_("ocean"),
    "greenery": N_("greenery"),
    "special": N_("special"),
    "land": N_("land"),
    "temperature": N_("temperature"),
    "oceans": N_("oceans"),
    "points": N_("points"),
    "vp": N_("VP"),
    "card": N_("card"),
}
TIMINGS = {"support": N_("support: {action}"), "main": N_("main: {action}"), "free": N_("free: {action}")}
SPACE_RULES = {
    "on": N_("on {what} spaces"),
    "next to": N_("next to any {what} tile"),
    "away from": N_("next to no {what} tile"),
    "bonus": N_("on a {what} bonus"),
}
COMPARISONS = {
    ">=": N_("at least {n} {things}"),
    "<=": N_("at most {n} {things}"),
    ">": N_("more than {n} {things}"),
    "<": N_("fewer than {n} {things}"),
    "=": N_("exactly {n} {things}"),
}
WHO = {"anyone": N_("anyone"), "opponent": N_("a rival")}
# For each event: when it is the owner's doing, and when it may be another's.
WHEN = {
    "place": (N_("when you place any {what} tile"), N_("when {who} places any {what} tile")),
    "play": (N_("when you play {what}"), N_("when {who} plays {what}")),
    "raise": (N_("when you raise {what}"), N_("when {who} raises {what}")),
    "take": (
        N_("when you take any {what} standard action"),
        N_("when {who} takes any {what} standard action"),
    ),
    "produce": (N_("when you take a production turn"), N_("when {who} takes a production turn")),
    "roll": (N_("when you roll any {what} die"), N_("when {who} rolls any {what} die")),
    "pay": (N_("when you pay any {what} die"), N_("when {who} pays any {what} die")),
}
_SPECIAL_TILE = N_("place the {tile}")
_UNCOUNTED = {
    ("produce", "all"): N_("take all your production"),
    ("produce", "one"): N_("take one card’s production"),
    ("extra", "support"): N_("take another support action"),
    ("extra", "main"): N_("take another main action"),
    ("bonus_card", ""): N_("play a bonus card"),
    ("place", "ocean"): N_("place an ocean"),
    ("place", "greenery"): N_("place a greenery"),
    ("place", "city"): N_("place a city"),
}


def paid_thing(translations: NullTranslations, symbol: int, n: int) -> str:
    ngettext = translations.ngettext
    if symbol == WILD:
        return ngettext("{n} wild", "{n} wilds", n)
    if symbol == CARD:
        return ngettext("{n} card", "{n} cards", n)
    if symbol == ALIKE:
        return ngettext("{n} die", "{n} dice alike", n)
    if symbol == ANY:
        return ngettext("any {n} die", "any {n} dice", n)
    return ngettext("{n} {what} die", "{n} {what} dice", n) if is_colour(symbol) else "{n} {what}"


def effect_phrase(translations: NullTranslations, effect: Effect, n: int) -> str:
    _, ngettext = translations.gettext, translations.ngettext
    match effect.verb:
        case "roll" | "gain" | "attack" | "turn":
            return _dice_phrase(translations, effect, n)
        case "wild":
            return ngettext("gain {n} wild", "gain {n} wilds", n)
        case "vp":
            return _("score {n} VP")
        case "draw":
            return ngettext("draw {n} card", "draw {n} cards", n)
        case "discard":
            return ngettext("discard {n} card", "discard {n} cards", n)
        case "look":
            return ngettext("look at {n} card and keep {kept}", "look at {n} cards and keep {kept}", n)
        case "ready":
            return ngettext("ready {n} other card", "ready {n} other cards", n)
        case "temperature":
            return ngettext("raise temperature {n} step", "raise temperature {n} steps", n)
        case "oxygen":
            return ngettext("raise oxygen {n} step", "raise oxygen {n} steps", n)
    return _(_UNCOUNTED.get((effect.verb, effect.subject), _SPECIAL_TILE))


def _dice_phrase(translations: NullTranslations, effect: Effect, n: int) -> str:
    _, ngettext = translations.gettext, translations.ngettext
    any_die = effect.symbol == ANY
    if effect.verb == "roll":
        if any_die:
            return ngettext("roll {n} die of any colour", "roll {n} dice of any colour", n)
        return ngettext("roll {n} {what} die", "roll {n} {what} dice", n)
    if effect.verb == "attack":
        return (
            ngettext("rivals lose {n} die", "rivals lose {n} dice", n)
            if any_die
            else _("rivals lose {n} {what}")
        )
    if effect.verb == "gain":
        if any_die:
            return ngettext("gain {n} die of your choice", "gain {n} dice of your choice", n)
        if is_colour(effect.symbol):
            return ngettext("gain {n} {what} die on any face", "gain {n} {what} dice on any faces", n)
        return _("gain {n} {what}")
    if any_die:
        turning = ngettext("turn {n} die", "turn up to {n} dice", n)
    else:
        turning = ngettext("turn {n} {what} die", "turn up to {n} {what} dice", n)
    return turning if effect.target == NONE else turning + " " + _("to {face}")


def counted_thing(translations: NullTranslations, amount: Amount, n: int) -> str:
    ngettext = translations.ngettext
    match amount.count, amount.subject:
        case "production", "best":
            return ngettext("production die of one colour", "production dice of one colour", n)
        case "production", "colours":
            return ngettext("colour in production", "colours in production", n)
        case "different symbols", _:
            return ngettext("different resource in played costs", "different resources in played costs", n)
        case "wilds", _:
            return ngettext("wild", "wilds", n)
        case "hand", _:
            return ngettext("card in hand", "cards in hand", n)
        case "vp", _:
            return ngettext("VP on the track", "VP on the track", n)
        case "steps", "oceans":
            return ngettext("ocean", "oceans", n)
        case "steps", _:
            return ngettext("{what} step", "{what} steps", n)
    return {
        "cards": ngettext("{what} card played", "{what} cards played", n),
        "symbols": ngettext("{what} symbol played", "{what} symbols played", n),
        "production": ngettext("{what} production die", "{what} production dice", n),
        "dice": ngettext("{what} die held", "{what} dice held", n),
        "tiles": ngettext("{what} tile on Mars", "{what} tiles on Mars", n),
        "adjacent": ngettext("{what} tile beside it", "{what} tiles beside it", n),
        "placed": ngettext("{what} tile you placed", "{what} tiles you placed", n),
    }[amount.count]
