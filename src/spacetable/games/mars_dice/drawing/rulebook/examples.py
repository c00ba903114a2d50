"""The positions that the figures show. The engine works out all that follows from them."""

from collections.abc import Mapping
from functools import cache

from spacetable.core.game import Setup
from spacetable.games.mars_dice.content_sets import content_for
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.rules import dice, placing, referee, setup
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.state import MarsState
from spacetable.games.mars_dice.rules.tasks import Task, simple

SETUP = Setup(
    GAME.name,
    GAME.rules_version,
    ("1", "2"),
    "rulebook",
    {"board": "a", "free_actions": "between", "extra_cards": True},
)
NORTH = {"city": "B2 C4", "greenery": "C1", "ocean": "A4"}
GREEN_NORTH = {"city": "C5", "greenery": "A1 B3 B1", "ocean": "A4"}


def _position(tiles: Mapping[str, str]) -> Position:
    content = content_for(SETUP)
    position = setup.lay_out(content, setup.deal_from_seed(content, 2, SETUP.seed, False), 2)
    for name, spaces in tiles.items():
        for space in spaces.split():
            task = Task("space", 0, effect=simple("place", 1, dice.NONE, name))
            placing.put(position, task, content.space_numbers[space])
    return position


def example(
    verb: str = "main",
    holds: str = "",
    hand: str = "",
    played: str = "",
    tiles: Mapping[str, str] | None = None,
) -> MarsState:
    """The first seat is asked `verb`. Its dice and wilds are given by name, and its cards by id."""
    position = _position(tiles or {})
    player, by_id = position.players[0], position.content.by_id
    player.purse = [holds.split().count(name) for name in dice.SYMBOLS[: dice.WILD + 1]]
    player.hand, player.cards = [by_id[id] for id in hand.split()], [by_id[id] for id in played.split()]
    player.picks = len(position.content.thresholds)
    position.active, position.turns = 0, 1
    position.tasks = [Task("start", 1), Task(verb, 0)]
    return MarsState(SETUP, position, [], referee.advance(position))


@cache
def blank() -> MarsState:
    return example()


def middle_game() -> MarsState:
    state = example(tiles={"city": "B2 C4 F4", "greenery": "B3 C2 E4", "ocean": "A4 D4 D5 E5", "mine": "F1"})
    state.position.steps = [5, 3, 4]
    return state
