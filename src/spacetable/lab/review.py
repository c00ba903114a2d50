"""Judging every move of a finished game. docs/coach-method.md has the method."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from spacetable.bots import judge
from spacetable.bots.budget import checked_limit
from spacetable.core import registry
from spacetable.core.errors import BadInput, IllegalMove
from spacetable.core.explanations import CountsIncome
from spacetable.core.game import State
from spacetable.lab.verdicts import Income, Judged, Review, Verdict
from spacetable.lab.workers import workers

__all__ = ["Income", "Judged", "Review", "Verdict", "review", "steadied", "usual_effort"]

# A slow machine makes no more playouts after this, unless it was given an effort.
SECONDS = 40.0
MOVES_A_JOB = 8
# About this share of a game's moves differ from the evaluation's choice, and so are played out.
SHARE_DISPUTED = 0.5
DIGITS = 5
# The evaluation wavers from move to move, so the chances shown go only this part of the way at each.
FOLLOWING = 0.4


LEAST_LOSSES = {Verdict.BLUNDER: 0.15, Verdict.MISTAKE: 0.08, Verdict.INACCURACY: 0.04}


@dataclass(frozen=True, slots=True)
class _Job:
    """The `moves` that follow `state`, the first of which has that `number`. `deadline` is a time of day."""

    state: State
    number: int
    moves: Sequence[str]
    first_real: int
    effort: int
    deadline: float


def review(
    state: State,
    effort: int | None = None,
    jobs: int | None = None,
    progress: Callable[[int], object] | None = None,
    *,
    abandoned: bool = False,
    here: bool = False,
) -> Review:
    """Judge a game on `jobs` processes, by default one for each core, or `here` in this one.

    With an `effort` for each decision, the clock is never read. `progress` hears of each batch of
    moves that is done. A game that its players have `abandoned` need not be over.
    """
    checked_limit(None, effort, SECONDS)
    history, (_, coaching) = state.history(), judge.coaching_of(state.setup.game)
    if state.to_move is not None and not abandoned:
        raise BadInput(
            "Only a finished game can be reviewed. This one stops after move {number}, with {name} to move.",
            {"number": len(history), "name": state.setup.players[state.to_move]},
        )
    deadline = time.time() + SECONDS if effort is None else math.inf
    effort = effort or usual_effort(state)
    position, parts = registry.start(state.setup), []
    opening, first_real = judge.chances(position), coaching.first_real_step(history)
    for at in range(0, len(history), MOVES_A_JOB):
        parts.append(
            _Job(position.clone(), at + 1, history[at : at + MOVES_A_JOB], first_real, effort, deadline)
        )
        for step in parts[-1].moves:
            position.replay(step)
    judged: list[Judged] = []
    for part in map(_judge_part, parts) if here else _farmed_out(parts, jobs):
        judged += part
        if progress:
            progress(len(part))
    judged.sort(key=lambda move: move.number)
    first, *shown = steadied([opening, *(move.chances for move in judged)])
    return Review(first, [replace(move, chances=own) for move, own in zip(judged, shown, strict=True)])


def usual_effort(state: State) -> int:
    """The game's work for a review, shared among its decisions."""
    work = judge.coaching_of(state.setup.game)[1].work
    return math.ceil(work / max(1, SHARE_DISPUTED * len(state.history())))


def steadied(chances: Sequence[Sequence[float]]) -> list[tuple[float, ...]]:
    """This looks only backwards, so no chance knows what came later. The last ones are the result."""
    shown = [chances[0]]
    for own in chances[1:-1]:
        shown.append([old + FOLLOWING * (new - old) for old, new in zip(shown[-1], own, strict=True)])
    return [tuple(round(chance, DIGITS) for chance in own) for own in (*shown, *chances[1:][-1:])]


def _farmed_out(parts: Sequence[_Job], jobs: int | None) -> Iterator[list[Judged]]:
    with workers(jobs) as pool:
        for _, part in pool.results(_judge_part, parts):
            yield part


def _judge_part(job: _Job) -> list[Judged]:
    return [_judge_move(job, number, move) for number, move in enumerate(job.moves, job.number)]


def _judge_move(job: _Job, number: int, move: str) -> Judged:
    """This also makes the move in the job's state."""
    state, seat = job.state, job.state.to_move
    assert seat is not None
    better: tuple[str, ...] = (move,)
    loss, verdict, income = 0.0, Verdict.FORCED, None
    if number > job.first_real and _is_a_choice(state, move):
        verdict, income, bench = Verdict.BEST, _income(state, move), judge.Judge(state)
        if bench.favourite != move:
            best, loss = bench.compare(move, job.effort, job.deadline - time.time())
            better, loss = best.moves, round(loss, DIGITS)
            verdict = Verdict.BEST if better[0] == move else _verdict(loss)
    seats = range(len(state.setup.players))
    revealed = list(map(state.revealed_at, seats))
    state.replay(move)
    reveals = revealed != list(map(state.revealed_at, seats))
    return Judged(number, seat, move, better, loss, verdict, tuple(judge.chances(state)), reveals, income)


def _is_a_choice(state: State, move: str) -> bool:
    """Not a forced move, nor a step that only a record may hold."""
    try:
        state.clone().apply(move)
    except IllegalMove:
        return False
    return [move] != [str(each) for each in state.legal_moves()[:2]]


def _income(state: State, move: str) -> Income | None:
    drawing = registry.find_game(state.setup.game).drawing()
    figures = drawing.income(state, move) if isinstance(drawing, CountsIncome) else None
    return Income(*figures) if figures else None


def _verdict(loss: float) -> Verdict:
    return next((verdict for verdict, least in LEAST_LOSSES.items() if loss >= least), Verdict.GOOD)
