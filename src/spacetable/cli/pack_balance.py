"""`spacetable pack balance`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spacetable.cli import output
from spacetable.cli.arena import _option
from spacetable.cli.arguments import AsJson, Cluster, Jobs
from spacetable.cli.progress import progress
from spacetable.core import languages, registry
from spacetable.core.errors import BadInput, quoted

if TYPE_CHECKING:
    from spacetable.core.packs import Pack


def balance(
    path: Annotated[str, typer.Argument(metavar="PATH", help="A pack, or a game's name for its own set.")],
    against: Annotated[
        str | None, typer.Option(metavar="OLD", help="An older pack, or the game's name, to compare with.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play in all.")] = 4000,
    players: Annotated[
        str | None, typer.Option(metavar="N,N,...", help="The numbers of players. Without it, all.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="Fixes the deals and the bots' luck.")] = 0,
    bot: Annotated[str, typer.Option(metavar="LEVEL", help="The bot in every seat.")] = "normal",
    effort: Annotated[
        int | None, typer.Option(metavar="N", help="Look ahead, with this work for a decision. Much slower.")
    ] = None,
    weights: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="From `spacetable train`, for the bot to use.", readable=False),
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="An option of the game. May be repeated.")
    ] = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    language: Annotated[str, typer.Option(metavar="TAG", help="The language of the report.")] = "en",
    as_json: AsJson = False,
) -> None:
    """Have bots play thousands of games with a pack, and report whether it is fair."""
    from spacetable.lab.balance import Tally, judge, plan, run
    from spacetable.lab.balance.document import as_document
    from spacetable.lab.workers import workers

    pack = _pack(path)
    words = languages.translations(language, pack.game)
    study = plan(
        pack,
        against=None if against is None else _pack(against),
        games=games,
        players=_counts(players),
        seed=seed,
        options=dict(_option(pack.game, each) for each in option or ()),
        bot=bot,
        effort=effort,
        weights=weights and weights.absolute(),
    )
    tally = Tally(study)
    with workers(jobs, cluster) as pool, progress("Games", games) as advance:
        run(tally, pool, advance)
    output.json_lines([as_document(judge(tally, words))])


def _pack(path: str) -> "Pack":
    from spacetable import packs

    return packs.shipped_pack(path) if path in registry.games() else packs.load_pack(path)


def _counts(text: str | None) -> list[int]:
    try:
        return [] if text is None else [int(each) for each in text.split(",")]
    except ValueError:
        raise BadInput("Players are written like 2 or 2,3,4, not {text}.", {"text": quoted(text)}) from None
