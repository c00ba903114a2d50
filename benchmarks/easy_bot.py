"""Measure the easy bot at 21Moon: against the random bot, and against itself.

    python benchmarks/easy_bot.py [--duels 200] [--games 25]

Times are CPU time. The exit status is 1 if it wins less than 90% of the duels.
"""

import argparse
import statistics
import sys
import time
from dataclasses import dataclass

import spacetable
from spacetable.games.moon21.game import GAME
from spacetable.games.moon21.rules.state import as_moon

TARGET_WIN_RATE = 0.9


@dataclass(frozen=True)
class Result:
    scores: list[int]
    winners: list[int]
    bankrupt: list[bool]
    easy_seconds: list[float]


def play(names: list[str], seed: int) -> Result:
    state = as_moon(spacetable.new_game(GAME.name, players=len(names), seed=seed))
    bots = [spacetable.bot(name, seed=seed) for name in names]
    seconds = []
    while (seat := state.to_move) is not None:
        began = time.process_time()
        move = bots[seat].choose(state)
        if names[seat] == "easy":
            seconds.append(time.process_time() - began)
        state.apply(move)
    bankrupt = [state.position.is_bankrupt(seat) for seat in range(len(names))]
    return Result(state.scores(), state.winners(), bankrupt, seconds)


def duel(games: int) -> float:
    """Each deal is played twice, once from each seat. A shared win does not count."""
    wins = ours = theirs = bankruptcies = 0
    for number in range(games):
        seed, seat = divmod(number, 2)
        result = play(["random", "easy"] if seat else ["easy", "random"], seed)
        wins += result.winners == [seat]
        ours += result.scores[seat]
        theirs += result.scores[1 - seat]
        bankruptcies += result.bankrupt[seat]
    print(
        f"easy against random: won {wins} of {games} ({wins / games:.1%}), mean scores "
        f"{ours / games:.0f} to {theirs / games:.0f}, bankrupt in {bankruptcies}"
    )
    return wins / games


def self_play(players: int, games: int) -> None:
    results = [play(["easy"] * players, seed) for seed in range(games)]
    seconds = [taken for result in results for taken in result.easy_seconds]
    print(
        f"{players} easy bots, {games} games: "
        f"mean score {statistics.mean(score for result in results for score in result.scores):.0f}, "
        f"bankruptcies {sum(sum(result.bankrupt) for result in results)}, "
        f"decision mean {statistics.mean(seconds) * 1000:.1f} ms, longest {max(seconds) * 1000:.0f} ms"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--duels", type=int, default=200, help="two-player games against the random bot")
    parser.add_argument("--games", type=int, default=25, help="games against itself, for each player count")
    arguments = parser.parse_args()
    if min(arguments.duels, arguments.games) < 1:
        parser.error("Play at least one game of each kind.")
    win_rate = duel(arguments.duels)
    for players in GAME.player_counts:
        self_play(players, arguments.games)
    return int(win_rate < TARGET_WIN_RATE)


if __name__ == "__main__":
    sys.exit(main())
