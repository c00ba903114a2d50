"""Space board games with every rule enforced.

>>> import spacetable
>>> state = spacetable.new_game("21moon", players=3, seed=7)
>>> state.apply("buy OLS")
>>> state.view(0)["players"][0]["cash"]
510
"""

from spacetable.bots import bot
from spacetable.core.errors import BadInput, BadRecord, BadSetup, IllegalMove
from spacetable.core.game import Bot, Move, State
from spacetable.core.records import load, save
from spacetable.core.registry import new_game

__all__ = [
    "BadInput",
    "BadRecord",
    "BadSetup",
    "Bot",
    "IllegalMove",
    "Move",
    "State",
    "bot",
    "load",
    "new_game",
    "save",
]
