"""Playing bots against each other."""

import operator
import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, cast

from spacetable.core.errors import BadInput
from spacetable.core.game import OptionValue
from spacetable.core.packs import Pack
from spacetable.lab.entrants import Clock
from spacetable.lab.errors import JobLost
from spacetable.lab.match import plan, play_game
from spacetable.lab.record_folder import RecordFolder
from spacetable.lab.standings import Standings
from spacetable.lab.workers import Workers, workers
from spacetable.packs import load_pack


def arena(
    game: str,
    bots: Sequence[str],
    games: int,
    *,
    seed: int = 0,
    options: Mapping[str, OptionValue] | None = None,
    seconds: float | None = None,
    clock_scale: float | None = None,
    effort: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    records: str | os.PathLike[str] | None = None,
    pack: str | os.PathLike[str] | Pack | None = None,
) -> dict[str, Any]:
    """Play a match as `spacetable arena` does, and return what its `--json` prints. Raises `BadInput`.

    Worker processes import the calling script, so call this under `if __name__ == "__main__":`.
    """
    clock = Clock(seconds, clock_scale, effort)
    cards = pack if pack is None or isinstance(pack, Pack) else load_pack(pack)
    match = plan(game, bots, operator.index(games), operator.index(seed), options or {}, clock, cards)
    standings = Standings(match)
    with workers(jobs, cluster) as pool:
        play(standings, pool, None if records is None else Path(records))
    return standings.report()


def play(
    standings: Standings, pool: Workers, folder: Path | None = None, done: Callable[[], object] = lambda: None
) -> None:
    """Play a match into its standings, calling `done` after each game. Records are written in `folder`."""
    match = standings.match
    records = None if folder is None else RecordFolder(folder, match.games)
    job = partial(play_game, match, keep_record=folder is not None)
    try:
        for number, outcome in pool.results(job, range(match.games)):
            if records is not None and outcome.record is not None:
                records.save(number, outcome.record)
            standings.add(outcome)
            done()
    except JobLost as lost:
        raise BadInput(
            "The worker died at every try of the game with seed {seed}, between {bots}: {cause}.",
            {
                "seed": match.deal(cast(int, lost.details["index"])),
                "bots": ", ".join(each.name for each in match.entrants),
                "cause": lost.details["cause"],
            },
        ) from None
