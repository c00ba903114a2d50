"""Cards as icons, made from the same description that the rules play. `pieces.html` draws each sign."""

from collections.abc import Iterable

from spacetable.games.mars_dice.rules.cards import PROJECT, Action, Amount, Card, Cost, Effect
from spacetable.games.mars_dice.rules.dice import CARD, NONE, SYMBOLS, WILD

# What to draw ("die", "rolled", "icon", "tile", "vp", "text" or an action's timing), and which one.
Sign = tuple[str, str]

MOST_REPEATS = 3
ICONS = {
    "temperature": "temperature",
    "oxygen": "air",
    "draw": "card",
    "look": "look",
    "ready": "ready",
    "turn": "turn",
    "produce": "production",
    "bonus_card": "card",
}
# The rule that explains each icon, each kind of box, and each kind of action.
RULES = {
    "temperature": "terraforming",
    "air": "terraforming",
    "card": "deck",
    "look": "deck",
    "ready": "blue-cards",
    "turn": "support",
    "arrow": "paying",
    "production": "production",
    "storage": "lasting",
    "discount": "lasting",
    "trigger": "lasting",
    "attack": "attacks",
    "milestone": "milestones",
    "award": "awards",
    "support": "support",
    "main": "main",
    "free": "free",
    "ribbon": "scoring",
    "wild": "paying",
}
TILE_RULES = {"ocean": "oceans", "greenery": "greenery", "city": "cities"}


def rule_of_tile(name: str) -> str:
    return TILE_RULES.get(name, "special-tiles")


def rule_of_card(card: Card) -> str:
    if card.kind == PROJECT:
        return "blue-cards" if card.actions else "cards"
    return "bonus-cards" if card.colour else "setup"


def degrees(value: int) -> str:
    return f"{value:+d} °C".replace("-", "−").replace("+0", "0")


def of_cost(cost: Cost) -> list[Sign]:
    def sign(symbol: int) -> Sign:
        return ("icon", "card") if symbol == CARD else ("die", SYMBOLS[symbol])

    return [
        *map(sign, cost.fixed),
        *(each for symbol in cost.per_x for each in (("text", "X"), sign(symbol))),
    ]


def of_effects(effects: Iterable[Effect]) -> list[Sign]:
    return [sign for effect in effects for sign in _of_effect(effect)]


def of_bonus(effects: Iterable[Effect]) -> list[Sign]:
    """What fits on a space or a step of a track."""
    row = of_effects(effects)
    return row if len(row) <= MOST_REPEATS else [*row[: MOST_REPEATS - 1], ("text", "*")]


def _of_effect(effect: Effect) -> list[Sign]:
    amount = effect.amount
    match effect.verb:
        case "vp":
            return [("vp", _number(amount))]
        case "roll":
            return _repeated(("rolled", SYMBOLS[effect.symbol]), amount)
        case "gain":
            return _repeated(("die", SYMBOLS[effect.symbol]), amount)
        case "wild":
            return _repeated(("die", SYMBOLS[WILD]), amount)
        case "attack":
            return [("icon", "attack"), *_repeated(("die", SYMBOLS[effect.symbol]), amount)]
        case "discard":
            return [("text", "−"), *_repeated(("icon", "card"), amount)]
        case "look":
            return [("icon", "look"), *_repeated(("icon", "card"), effect.kept)]
        case "place":
            return [("tile", effect.subject)]
        case "extra":
            return [("text", "+"), (effect.subject, "")]
        case "turn" if effect.target != NONE:
            return [*_repeated(("icon", "turn"), amount), ("die", SYMBOLS[effect.target])]
        case "one_of" | "if":
            branches = (of_effects(branch) for branch in effect.branches if branch)
            between: Sign = ("text", "/")
            return [("text", "?")] * (effect.verb == "if") + [
                s for each in branches for s in (between, *each)
            ][1:]
        case "may":
            return [("text", "?"), *of_cost(effect.cost), ("icon", "arrow"), *of_effects(effect.branches[0])]
    return _repeated(("icon", ICONS[effect.verb]), amount)


def _number(amount: Amount) -> str:
    """A star sends the reader to the text."""
    return "X" if amount.count == "x" else "*" if amount.count else str(amount.number)


def _repeated(sign: Sign, amount: Amount) -> list[Sign]:
    if amount.count or amount.number > MOST_REPEATS:
        return [("text", _number(amount)), sign]
    return [sign] * amount.number


def of_action(action: Action) -> list[Sign]:
    return [*of_cost(action.cost), (action.timing, ""), *of_effects(action.effects)]


def of_card(card: Card) -> list[tuple[str, list[Sign]]]:
    """Its boxes, each with the class that draws it."""
    lasting: list[Sign] = [("icon", "storage")] * min(card.storage, MOST_REPEATS)
    for discount in card.discounts:
        lasting += [
            ("icon", "discount"),
            *_repeated(("die", SYMBOLS[discount.resource]), Amount(discount.amount)),
        ]
    for trigger in card.triggers:
        lasting += [("icon", "trigger"), *of_effects(trigger.effects)]
    boxes = [
        ("once", of_effects(card.on_play)),
        ("production", of_effects(card.production)),
        *(("action", of_action(action)) for action in card.actions),
        ("lasting", lasting),
        ("ribbon", [("text", _number(card.end_vp))] if card.end_vp.count or card.end_vp.number else []),
    ]
    return [box for box in boxes if box[1]]
