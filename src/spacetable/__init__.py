"""Space board games with every rule enforced.

>>> import spacetable
>>> state = spacetable.new_game("21moon", players=3, seed=7)
>>> state.apply("buy OLS")
>>> state.view(0)["players"][0]["cash"]
510
"""

import os
from collections.abc import Mapping, Sequence

from spacetable.bots import bot
from spacetable.core import registry
from spacetable.core.errors import BadInput, BadRecord, BadSetup, IllegalMove
from spacetable.core.game import Bot, Move, OptionValue, State
from spacetable.core.packs import Pack
from spacetable.core.records import load, save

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


def new_game(
    game: str,
    players: int | Sequence[str] | None = None,
    seed: int | str | None = None,
    options: Mapping[str, OptionValue] | None = None,
    pack: str | os.PathLike[str] | Pack | None = None,
) -> State:
    """Start a game for a number of players, or for a list of names. With no seed, one is drawn.

    `pack` is a workbook or a folder of your own cards. Reading it takes far longer than starting a
    game, so for many games read it once with `spacetable.packs.load_pack`.
    """
    if pack is not None and not isinstance(pack, Pack):
        from spacetable.packs import load_pack  # slow to import

        pack = load_pack(pack)
    return registry.new_game(game, players, seed, options, pack)
