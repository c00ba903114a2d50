"""Whether a planted blunder is found. What counts as one follows from the rules, and not from the coach."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from speeds.report import Report

import spacetable
from reviews import games
from spacetable.bots import judge
from spacetable.core import registry
from spacetable.lab.review import review, usual_effort
from spacetable.lab.workers import Workers

TARGET = 0.8
WORST = 3
# `normal` searches a little, so that its other moves are not simply the coach's first choices.
EFFORT = 20
# The blunder is made at the first chance after a random move in this range.
EARLIEST = (10, 80)
# In a game that is already won or lost, no move gives up a chance.
OPEN = (0.15, 0.85)


def idle_fleet(state: spacetable.State, usual: str) -> str | None:
    """Run nothing, with 100 or more to earn and two shares more than any rival."""
    if not usual.startswith("run "):
        return None
    best = registry.find_game("21moon").best_routes(state)
    held = [player["shares"].get(best["corporation"], 0) for player in state.view(None)["players"]]
    return "run" if best["revenue"] >= 100 and held.pop(state.to_move) >= max(held) + 20 else None


def wasted_dice(state: spacetable.State, usual: str) -> str | None:
    """Produce, which gives dice back, with 4 or more too many, in place of a turn that plays a card."""
    seat, trial, bot = state.to_move, state.clone(), spacetable.bot("easy", 0)
    player = state.view(None)["players"][seat]
    if (
        usual == "produce"
        or "produce" not in state.legal_moves()
        or len(player["dice"]) < player["dice_limit"] + 4
    ):
        return None
    while not usual.startswith("play "):
        trial.apply(usual)
        if trial.to_move != seat or "produce" in trial.legal_moves():
            return None
        usual = str(bot.choose(trial))
    return "produce"


def wild_bid(state: spacetable.State, usual: str) -> str | None:
    """Bid everything for a hero, at least 4 people more than is needed."""
    bids = [move for move in map(str, state.legal_moves()) if move.startswith("bid ")]
    return bids[-1] if len(bids) > 4 and usual not in bids[-4:] else None


BLUNDERS: dict[str, Callable[[spacetable.State, str], str | None]] = {
    "21moon": idle_fleet,
    "mars-dice": wasted_dice,
    "star-architect": wild_bid,
}


@dataclass(frozen=True)
class Trial:
    level: str
    place: int
    seconds: float


def trial(game: str, number: int) -> Trial | None:
    """The blunder's place among its seat's worst decisions, or `None` if there was no chance of one."""
    state, bot, level = games.start(game, number, EFFORT)
    earliest, made, planted = random.Random(number).randint(*EARLIEST), 0, 0
    while not state.is_over:
        move, made = str(bot.choose(state)), made + 1
        blunder = not planted and made >= earliest and BLUNDERS[game](state, move)
        if blunder and OPEN[0] <= judge.chances(state)[state.to_move] <= OPEN[1]:
            move, planted = blunder, made
        state.apply(move)
    if not planted:
        return None
    began = time.process_time()
    # The usual effort, given outright so that a busy machine changes nothing.
    moves = review(state, usual_effort(state), here=True).moves
    blunder = moves[planted - 1]
    place = sum(move.seat == blunder.seat and move.loss >= blunder.loss for move in moves)
    return Trial(level, place, time.process_time() - began)


def measure(report: Report, pool: Workers, game: str, count: int) -> None:
    trials = [each for _, each in pool.results(partial(trial, game), range(count)) if each]
    report.heading(
        f"{game}: a planted blunder, in the {len(trials)} of {count} games that gave a chance of one"
    )
    for level in games.LEVELS:
        places = [each.place for each in trials if each.level == level]
        report.row(f"among {level} bots", f"{sum(place <= WORST for place in places)} of {len(places)}")
    found = sum(each.place <= WORST for each in trials) / max(len(trials), 1)
    report.judged("among the seat's worst three", f"{found:.0%}", f"{TARGET:.0%}", found >= TARGET)
    report.row("longest review", f"{max((each.seconds for each in trials), default=0):.1f} s of one core")
