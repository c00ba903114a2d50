"""The decisions of a turn: support, main and free actions, and paying for them."""

from dataclasses import replace

from spacetable.core.errors import N_
from spacetable.games.mars_dice.drawing import advice, producing
from spacetable.games.mars_dice.drawing.deeds import Deed
from spacetable.games.mars_dice.drawing.desk import Decision, Desk, Overlay, Target
from spacetable.games.mars_dice.drawing.words import sentence
from spacetable.games.mars_dice.rules import actions, dice, paying
from spacetable.games.mars_dice.rules.cards import Card, Effect
from spacetable.markup import Control

PROMPTS = {
    "start": N_("Your turn. Take a die from the pool as your support action, or produce."),
    "support": N_("You have an extra support action, such as taking a die."),
    "main": N_("Main action: play a card, terraform, or take another support action."),
    "window": N_("You may still use the free action of a glowing card."),
}
CONFIRMING = {
    "draw": N_("Draw 2 cards?"),
    "temperature": N_("Raise temperature 1 step?"),
    "ocean": N_("Place an ocean?"),
    "greenery": N_("Place a greenery?"),
    "city": N_("Place a city?"),
    "points": N_("Score 2 VP?"),
}
# In the order of the tracks: what raises each, and what to say once it is complete.
COMPLETE = (
    (("temperature",), N_("The temperature is complete, so a step scores only 1 VP.")),
    (("oxygen", "greenery"), N_("Oxygen is complete, so a step scores only 1 VP.")),
    (("ocean",), N_("The oceans are complete, so an ocean places no tile and scores only 1 VP.")),
)


def choose_action(desk: Desk) -> Decision:
    draft, verb = desk.draft, desk.position.tasks[-1].verb
    if "produce" in draft and "produce" in desk.legal:
        return producing.plan(desk, "produce")
    if draft.get("do") in desk.legal:
        return confirm(desk, draft["do"], Overlay(hand=open_table(desk).hand))
    if turning := turn_die(desk, Overlay(dice=dice_to_turn(desk))):
        return turning
    if card := next((card for card in desk.player.hand if card.id == draft.get("card")), None):
        return _card_out_of_reach(desk, card)
    ends_turn = desk.position.tasks[-2].verb == "end_turn"
    return Decision(
        desk.gettext(PROMPTS[verb]), "action", {"verb": verb, "ends_turn": ends_turn}, open_table(desk)
    )


def offer(desk: Desk, move: str) -> Control:
    """One press for what costs nothing; otherwise the payment is shown first."""
    if move in desk.legal and not Deed(desk, move).asks("pay"):
        return desk.play(move)
    return desk.pick(move, do=move)


def open_table(desk: Desk) -> Overlay:
    overlay = Overlay(pool={colour: Target(desk.play(f"take {colour}")) for colour in dice.COLOURS})
    overlay.dice = dice_to_turn(desk)
    for card in desk.player.hand:
        playable = f"play {card.id}" in desk.legal
        control = Control(draft={"do": f"play {card.id}"} if playable else {"card": card.id})
        overlay.hand[card.id] = Target(control, "" if playable else "idle")
    for card in desk.player.cards:
        for number in range(len(card.actions)):
            overlay.actions[actions.using(card, number)] = Target(offer(desk, actions.using(card, number)))
    return overlay


def dice_to_turn(desk: Desk) -> dict[int, Target]:
    targets = {}
    for place, symbol in enumerate(desk.held):
        if symbol != dice.WILD:
            faces = _turns_of(symbol)
            move = next((each for each in faces if each in desk.legal), faces[0])
            targets[place] = Target(desk.pick(move, die=dice.RESOURCES[symbol]), "idle")
    return targets


def _turns_of(resource: int) -> list[str]:
    faces = dice.faces_of(dice.FIRST_COLOUR + resource // 3)
    return [f"turn {dice.RESOURCES[resource]} {dice.RESOURCES[face]}" for face in faces if face != resource]


def turn_die(desk: Desk, overlay: Overlay) -> Decision | None:
    name = desk.draft.get("die", "")
    moves = (
        [move for move in _turns_of(dice.SYMBOL_OF[name]) if move in desk.legal]
        if name in dice.RESOURCES
        else []
    )
    if not moves:
        return None
    deeds = [Deed(desk, move).pay(desk.draft.get("pay", "")) for move in moves]
    _mark(overlay, {desk.held.index(dice.SYMBOL_OF[name])}, "picked")
    prompt = desk.gettext("Turn {dice} to which face?").format(dice=desk.words.listed([name]))
    return Decision(prompt, "turn", {"deeds": deeds}, overlay)


def _mark(overlay: Overlay, places: set[int], mark: str) -> None:
    for place in places:
        overlay.dice[place] = replace(overlay.dice.get(place, Target(Control(draft={}))), mark=mark)


def confirm(desk: Desk, move: str, overlay: Overlay) -> Decision:
    """A move with its payment. With no move, the payment is all that is left to make."""
    _ = desk.gettext
    deed = Deed(desk, move).pay(desk.draft.get("pay", ""), in_order="own_order" not in desk.draft)
    overlay.spaces = deed.spaces()
    _mark(overlay, deed.spent(), "spent")
    word, *names = move.split() or [""]
    card = desk.card(names[0]) if word in ("play", "use") else desk.position.tasks[-1].cause.card
    effects: list[Effect] = []
    if word == "play" and card:
        effects = card.on_play
        overlay.hand[card.id] = Target(Control(draft={}), "picked")
        prompt, text = _("Play {card}?").format(card=desk.words.title(card)), desk.words.text(card)
    elif word == "use" and card:
        action = actions.action_of(desk.position, move.split())
        effects = action.effects
        prompt, text = (
            _("Use {card}?").format(card=desk.words.title(card)),
            sentence(desk.words.action(action)),
        )
    elif word == "draw" or word in actions.STANDARD:
        effects = actions.STANDARD.get(word, actions.DRAW).effects
        prompt, text = _(CONFIRMING[word]), ""
    else:
        prompt, text = _("Pay the cost."), desk.words.about(card) if card else ""
    if overlay.spaces:
        prompt += " " + _("Pick a glowing space.")
    values = {"deed": deed, "text": text, "placing": bool(overlay.spaces), "drafted": bool(move)}
    return Decision(prompt, "confirm", values | {"warning": _completed(desk, effects)}, overlay)


def _completed(desk: Desk, effects: list[Effect]) -> str:
    """A warning for each complete parameter that the effects would raise."""
    raised = {effect.subject if effect.verb == "place" else effect.verb for effect in effects}
    return " ".join(
        desk.gettext(warning)
        for track, (causes, warning) in enumerate(COMPLETE)
        if desk.position.complete(track) and raised.intersection(causes)
    )


def _card_out_of_reach(desk: Desk, card: Card) -> Decision:
    overlay = open_table(desk)
    overlay.hand[card.id] = Target(Control(draft={}), "picked")
    price = paying.price_of(desk.player, card)
    turns = {} if paying.affords(desk.player, price) else advice.enabling_turns(desk.player, price)
    values = {
        "card": card,
        "why": desk.why_not(f"play {card.id}"),
        "deeds": [Deed(desk, move).pay(payment) for move, payment in turns.items() if move in desk.legal],
    }
    return Decision(
        desk.gettext("{card} cannot be played yet.").format(card=desk.words.title(card)),
        "card",
        values,
        overlay,
    )
