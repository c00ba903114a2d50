"""Play `strong` against OpenSpiel's MCTS or information-set MCTS, two players, with seats rotated.

    python benchmarks/openspiel.py GAME {mcts,ismcts} [--games 10] [--simulations 20] [--effort 100]
        [--horizon N] [--seed 1]

Both are OpenSpiel's Python bots, with one random playout for each simulation. It runs to the end, or with
--horizon for that many steps, after which the leader is taken to win. Neither side has a clock, so a busy
machine changes no result. A decision is an action with an alternative: no bot is asked for the others.
A draw is half a win. The totals so far are printed after each pair of games.
"""

import argparse
import random
import time
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import spacetable
from spacetable.adapters.openspiel import SpacetableBot
from spacetable.core import registry
from spacetable.lab.standings import wilson

EXPLORATION = 2.0


@dataclass
class Side:
    name: str
    wins: float = 0.0
    score: int = 0
    decisions: int = 0
    seconds: float = 0.0


class ShortPlayouts(mcts.RandomRolloutEvaluator):
    """For Mars, where random play to the end takes thousands of steps."""

    def __init__(self, horizon: int, luck: np.random.RandomState) -> None:
        super().__init__(1, luck)
        self._horizon = horizon
        self._luck = random.Random(luck.randint(2**31))

    def evaluate(self, state: Any) -> Any:
        state = state.clone()
        for _ in range(self._horizon):
            if not state.is_terminal():
                state.apply_action(self._luck.choice(state.legal_actions()))
        if state.is_terminal():
            return np.array(state.returns())
        first, second = state.sample(None).scores()
        return np.sign([first - second, second - first])


def load(name: str, rival: str) -> Any:
    """ISMCTS refuses a game with no secrets, so for this match such a game is said to have some."""
    game = pyspiel.load_game("spacetable_" + name.replace("-", "_"), {"players": 2})
    if rival == "ismcts":
        kind = pyspiel.load_game("kuhn_poker").get_type()
        if game.get_type().information != kind.information:
            game.get_type = lambda: kind
    return game


def make_rival(game: Any, name: str, simulations: int, horizon: int, seed: int) -> Any:
    luck = np.random.RandomState(seed)
    evaluator = ShortPlayouts(horizon, luck) if horizon else mcts.RandomRolloutEvaluator(1, luck)
    if name == "mcts":
        return mcts.MCTSBot(game, EXPLORATION, simulations, evaluator, random_state=luck)
    bot = ismcts.ISMCTSBot(game, evaluator, EXPLORATION, simulations, random_state=luck)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, luck.uniform))
    return bot


def play(game: Any, bots: list[Any], sides: list[Side], luck: random.Random) -> None:
    state = game.new_initial_state()
    while not state.is_terminal():
        actions = state.legal_actions()
        if state.is_chance_node() or len(actions) == 1:
            state.apply_action(luck.choice(actions))
            continue
        seat, began = state.current_player(), time.process_time()
        action = bots[seat].step(state)
        sides[seat].seconds += time.process_time() - began
        sides[seat].decisions += 1
        state.apply_action(action)
    for side, result, score in zip(sides, state.returns(), state.sample(None).scores(), strict=True):
        side.wins += (result + 1) / 2
        side.score += score


def report(sides: list[Side], games: int) -> None:
    for side in sides:
        low, high = wilson(side.wins, games)
        print(
            f"{side.name:6}  wins {side.wins:g} of {games} ({low:.0%} to {high:.0%})"
            f"  mean score {side.score / games:.0f}  decisions {side.decisions}"
            f"  CPU seconds for each {side.seconds / side.decisions:.4f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=list(registry.games()))
    parser.add_argument("rival", choices=["mcts", "ismcts"])
    for name, default in {"games": 10, "simulations": 20, "effort": 100, "horizon": 0, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    args = parser.parse_args()
    if args.games < 1 or args.effort < 1 or args.simulations < 2:
        parser.error("It takes a game, an effort of 1 and two simulations at least.")

    game, sides = load(args.game, args.rival), [Side("strong"), Side(args.rival)]
    for number in range(args.games):
        seed, order = args.seed * 1000 + number, -1 if number % 2 else 1
        strong = SpacetableBot(spacetable.bot("strong", seed, effort=args.effort))
        bots = [strong, make_rival(game, args.rival, args.simulations, args.horizon, seed)]
        play(game, bots[::order], sides[::order], random.Random(seed))
        if number % 2 or number + 1 == args.games:
            report(sides, number + 1)


if __name__ == "__main__":
    main()
