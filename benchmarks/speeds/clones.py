"""Copies of a state in mid-game, beside Catanatron's `Game.copy`."""

import importlib
from collections.abc import Callable, Sequence
from functools import partial

from speeds.games import EASY_SEEDS, GAMES, PLAYERS, easy_state
from speeds.report import Report, per_second
from speeds.timing import medians, timed

TARGET = 5
COPIES = 500
PEER = "Catanatron's Game.copy"

Copy = Callable[[], object]


def measure(report: Report) -> None:
    report.heading("clone(), halfway through three-player games")
    copiers: dict[str, Sequence[Copy]] = {
        game: [easy_state(game, seed, 0.5).clone for seed in EASY_SEEDS] for game in GAMES
    }
    try:
        copiers[PEER] = [_catanatron(seed + 1) for seed in EASY_SEEDS]  # to it, 0 means no seed
    except ImportError:
        report.skipped("Catanatron. Install it with `pip install catanatron`.")
    seconds = medians({name: timed(partial(_copy, copies)) for name, copies in copiers.items()})
    if PEER in seconds:
        report.row(PEER, per_second(seconds[PEER]))
    for game in GAMES:
        report.against_peer(game, per_second(seconds[game]), seconds[game], seconds.get(PEER), TARGET)


def _copy(copiers: Sequence[Copy]) -> int:
    for copy in copiers:
        for _ in range(COPIES):
            copy()
    return len(copiers) * COPIES


def _catanatron(seed: int) -> Copy:
    catanatron = importlib.import_module("catanatron")
    game = catanatron.Game([catanatron.RandomPlayer(each) for each in list(catanatron.Color)[:PLAYERS]], seed)
    past = []
    while game.winning_color() is None and game.state.num_turns < catanatron.game.TURNS_LIMIT:
        past.append(game.copy())
        game.play_tick()
    copy: Copy = past[len(past) // 2].copy
    return copy
