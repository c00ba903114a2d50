"""Triggers that set each other off. None fires twice in one chain (D33), but the chains can multiply.

Tiles, steps and cards to play run out, so only rolls, payments and standard actions can feed a long chain.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from spacetable.core.errors import BadInput
from spacetable.core.packs import Fault
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import LARGEST, Amount, Card, Effect, Trigger
from spacetable.games.mars_dice.rules.dice import ANY, CARD, DICE_PER_COLOUR, NONE, SYMBOL_OF, WILD

# The effects and steps that one die or one standard action may set off.
MOST_WORK = 2000
MOST_LINKS = 200
ALL_DICE = DICE_PER_COLOUR * len(dice.COLOURS)
# What an extra action is taken to roll and to pay.
USUAL_DICE = 4

# How often something can happen, by its verb and its symbol.
Deeds = Counter[tuple[str, int]]


@dataclass(frozen=True, slots=True, eq=False)
class Link:
    """A trigger, the faces that it answers, and what one firing does."""

    row: int
    when: str
    faces: frozenset[int]
    deeds: Deeds
    work: int

    def firings(self, deeds: Deeds) -> int:
        return sum(
            count
            for (verb, symbol), count in deeds.items()
            if verb == self.when and any(dice.covers(symbol, face) for face in self.faces)
        )


Following = dict[Link, dict[Link, int]]


def faults(cards: Sequence[Card]) -> Iterator[Fault]:
    """As if all the cards were in play at once."""
    links = [
        _link(card, each) for card in cards for each in card.triggers if each.when in ("roll", "pay", "take")
    ]
    if len(links) > MOST_LINKS:
        reason = BadInput(
            "Too many triggers answer a roll, a payment or a standard action. The limit is {most}.",
            {"most": MOST_LINKS},
        )
        yield Fault(reason, "cards", links[MOST_LINKS].row, "Triggers")
        return
    following = {
        link: {each: count for each in links if (count := each.firings(link.deeds))} for link in links
    }
    work = {link: _work_of_chains((link,), following, MOST_WORK) for link in links}
    blamed: set[int] = set()
    for when, face in [(when, face) for when in ("roll", "pay", "take") for face in range(WILD)]:
        answering = [link for link in links if link.when == when and face in link.faces]
        # The busiest are blamed, until the rest are within bounds.
        answering.sort(key=work.__getitem__)
        while sum(work[link] for link in answering) > MOST_WORK:
            blamed.add(answering.pop().row)
    for row in sorted(blamed):
        reason = BadInput(
            "With this trigger and others like it, one die or action could set off effects "
            "almost without end. Let fewer of them roll, pay or give an extra action: "
            "“gain” sets nothing off."
        )
        yield Fault(reason, "cards", row, "Triggers")


def _link(card: Card, trigger: Trigger) -> Link:
    faces = dice.faces_of(ANY if trigger.when == "take" else SYMBOL_OF[trigger.subject])
    return Link(card.index, trigger.when, frozenset(faces), _deeds(trigger.effects), _work(trigger.effects))


def _work_of_chains(chain: tuple[Link, ...], following: Following, most: int) -> int:
    """That of the chain's last and all that follows from it. Counting stops once it is past `most`."""
    total = chain[-1].work
    for link, count in following[chain[-1]].items():
        if total > most:
            break
        if link not in chain:
            total += count * _work_of_chains((*chain, link), following, (most - total) // count)
    return total


def _most(amount: Amount) -> int:
    return amount.number if not amount.count else LARGEST if amount.cap == NONE else amount.cap


def _work(effects: list[Effect]) -> int:
    steps = sum(_most(effect.amount) for effect in effects if effect.verb in ("temperature", "oxygen"))
    return len(effects) + steps + sum(_work(branch) for effect in effects for branch in effect.branches)


def _deeds(effects: list[Effect]) -> Deeds:
    deeds: Deeds = Counter()
    for effect in effects:
        if effect.verb == "roll":
            stock = ALL_DICE if effect.symbol == ANY else DICE_PER_COLOUR
            deeds["roll", effect.symbol] += min(_most(effect.amount), stock)
        elif effect.verb == "produce":
            deeds["roll", ANY] += ALL_DICE
        elif effect.verb == "extra":
            deeds.update({("roll", ANY): USUAL_DICE, ("pay", ANY): USUAL_DICE, ("take", ANY): 1})
        paid = effect.cost.at(min(effect.cost.most_x, DICE_PER_COLOUR))
        deeds.update(("pay", symbol) for symbol in paid if symbol != CARD)
        for branch in effect.branches:
            deeds += _deeds(branch)
    return +deeds
