"""21Moon as numbers. `spacetable.core.encoding.Encoding` has the contracts."""

from collections.abc import Mapping

from spacetable.core.encoding import Parts, Spelling
from spacetable.core.game import Move, State
from spacetable.games.moon21.encoding import actions, observation
from spacetable.games.moon21.rules.state import as_moon


class MoonEncoding:
    action_limit = 10_000

    def __init__(self, seats: int) -> None:
        self.actions = actions.names()
        self.shapes = observation.shapes(seats)

    def spellings(self, state: State) -> Mapping[Spelling, Move]:
        return actions.spellings(as_moon(state))

    def observe(self, state: State, seat: int, begun: Spelling, parts: Parts) -> None:
        observation.observe(as_moon(state), seat, begun, parts)

    def reshuffle(self, state: State, seed: str) -> None:
        """Chance ends with the setup."""
