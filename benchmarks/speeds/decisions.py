"""Decisions a second, beside OpenSpiel's `python_block_dominoes`."""

import importlib
import random
from collections.abc import Callable
from functools import partial

import spacetable
from spacetable.games.moon21.rules import operating_round, route_search
from spacetable.games.moon21.rules.moves import parse
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.state import as_moon
from speeds.games import EASY_SEEDS, PLAYERS, easy_moves, play_at_random
from speeds.report import Report, per_second
from speeds.timing import medians, timed

TARGETS = {"star-architect": 10, "mars-dice": 5, "21moon": 1}
SEARCH_TARGET_MS = 0.3
GAMES_A_ROUND = {"star-architect": 100, "mars-dice": 20, "21moon": 50}
DOMINOES_A_ROUND = 200
TILES_DEALT = 14
PEER = "python_block_dominoes"


def measure(report: Report) -> None:
    report.heading("Decisions: legal_moves() and apply(), over whole three-player games")
    trials = {game: timed(partial(play_at_random, game, GAMES_A_ROUND[game])) for game in TARGETS}
    trials |= {"easy": timed(_easy_replays()), "search": timed(_route_searches())}
    try:
        dominoes = _dominoes()
        trials[PEER] = timed(dominoes)
    except ImportError:
        report.skipped("OpenSpiel. Install it with `pip install open_spiel`.")
    seconds = medians(trials)
    peers = seconds.get(PEER)
    if peers:
        report.row(f"OpenSpiel's {PEER}", per_second(peers))
        with_deals = peers / (1 + DOMINOES_A_ROUND * TILES_DEALT / dominoes())
        report.row("the same, if each tile dealt counted", per_second(with_deals))
    for game, target in TARGETS.items():
        report.against_peer(f"{game}, random", per_second(seconds[game]), seconds[game], peers, target)
    easy, search = seconds["easy"], seconds["search"] * 1000
    report.against_peer("21moon, easy bots' games", per_second(easy), easy, peers, TARGETS["21moon"])
    report.judged(
        "their mean route search", f"{search:.3f} ms", f"{SEARCH_TARGET_MS} ms", search <= SEARCH_TARGET_MS
    )


def _dominoes() -> Callable[[], int]:
    importlib.import_module("open_spiel.python.games.block_dominoes")
    game = importlib.import_module("pyspiel").load_game(PEER)

    def play() -> int:
        """As in our games, the deal is timed, and only the players' decisions are counted."""
        choose = random.Random(0).choice
        steps = 0
        for _ in range(DOMINOES_A_ROUND):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(choose(state.legal_actions()))
                steps += 1
        return steps - DOMINOES_A_ROUND * TILES_DEALT

    return play


def _easy_replays() -> Callable[[], int]:
    """Random games of 21Moon end early, with little track. These search for routes on full boards."""
    games = {seed: [parse(text) for text in easy_moves("21moon", seed)] for seed in EASY_SEEDS}

    def replay() -> int:
        for seed, moves in games.items():
            state = spacetable.new_game("21moon", PLAYERS, seed)
            for move in moves:
                state.legal_moves()
                state.apply(move)
        return sum(map(len, games.values()))

    return replay


def _route_searches() -> Callable[[], int]:
    positions: list[Position] = []
    for seed in EASY_SEEDS:
        state = as_moon(spacetable.new_game("21moon", PLAYERS, seed))
        for move in easy_moves("21moon", seed):
            if operating_round.wants_run(state.position):
                positions.append(state.position.copy())
            state.apply(move)

    def search() -> int:
        for position in positions:
            route_search.best_runs(position, position.acting())
        return len(positions)

    return search
