"""Reading the phrases of docs/mars-cards.md. A bad one raises `BadInput`, which names the word."""

from collections.abc import Callable, Collection
from typing import TypeVar

from spacetable.core.errors import N_, BadInput, quoted
from spacetable.core.packs import NO_COST
from spacetable.games.mars_dice import costs
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.actions import STANDARD
from spacetable.games.mars_dice.rules.cards import (
    CARD_COLOURS,
    LARGEST,
    Action,
    Amount,
    Condition,
    Cost,
    Discount,
    Effect,
    SpaceRule,
    Trigger,
)
from spacetable.games.mars_dice.rules.content import TRACKS
from spacetable.games.mars_dice.rules.dice import ANY, NONE, SYMBOL_OF
from spacetable.games.mars_dice.rules.placing import STANDARD_TILES
from spacetable.games.mars_dice.wording import Wording

T = TypeVar("T")

DEEPEST = 8
DICE = (*dice.RESOURCES, *dice.COLOURS, "any")
KINDS = (*STANDARD_TILES, "special", "any")
COMPARISONS = (">=", "<=", ">", "<", "=")
# Each with the nouns that may follow its amount.
COUNTED_VERBS = {
    "wild": (),
    "vp": ("vp",),
    "draw": ("card",),
    "temperature": ("step",),
    "oxygen": ("step",),
    "discard": ("card",),
    "ready": ("card",),
}
OTHER_VERBS = ("roll", "gain", "attack", "turn", "place", "look", "produce", "extra", "bonus_card")
VERBS = (*COUNTED_VERBS, *OTHER_VERBS, "one_of", "may", "if")
COUNTS = ("cards", "symbols", "different", "production", "dice", "wilds", "hand", "steps", "vp")
TILE_COUNTS = ("tiles", "adjacent", "placed")
TRIGGER_SUBJECTS: dict[str, Collection[str]] = {
    "place": KINDS,
    "play": ("card", *CARD_COLOURS, "symbol"),
    "raise": TRACKS,
    "take": ("standard", *STANDARD),
    "roll": DICE,
    "pay": DICE,
    "produce": (),
}
ARTICLES = ("a", "an", "the")


class Phrase(Wording):
    """One cell of a sheet. `special_tiles` are the ids that `place` may name."""

    def __init__(self, text: str, special_tiles: Collection[str] = ()) -> None:
        super().__init__(text)
        self._special_tiles = special_tiles
        self._depth = 0
        self._has_x = False

    def whole(self, read: Callable[["Phrase"], T]) -> T:
        found = read(self)
        if self.coming:
            raise self.stuck()
        return found

    def _several(self, read: Callable[[], T], between: str, *or_else: str) -> list[T]:
        items = [read()]
        while self.accept(between) or self.skip(*or_else):
            items.append(read())
        return items

    def _within_brackets(self, read: Callable[[], T]) -> T:
        self.expect("(")
        self._depth += 1
        if self._depth > DEEPEST:
            raise BadInput("Brackets are nested too deeply. The limit is {limit}.", {"limit": DEEPEST})
        found = read()
        self._depth -= 1
        self.expect(")")
        return found

    def storage(self) -> int:
        return self.number(0, LARGEST)

    def ribbon(self) -> Amount:
        self.skip("+")
        amount = self._amount(-LARGEST)
        self.skip("vp")
        return amount

    def _amount(self, least: int = 0) -> Amount:
        if self._x():
            return Amount(0, "x")
        if not self.accept("["):
            if self.coming in (*COUNTS, *TILE_COUNTS):
                raise BadInput(
                    "A count such as {word} goes in square brackets, as in “[cards blue]”.",
                    {"word": quoted(self.coming)},
                )
            return Amount(self.number(least, LARGEST))
        count, subject, symbol = ("x", "", NONE) if self._x() else self._count()
        divisor = self.number(1, LARGEST) if self.accept("/") else 1
        cap = self.number(0, LARGEST) if self.accept("max") else NONE
        self.expect("]")
        return Amount(0, count, subject, symbol, divisor, cap)

    def _x(self) -> bool:
        if self.coming == "x" and not self._has_x:
            raise BadInput("“x” needs a payment that sets it, as in “main pay X energy: vp X”.")
        return bool(self.skip("x"))

    def _times(self) -> Amount:
        """An effect's amount. A count has a ceiling, or `wild [wilds]` would double without end."""
        amount = self._amount()
        if amount.count not in ("", "x") and amount.cap == NONE:
            amount.cap = LARGEST
        return amount

    def _times_or_once(self) -> Amount:
        if self.at_number() or self.coming in ("x", "["):
            return self._times()
        self.skip("a", "an")
        return Amount(1)

    def _count(self) -> tuple[str, str, int]:
        match count := self.expect(*COUNTS, *TILE_COUNTS):
            case "cards":
                return count, self.accept(*CARD_COLOURS), NONE
            case "symbols" | "dice":
                return count, "", SYMBOL_OF[self.accept(*DICE) or "any"]
            case "different":
                return f"{count} {self.expect('symbols')}", "", NONE
            case "production":
                subject = self.accept("best", "colours")
                return count, subject, ANY if subject else SYMBOL_OF[self.accept(*dice.COLOURS) or "any"]
            case "steps":
                return count, self.expect(*TRACKS), NONE
            case "tiles" | "adjacent" | "placed":
                return count, self.accept(*KINDS) or "any", NONE
        return count, "", NONE

    def condition(self) -> Condition:
        return self._joined("or", lambda: self._joined("and", self._comparison))

    def _joined(self, word: str, read: Callable[[], Condition]) -> Condition:
        parts = self._several(read, word)
        return parts[0] if len(parts) == 1 else Condition(word, [], parts)

    def _comparison(self) -> Condition:
        if self.coming == "(":
            return self._within_brackets(self.condition)
        if not self.at_number() and self.coming not in ("[", "x", *COUNTS, *TILE_COUNTS):
            raise self.stuck()  # what is missing is seldom a number
        left = self._amount()
        return Condition(self.expect(*COMPARISONS), [left, self._amount()], [])

    def price(self) -> list[int]:
        """A card's own cost."""
        if not self.coming or self.skip("0", *NO_COST):
            return []
        items = self._several(lambda: self._item(*DICE), "+", ",", "and")
        return costs.checked(Cost([symbol for symbols in items for symbol in symbols], [])).fixed

    def _item(self, *kinds: str) -> list[int]:
        count = self.number(1, costs.MOST_SYMBOLS) if self.at_number() else 1
        return [self._die(*kinds)] * count

    def _die(self, *kinds: str) -> int:
        symbol = SYMBOL_OF[self.expect(*kinds)]
        self.skip("dice")
        return symbol

    def _payment(self) -> Cost:
        """With an X in it, the amounts that follow may use X."""
        cost = Cost([], [])

        def item() -> None:
            (cost.per_x if self.skip("x") else cost.fixed).extend(self._item(*DICE, "alike", "card"))

        if self.accept("pay"):
            self._several(item, "+", ",", "and")
        self._has_x |= bool(cost.per_x)
        return costs.checked(cost)

    def effects(self) -> list[Effect]:
        return self._several(self._effect, ",", "and", ";") if self.coming else []

    def _effects(self) -> list[Effect]:
        return self._several(self._effect, ",", "and")

    def _branch(self) -> list[Effect]:
        return self._within_brackets(self._effects)

    def _verb(self) -> str:
        if self.skip("raise"):
            self.skip("the")
            return self.expect("temperature", "oxygen")
        if first := self.skip("one", "bonus"):
            return f"{first}_{self.expect('of' if first == 'one' else 'card')}"
        return self.expect(*VERBS)

    def _effect(self) -> Effect:
        if self.at_number():
            amount = self._times()
            if not (noun := self.skip("vp", "wild")):
                raise BadInput("An effect begins with what to do, as in “gain 2 heat” or “roll 2 red”.")
            return Effect(noun, amount)
        verb = self._verb()
        if verb in COUNTED_VERBS:
            alone = verb != "vp" and self.coming in ("", ",", ";", ")", "and", "a")
            amount = self._times_or_once() if alone else self._times()
            self.skip(*COUNTED_VERBS[verb])
            return Effect(verb, amount)
        effect = Effect(verb, self._times_or_once() if verb in ("roll", "gain", "attack") else Amount(1))
        match verb:
            case "roll":
                if self.coming in dice.RESOURCES:
                    raise BadInput(
                        "A die is rolled by its colour, as in “roll 1 red”. For {word} itself, use “gain”.",
                        {"word": quoted(self.coming)},
                    )
                effect.symbol = self._die(*dice.COLOURS, "any")
            case "gain" if noun := self.skip("wild", "vp", "card"):
                effect.verb = "draw" if noun == "card" else noun
            case "gain" | "attack":
                effect.symbol = self._die(*DICE)
            case "turn":
                self._turning(effect)
            case "place":
                self._placement(effect)
            case "look":
                self.skip("at")
                effect.amount = self._times()
                self.skip("card")
                self.skip(",", "and")
                self.expect("keep")
                effect.kept = self._times()
            case "produce":
                effect.subject = self.expect("all", "one")
            case "extra":
                effect.subject = self.expect("support", "main")
                self.skip("action")
            case "one_of":
                effect.branches = self._several(self._branch, "or")
            case "may":
                had_x = self._has_x
                effect.cost, effect.branches = self._payment(), [self._branch()]
                self._has_x = had_x
            case "if":
                effect.condition = self.condition()
                effect.branches = [self._branch(), self._branch() if self.accept("else") else []]
        return effect

    def _turning(self, effect: Effect) -> None:
        effect.amount = self._times()
        effect.symbol = SYMBOL_OF[self.accept(*DICE) or "any"]
        self.skip("dice")
        if self.accept("to"):
            effect.target = SYMBOL_OF[self.expect(*dice.RESOURCES)]
            if not any(face // 3 == effect.target // 3 for face in dice.faces_of(effect.symbol)):
                raise BadInput("A die is turned to another face of its own colour.")

    def _placement(self, effect: Effect) -> None:
        self.skip(*ARTICLES, "1")
        if self.at_number():
            raise BadInput("Tiles are placed one at a time, as in “place ocean, place ocean”.")
        effect.subject = self.accept(*STANDARD_TILES, *self._special_tiles)
        if not effect.subject:
            reason = self.stuck()
            raise type(reason)(
                N_("A special tile needs a row in the sheet “tiles”. {reason}"), {"reason": reason}
            )
        self.skip("tile")
        while word := self.accept("on", "next", "away", "alone", "as"):
            if word == "as":
                effect.counts_as = self._kind(*STANDARD_TILES)
            else:
                effect.space_rules.append(self._space_rule(word))

    def _kind(self, *kinds: str) -> str:
        self.skip(*ARTICLES)
        kind = self.expect(*kinds)
        self.skip("tile", "space", "card", "dice", "action")
        return kind

    def _space_rule(self, word: str) -> SpaceRule:
        if word == "alone":
            return SpaceRule("away from", "any")
        if word != "on":
            return SpaceRule(f"{word} {self.expect('to' if word == 'next' else 'from')}", self._kind(*KINDS))
        if self.accept("bonus"):
            return SpaceRule("bonus", self.expect("vp", "card", "wild", *dice.RESOURCES, *dice.COLOURS))
        return SpaceRule(word, self._kind("land", "ocean"))

    def actions(self) -> list[Action]:
        return self._several(self._action, ";") if self.coming else []

    def _action(self) -> Action:
        self._has_x = False
        timing = self.expect("support", "main", "free")
        self.skip("action")
        early_colon = self.skip(":")
        cost = self._payment()
        if cost.fixed or cost.per_x or not early_colon:
            self.expect(":")
        return Action(timing, cost, self._effects())

    def discounts(self) -> list[Discount]:
        return self._several(self._discount, ";", ",", "+", "and") if self.coming else []

    def _discount(self) -> Discount:
        amount = self.number(1, costs.MOST_SYMBOLS) if self.at_number() else 1
        resource = SYMBOL_OF[self.expect(*dice.RESOURCES)]
        return Discount(resource, amount, self._kind(*CARD_COLOURS) if self.accept("on") else "")

    def triggers(self) -> list[Trigger]:
        return self._several(self._trigger, ";") if self.coming else []

    def _trigger(self) -> Trigger:
        self.skip("when", "whenever")
        by = self._kind("you", "anyone", "opponent")
        when = self.expect(*TRIGGER_SUBJECTS)
        subject = self._kind(*TRIGGER_SUBJECTS[when]) if TRIGGER_SUBJECTS[when] else ""
        if subject == "symbol":
            subject += " " + self.expect(*DICE)
        includes_self = bool(self.accept("including") and self.expect("this"))
        self.expect(":")
        return Trigger(by, when, subject, includes_self, self._effects())
