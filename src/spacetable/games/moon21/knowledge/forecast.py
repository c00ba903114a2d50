"""What a corporation's next run will bring, remembered for the last few maps."""

from typing import Final

from spacetable.games.moon21.easy import earnings
from spacetable.games.moon21.rules import revenue, routes
from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.position import Deal, Position

MAPS_REMEMBERED: Final = 64


class Forecast:
    """`payout` and `kept` are of the run with the best payout. `runs` are the best for each aim."""

    def __init__(self, position: Position, corporation: Corporation) -> None:
        self.runs: list[Move] = (
            earnings.good_runs(position, corporation)[:-1] if corporation.has_transport else []
        )
        self.payout = 0
        self.kept = 0
        self.total = 0
        self.end_tokens = 0
        for run in self.runs:
            takings = routes.takings(position, corporation, run.routes)
            if (takings.payout * 4096 + takings.treasury) > self.payout * 4096 + self.kept:
                self.payout, self.kept = takings.payout, takings.treasury
            self.total = max(self.total, takings.total)
            self.end_tokens = max(self.end_tokens, takings.end_tokens.bit_count())


class Forecasts:
    """Only saves work: a forecast is the same whether or not it was remembered."""

    def __init__(self) -> None:
        self._deal: Deal | None = None
        self._by_map: dict[Board, dict[object, Forecast]] = {}

    def of(self, position: Position, corporation: Corporation) -> Forecast:
        if position.deal is not self._deal or len(self._by_map) > MAPS_REMEMBERED:
            self._deal, self._by_map = position.deal, {}
        known = self._by_map.setdefault(position.board, {})
        prices = (position.space_port_value * 16 + position.phase) * 256 + position.lab
        prizes = revenue.end_tokens_open_to(position, corporation)
        key: object = (
            (prices * 16 + prizes) * 8 + corporation.index,
            corporation.at_home,
            corporation.at_port,
        )
        forecast = known.get(key)
        if forecast is None:
            forecast = known[key] = Forecast(position, corporation)
        return forecast
