"""Reading the phrases of docs/mars-cards.md. A bad one raises `BadInput`, which names the word."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from spacetable.core.errors import BadInput, quoted
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.actions import STANDARD
from spacetable.games.mars_dice.rules.cards import (
    CARD_COLOURS,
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

T = TypeVar("T")

LARGEST = 99
DEEPEST = 8
DICE = (*dice.RESOURCES, *dice.COLOURS, "any")
KINDS = (*STANDARD_TILES, "special", "any")
COMPARISONS = (">=", "<=", ">", "<", "=")
COUNTED_VERBS = ("wild", "vp", "draw", "temperature", "oxygen", "discard", "ready")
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
_WORD = re.compile(r"[<>]=|[\w-]+|\S")


class Phrase:
    """One cell of a sheet. `special_tiles` are the ids that `place` may name."""

    def __init__(self, text: str, special_tiles: Collection[str] = ()) -> None:
        self._words = _WORD.findall(text.lower())[::-1]
        self._tiles = (*STANDARD_TILES, *special_tiles)
        self._depth = 0
        self._has_x = False

    def whole(self, read: Callable[["Phrase"], T]) -> T:
        found = read(self)
        if self._words:
            raise BadInput("{word} is not expected there.", {"word": quoted(self._words[-1])})
        return found

    def _accept(self, *words: str) -> str:
        return self._words.pop() if self._words and self._words[-1] in words else ""

    def _expect(self, *words: str) -> str:
        if word := self._accept(*words):
            return word
        details = {"word": quoted(self._words[-1]) if self._words else "", "choices": ", ".join(words)}
        if self._words:
            raise BadInput("{word} has no meaning there. It could be: {choices}.", details)
        raise BadInput("The phrase stops short. Next could be: {choices}.", details)

    def _several(self, read: Callable[[], T], between: str) -> list[T]:
        items = [read()] if self._words else []
        while self._accept(between):
            items.append(read())
        return items

    def _within_brackets(self, read: Callable[[], T]) -> T:
        self._expect("(")
        self._depth += 1
        if self._depth > DEEPEST:
            raise BadInput("Brackets are nested more than {limit} deep.", {"limit": DEEPEST})
        found = read()
        self._depth -= 1
        self._expect(")")
        return found

    def _at_number(self) -> bool:
        return bool(self._words) and re.fullmatch("-?[0-9]+", self._words[-1]) is not None

    def number(self, least: int = 0) -> int:
        if not self._at_number() or len(self._words[-1]) > 3 or not least <= int(self._words[-1]) <= LARGEST:
            raise BadInput(
                "A number from {least} to {most} is needed in place of {word}.",
                {"least": least, "most": LARGEST, "word": quoted(self._words[-1] if self._words else "")},
            )
        return int(self._words.pop())

    def amount(self, least: int = 0) -> Amount:
        if self._has_x and self._accept("x"):
            return Amount(0, "x")
        if not self._accept("["):
            return Amount(self.number(least))
        count, subject, symbol = ("x", "", NONE) if self._has_x and self._accept("x") else self._count()
        divisor = self.number(1) if self._accept("/") else 1
        cap = self.number() if self._accept("max") else NONE
        self._expect("]")
        return Amount(0, count, subject, symbol, divisor, cap)

    def _count(self) -> tuple[str, str, int]:
        match count := self._expect(*COUNTS, *TILE_COUNTS):
            case "cards":
                return count, self._accept(*CARD_COLOURS), NONE
            case "symbols" | "dice":
                return count, "", SYMBOL_OF[self._accept(*DICE) or "any"]
            case "different":
                return f"{count} {self._expect('symbols')}", "", NONE
            case "production":
                subject = self._accept("best", "colours")
                return count, subject, ANY if subject else SYMBOL_OF[self._accept(*dice.COLOURS) or "any"]
            case "steps":
                return count, self._expect(*TRACKS), NONE
            case "tiles" | "adjacent" | "placed":
                return count, self._accept(*KINDS) or "any", NONE
        return count, "", NONE

    def condition(self) -> Condition:
        return self._joined("or", lambda: self._joined("and", self._comparison))

    def _joined(self, word: str, read: Callable[[], Condition]) -> Condition:
        parts = self._several(read, word) or [read()]
        return parts[0] if len(parts) == 1 else Condition(word, [], parts)

    def _comparison(self) -> Condition:
        if self._words[-1:] == ["("]:
            return self._within_brackets(self.condition)
        left = self.amount()
        return Condition(self._expect(*COMPARISONS), [left, self.amount()], [])

    def price(self) -> list[int]:
        """A card's own cost."""
        return [symbol for symbols in self._several(lambda: self._item(*DICE), "+") for symbol in symbols]

    def _item(self, *kinds: str) -> list[int]:
        count = self.number(1) if self._at_number() else 1
        return [SYMBOL_OF["card" if self._accept_cards(kinds) else self._expect(*kinds)]] * count

    def _accept_cards(self, kinds: Collection[str]) -> bool:
        return "card" in kinds and bool(self._accept("cards"))

    def _payment(self) -> Cost:
        """With an X in it, the amounts that follow may use X."""
        cost = Cost([], [])
        more = self._accept("pay")
        while more:
            (cost.per_x if self._accept("x") else cost.fixed).extend(self._item(*DICE, "alike", "card"))
            more = self._accept("+")
        self._has_x |= bool(cost.per_x)
        return cost

    def effects(self) -> list[Effect]:
        return self._several(self._effect, ",")

    def _branch(self) -> list[Effect]:
        return self._within_brackets(self.effects)

    def _effect(self) -> Effect:
        verb = self._expect(*VERBS)
        counted = verb in (*COUNTED_VERBS, "roll", "gain", "attack", "turn", "look")
        effect = Effect(verb, self.amount() if counted else Amount(1))
        match verb:
            case "roll":
                effect.symbol = SYMBOL_OF[self._expect(*dice.COLOURS, "any")]
            case "gain" | "attack":
                effect.symbol = SYMBOL_OF[self._expect(*DICE)]
            case "turn":
                effect.symbol = SYMBOL_OF[self._accept(*DICE) or "any"]
                effect.target = SYMBOL_OF[self._expect(*dice.RESOURCES)] if self._accept("to") else NONE
            case "place":
                self._placement(effect)
            case "look":
                self._expect("keep")
                effect.kept = self.amount()
            case "produce":
                effect.subject = self._expect("all", "one")
            case "extra":
                effect.subject = self._expect("support", "main")
            case "one_of":
                effect.branches = self._several(self._branch, "or") or [self._branch()]
            case "may":
                had_x = self._has_x
                effect.cost, effect.branches = self._payment(), [self._branch()]
                self._has_x = had_x
            case "if":
                effect.condition = self.condition()
                effect.branches = [self._branch(), self._branch() if self._accept("else") else []]
        return effect

    def _placement(self, effect: Effect) -> None:
        effect.subject = self._expect(*self._tiles)
        while word := self._accept("on", "next", "away", "alone", "as"):
            if word == "as":
                effect.counts_as = self._expect(*STANDARD_TILES)
            else:
                effect.space_rules.append(self._space_rule(word))

    def _space_rule(self, word: str) -> SpaceRule:
        if word == "alone":
            return SpaceRule("away from", "any")
        if word != "on":
            return SpaceRule(
                f"{word} {self._expect('to' if word == 'next' else 'from')}", self._expect(*KINDS)
            )
        where = self._expect("land", "ocean", "bonus")
        if where == "bonus":
            return SpaceRule(where, self._expect("vp", "card", "wild", *dice.RESOURCES, *dice.COLOURS))
        return SpaceRule(word, where)

    def actions(self) -> list[Action]:
        return self._several(self._action, ";")

    def _action(self) -> Action:
        self._has_x = False
        timing, cost = self._expect("support", "main", "free"), self._payment()
        self._expect(":")
        return Action(timing, cost, self.effects() or [self._effect()])

    def discounts(self) -> list[Discount]:
        return self._several(self._discount, ";")

    def _discount(self) -> Discount:
        amount, resource = self.number(1), SYMBOL_OF[self._expect(*dice.RESOURCES)]
        return Discount(resource, amount, self._expect(*CARD_COLOURS) if self._accept("on") else "")

    def triggers(self) -> list[Trigger]:
        return self._several(self._trigger, ";")

    def _trigger(self) -> Trigger:
        by = self._expect("you", "anyone", "opponent")
        when = self._accept(*(f"{verb}s" for verb in TRIGGER_SUBJECTS))[:-1] or self._expect(
            *TRIGGER_SUBJECTS
        )
        subject = self._expect(*TRIGGER_SUBJECTS[when]) if TRIGGER_SUBJECTS[when] else ""
        if subject == "symbol":
            subject += " " + self._expect(*DICE)
        includes_self = bool(self._accept("including") and self._expect("this"))
        self._expect(":")
        return Trigger(by, when, subject, includes_self, self.effects() or [self._effect()])
