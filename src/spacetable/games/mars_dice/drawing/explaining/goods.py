"""What moves bring and what they cost: dice, cards, production and powers."""

from collections.abc import Iterator

from spacetable.games.mars_dice.drawing.explaining.trial import Reason, Trial
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.dice import FIRST_COLOUR, WILD


def reasons(trial: Trial) -> Iterator[Reason]:
    for card in trial.now.cards[len(trial.was.cards) :]:
        yield from lasting(trial, card)
    yield from _income(trial)
    yield from _rivals(trial)


def lasting(trial: Trial, card: Card) -> Iterator[Reason]:
    _, words = trial.gettext, trial.words
    if card.production:
        yield 5.5, _("Adds {dice} to every production").format(dice=trial.yields(card.production))
    for action in card.actions:
        yield 5.4, _("Gives an action ({action})").format(action=words.action(action))
    for power in words.powers(card):
        yield 5.3, _("Gives a lasting effect ({effect})").format(effect=power)


def _income(trial: Trial) -> Iterator[Reason]:
    _, words = trial.gettext, trial.words
    if gained := trial.dice("gained") + [WILD] * len(trial.told("short")):
        yield 1.5 + len(gained) * 0.7, _("Gains {dice}").format(dice=trial.listed(gained))
    if trial.rolled and not (len(trial.rolled) == 1 and trial.named("take")):
        colours = [FIRST_COLOUR + face // 3 for face in trial.rolled]
        yield 1.5 + len(colours) * 0.6, _("Rolls {dice}").format(dice=trial.listed(colours))
    if trial.told("short"):
        yield 3, _("The pool runs short, so part of your production is lost")
    if drawn := trial.count("drew"):
        yield 1.4 + drawn * 0.3, _("Draws {cards}").format(cards=words.listed(["card"] * drawn))
    if seen := trial.count("looked"):
        yield 2.5, _("Shows you {cards} to choose from").format(cards=words.listed(["card"] * seen))
    if readied := [words.title(card) for card in trial.was.used if card not in trial.now.used]:
        yield 2 + len(readied) * 0.4, _("Readies {cards}").format(cards=words.joined(readied))
    for event in trial.told("turned"):
        old, new = event.data["dice"]
        text = _("Leaves you with {dice}")
        held = [dice.SYMBOL_OF[new]] * trial.purse[dice.SYMBOL_OF[new]]
        if held and not trial.unpaid and not trial.rolled:
            yield 1, text.format(dice=trial.listed(held))
        else:
            yield 1, _("Turns {old} to {new}").format(old=words.listed([old]), new=words.name(new))


def _rivals(trial: Trial) -> Iterator[Reason]:
    _, words = trial.gettext, trial.words
    for event in trial.events:
        data = event.data
        if event.kind == "lost" and data["seat"] != trial.seat:
            text = _("Makes {name} lose {dice}")
            yield 2.2, text.format(name=trial.names[data["seat"]], dice=words.listed(data["dice"]))
        elif event.kind == "triggered" and data["seat"] != trial.seat:
            text = _("Sets off {card}, which {name} owns")
            yield (
                2.1,
                text.format(name=trial.names[data["seat"]], card=words.title(trial.card(data["subject"]))),
            )
        elif event.kind == "gave":
            text = _("Hands {dice} to {name}")
            yield 1, text.format(name=trial.names[data["rival"]], dice=words.listed(data["dice"]))


def cost(trial: Trial) -> list[str]:
    """One reason, or none. A payment that is still open is told as the price."""
    _ = trial.gettext
    if trial.unpaid:
        return [_("Costs {dice}, or wilds instead").format(dice=trial.listed(trial.unpaid))]
    if paid := trial.dice("paid"):
        return [_("Costs {dice}").format(dice=trial.listed(paid))]
    if returned := [dice.SYMBOL_OF[name] for name in trial.named("return") + trial.named("lose")]:
        return [_("Sends {dice} back to the pool").format(dice=trial.listed(returned))]
    return []
