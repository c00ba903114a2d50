"""What cards say, as data that is never changed. docs/mars-cards.md has the phrases for each part."""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.core.errors import Phrase
from spacetable.games.mars_dice.rules.dice import NONE

PROJECT: Final = "project"
BONUS: Final = "bonus"
CORPORATION: Final = "corporation"
CARD_COLOURS: Final = ("green", "red", "blue")
LARGEST: Final = 99


@mypyc_attr(serializable=True)
class Amount:
    """`number` if there is no `count`. A count is of `subject`, or of the dice that `symbol` covers."""

    def __init__(
        self,
        number: int,
        count: str = "",
        subject: str = "",
        symbol: int = NONE,
        divisor: int = 1,
        cap: int = NONE,
    ) -> None:
        self.number = number
        self.count = count
        self.subject = subject
        self.symbol = symbol
        self.divisor = divisor
        self.cap = cap


@mypyc_attr(serializable=True)
class Condition:
    """`operator` compares two `amounts`, or is "and" or "or" between `parts`."""

    def __init__(self, operator: str, amounts: list[Amount], parts: "list[Condition]") -> None:
        self.operator = operator
        self.amounts = amounts
        self.parts = parts


@mypyc_attr(serializable=True)
class Cost:
    """A symbol for each thing to pay: those of `fixed` once, and those of `per_x` X times."""

    def __init__(self, fixed: list[int], per_x: list[int]) -> None:
        self.fixed = fixed
        self.per_x = per_x
        self.most_x = LARGEST

    def at(self, x: int) -> list[int]:
        return self.fixed + self.per_x * x if self.per_x else self.fixed


@mypyc_attr(serializable=True)
class SpaceRule:
    """`relation` is "on", "next to", "away from" or "bonus"."""

    def __init__(self, relation: str, subject: str) -> None:
        self.relation = relation
        self.subject = subject


@mypyc_attr(serializable=True)
class Effect:
    """Each verb uses the fields that its phrase has. `subject` is a tile, or a word such as "main"."""

    def __init__(self, verb: str, amount: Amount, symbol: int = NONE, subject: str = "") -> None:
        self.verb = verb
        self.amount = amount
        self.symbol = symbol
        self.subject = subject
        self.target = NONE
        self.kept = amount
        self.space_rules: list[SpaceRule] = []
        self.counts_as = ""
        self.cost = Cost([], [])
        self.condition: Condition | None = None
        self.branches: list[list[Effect]] = []


@mypyc_attr(serializable=True)
class Action:
    def __init__(self, timing: str, cost: Cost, effects: list[Effect]) -> None:
        self.timing = timing
        self.cost = cost
        self.effects = effects


@mypyc_attr(serializable=True)
class Discount:
    """`colour` is that of the cards that it applies to, or empty for all."""

    def __init__(self, resource: int, amount: int, colour: str) -> None:
        self.resource = resource
        self.amount = amount
        self.colour = colour


@mypyc_attr(serializable=True)
class Trigger:
    def __init__(self, by: str, when: str, subject: str, includes_self: bool, effects: list[Effect]) -> None:
        self.by = by
        self.when = when
        self.subject = subject
        self.includes_self = includes_self
        self.effects = effects


@mypyc_attr(serializable=True)
class Card:
    """`index` is its place among the game's cards, and `phrase` its name for translating.

    Its reader fills in the rest.
    """

    def __init__(self, index: int, id: str, name: str, card_set: str, kind: str, colour: str) -> None:
        self.index = index
        self.id = id
        self.name = name
        self.phrase = Phrase(name)
        self.card_set = card_set
        self.kind = kind
        self.colour = colour
        self.picture = ""
        self.cost: list[int] = []
        self.on_play: list[Effect] = []
        self.production: list[Effect] = []
        self.actions: list[Action] = []
        self.discounts: list[Discount] = []
        self.triggers: list[Trigger] = []
        self.storage = 0
        self.end_vp = Amount(0)
        self.requires: Condition | None = None

    def __repr__(self) -> str:
        return f"<{self.id} {self.name}>"


def ids(cards: list[Card]) -> list[str]:
    return [card.id for card in cards]


def in_order(cards: list[Card]) -> list[Card]:
    """Hands are kept in the set's order, so their order tells nothing."""
    return sorted(cards, key=lambda card: card.index)


def less(cards: list[Card], card: Card) -> list[Card]:
    return [other for other in cards if other is not card]
