"""`spacetable train`"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spacetable.cli import output
from spacetable.cli.arguments import INTERRUPTED, Cluster, Jobs
from spacetable.cli.progress import progress
from spacetable.core.errors import BadInput

if TYPE_CHECKING:
    from spacetable.bots.training.self_play import Examples, Practice

ODDS_GAMES = 1200


def train(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game to learn.")],
    out: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="OUT", help="Where to write the weights.", readable=False),
    ],
    rounds: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="How often to play and then learn.")
    ] = None,
    games: Annotated[int | None, typer.Option(metavar="N", min=1, help="The games of each round.")] = None,
    seed: Annotated[int, typer.Option(metavar="S", min=0, help="Fixes the games and the first weights.")] = 0,
    start: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Go on from these weights.", readable=False)
    ] = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    odds: Annotated[
        bool, typer.Option("--odds", help="Learn the coach's winning chances instead, from --games games.")
    ] = False,
) -> None:
    """Learn the evaluation of the normal and strong bots by self-play. It is saved after every round."""
    if not odds:
        _learn_evaluation(game, out, rounds, games, seed, start, jobs, cluster)
    elif rounds or start:
        raise BadInput("--odds takes neither --rounds nor --from.")
    else:
        _learn_odds(game, out, games or ODDS_GAMES, seed, jobs, cluster)


def _learn_evaluation(
    game: str,
    out: Path,
    rounds: int | None,
    games: int | None,
    seed: int,
    start: Path | None,
    jobs: int | None,
    cluster: str | None,
) -> None:
    from spacetable.bots import evaluation, training
    from spacetable.lab.workers import workers

    schooling = training.knowledge_of(game).schooling
    rounds, games = rounds or schooling.rounds, games or schooling.games
    first = None if start is None else evaluation.load(start, schooling.layers)
    saved = 0
    try:
        with workers(jobs, cluster) as pool, progress("Games", rounds * games) as advance:

            def run(
                function: "Callable[[Practice], Examples]", practices: "list[Practice]"
            ) -> "Iterator[tuple[int, Examples]]":
                for number, examples in pool.results(function, practices):
                    advance(len(practices[number].seeds))
                    yield number, examples

            for done in training.train(game, rounds, games, seed, run, first):
                done.evaluation.save(out)
                saved += 1
                figures = f"mean score {done.mean_score:,.1f}, forecasts out by {done.error:,.2f}"
                output.line(f"Round {saved} of {rounds}: {figures}")
    except KeyboardInterrupt:
        output.note(f"Stopped. {out} holds the weights of round {saved}." if saved else "Stopped in round 1.")
        raise typer.Exit(INTERRUPTED) from None
    output.note(f"The weights are in {out}.")


def _learn_odds(game: str, out: Path, games: int, seed: int, jobs: int | None, cluster: str | None) -> None:
    from spacetable.bots.judge import coaching_of
    from spacetable.bots.training import GAMES_PER_SEED, odds
    from spacetable.lab.workers import workers

    coaching_of(game)
    seeds, seen = range(seed * GAMES_PER_SEED, seed * GAMES_PER_SEED + games), {}
    try:
        with workers(jobs, cluster) as pool, progress("Games", len(seeds)) as advance:
            for number, observation in pool.results(partial(odds.observe, game), seeds):
                seen[number] = observation
                advance()
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    odds.fit(seen[number] for number in sorted(seen)).save(out)
    output.note(f"The odds are in {out}.")
