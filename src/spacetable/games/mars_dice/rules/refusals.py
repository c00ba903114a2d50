"""Why a move that is not in the list is refused. No reason tells of anything that the seat cannot see."""

from typing import Final

from spacetable.core.errors import N_, quoted
from spacetable.core.refusal import Refusal
from spacetable.games.mars_dice.rules import actions, counting, deck, dice, paying, placing
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.dice import CARD, SYMBOL_OF, WILD
from spacetable.games.mars_dice.rules.position import Player, Position
from spacetable.games.mars_dice.rules.tasks import Task

# For each question: its rule, and what it wants.
WANTED: Final[dict[str, tuple[str, str]]] = {
    "start": ("D22", N_("A turn begins with a support action, or is a production turn.")),
    "support": ("D22", N_("Take your extra support action.")),
    "main": ("D22", N_("Take your main action.")),
    "window": ("D26", N_("Only a free action can be taken now.")),
    "pay": ("D6", N_("Pay the whole cost, with dice that show its resources or with wilds.")),
    "amount": ("D6", N_("Choose an amount that you can pay.")),
    "order": ("D29", N_("Choose which of the card's effects comes next.")),
    "one_of": ("D29", N_("Choose one of the card's effects.")),
    "may": ("D29", N_("Take the optional effect, or leave it.")),
    "readying": ("D27", N_("Choose a used card that no effect has readied in this turn.")),
    "colour": ("D4", N_("Choose a colour that the pool has.")),
    "face": ("D4", N_("Choose a face that the effect allows, of a colour that the pool has.")),
    "turning": ("D24", N_("Turn one of your dice to another face that the effect allows, or stop.")),
    "lose": ("D31", N_("Choose one of your dice that the attack names.")),
    "space": ("D37", N_("Choose a space for the tile.")),
    "discarding": ("D29", N_("Discard a card from your hand.")),
    "looking": ("D29", N_("Keep one of the cards that you are looking at.")),
    "keep": ("D17", N_("Return dice of yours until you hold no more than you may keep.")),
    "cards": ("D18", N_("Discard cards from your hand, or go on to draw.")),
    "producer": ("D19", N_("Choose one of your cards that has production.")),
    "pick": ("D43", N_("Pick a card from the bonus stack.")),
    "solo_tile": (
        "D55",
        N_("The city goes on a space with a VP bonus, the ocean next to it, and the greenery next to both."),
    ),
    "corporation": ("D14", N_("Choose one of your two corporations.")),
    "gift": ("D15", N_("Give one of your dice or wilds to the last player.")),
    "stop": ("D60", N_("Finish the game, or play on.")),
}


def explain(position: Position, move: str) -> Refusal:
    if not position.tasks:
        return Refusal("D47", "The game is over.")
    task, words = position.tasks[-1], move.split() or [""]
    found: Refusal | None = None
    if task.verb == "space" and len(words) == 2 and words[0] == "place":
        number = position.content.space_numbers.get(words[1])
        found = None if number is None else placing.refusal(position, task.effect, number)
    elif task.verb in ("start", "support", "main", "window"):
        found = _action(position, task, words)
    rule, wanted = WANTED[task.verb]
    return found or Refusal(rule, wanted)


def _action(position: Position, task: Task, words: list[str]) -> Refusal | None:
    player, word = position.players[task.seat], words[0]
    if word == "use" and len(words) in (2, 3):
        return _card_action(player, task, words)
    if task.verb == "window":
        return None
    if word == "produce" and len(words) == 1:
        return Refusal("D16", "Production is a whole turn, so it is chosen at the start of one.")
    if word == "take" and len(words) == 2 and words[1] in dice.COLOURS:
        return Refusal("D24", "The pool has no die of that colour.")
    if word == "draw" and len(words) == 1:
        if deck.can_draw(position):
            return Refusal("D23", "Drawing costs any one die or wild, and you have none.")
        return Refusal("D24", "The deck and the discard pile are both empty.")
    if word == "turn" and len(words) == 3 and words[1] in dice.RESOURCES and words[2] in dice.RESOURCES:
        return _turning(player, SYMBOL_OF[words[1]], SYMBOL_OF[words[2]])
    if word == "play" and len(words) == 2:
        held = [card for card in player.hand if card.id == words[1]]
        if not held:
            return Refusal("D25", "You do not hold the card {card}.", {"card": quoted(words[1])})
        return card_refusal(position, task.seat, held[0]) or _too_early()
    if word in actions.STANDARD and len(words) == 1:
        if not actions.has_room(position, word):
            return Refusal("D42", "There is no space for that tile.")
        return cost_refusal(player, actions.STANDARD[word].cost.fixed) or _too_early()
    return None


def _too_early() -> Refusal:
    return Refusal("D22", "That is a main action. A support action comes first, such as taking a die.")


def _turning(player: Player, old: int, new: int) -> Refusal:
    if old == new or old // 3 != new // 3:
        return Refusal("D24", "A die is turned to another face of its own colour.")
    if not player.purse[old]:
        return Refusal("D23", "You have no die that shows that.")
    return Refusal("D23", "Turning a die costs another die or a wild, and you have none.")


def _card_action(player: Player, task: Task, words: list[str]) -> Refusal:
    for card in player.cards:
        for number, action in enumerate(card.actions):
            if actions.using(card, number) == " ".join(words):
                if card in player.used:
                    return Refusal("D27", "That card is used until your next production turn.")
                if task.verb == "window" and action.timing != "free":
                    return Refusal("D26", "Only a free action can be taken now.")
                return cost_refusal(player, action.cost.at(1)) or _too_early()
    return Refusal("D23", "You have no card in play with that action.")


def card_refusal(position: Position, seat: int, card: Card) -> Refusal | None:
    """What keeps a card in hand from being played, apart from the moment."""
    if not counting.holds(position, seat, card.requires):
        return Refusal("D29", "The card's requirement is not met.")
    return cost_refusal(position.players[seat], paying.price_of(position.players[seat], card))


def cost_refusal(player: Player, cost: list[int]) -> Refusal | None:
    if cost.count(CARD) > len(player.hand):
        return Refusal("D6", "You have too few cards in hand to pay for that.")
    short = len(paying.unmet(player.purse, cost)) - player.purse[WILD]
    if short > 0:
        return Refusal("D6", "You are {count} short of that cost, even with your wilds.", {"count": short})
    return None
