"""How moves change what the seat can pay for: the cards in its hand, its actions and the standard ones."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from spacetable.core.errors import N_
from spacetable.games.mars_dice.drawing.explaining.trial import Reason, Trial
from spacetable.games.mars_dice.rules import actions, counting, dice, paying
from spacetable.games.mars_dice.rules.dice import CARD, FIRST_COLOUR, RARITY_OF_FACE, WILD

STANDARD = {
    # Translators: this and the next four fill {goal}, always after "for", as does a card's name.
    "temperature": N_("a temperature step"),
    "ocean": N_("a standard ocean"),
    "greenery": N_("a standard greenery"),
    "city": N_("a standard city"),
    "points": N_("the 2 VP that credits buy"),
}
FARTHEST = 3


@dataclass(frozen=True, slots=True)
class Goal:
    """Something to pay for. `appeal` settles which of two is the more worth telling of."""

    name: str
    cost: list[int]
    appeal: float
    old_cost: list[int] | None = None

    def short(self, purse: list[int]) -> int:
        return max(0, len(paying.unmet(purse, self.cost)) - purse[WILD])

    def was_short(self, purse: list[int]) -> int:
        """Before any discount that the moves brought."""
        return max(0, len(paying.unmet(purse, self.old_cost or self.cost)) - purse[WILD])


def goals(trial: Trial) -> Iterator[Goal]:
    _, player, words = trial.gettext, trial.now, trial.words
    for card in trial.hand:
        if counting.holds(trial.after, trial.seat, card.requires):
            cost, old_cost = paying.price_of(player, card), paying.price_of(trial.was, card)
            yield Goal(words.title(card), cost, 0.2 + len(card.cost) / 50, old_cost)
    for card in trial.was.cards:
        for action in card.actions:
            if card not in player.used and action.cost.at(1) and CARD not in action.cost.at(1):
                yield Goal(words.title(card), action.cost.at(1), 0.1)
    taken = [step.words[0] for step in trial.steps]
    for name, action in actions.STANDARD.items():
        if name not in taken and actions.has_room(trial.after, name):
            yield Goal(_(STANDARD[name]), action.cost.fixed, 0)


def reasons(trial: Trial) -> Iterator[Reason]:
    if trial.unpaid or (trial.purse == trial.was.purse and not trial.rolled):
        return
    wanted = list(goals(trial))
    for found in (_nearer(trial, wanted), _farther(trial, wanted), _odds(trial, wanted)):
        yield from sorted(found, key=lambda reason: -reason[0])[:1]


def _nearer(trial: Trial, wanted: list[Goal]) -> Iterator[Reason]:
    _ = trial.gettext
    for goal in wanted:
        was, now = goal.was_short(trial.was.purse), goal.short(trial.purse)
        if was > now == 0:
            lacked = Counter(paying.unmet(trial.was.purse, goal.cost))
            found = list((lacked - Counter(paying.unmet(trial.purse, goal.cost))).elements())
            if len(found) == was and trial.purse[WILD] == trial.was.purse[WILD] and max(found) < WILD:
                text = _("Gives {dice}: all that you lacked for {goal}")
            else:
                text = _("Leaves you enough to pay for {goal}")
            yield 4.5 + goal.appeal, text.format(dice=trial.listed(found), goal=goal.name)
        elif was > now and now < FARTHEST and not trial.rolled:
            text = _("Leaves you {now} short for {goal}, instead of {was}")
            yield 2.8 - now * 0.5 + goal.appeal, text.format(now=now, was=was, goal=goal.name)


def _farther(trial: Trial, wanted: list[Goal]) -> Iterator[Reason]:
    _ = trial.gettext
    for goal in wanted:
        was, now = goal.was_short(trial.was.purse), goal.short(trial.purse)
        if was == 0 < now:
            yield 1.8 + goal.appeal, _("Gives up what would have paid for {goal}").format(goal=goal.name)
        elif was == 1 < now:
            yield 0.9 + goal.appeal, _("Gives up part of what you need for {goal}").format(goal=goal.name)


def _odds(trial: Trial, wanted: list[Goal]) -> Iterator[Reason]:
    """For one rolled die. Only its colour is looked at."""
    if len(trial.rolled) != 1:
        return
    _, colour = trial.gettext, FIRST_COLOUR + trial.rolled[0] // 3
    faces, taken = dice.faces_of(colour), bool(trial.named("take"))
    for goal in wanted:
        short = goal.short(trial.purse)
        useful = [face for face in faces if goal.short(_with(trial.purse, face)) < short]
        chance = Fraction(sum(RARITY_OF_FACE.count(face % 3) for face in useful), len(RARITY_OF_FACE))
        if not useful or (short > 1 and not taken):
            continue
        if chance == 1:
            text = _("Any face of the die counts towards the cost, for {goal}")
        elif short == 1:
            text = _("With a chance of {times} in {of}, the die shows {faces}: all that you lack for {goal}")
        else:
            text = _(
                "With a chance of {times} in {of}, the die shows {faces}: part of what you lack for {goal}"
            )
        names = trial.words.either([trial.words.name(dice.RESOURCES[face]) for face in useful])
        weight = (1.3 + taken * 2 + float(chance) + goal.appeal * 2) / short**0.3
        yield weight, text.format(times=chance.numerator, of=chance.denominator, faces=names, goal=goal.name)


def _with(purse: list[int], face: int) -> list[int]:
    return [count + (symbol == face) for symbol, count in enumerate(purse)]
