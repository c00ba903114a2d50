"""Triggers that set each other off. None fires twice in one chain (D33), but the chains can multiply.

Tiles, steps and cards to play run out, so only rolls, payments and standard actions can feed a long chain.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from spacetable.core.errors import BadInput
from spacetable.core.packs import Fault
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import Card, Effect, Trigger
from spacetable.games.mars_dice.rules.dice import ANY, CARD, DICE_PER_COLOUR, SYMBOL_OF

MOST_FIRINGS = 1000
MOST_LINKS = 100
ALL_DICE = DICE_PER_COLOUR * len(dice.COLOURS)
# What an extra action or a production is taken to roll and to pay.
USUAL_DICE = 4

# How often something can happen, by its verb and its symbol.
Deeds = Counter[tuple[str, int]]


@dataclass(frozen=True, slots=True, eq=False)
class Link:
    card: Card
    trigger: Trigger
    deeds: Deeds

    def sets_off(self, other: "Link") -> int:
        when = other.trigger.when
        faces = set(dice.faces_of(ANY if when == "take" else SYMBOL_OF[other.trigger.subject]))
        return sum(
            count
            for (verb, symbol), count in self.deeds.items()
            if verb == when and faces.intersection(dice.faces_of(symbol))
        )


def faults(cards: Sequence[Card]) -> Iterator[Fault]:
    """As if all the cards were in play at once."""
    links = [
        Link(card, trigger, deeds)
        for card in cards
        for trigger in card.triggers
        if trigger.when in ("roll", "pay", "take") and (deeds := _deeds(trigger.effects))
    ]
    if len(links) > MOST_LINKS:
        reason = BadInput(
            "Too many triggers answer a roll, a payment or a standard action with another. "
            "The limit is {most}.",
            {"most": MOST_LINKS},
        )
        yield Fault(reason, "cards", links[MOST_LINKS].card.index, "Triggers")
        return
    following = {link: {each: count for each in links if (count := link.sets_off(each))} for link in links}
    blamed = {link.card.index for link in links if _firings((link,), following, MOST_FIRINGS) > MOST_FIRINGS}
    for index in sorted(blamed):
        reason = BadInput(
            "This trigger and others like it could set each other off almost without end. "
            "Let fewer of them roll, pay or give an extra action: “gain” sets nothing off."
        )
        yield Fault(reason, "cards", index, "Triggers")


def _firings(chain: tuple[Link, ...], following: dict[Link, dict[Link, int]], most: int) -> int:
    """Those that follow from the chain's last, with its own. Counting stops once it is past `most`."""
    total = 1
    for link, count in following[chain[-1]].items():
        if total > most:
            break
        if link not in chain:
            total += count * _firings((*chain, link), following, (most - total) // count)
    return total


def _deeds(effects: list[Effect]) -> Deeds:
    deeds: Deeds = Counter()
    for effect in effects:
        amount, cost = effect.amount, effect.cost
        if effect.verb == "roll":
            most = amount.number if not amount.count else amount.cap if amount.cap >= 0 else ALL_DICE
            deeds["roll", effect.symbol] += min(most, ALL_DICE if effect.symbol == ANY else DICE_PER_COLOUR)
        elif effect.verb == "produce":
            deeds["roll", ANY] += USUAL_DICE
        elif effect.verb == "extra":
            deeds.update({("roll", ANY): USUAL_DICE, ("pay", ANY): USUAL_DICE, ("take", ANY): 1})
        deeds.update(("pay", each) for each in cost.at(min(cost.most_x, DICE_PER_COLOUR)) if each != CARD)
        for branch in effect.branches:
            deeds += _deeds(branch)
    return +deeds
