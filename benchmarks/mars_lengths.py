"""Measure games of Mars between bots against the lengths and scores that its cards were designed for.

    python benchmarks/mars_lengths.py [--games 100] [--players 1 2 3 4] [--boards a b] [--extra-cards]
        [--any-corporation] [--bot easy] [--seconds S]

Cards played are projects and bonus cards. A solo game that is lost has no winning score.
The exit status is 1 if a median is outside its range.
"""

import argparse
import random
import statistics
import sys
from collections import defaultdict

import spacetable
from spacetable.core.game import Bot
from spacetable.games.mars_dice.easy import EasyPlayer
from spacetable.games.mars_dice.rules.state import MarsState, as_mars

MEASURES = ("turns each", "winning score", "cards played each")
RANGES = {
    1: ((50, 50), (70, 105), (17, 26)),
    2: ((26, 38), (55, 80), (12, 20)),
    3: ((20, 30), (42, 62), (9, 15)),
    4: ((16, 24), (35, 50), (7, 12)),
}

Tally = defaultdict[str, list[float]]


def make_bot(level: str, seed: int, seconds: float | None) -> Bot:
    """The easy bot ignores secrets, so its samples are left out."""
    return EasyPlayer(seed) if level == "easy" else spacetable.bot(level, seed, seconds)


def play(
    bot: Bot, players: int, seed: int, options: dict[str, bool | str], any_corporation: bool
) -> tuple[MarsState, int]:
    """The finished game, and its production turns."""
    state = as_mars(spacetable.new_game("mars-dice", players, seed, options))
    lot = random.Random(seed)
    while not state.is_over:
        moves = state.legal_moves()
        by_lot = any_corporation and moves[0].startswith("corporation")
        state.apply(lot.choice(moves) if by_lot else bot.choose(state))
    return state, state.history().count("produce")


def measure(players: int, games: list[tuple[MarsState, int]], label: str) -> bool:
    """Whether every median is within its range."""
    states = [state for state, _ in games]
    samples: list[list[float]] = [
        [state.position.turns / players for state in states],
        [max(state.scores()) for state in states if state.winners()],
        [len(player.cards) - 1 for state in states for player in state.position.players],
    ]
    parts, within = [], True
    for name, values, (low, high) in zip(MEASURES, samples, RANGES[players], strict=True):
        median = statistics.median(values or [0])
        within &= low <= median <= high
        parts.append(f"{name} {median:.3g} ({low}-{high}{'' if low <= median <= high else ', OUTSIDE'})")
    share = sum(count for _, count in games) / sum(state.position.turns for state in states)
    parts.append(f"production {share:.0%}")
    if players == 1:
        parts.append(f"won {len(samples[1]) / len(games):.0%}")
    print(f"{label}: {', '.join(parts)}", flush=True)
    return within


def tally(state: MarsState, milestones: Tally, wins: Tally) -> None:
    position, winners = state.position, state.winners()
    for milestone, claim in zip(position.deal.milestones, position.claims, strict=True):
        milestones[milestone.name].append(claim >= 0)
    for seat, player in enumerate(position.players if position.seats > 1 else []):
        above = (seat in winners) / len(winners) - 1 / position.seats
        wins[player.cards[0].name].append(above)
        wins[f"seat {(seat - position.deal.first) % position.seats + 1} to play"].append(above)


def report(title: str, rates: Tally, style: str) -> None:
    if rates:
        print(title)
    for name, values in sorted(rates.items()):
        print(f"  {name:20} {statistics.mean(values):{style}} of {len(values)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100, help="for each player count and board")
    parser.add_argument("--players", type=int, nargs="+", choices=RANGES, default=list(RANGES))
    parser.add_argument("--boards", nargs="+", choices=("a", "b"), default=["a", "b"])
    parser.add_argument("--extra-cards", action="store_true")
    parser.add_argument("--any-corporation", action="store_true", help="choose corporations by lot")
    parser.add_argument("--bot", choices=("easy", "normal", "strong"), default="easy")
    parser.add_argument("--seconds", type=float, help="for a decision of a bot that searches")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("Play at least one game.")
    solo_milestones: Tally = defaultdict(list)
    milestones: Tally = defaultdict(list)
    wins: Tally = defaultdict(list)
    within, by_lot = True, arguments.any_corporation
    for players in arguments.players:
        for board in arguments.boards:
            options = {"board": board, "extra_cards": arguments.extra_cards}
            # Each row has its own deals, so that the rates below do not count a deal twice.
            first = (2 * players + (board == "b")) * 1_000_000
            games = [
                play(make_bot(arguments.bot, seed, arguments.seconds), players, seed, options, by_lot)
                for seed in range(first, first + arguments.games)
            ]
            within &= measure(players, games, f"{players} on board {board}")
            for state, _ in games:
                tally(state, milestones if players > 1 else solo_milestones, wins)
    report("Milestones taken when shown, with rivals", milestones, "4.0%")
    report("Milestones taken when shown, solo", solo_milestones, "4.0%")
    report("Wins above a fair share, with rivals", wins, "+4.0%")
    return int(not within)


if __name__ == "__main__":
    sys.exit(main())
