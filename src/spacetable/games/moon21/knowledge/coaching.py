"""What the coach knows of 21Moon."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from spacetable.core.coaching import Prospects
from spacetable.core.game import State
from spacetable.core.shortlist import Shortlist
from spacetable.games.moon21.easy import bidding, building
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.easy.player import by_rule_of_thumb
from spacetable.games.moon21.knowledge import mapping, options
from spacetable.games.moon21.knowledge.forecast import Forecasts
from spacetable.games.moon21.knowledge.valuation import EVERY_CORPORATION, Valuation
from spacetable.games.moon21.rules import (
    offers,
    referee,
    rounds,
)
from spacetable.games.moon21.rules.components import OPERATING_ROUNDS
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.moves import BID, BUY_FIRST, LAY, PASS, Move, parse
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.state import as_moon

LAST_TICK: Final = options.TICKS_PER_ROUND * (sum(OPERATING_ROUNDS) + len(OPERATING_ROUNDS))
# Keeps the logarithm of a bankrupt's worth finite.
SMALL_CHANGE: Final = 50


class MoonCoaching:
    def __init__(self, odds: Path, forecasts: Forecasts) -> None:
        self.odds = odds
        self.work = 10_000
        self._forecasts = forecasts

    def prospects(self, state: State) -> Prospects:
        position, leads = as_moon(state).position, Shortlist()
        for seat in range(position.deal.seats):
            valuation = Valuation(position, seat, self._forecasts)
            valuation.add(Move(PASS), position, 0)
            own = valuation.shortlist
            leads.features = own.features  # the same rows serve every seat
            leads.add(seat, own.points[0])
            for output, weight in zip(own.outputs, own.weights, strict=True):
                leads.use(output, weight)
        measures = [[math.log(max(score, 0) + SMALL_CHANGE)] for score in state.scores()]
        return Prospects(leads, measures, max(0.0, 1 - options.tick(position) / LAST_TICK))

    def appraise(self, state: State, moves: Sequence[str]) -> Shortlist:
        position = as_moon(state).position
        decision = Decision(position, referee.to_move(position), list(map(parse, moves)), None)
        valuation = Valuation(position, decision.seat, self._forecasts)
        if position.stalled:
            return valuation.shortlist
        if position.round == rounds.AUCTION:
            _add_bids(decision, valuation)
        elif decision.of_kind(LAY):
            _add_lays(decision, valuation)
        else:
            for move in decision.moves:
                valuation.add(move, _after(position, move), EVERY_CORPORATION)
        return valuation.shortlist

    def first_real_step(self, history: Sequence[str]) -> int:
        return 0


def _add_bids(decision: Decision, valuation: Valuation) -> None:
    """The evaluation never saw an auction, so a private is taken to be worth what the bots would pay."""
    position = decision.position
    for move in decision.moves:
        gain = 0.0
        if position.item is not None:
            gain = bidding.fair_price(position.item.a) - move.a
        elif move.kind in (BID, BUY_FIRST):
            gain = bidding.fair_price(move.a) - bidding.cost(decision, move)
        valuation.shortlist.add(move, gain)


def _add_lays(decision: Decision, valuation: Valuation) -> None:
    """The evaluation sees only finished routes, so tiles are priced as the bots price them."""
    judge, stake = building.Judge(decision), mapping.stake(decision, valuation)
    for move in decision.moves:
        if move.kind in (LAY, PASS):
            valuation.shortlist.add(
                move, stake * (judge.worth(move) if move.kind == LAY else building.LEAST_WORTH)
            )


def _after(position: Position, move: Move) -> Position:
    """Before the round goes on, with any price, answer or share in return given by rule of thumb."""
    after = position.copy()
    while True:
        if after.item is not None:
            offers.play(after, after.item, move)
        elif offers.needs_price(move):
            after.item = move
        else:
            referee.play_in_round(after, move)
        if after.item is None and (after.round != rounds.STOCK or after.stock.take_from == NOBODY):
            return after
        move = by_rule_of_thumb(Decision(after, referee.to_move(after), referee.moves_but_runs(after), None))
