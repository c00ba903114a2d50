"""A first guess at what a corporation's shares will bring, and at what it will cost its president."""

from typing import Final

from spacetable.games.moon21.easy import outlook
from spacetable.games.moon21.easy.appraisal import will_float
from spacetable.games.moon21.knowledge.forecast import Forecasts
from spacetable.games.moon21.rules import transports
from spacetable.games.moon21.rules.components import END_TOKEN_VALUE, SHARES, TRANSPORT_PRICES
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import OPERATING, RUN_STEP

USUAL_RISE: Final = 11
# What a run pays that is too far off to be judged from the map.
USUAL_PAYOUT: Final = 190
# Of a credit in the treasury, what reaches the shareholders in each run after the next.
TREASURY_YIELD: Final = 0.12


def is_yet_to_run(position: Position, corporation: Corporation) -> bool:
    """In this round."""
    if position.round != OPERATING or corporation.index not in position.queue:
        return False
    return position.queue[0] != corporation.index or position.operating.step <= RUN_STEP


class Prospectus:
    """`gain` is for one share, from now to the end. `life` is how many runs its best transport has left."""

    def __init__(self, position: Position, corporation: Corporation, forecasts: Forecasts) -> None:
        self.forecast = forecast = forecasts.of(position, corporation)
        self.is_yet_to_run = is_yet_to_run(position, corporation)
        self.runs = runs = outlook.rounds_left(position) + self.is_yet_to_run
        self.liquid = outlook.liquid(position, corporation)
        self.will_float = will_float(position, corporation)
        fleet = outlook.fleet(corporation)
        self.life = outlook.life(position, max(fleet)) + self.is_yet_to_run if fleet else 0.0
        self.shortfall = outlook.shortfall(position, corporation) if runs or not fleet else 0
        must_buy_now = (
            not fleet and position.round == OPERATING and position.queue[:1] == (corporation.index,)
        )
        paying = runs if fleet or (must_buy_now and not self.is_yet_to_run) else max(0, runs - 1)
        known = min(self.life, 3.0)
        payouts = known * forecast.payout + (paying - known) * (USUAL_PAYOUT + forecast.payout) / 2
        assets = self.liquid + known * forecast.kept - (0 if fleet else transports.depot_price(position))
        for size in fleet:
            assets += TRANSPORT_PRICES[size] * (outlook.life(position, size) + 1) / (runs + 2)
        gain = (payouts + assets * TREASURY_YIELD * max(0, runs - 1)) / SHARES + USUAL_RISE * paying
        gain += END_TOKEN_VALUE * forecast.end_tokens * min(runs, 1)
        self.gain = gain * (1.0 if self.will_float else 0.85)
        self.worth = corporation.price + END_TOKEN_VALUE * corporation.end_tokens.bit_count() + self.gain
