"""For each question that the engine asks: the prompt, and the controls that answer it."""

from collections.abc import Callable

from spacetable.core.errors import N_
from spacetable.games.mars_dice.drawing import acting, producing
from spacetable.games.mars_dice.drawing.deeds import Deed
from spacetable.games.mars_dice.drawing.desk import Decision, Desk, Overlay, Target
from spacetable.games.mars_dice.drawing.words import sentence
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.playing import card_of
from spacetable.markup import Control

PROMPTS = {
    "corporation": N_("Choose your corporation. Your first cards are below the planet."),
    "pick": N_("Pick a bonus card to play, free."),
    "looking": N_("Pick a card to keep."),
    "readying": N_("Pick a used card to ready."),
    "producer": N_("Pick the card whose production you take."),
    "discarding": N_("Pick a card to discard."),
    "colour": N_("Pick the colour of a die to roll."),
    "face": N_("Pick the resource that you gain."),
    "lose": N_("You are attacked. Pick the die to lose."),
    "gift": N_("You go first, so you give the last player one die or wild. Pick it."),
    "turning": N_("You may turn a die, free."),
    "amount": N_("Choose X."),
    "order": N_("Which effect comes next?"),
    "one_of": N_("Choose one effect."),
    "may": N_("This effect is optional."),
    "stop": N_("Mars is habitable! Finish now, or play on for more points."),
    # Translators: {tile} is a direct object, such as "an ocean".
    "space": N_("Pick a glowing space to place {tile}."),
}
SOLO_TILES = {
    "city": N_("Set up: place the first city, on a space with a VP bonus."),
    "ocean": N_("Set up: place an ocean next to the city."),
    "greenery": N_("Set up: place a greenery next to both."),
}
WAITING = {
    "corporation": N_("{name} is choosing a corporation…"),
    "pick": N_("{name} is picking a bonus card…"),
    "lose": N_("{name} must give up a die…"),
}


def decide(desk: Desk) -> Decision:
    _, position = desk.gettext, desk.position
    if desk.state.is_over:
        return Decision(_("The game is over."), "waiting")
    task = position.tasks[-1]
    if not desk.scene.may_move:
        waiting = WAITING.get(task.verb) or N_("{name} is playing…")
        prompt = _(waiting).format(name=desk.names[task.seat])
        return Decision(prompt, "cards", {"cards": _hinted_cards(desk)})
    decision = QUESTIONS[task.verb](desk)
    if position.turns and task.seat != position.active:
        decision.prompt = _("Out of turn! {prompt}").format(prompt=decision.prompt)
    return decision


def _prompt(desk: Desk) -> str:
    return desk.gettext(PROMPTS[desk.position.tasks[-1].verb])


def _one_card(desk: Desk) -> Decision:
    cards = [(desk.card(move.split()[1]), desk.play(move)) for move in desk.legal]
    return Decision(_prompt(desk), "cards", {"cards": cards})


def _hinted_cards(desk: Desk) -> list[tuple[Card, Control]]:
    """In a look at the past: the cards that were on offer and lay nowhere on the table."""
    offered = desk.scene.hints and desk.scene.seat == desk.state.to_move
    if not offered or QUESTIONS[desk.position.tasks[-1].verb] is not _one_card:
        return []
    return [(desk.card(move.split()[1]), desk.play(move)) for move in desk.state.legal_moves()]


def _discarding(desk: Desk) -> Decision:
    overlay = Overlay(hand={move.split()[1]: Target(desk.play(move)) for move in desk.legal})
    return Decision(_prompt(desk), "waiting", overlay=overlay)


def _one_die(desk: Desk) -> Decision:
    """The same choices glow on the table, where they lie there."""
    choices = {move.split()[1]: desk.play(move) for move in desk.legal}
    verb, overlay = desk.position.tasks[-1].verb, Overlay()
    if verb == "colour":
        overlay.pool = {colour: Target(desk.play(f"take {colour}")) for colour in dice.COLOURS}
    elif verb != "face":
        names = enumerate(dice.names(desk.held))
        overlay.dice = {place: Target(choices[name]) for place, name in names if name in choices}
    return Decision(_prompt(desk), "dice", {"choices": choices}, overlay)


def _turning(desk: Desk) -> Decision:
    deeds = [Deed(desk, move) for move in desk.legal if move != "done"]
    overlay = Overlay(dice=acting.dice_to_turn(desk))
    return acting.turn_die(desk, overlay) or Decision(_prompt(desk), "turning", {"deeds": deeds}, overlay)


def _space(desk: Desk) -> Decision:
    task = desk.position.tasks[-1]
    prompt = SOLO_TILES[task.effect.subject] if task.verb == "solo_tile" else PROMPTS["space"]
    prompt = desk.gettext(prompt).format(tile=desk.words.tile(task.effect.subject))
    return Decision(prompt, "space", {"tile": task.effect.subject}, Overlay(spaces=Deed(desk, "").spaces()))


def _listed(desk: Desk) -> Decision:
    if desk.draft.get("do") in desk.legal:
        return acting.confirm(desk, desk.draft["do"], Overlay())
    options = [(_label(desk, move), acting.offer(desk, move)) for move in desk.legal]
    return Decision(_prompt(desk), "options", {"options": options})


def _label(desk: Desk, move: str) -> str:
    _, task = desk.gettext, desk.position.tasks[-1]
    match move.split():
        case ["amount", x]:
            return _("X = {x}: pay {cost}.").format(
                x=x, cost=desk.words.listed(dice.names(task.effect.cost.at(int(x))))
            )
        case ["resolve"]:
            return _("All that are left, as printed.")
        case ["resolve", number]:
            return sentence(desk.words.effect(card_of(task).on_play[int(number) - 1]))
        case ["choose", _number] if task.verb == "may":
            return sentence(desk.words.effect(task.effect))
        case ["choose", number]:
            return sentence(desk.words.effects(task.effect.branches[int(number) - 1]))
        case ["finish"]:
            return _("Finish, and score.")
    return _("Play on.") if task.verb == "stop" else _("No, thank you.")


QUESTIONS: dict[str, Callable[[Desk], Decision]] = {
    **dict.fromkeys(acting.PROMPTS, acting.choose_action),
    **dict.fromkeys(("keep", "cards"), producing.plan),
    **dict.fromkeys(("corporation", "pick", "looking", "readying", "producer"), _one_card),
    **dict.fromkeys(("colour", "face", "lose", "gift"), _one_die),
    **dict.fromkeys(("space", "solo_tile"), _space),
    **dict.fromkeys(("amount", "order", "one_of", "may", "stop"), _listed),
    "pay": lambda desk: acting.confirm(desk, "", Overlay()),
    "discarding": _discarding,
    "turning": _turning,
}
