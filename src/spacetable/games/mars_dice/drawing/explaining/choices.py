"""Reasons for what changes nothing yet: a choice of cards, a step of a decision, or declining."""

from collections.abc import Iterator

from spacetable.games.mars_dice.drawing.explaining import goods
from spacetable.games.mars_dice.drawing.explaining.trial import Reason, Step, Trial
from spacetable.games.mars_dice.rows import PRODUCTION_VERBS
from spacetable.games.mars_dice.rules import counting, dice, paying, production, scoring, solo
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.dice import FIRST_COLOUR, WILD
from spacetable.games.mars_dice.rules.playing import card_of

# Questions that an effect asks before it does anything.
OPENING = ("colour", "face", "turning", "readying", "producer", "one_of", "amount")


def reasons(trial: Trial) -> Iterator[Reason]:
    for step in trial.steps:
        yield from _of_step(trial, step)
    yield from _still_to_come(trial)


def _of_step(trial: Trial, step: Step) -> Iterator[Reason]:
    _, words, before = trial.gettext, trial.words, trial.before
    match step.task.verb, step.words:
        case "corporation", [_word, id]:
            yield from _corporation(trial, trial.card(id))
        case "looking", [_word, id]:
            yield 3, words.about(trial.card(id)).removesuffix(".")
            yield 2, _reach(trial, trial.card(id))
        case _verb, ["discard", id]:
            yield 1.2, _reach(trial, trial.card(id))
        case "solo_tile", [_word, name]:
            space = before.content.spaces[before.content.space_numbers[name]]
            free = [each for each in space.neighbours if trial.after.tiles[each] is None]
            land = sum(not before.content.spaces[each].ocean for each in free)
            yield 1, _("Free land spaces beside it: {n}").format(n=land)
            if space.bonus:
                yield (
                    2,
                    _("Covers a bonus that nobody gets ({effect})").format(effect=words.effects(space.bonus)),
                )
        case _verb, ["take", colour]:
            common, uncommon, rare = (
                words.name(dice.RESOURCES[f]) for f in dice.faces_of(dice.SYMBOL_OF[colour])
            )
            text = _("The die has {common} on three faces, {uncommon} on two and {rare} on one")
            yield 0.5, text.format(common=common, uncommon=uncommon, rare=rare)
        case "order", [_word, number]:
            effect = card_of(step.task).on_play[int(number) - 1]
            yield (
                0.2,
                _("Puts this before the card’s other effects: {effect}").format(effect=words.effect(effect)),
            )
        case "stop", ["finish"]:
            yield 5, _("Ends the game with {n} VP").format(n=scoring.totals(before)[trial.seat])
        case "stop", _words:
            left = solo.SOLO_TURNS - before.turns
            yield (
                5,
                trial.ngettext("Leaves {n} turn to score in", "Leaves {n} turns to score in", left).format(
                    n=left
                ),
            )
        case _verb, ["skip"]:
            yield 1, _("No action is possible")
        case "window", ["done"] if len(trial.steps) == 1:
            unused = [card for card in trial.was.cards if _has_free_action(trial, card)]
            yield (
                1,
                _("Leaves {cards} unused for now").format(cards=words.joined(list(map(words.title, unused)))),
            )
        case "may", ["done"]:
            yield 1, _("Passes up this: {effect}").format(effect=words.effects(step.task.effect.branches[0]))
        case "turning" | "keep", ["done"] if held := dice.spread(trial.purse[:WILD]):
            if not trial.unpaid:
                yield 0.8, _("Keeps {dice}").format(dice=trial.listed(held))


def _has_free_action(trial: Trial, card: Card) -> bool:
    return card not in trial.was.used and any(
        action.timing == "free" and paying.affords(trial.was, action.cost.at(1)) for action in card.actions
    )


def _corporation(trial: Trial, card: Card) -> Iterator[Reason]:
    _, words = trial.gettext, trial.words
    yield from goods.lasting(trial, card)
    if any(each.verb not in PRODUCTION_VERBS for each in card.on_play):
        yield 4, _("Comes next: {effect}").format(effect=words.effects(card.on_play))
    elif card.on_play:
        yield 4, _("Starts you with {dice}").format(dice=trial.yields(card.on_play))
    if card.end_vp.count or card.end_vp.number:
        yield 4.5, _("Scores at the end: {points}").format(points=words.ribbon(card))
    made = {
        each.symbol // 3 if each.symbol < WILD else each.symbol - FIRST_COLOUR for each in card.production
    }
    if served := [held for held in trial.was.hand if any(each // 3 in made for each in held.cost)]:
        text = _("Cards in your hand that cost its colours: {n} of {all}")
        yield 3, text.format(n=len(served), all=len(trial.was.hand))


def _reach(trial: Trial, card: Card) -> str:
    """With the dice held when the series began."""
    _, player = trial.gettext, trial.was
    short = len(paying.unmet(player.purse, paying.price_of(player, card))) - player.purse[WILD]
    if not counting.holds(trial.before, trial.seat, card.requires):
        text = _("The requirement of {card} is not met yet")
    else:
        text = _("You are {n} short for {card}") if short > 0 else _("You hold enough to pay for {card}")
    return text.format(n=short, card=trial.words.title(card))


def _still_to_come(trial: Trial) -> Iterator[Reason]:
    """What the moves have set going and stop short of."""
    _, words = trial.gettext, trial.words
    if trial.asks("space"):
        # A limit for the tile alone would mislead where the card goes on to score for it.
        scores_more = any(task.verb == "vp" for task in trial.after.tasks)
        tile, best = (
            words.tile(trial.after.tasks[-1].effect.subject),
            0 if scores_more else _best_space(trial),
        )
        text = _("Lets you place {tile}, for up to {n} VP") if best else _("Lets you place {tile}")
        yield 3 + best, text.format(tile=tile, n=best)
    elif trial.asks(*OPENING):
        effect = trial.after.tasks[-1].effect
        if trial.asks("amount"):
            yield 3, _("Comes next: {effect}").format(effect=words.effects(effect.branches[0]))
        elif all(step.task.effect is not effect for step in trial.steps):
            yield 3, _("Comes next: {effect}").format(effect=words.effect(effect))
    elif trial.asks("discarding") and not trial.named("discard"):
        yield 1, _("Costs {dice}").format(dice=words.listed(["card"] * trial.after.tasks[-1].number))
    if trial.asks("space", "discarding", "looking", *OPENING):
        waiting = [
            task for task in reversed(trial.after.tasks[:-1]) if task.cause.card and task.seat == trial.seat
        ]
        if effects := [task.effect for task in waiting if task.verb == task.effect.verb]:
            yield (
                3 + any(each.verb == "vp" for each in effects),
                _("Still to come: {effects}").format(effects=words.effects(effects)),
            )
    if (
        any(task.verb == "produce" and task.cause.producing for task in trial.after.tasks)
        and trial.before.turns
    ):
        if effects := [effect for card in trial.now.cards for effect in card.production]:
            yield 2.9, _("Leads on to your production: {dice}").format(dice=trial.yields(effects))
        if (over := sum(trial.purse[:WILD]) - production.dice_limit(trial.now)) > 0 and trial.asks("keep"):
            text = trial.ngettext("Leaves {n} die to return", "Leaves {n} dice to return", over)
            yield 2, text.format(n=over)


def _best_space(trial: Trial) -> int:
    """The most VP that the tile can bring by itself."""
    points = []
    for move in trial.state.legal_moves():
        placed = trial.state.clone()
        del placed.position.tasks[:-1]
        placed.apply(move)
        points.append(placed.position.players[trial.seat].vp - trial.now.vp)
    return max(points)
