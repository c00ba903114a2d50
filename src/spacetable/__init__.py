"""Space board games with every rule enforced.

>>> import spacetable
>>> state = spacetable.new_game("21moon", players=3, seed=7)
>>> state.apply("buy OLS")
>>> state.view(0)["players"][0]["cash"]
510
"""

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from spacetable.bots import bot
from spacetable.core import registry
from spacetable.core.errors import BadInput, BadRecord, BadSetup, IllegalMove
from spacetable.core.events import Event
from spacetable.core.game import Bot, Move, OptionValue, Setup, State
from spacetable.core.packs import Pack

if TYPE_CHECKING:
    from spacetable.markup.notebook import Sight

__all__ = [
    "BadInput",
    "BadRecord",
    "BadSetup",
    "Bot",
    "Event",
    "IllegalMove",
    "Move",
    "OptionValue",
    "Pack",
    "Setup",
    "State",
    "bot",
    "load",
    "new_game",
    "save",
    "show",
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


def save(state: State, path: str | os.PathLike[str]) -> None:
    """Write the game to a JSON file. A failed write leaves the old file whole."""
    from spacetable.core import records  # slow to import

    records.save(state, path)


def load(path: str | os.PathLike[str]) -> State:
    """Open a saved game, ours or another program's, checking every move. Raises `BadRecord`."""
    from spacetable.core import records  # slow to import

    return records.load(path)


def show(state: State, seat: int | None = None) -> "Sight":
    """What `seat` sees now, to `print` or to end a notebook's cell with. `None` is a spectator.

    It works for any installed game, and later moves do not change it.
    """
    from spacetable.markup import notebook  # slow to import

    return notebook.show(state, seat)
