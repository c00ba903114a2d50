"""Measure a game's easy bot: against the random bot, and against itself.

    python benchmarks/easy_bot.py GAME [--duels 200] [--games 25] [--options JSON]

Times are CPU time. The exit status is 1 if it wins less than 90% of the duels.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

import spacetable
from spacetable.core import registry

TARGET_WIN_RATE = 0.9

Start = Callable[[int, int], spacetable.State]


@dataclass(frozen=True)
class Result:
    scores: list[int]
    winners: list[int]
    easy_seconds: list[float]


def play(start: Start, names: list[str], seed: int) -> Result:
    state = start(len(names), seed)
    bots = [spacetable.bot(name, seed=seed) for name in names]
    seconds = []
    while (seat := state.to_move) is not None:
        began = time.process_time()
        move = bots[seat].choose(state)
        if names[seat] == "easy":
            seconds.append(time.process_time() - began)
        state.apply(move)
    return Result(state.scores(), state.winners(), seconds)


def duel(start: Start, games: int) -> float:
    """Each deal is played twice, once from each seat. A shared win does not count."""
    wins = ours = theirs = 0
    for number in range(games):
        seed, seat = divmod(number, 2)
        result = play(start, ["random", "easy"] if seat else ["easy", "random"], seed)
        wins += result.winners == [seat]
        ours += result.scores[seat]
        theirs += result.scores[1 - seat]
    print(
        f"easy against random: won {wins} of {games} ({wins / games:.1%}), "
        f"mean scores {ours / games:.1f} to {theirs / games:.1f}"
    )
    return wins / games


def self_play(start: Start, players: int, games: int) -> None:
    results = [play(start, ["easy"] * players, seed) for seed in range(games)]
    seconds = [taken for result in results for taken in result.easy_seconds]
    print(
        f"{players} easy bots, {games} games: "
        f"mean score {statistics.mean(score for result in results for score in result.scores):.1f}, "
        f"decision mean {statistics.mean(seconds) * 1000:.1f} ms, longest {max(seconds) * 1000:.0f} ms"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=registry.games())
    parser.add_argument("--duels", type=int, default=200, help="two-player games against the random bot")
    parser.add_argument("--games", type=int, default=25, help="games against itself, for each player count")
    parser.add_argument("--options", type=json.loads, default={}, help="the game's options, as JSON")
    arguments = parser.parse_args()
    if min(arguments.duels, arguments.games) < 1:
        parser.error("Play at least one game of each kind.")

    def start(players: int, seed: int) -> spacetable.State:
        return spacetable.new_game(arguments.game, players, seed, arguments.options)

    win_rate = duel(start, arguments.duels)
    for players in registry.find_game(arguments.game).player_counts:
        self_play(start, players, arguments.games)
    return int(win_rate < TARGET_WIN_RATE)


if __name__ == "__main__":
    sys.exit(main())
