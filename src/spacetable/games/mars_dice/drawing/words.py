"""Cards as text, made from the same description that the rules play."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from gettext import NullTranslations

from spacetable.games.mars_dice.drawing.quantities import GOODS, counted, dice_of
from spacetable.games.mars_dice.drawing.vocabulary import (
    COMPARISONS,
    NAMES,
    PLAYED,
    RAISED,
    SPACE_RULES,
    TILES,
    TIMINGS,
    WHEN,
    WHO,
    effect_phrase,
)
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import (
    CORPORATION,
    LARGEST,
    Action,
    Amount,
    Card,
    Condition,
    Cost,
    Discount,
    Effect,
    SpaceRule,
    Trigger,
)
from spacetable.games.mars_dice.rules.content import Milestone
from spacetable.games.mars_dice.rules.dice import NONE, SYMBOLS

MANY = 9  # a number that takes the plural, in place of X


class Words:
    def __init__(self, translations: NullTranslations, special_tiles: Mapping[str, str]) -> None:
        self._translations = translations
        self._tiles = special_tiles
        self._ = translations.gettext

    def name(self, word: str) -> str:
        """Of a resource, a colour, a tile or a track. A word for all of them has no name."""
        if word in ("", "any"):
            return ""
        return str(self._(self._tiles[word])) if word in self._tiles else self._(NAMES[word])

    def title(self, named: Card | Milestone) -> str:
        return str(self._(named.phrase))

    def tile(self, name: str) -> str:
        # Translators: a special tile as the direct object of "place". {tile} is its name, such as Borehole.
        return self._(TILES[name]) if name in TILES else self._("the {tile}").format(tile=self.name(name))

    def joined(self, phrases: Sequence[str]) -> str:
        return _series(self._("{first} and {last}"), phrases)

    def either(self, phrases: Sequence[str]) -> str:
        return _series(self._("{first} or {last}"), phrases)

    def listed(self, names: Iterable[str]) -> str:
        return self.cost(Cost([dice.SYMBOL_OF[name] for name in names], []))

    def cost(self, cost: Cost) -> str:
        items = [(symbol, count, str(count)) for symbol, count in Counter(cost.fixed).items()]
        items += [
            (symbol, MANY, f"{count}X".removeprefix("1X") or "X")
            for symbol, count in Counter(cost.per_x).items()
        ]
        text = ", ".join(
            GOODS[SYMBOLS[symbol]](self._translations, count).format(n=shown)
            for symbol, count, shown in items
        )
        return f"{text} (X ≤ {cost.most_x})" if cost.most_x < LARGEST else text

    def yields(self, effects: Iterable[Effect], number: Callable[[Amount], int]) -> str:
        """All that effects such as production's give, as a list of things."""
        totals: Counter[str] = Counter()
        for effect in effects:
            name = {"wild": "wild", "vp": "vp", "draw": "card"}.get(effect.verb) or SYMBOLS[effect.symbol]
            totals["any colour" if name == "any" else name] += number(effect.amount)
        return ", ".join(GOODS[name](self._translations, n).format(n=n) for name, n in totals.items())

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
            face=self._symbol(effect.target),
            kept=self.amount(effect.kept),
            tile=self.tile(effect.subject) if effect.verb == "place" else "",
        )
        if effect.counts_as:
            text = _("{text} (counts as {kind})").format(text=text, kind=self.name(effect.counts_as))
        if rules := [self._space_rule(each) for each in effect.space_rules]:
            # Translators: as in "place a greenery" and "next to an ocean".
            text = _("{placing} {where}").format(placing=text, where=self.joined(rules))
        return self._per(text, amount)

    def _space_rule(self, rule: SpaceRule) -> str:
        if rule.relation != "bonus":
            return self._(SPACE_RULES[rule.relation, rule.subject])
        bonus = GOODS[rule.subject](self._translations, 1).format(n=1)
        return self._("on a space that gives {bonus}").format(bonus=bonus)

    def _steering(self, effect: Effect) -> str:
        _ = self._
        first, *others = (self.joined([*map(self.effect, branch)]) for branch in effect.branches)
        if effect.verb == "one_of":
            return _("either {first}, or {others}").format(first=first, others=self.either(others))
        if effect.condition is not None:
            text = _("if {condition}: {effects}").format(
                condition=self.condition(effect.condition), effects=first
            )
            return (
                _("{text}; otherwise {effects}").format(text=text, effects=others[0]) if others[0] else text
            )
        if cost := self.cost(effect.cost):
            # Translators: {effects} are orders, such as "draw 1 card", so a colon may suit better than "to".
            return _("you may pay {cost} to {effects}").format(cost=cost, effects=first)
        # Translators: {effects} are orders, such as "draw 1 card", so write as "if you wish, {effects}".
        return _("you may {effects}").format(effects=first)

    def _things(self, amount: Amount, number: int, shown: object) -> str:
        phrase = counted(self._translations, amount, number)
        return " ".join(phrase.format(n=shown, what=self._symbol(amount.symbol)).split())

    def _per(self, text: str, amount: Amount) -> str:
        _ = self._
        if amount.count not in ("", "x"):
            things = self._things(amount, amount.divisor, amount.divisor if amount.divisor > 1 else "")
            # Translators: as in "score 1 VP per 2 oceans on Mars" or "per ocean on Mars": in Russian, "за".
            text = _("{text} per {things}").format(text=text, things=things)
        elif amount.divisor > 1:
            text = _("{text}, with X divided by {count}").format(text=text, count=amount.divisor)
        return self._capped(text, amount.cap)

    def _capped(self, text: str, cap: int) -> str:
        """The ceiling that every effect has goes without saying."""
        return self._("{text} (at most {cap})").format(text=text, cap=cap) if 0 <= cap < LARGEST else text

    def amount(self, amount: Amount) -> str:
        if not amount.count:
            return str(amount.number)
        text = "X" if amount.count == "x" else self._things(amount, MANY, "")
        text += f" ÷ {amount.divisor}" if amount.divisor > 1 else ""
        return self._capped(text, amount.cap)

    def condition(self, condition: Condition) -> str:
        _ = self._
        if condition.operator == "and" and all(_is_plain(each, ">=") for each in condition.parts):
            things = self.joined([self._compared(each) for each in condition.parts])
            return _(COMPARISONS[">="]).format(things=things)
        if condition.parts:
            parts = [
                f"({self.condition(each)})" if each.parts else self.condition(each)
                for each in condition.parts
            ]
            return self.joined(parts) if condition.operator == "and" else self.either(parts)
        if _is_plain(condition, condition.operator):
            return _(COMPARISONS[condition.operator]).format(things=self._compared(condition))
        left, right = condition.amounts
        return f"{self.amount(left)} {condition.operator} {self.amount(right)}"

    def _compared(self, condition: Condition) -> str:
        left, right = condition.amounts
        return self._things(left, right.number, right.number)

    def action(self, action: Action) -> str:
        return self._(TIMINGS[action.timing]).format(action=self._for_a_cost(action))

    def _for_a_cost(self, action: Action) -> str:
        _ = self._
        text, cost = self.effects(action.effects), self.cost(action.cost)
        # Translators: {effects} are orders, such as "draw 1 card", so "and" may suit better than "to".
        return _("pay {cost} to {effects}").format(cost=cost, effects=text) if cost else text

    def bargain(self, action: Action) -> str:
        """A standard action, as a sentence."""
        return sentence(self._for_a_cost(action))

    def _discount(self, discount: Discount) -> str:
        cards = self._(PLAYED[discount.colour]) if discount.colour else self._("every card")
        cost = self.cost(Cost([discount.resource] * discount.amount, []))
        return self._("pay {cost} less for {card}").format(cost=cost, card=cards)

    def _set_off_by(self, trigger: Trigger) -> str:
        _, subject = self._, trigger.subject
        match trigger.when:
            case "place":
                return self.tile(subject)
            case "raise":
                return _(RAISED[subject])
            case "play" if subject in PLAYED:
                return _(PLAYED[subject])
            case "play":
                symbol = dice.SYMBOL_OF[subject.removeprefix("symbol ")]
                return _("a card that costs {dice}").format(dice=self._one(symbol))
            case "take" if subject == "standard":
                return _("a standard action")
            case "take":
                return _("the standard action for {name}").format(name=self.name(subject))
        return self._one(dice.SYMBOL_OF[subject]) if subject else ""

    def _one(self, symbol: int) -> str:
        return dice_of(self._translations, symbol, 1).format(n=1)

    def _trigger(self, trigger: Trigger) -> str:
        _, yours = self._, trigger.by == "you"
        event = _(WHEN[trigger.when][not yours]).format(
            who="" if yours else _(WHO[trigger.by]), what=self._set_off_by(trigger)
        )
        text = _("{event}: {effects}").format(event=event, effects=self.effects(trigger.effects))
        return _("{text}, for this card too").format(text=text) if trigger.includes_self else text

    def powers(self, card: Card) -> Iterator[str]:
        """Those that are always active."""
        yield from map(self._discount, card.discounts)
        yield from map(self._trigger, card.triggers)
        if card.storage:
            yield self._translations.ngettext(
                "keep {n} more die in production", "keep {n} more dice in production", card.storage
            ).format(n=card.storage)

    def ribbon(self, card: Card) -> str:
        number = 1 if card.end_vp.count else card.end_vp.number
        points = GOODS["vp"](self._translations, abs(number)).format(n=str(number).replace("-", "−"))
        return self._per(points, card.end_vp)

    def _parts(self, card: Card) -> Iterator[str]:
        _ = self._
        if card.requires is not None:
            # Translators: {condition} is such as "at least 3 oceans", in the accusative.
            yield _("needs {condition}").format(condition=self.condition(card.requires))
        if card.on_play:
            text = self.effects(card.on_play)
            yield _("at the start: {effects}").format(effects=text) if card.kind == CORPORATION else text
        if card.production:
            yield _("production: {effects}").format(effects=self.effects(card.production))
        yield from map(self.action, card.actions)
        yield from self.powers(card)
        if card.end_vp.count or card.end_vp.number:
            yield _("at the end: {effects}").format(effects=self.ribbon(card))

    def text(self, card: Card) -> str:
        return " ".join(map(sentence, self._parts(card)))

    def about(self, card: Card) -> str:
        return f"{self.title(card)}: {self.text(card)}"


def _is_plain(condition: Condition, operator: str) -> bool:
    """Whether it compares a bare count with a number, in that way."""
    if condition.operator != operator:
        return False
    left, right = condition.amounts
    return left.count not in ("", "x") and left.divisor == 1 and left.cap == NONE and not right.count


def _series(pair: str, phrases: Sequence[str]) -> str:
    if len(phrases) < 2:
        return "".join(phrases)
    return pair.format(first=", ".join(phrases[:-1]), last=phrases[-1])


def capitalised(phrase: str) -> str:
    """Phrases are translated in lower case, since any of them may come first."""
    return phrase[:1].upper() + phrase[1:]


def sentence(phrase: str) -> str:
    return capitalised(phrase) + "."
