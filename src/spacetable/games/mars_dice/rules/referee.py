"""Working through the tasks: what each verb does, or what it asks."""

from collections.abc import Callable
from typing import Final

from spacetable.games.mars_dice.rules import (
    actions,
    attacks,
    deck,
    paying,
    placing,
    playing,
    pool,
    production,
    settling,
    setup,
    solo,
    terraforming,
    triggers,
    turns,
)
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.tasks import Task

Run = Callable[[Position, Task], None]
Choices = Callable[[Position, Task], list[str]]
Answer = Callable[[Position, Task, list[str]], None]

RUNS: Final[dict[str, Run]] = {
    # The effects of cards.
    "roll": pool.roll,
    "gain": pool.gain,
    "wild": pool.wild,
    "turn": pool.turn,
    "attack": attacks.attack,
    "vp": terraforming.score,
    "temperature": terraforming.raise_by_steps,
    "oxygen": terraforming.raise_by_steps,
    "place": placing.place,
    "draw": deck.draw,
    "discard": deck.discard,
    "look": deck.look,
    "ready": playing.ready,
    "extra": playing.extra,
    "if": playing.decide_by_condition,
    "produce": production.produce,
    "bonus_card": settling.open_bonus_stack,
    # Their later steps, and the game's own.
    "offer_colour": pool.offer,
    "offer_face": pool.offer,
    "turn_die": pool.turn_die,
    "suffer": attacks.suffer,
    "step": terraforming.step,
    "put_away": deck.put_away,
    "enter": playing.enter,
    "triggered": triggers.announce,
    "begin_keeping": production.begin_keeping,
    "begin_discarding": production.begin_discarding,
    "make_up": production.make_up,
    "ready_all": production.ready_all,
    "settle": settling.settle,
    "deal_hands": setup.deal_hands,
    "show_corporations": setup.show_corporations,
    "begin_turn": turns.begin,
    "end_turn": turns.end,
    "game_over": turns.game_over,
}

# A question with no choices is dropped: what cannot be done is skipped (D29).
QUESTIONS: Final[dict[str, tuple[Choices, Answer]]] = {
    "start": (actions.choices, actions.choose),
    "support": (actions.choices, actions.choose),
    "main": (actions.choices, actions.choose),
    "window": (actions.choices, actions.choose),
    "pay": (paying.payment_choices, paying.pay),
    "amount": (paying.amount_choices, paying.choose_amount),
    "order": (playing.order_choices, playing.choose_order),
    "one_of": (playing.branch_choices, playing.choose_branch),
    "may": (playing.branch_choices, playing.choose_branch),
    "readying": (playing.ready_choices, playing.choose_to_ready),
    "colour": (pool.colour_choices, pool.choose_colour),
    "face": (pool.face_choices, pool.choose_face),
    "turning": (pool.turn_choices, pool.choose_turn),
    "lose": (attacks.loss_choices, attacks.choose_loss),
    "space": (placing.space_choices, placing.choose_space),
    "discarding": (deck.discard_choices, deck.choose_discard),
    "looking": (deck.look_choices, deck.choose_to_keep),
    "keep": (production.keep_choices, production.choose_to_return),
    "cards": (production.card_choices, production.choose_to_discard),
    "producer": (production.producer_choices, production.choose_producer),
    "pick": (settling.pick_choices, settling.pick),
    "solo_tile": (solo.tile_choices, solo.place_tile),
    "corporation": (setup.corporation_choices, setup.choose_corporation),
    "gift": (setup.gift_choices, setup.give),
    "stop": (solo.stop_choices, solo.choose_to_stop),
}
# Questions that go on with a decision already begun, and those whose choices depend on hidden cards.
CONTINUING: Final = ("pay", "amount", "order", "keep", "cards")
SECRET: Final = ("main", "discarding", "looking", "cards", "pick", "corporation")


def advance(position: Position) -> list[str]:
    """Run on to the next decision, and return its moves; none at the end of the game."""
    while position.tasks:
        task = position.tasks[-1]
        question = QUESTIONS.get(task.verb)
        if question is not None and (moves := question[0](position, task)):
            return moves
        position.tasks.pop()
        if question is None:
            RUNS[task.verb](position, task)
    return []


def play(position: Position, move: str) -> list[str]:
    """Make a legal move, and return the next ones."""
    position.steps_made += 1
    task = position.tasks.pop()
    QUESTIONS[task.verb][1](position, task, move.split())
    return advance(position)
