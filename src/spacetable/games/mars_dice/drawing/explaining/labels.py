"""What a series of moves is called, and the draft that shows it at the table."""

from spacetable.core.errors import N_
from spacetable.games.mars_dice.drawing.explaining.trial import ACTIONS, Step, Trial
from spacetable.games.mars_dice.rules import actions
from spacetable.games.mars_dice.rules.playing import card_of

WITH_A_CARD = {
    # Translators: this and all like it name a move, as an order. The first letter is made a capital.
    "play": N_("play {card}"),
    "use": N_("use {card}"),
    "pick": N_("pick {card}"),
    "keep": N_("keep {card}"),
    "ready": N_("ready {card}"),
    "corporation": N_("lead {card}"),
    "produce": N_("take the production of {card}"),
}
WITH_DICE = {
    "take": N_("take {dice}"),
    "gain": N_("gain {dice}"),
    "give": N_("give {dice}"),
    "lose": N_("give up {dice}"),
    "pay": N_("pay {dice}"),
    "return": N_("return {dice}"),
}
DONE = {
    "window": N_("take no free action"),
    "may": N_("leave the optional effect"),
    "turning": N_("turn no more dice"),
    "keep": N_("keep your dice"),
    "cards": N_("keep your cards"),
    "stop": N_("play on"),
}
# Several such moves are named as one.
GATHERED = ("take", "gain", "return", "discard")
PLAIN = {
    "produce": N_("produce"),
    "skip": N_("skip the action"),
    "finish": N_("finish the game"),
    "resolve": N_("resolve the effects as printed"),
}


def label(trial: Trial) -> str:
    """A payment and the like are named only where they are all that is left to decide."""
    steps = [step for step in trial.steps if not _goes_without_saying(trial, step)]
    return trial.words.joined([_phrase(trial, step) for step in steps or trial.steps[:1]])


def _goes_without_saying(trial: Trial, step: Step) -> bool:
    if step.words[0] in ("ocean", "greenery", "city"):
        return bool(trial.named("place"))
    if step.words[0] in GATHERED:
        return step is not next(each for each in trial.steps if each.words[0] == step.words[0])
    if step is trial.steps[0] and step.task.verb in ("window", "stop", "may", "turning"):
        return False
    return step.words[0] in ("pay", "done") or step.words == ["resolve"]


def _phrase(trial: Trial, step: Step) -> str:
    _, words, task = trial.gettext, trial.words, step.task
    match step.words:
        case ["done"]:
            return _(DONE[task.verb])
        case [word] if word in PLAIN:
            return _(PLAIN[word])
        case [word]:
            return words.effects(actions.STANDARD.get(word, actions.DRAW).effects)
        case ["turn", old, new]:
            return _("turn {dice} to {face}").format(dice=words.listed([old]), face=words.name(new))
        case ["place", space]:
            return _("place {tile} on {space}").format(tile=words.tile(task.effect.subject), space=space)
        case ["discard", _id]:
            cards = [words.title(trial.card(id)) for id in trial.named("discard")]
            return _("discard {cards}").format(cards=", ".join(cards))
        case ["amount", x]:
            return _("make X equal {x}").format(x=x)
        case ["resolve", number]:
            effect = card_of(task).on_play[int(number) - 1]
            return _("first {effect}").format(effect=words.effect(effect))
        case ["choose", number]:
            return words.effects(task.effect.branches[int(number) - 1])
    word, *names = step.words
    if word in WITH_DICE:
        return _(WITH_DICE[word]).format(dice=words.listed(trial.named(word) if word in GATHERED else names))
    return _(WITH_A_CARD[word]).format(card=words.title(trial.card(names[0])))


def draft(trial: Trial) -> dict[str, str] | None:
    """Nothing for what the table does at one press."""
    first, *later = trial.steps
    word, verb = first.words[0], first.task.verb
    paying = next((step for step in trial.steps[:2] if step.words[0] == "pay"), None)
    payment = {"pay": " ".join(paying.words)} if paying else {}
    if verb in ("keep", "cards") or first.words == ["produce"]:
        returned = {"return": " ".join(trial.named("return"))} if later or verb == "keep" else {}
        return {"produce": "", **returned, "discard": " ".join(sorted(trial.named("discard")))}
    if word == "turn":
        return {"die": first.words[1], **payment}
    if verb == "amount" or (verb in ACTIONS and word not in ("take", "done", "skip")):
        own_order = {"own_order": ""} if trial.named("resolve") else {}
        return {"do": " ".join(first.words), **payment, **own_order}
    return payment if verb == "pay" else None
