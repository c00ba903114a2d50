"""A game's action numbers and the layout of its observations, for one player count and set of options."""

import math
import operator
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from spacetable.core import registry
from spacetable.core.encoding import HasEncoding, Parts
from spacetable.core.errors import BadSetup, IllegalMove, quoted
from spacetable.core.game import Setup


class Numbering:
    def __init__(self, setup: Setup) -> None:
        game = registry.find_game(setup.game)
        if not isinstance(game, HasEncoding):
            raise BadSetup(
                "{title} does not number its actions, so no adapter can offer it.", {"title": game.title}
            )
        self.setup = setup
        self.encoding = game.encoding(setup)
        self.names = tuple(self.encoding.actions)
        self.numbers = {name: number for number, name in enumerate(self.names)}
        if len(self.numbers) != len(self.names):
            raise ValueError(f"Two actions of {game.title} have the same name.")
        self._shapes = dict(self.encoding.shapes)
        self.size = sum(math.prod(shape) for shape in self._shapes.values())

    def name(self, action: object) -> str:
        """Any kind of integer will do. A negative one must not count back from the end."""
        if not isinstance(action, SupportsIndex) or not 0 <= operator.index(action) < len(self.names):
            raise IllegalMove(
                "There is no action {action}. They count from 0 to {last}.",
                {"action": quoted(action), "last": len(self.names) - 1},
            )
        return self.names[action]

    def blank(self) -> NDArray[np.float32]:
        return np.zeros(self.size, np.float32)

    def parts(self, observation: NDArray[np.float32]) -> Parts:
        """The named parts of a flat observation, each in its own shape. They share its memory."""
        parts, start = {}, 0
        for name, shape in self._shapes.items():
            end = start + math.prod(shape)
            parts[name] = observation[start:end].reshape(shape)
            start = end
        return parts

    def __reduce__(self) -> tuple[Any, ...]:
        """So a game's encoding need not pickle."""
        return Numbering, (self.setup,)
