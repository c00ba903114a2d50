"""Measure how well the searching bots keep their time limits.

    python benchmarks/clocks.py [--level normal] [--positions 60]

The positions are spread over a three-player game. The exit status is 1 if a decision runs 20% over.
"""

import argparse
import sys
import time

import spacetable
from spacetable import bots
from spacetable.core import registry

ALLOWED = 1.2
AT_ONCE = 0.1


def positions(game: str, count: int) -> list[spacetable.State]:
    state, bot = spacetable.new_game(game, 3, 1), spacetable.bot("normal", 1, effort=1)
    seen = []
    while not state.is_over:
        seen.append(state.clone())  # before anything lists its moves, so that the bot pays for that
        state.apply(bot.choose(state))
    return [seen[number * len(seen) // count] for number in range(count)]


def shares_of_limit(game: str, level: str, count: int) -> list[float]:
    bot, shares = spacetable.bot(level, 1), []
    for state in positions(game, count):
        began = time.perf_counter()
        bot.choose(state)
        shares.append((time.perf_counter() - began) / bots.CLOCKS[level])
    return shares


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--level", choices=bots.CLOCKS, default="normal")
    parser.add_argument("--positions", type=int, default=60)
    arguments = parser.parse_args()
    if arguments.positions < 1:
        parser.error("Try at least one position.")
    longest = 0.0
    for game in registry.games():
        shares = shares_of_limit(game, arguments.level, arguments.positions)
        longest = max(longest, *shares)
        print(
            f"{game}: longest {max(shares):.0%} of the limit, mean {sum(shares) / len(shares):.0%}; "
            f"{sum(share < AT_ONCE for share in shares)} of {len(shares)} moves took under a tenth of it"
        )
    return int(longest > ALLOWED)


if __name__ == "__main__":
    sys.exit(main())
