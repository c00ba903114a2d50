"""Cards as text, made from the same description that the rules play."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from gettext import NullTranslations

from spacetable.core.errors import N_
from spacetable.games.mars_dice.drawing.vocabulary import (
    COMPARISONS,
    NAMES,
    SPACE_RULES,
    TIMINGS,
    WHEN,
    WHO,
    counted_thing,
    effect_phrase,
    paid_thing,
)
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import (
    CORPORATION,
    Action,
    Amount,
    Card,
    Condition,
    Cost,
    Discount,
    Effect,
    Trigger,
)
from spacetable.games.mars_dice.rules.dice import NONE, SYMBOLS

MANY = 9  # a number that takes the plural, in place of X
PLAYED = {
    "card": N_("a card"),
    "green": N_("a green card"),
    "red": N_("a red card"),
    "blue": N_("a blue card"),
}


class Words:
    def __init__(self, translations: NullTranslations, special_tiles: Mapping[str, str]) -> None:
        self._translations = translations
        self._tiles = special_tiles
        self._ = translations.gettext

    def name(self, word: str) -> str:
        """Of a resource, a colour, a tile or a track. A word for all of them has no name."""
        if word in ("", "any", "standard"):
            return ""
        return self._tiles.get(word) or self._(NAMES[word])

    def listed(self, names: Iterable[str]) -> str:
        return self.cost(Cost([dice.SYMBOL_OF[name] for name in names], []))

    def cost(self, cost: Cost) -> str:
        items = [(symbol, count, str(count)) for symbol, count in Counter(cost.fixed).items()]
        items += [
            (symbol, MANY, f"{count}X".removeprefix("1X") or "X")
            for symbol, count in Counter(cost.per_x).items()
        ]
        return ", ".join(
            paid_thing(self._translations, symbol, count).format(n=shown, what=self._symbol(symbol))
            for symbol, count, shown in items
        )

    def _symbol(self, symbol: int) -> str:
        return self.name(SYMBOLS[symbol]) if 0 <= symbol < dice.ANY else ""

    def effects(self, effects: Iterable[Effect]) -> str:
        return ", ".join(map(self.effect, effects))

    def effect(self, effect: Effect) -> str:
        _, amount = self._, effect.amount
        if effect.branches:
            return self._steering(effect)
        number, shown = (
            (MANY, "X") if amount.count == "x" else (1, "1") if amount.count else (amount.number,) * 2
        )
        text = effect_phrase(self._translations, effect, number).format(
            n=shown,
            what=self._symbol(effect.symbol),
            face=self._symbol(effect.target),
            kept=self.amount(effect.kept),
            tile=self.name(effect.subject) if effect.verb == "place" else "",
        )
        if effect.counts_as:
            text += " " + _("(counts as {kind})").format(kind=self.name(effect.counts_as))
        if rules := [
            _(SPACE_RULES[each.relation]).format(what=self.name(each.subject)) for each in effect.space_rules
        ]:
            text += " " + _(" and ").join(rules)
        return self._per(text, amount)

    def _steering(self, effect: Effect) -> str:
        _ = self._
        first, *others = (_(" and ").join(map(self.effect, branch)) for branch in effect.branches)
        if effect.verb == "one_of":
            return _("either {first}, or {others}").format(first=first, others=_(", or ").join(others))
        if effect.condition is not None:
            text = _("if {condition}: {effects}").format(
                condition=self.condition(effect.condition), effects=first
            )
            return (
                _("{text}; otherwise {effects}").format(text=text, effects=others[0]) if others[0] else text
            )
        if cost := self.cost(effect.cost):
            return _("you may pay {cost} to {effects}").format(cost=cost, effects=first)
        return _("you may {effects}").format(effects=first)

    def _thing(self, amount: Amount, number: int) -> str:
        what = self._symbol(amount.symbol) or (self.name(amount.subject) if amount.subject in NAMES else "")
        return counted_thing(self._translations, amount, number).format(what=what)

    def _per(self, text: str, amount: Amount) -> str:
        _ = self._
        if amount.count not in ("", "x"):
            each = _("{text} per {thing}") if amount.divisor == 1 else _("{text} per {count} {thing}")
            text = each.format(text=text, count=amount.divisor, thing=self._thing(amount, amount.divisor))
        elif amount.divisor > 1:
            text = _("{text}, with X divided by {count}").format(text=text, count=amount.divisor)
        return text if amount.cap == NONE else _("{text} (at most {cap})").format(text=text, cap=amount.cap)

    def amount(self, amount: Amount) -> str:
        if not amount.count:
            return str(amount.number)
        text = "X" if amount.count == "x" else self._thing(amount, MANY)
        text += f" ÷ {amount.divisor}" if amount.divisor > 1 else ""
        return (
            text if amount.cap == NONE else self._("{text} (at most {cap})").format(text=text, cap=amount.cap)
        )

    def condition(self, condition: Condition) -> str:
        _ = self._
        if condition.parts:
            parts = (
                f"({self.condition(each)})" if each.parts else self.condition(each)
                for each in condition.parts
            )
            return (_(" and ") if condition.operator == "and" else _(" or ")).join(parts)
        left, right = condition.amounts
        if left.count not in ("", "x") and left.divisor == 1 and left.cap == NONE and not right.count:
            things = self._thing(left, right.number)
            return _(COMPARISONS[condition.operator]).format(n=right.number, things=things)
        return f"{self.amount(left)} {condition.operator} {self.amount(right)}"

    def action(self, action: Action) -> str:
        _ = self._
        text, cost = self.effects(action.effects), self.cost(action.cost)
        text = _("pay {cost} to {effects}").format(cost=cost, effects=text) if cost else text
        return _(TIMINGS[action.timing]).format(action=text)

    def _discount(self, discount: Discount) -> str:
        cards = self._(PLAYED[discount.colour]) if discount.colour else self._("every card")
        cost = self.cost(Cost([discount.resource] * discount.amount, []))
        return self._("pay {cost} less for {card}").format(cost=cost, card=cards)

    def _trigger(self, trigger: Trigger) -> str:
        _, subject = self._, trigger.subject
        if trigger.when == "play":
            symbol = subject.removeprefix("symbol ")
            what = (
                _(PLAYED[subject])
                if subject in PLAYED
                else _("a card that costs {what}").format(what=self.name(symbol))
            )
        else:
            what = self.name(subject) or (_("a global parameter") if trigger.when == "raise" else "")
        yours, others = WHEN[trigger.when]
        event = _(yours) if trigger.by == "you" else _(others).replace("{who}", _(WHO[trigger.by]))
        text = _("{event}: {effects}").format(
            event=event.format(what=what), effects=self.effects(trigger.effects)
        )
        return _("{text}, for this card too").format(text=text) if trigger.includes_self else text

    def _parts(self, card: Card) -> Iterator[str]:
        _ = self._
        if card.requires is not None:
            yield _("needs {condition}").format(condition=self.condition(card.requires))
        if card.on_play:
            text = self.effects(card.on_play)
            yield _("at the start: {effects}").format(effects=text) if card.kind == CORPORATION else text
        if card.production:
            yield _("production: {effects}").format(effects=self.effects(card.production))
        yield from map(self.action, card.actions)
        yield from map(self._discount, card.discounts)
        yield from map(self._trigger, card.triggers)
        if card.storage:
            yield _("keep {count} more in production").format(count=card.storage)
        if card.end_vp.count or card.end_vp.number:
            points = "1" if card.end_vp.count else str(card.end_vp.number).replace("-", "−")
            yield _("at the end: {effects}").format(
                effects=self._per(_("{n} VP").format(n=points), card.end_vp)
            )

    def text(self, card: Card) -> str:
        return " ".join(map(sentence, self._parts(card)))

    def about(self, card: Card) -> str:
        return f"{card.name}: {self.text(card)}"


def sentence(phrase: str) -> str:
    # A word with no name leaves a gap.
    phrase = " ".join(phrase.split())
    return f"{phrase[:1].upper()}{phrase[1:]}."
