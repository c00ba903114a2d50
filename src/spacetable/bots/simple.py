"""The two bots that do not search."""

from spacetable.core import chance, registry
from spacetable.core.errors import IllegalMove
from spacetable.core.game import Bot, Move, State


class RandomBot:
    """Picks any legal move."""

    def __init__(self, seed: int) -> None:
        self._chance = chance.stream(str(seed), "random bot")

    def choose(self, state: State) -> Move:
        seat_to_move(state)
        return self._chance.pick(list(state.legal_moves()))


class EasyBot:
    """Follows each game's own rules of thumb, seeing only what its seat may see."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._players: dict[str, Bot] = {}

    def choose(self, state: State) -> Move:
        name = state.setup.game
        if name not in self._players:
            self._players[name] = registry.find_game(name).easy_bot(self._seed)
        return self._players[name].choose(state.sample(seat_to_move(state), self._seed))


def seat_to_move(state: State) -> int:
    if state.to_move is None:
        raise IllegalMove("The game is over.")
    return state.to_move
