"""Adding games up. A game is the unit, since its seats and its cards are not independent."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from spacetable.lab.balance.readings import Key, Numbers, Readings
from spacetable.lab.balance.study import Study

# A version's row of a figure: whether the game had a reading, its amount, and what that is out of.
WIDTH = 3


@dataclass(frozen=True, slots=True)
class Batch:
    """`sums` has, for each figure, the products of all pairs in a game's row, added over the games.

    `spreads` counts the values of the whole game's figures, and `cut_short` has seeds.
    """

    number: int
    players: int
    games: int
    cut_short: Sequence[str]
    sums: dict[Key, Numbers]
    spreads: dict[str, Counter[float]]


def summed(versions: Iterable[Sequence[Readings]]) -> tuple[dict[Key, Numbers], dict[str, Counter[float]]]:
    """Each version has the same deals in the same order, and the one to judge comes first."""
    versions = list(versions)
    keys = dict.fromkeys(key for games in versions for game in games for key in game)
    places = {key: place for place, key in enumerate(keys)}
    rows = np.zeros((len(keys), len(versions[0]), WIDTH * len(versions)))
    for version, games in enumerate(versions):
        for number, game in enumerate(games):
            rows[[places[key] for key in game], number, WIDTH * version : WIDTH * (version + 1)] = np.reshape(
                [(out_of > 0, amount, out_of) for amount, out_of in game.values()], (-1, WIDTH)
            )
    spreads: dict[str, Counter[float]] = defaultdict(Counter)
    for game in versions[0]:
        for (name, card), (amount, out_of) in game.items():
            if not card and out_of == 1:
                spreads[name][amount] += 1
    return dict(zip(keys, np.einsum("kgi,kgj->kij", rows, rows), strict=True)), dict(spreads)


class Tally:
    """Everything goes by the number of players.

    A batch waits for those before it, so the order in which they end changes nothing, and quick games
    are not counted sooner than slow ones.
    """

    def __init__(self, study: Study) -> None:
        self.study = study
        self.games: Counter[int] = Counter()
        self.cut_short: list[tuple[int, str]] = []
        self.sums: dict[int, dict[Key, Numbers]] = {players: {} for players in study.players}
        self.spreads: dict[tuple[int, str], Counter[float]] = {}
        self._waiting: dict[int, Batch] = {}
        self._next = 0

    def add(self, batch: Batch) -> None:
        self._waiting[batch.number] = batch
        while due := self._waiting.pop(self._next, None):
            self._next += 1
            self.games[due.players] += due.games
            self.cut_short += [(due.players, seed) for seed in due.cut_short]
            sums = self.sums[due.players]
            for key, products in due.sums.items():
                sums[key] = sums.get(key, 0) + products
            for name, spread in due.spreads.items():
                self.spreads.setdefault((due.players, name), Counter()).update(spread)
