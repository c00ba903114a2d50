"""The phrases from which `words` makes a card's text. A number picks the singular or the plural."""

from gettext import NullTranslations

from spacetable.core.errors import N_
from spacetable.games.mars_dice.drawing.quantities import GOODS, dice_of
from spacetable.games.mars_dice.rules.cards import Effect
from spacetable.games.mars_dice.rules.dice import ANY, NONE, is_colour

# Each stands alone, as a label or after a colon.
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
    # Translators: this and the next four are the colours of dice.
    "red": N_("red"),
    "blue": N_("blue"),
    "green": N_("green"),
    "grey": N_("grey"),
    "yellow": N_("yellow"),
    "ocean": N_("ocean"),
    "greenery": N_("greenery"),
    "special": N_("special"),
    "temperature": N_("temperature"),
    "oceans": N_("oceans"),
    "points": N_("points"),
}
TILES = {
    # Translators: this and the next four are direct objects of "place".
    "ocean": N_("an ocean"),
    "greenery": N_("a greenery"),
    "city": N_("a city"),
    "special": N_("a special tile"),
    "any": N_("a tile"),
}
PLAYED = {
    # Translators: this and the next three are direct objects of "play" or "pay for".
    "card": N_("a card"),
    "green": N_("a green card"),
    "red": N_("a red card"),
    "blue": N_("a blue card"),
}
RAISED = {
    # Translators: this and the next two are direct objects of "raise".
    "temperature": N_("the temperature"),
    "oxygen": N_("the oxygen"),
    "oceans": N_("the number of oceans"),
}
TIMINGS = {
    # Translators: this and the next two are the kinds of action on a blue card.
    "support": N_("support: {action}"),
    "main": N_("main: {action}"),
    "free": N_("free: {action}"),
}
SPACE_RULES = {
    # Translators: these follow "place a tile".
    ("on", "land"): N_("on land"),
    ("on", "ocean"): N_("on an ocean space"),
    ("next to", "ocean"): N_("next to an ocean"),
    ("next to", "greenery"): N_("next to a greenery"),
    ("next to", "city"): N_("next to a city"),
    ("next to", "special"): N_("next to a special tile"),
    ("next to", "any"): N_("next to a tile"),
    ("away from", "ocean"): N_("next to no ocean"),
    ("away from", "greenery"): N_("next to no greenery"),
    ("away from", "city"): N_("next to no city"),
    ("away from", "special"): N_("next to no special tile"),
    ("away from", "any"): N_("next to no tile"),
}
COMPARISONS = {
    # Translators: {things} is such as "3 blue cards played", and stays accusative: in Russian, "как минимум".
    ">=": N_("at least {things}"),
    "<=": N_("at most {things}"),
    ">": N_("more than {things}"),
    "<": N_("fewer than {things}"),
    "=": N_("exactly {things}"),
}
WHO = {"anyone": N_("anyone"), "opponent": N_("a rival")}
# For each event: when it is the owner's doing, and when it may be another's.
WHEN = {
    "place": (N_("when you place {what}"), N_("when {who} places {what}")),
    "play": (N_("when you play {what}"), N_("when {who} plays {what}")),
    "raise": (N_("when you raise {what}"), N_("when {who} raises {what}")),
    "take": (N_("when you take {what}"), N_("when {who} takes {what}")),
    "produce": (N_("when you take a production turn"), N_("when {who} takes a production turn")),
    "roll": (N_("when you roll {what}"), N_("when {who} rolls {what}")),
    "pay": (N_("when you pay {what}"), N_("when {who} pays {what}")),
}
_UNCOUNTED = {
    ("produce", "all"): N_("take all your production"),
    ("produce", "one"): N_("take one card’s production"),
    ("extra", "support"): N_("take another support action"),
    ("extra", "main"): N_("take another main action"),
    ("bonus_card", ""): N_("play a bonus card"),
}


def effect_phrase(translations: NullTranslations, effect: Effect, n: int) -> str:
    """An order to the player, with `{n}`, `{kept}`, `{face}` and `{tile}` still to be filled in."""
    _, ngettext = translations.gettext, translations.ngettext
    match effect.verb:
        case "roll" | "gain" | "attack" | "turn":
            return _dice_phrase(translations, effect, n)
        case "wild":
            return _("gain {dice}").format(dice=GOODS["wild"](translations, n))
        case "vp":
            return ngettext("score {n} VP", "score {n} VP", n)
        case "draw":
            return ngettext("draw {n} card", "draw {n} cards", n)
        case "discard":
            return ngettext("discard {n} card", "discard {n} cards", n)
        case "look":
            return ngettext("look at {n} card and keep {kept}", "look at {n} cards and keep {kept}", n)
        case "ready":
            # Translators: to make a used card usable again.
            return ngettext("ready {n} other card", "ready {n} other cards", n)
        case "temperature":
            return ngettext("raise temperature {n} step", "raise temperature {n} steps", n)
        case "oxygen":
            return ngettext("raise oxygen {n} step", "raise oxygen {n} steps", n)
        case "place":
            return _("place {tile}")
    return _(_UNCOUNTED[effect.verb, effect.subject])


def _dice_phrase(translations: NullTranslations, effect: Effect, n: int) -> str:
    _, ngettext = translations.gettext, translations.ngettext
    dice, any_die = dice_of(translations, effect.symbol, n), effect.symbol == ANY
    if effect.verb == "roll":
        return _("roll {dice}").format(dice=GOODS["any colour"](translations, n) if any_die else dice)
    if effect.verb == "attack":
        text = _("rivals lose {dice}")
    elif effect.verb == "gain" and any_die:
        text = _("gain {dice} of your choice")
    elif effect.verb == "gain" and is_colour(effect.symbol):
        text = ngettext("gain {dice} on any face", "gain {dice} on any faces", n)
    elif effect.verb == "gain":
        text = _("gain {dice}")
    elif effect.target == NONE:
        # Translators: {dice} stays accusative, so in Russian "максимум" suits better than "до".
        text = _("turn {dice}") if n == 1 else _("turn up to {dice}")
    else:
        # Translators: {face} is the bare name of a resource.
        text = _("turn {dice} to {face}") if n == 1 else _("turn up to {dice} to {face}")
    return text.replace("{dice}", dice)
