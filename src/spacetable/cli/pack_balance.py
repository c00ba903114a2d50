"""`spacetable pack balance`"""

import os
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spacetable.cli import output
from spacetable.cli.arguments import INTERRUPTED, AsJson, Cluster, Jobs, Options, game_options
from spacetable.cli.progress import progress
from spacetable.core import documents, languages, registry
from spacetable.core.errors import BadInput, quoted

if TYPE_CHECKING:
    from spacetable.core.packs import Pack
    from spacetable.lab.balance import Findings


def balance(
    path: Annotated[str, typer.Argument(metavar="PATH", help="A pack, or a game's name for its own set.")],
    out: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="OUT", help="The report. Without it, NAME-balance.html.", readable=False
        ),
    ] = None,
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
    option: Options = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    language: Annotated[str, typer.Option(metavar="TAG", help="The language of the report.")] = "en",
    as_json: AsJson = False,
) -> None:
    """Have bots play thousands of games with a pack, and report whether it is fair."""
    from spacetable.lab.balance import Tally, judge, plan, run
    from spacetable.lab.workers import workers

    pack = _pack(path)
    words = languages.translations(language, pack.game)
    study = plan(
        pack,
        against=None if against is None else _pack(against),
        games=games,
        players=_counts(players),
        seed=seed,
        options=game_options(pack.game, option or ()),
        bot=bot,
        effort=effort,
        weights=weights and weights.absolute(),
    )
    if out is None and not as_json:
        out = Path(f"{Path(path).resolve().stem}-balance.html")
    if out is not None:
        _check_output(out)
    if not study.is_compiled:
        output.note("This Spacetable is not compiled, so games take several times as long as they could.")
    tally = Tally(study)
    try:
        with workers(jobs, cluster) as pool, progress("Games", games) as advance:
            run(tally, pool, advance)
    except KeyboardInterrupt:
        output.note(f"Stopped after {tally.games.total():,} of {games:,} games.")
        if tally.games:
            _show(judge(tally, words), out, as_json)
        raise typer.Exit(INTERRUPTED) from None
    _show(judge(tally, words), out, as_json)


def _show(findings: "Findings", out: Path | None, as_json: bool) -> None:
    from spacetable.lab.balance.document import as_document
    from spacetable.lab.balance.report import as_html
    from spacetable.lab.balance.summary import summary

    if as_json:
        output.json_lines([as_document(findings)])
    else:
        output.line("\n".join(summary(findings)))
    if out is not None:
        documents.write_file(out, as_html(findings).encode())
        output.note(f"The report is in {out}.")


def _check_output(out: Path) -> None:
    """Before minutes of games, not after. No pack's file is named so, and thus none is overwritten."""
    if out.suffix.lower() not in (".html", ".htm") or os.path.isdir(out):  # noqa: PTH112 (never raises)
        raise BadInput(
            "The report is a file whose name ends in .html, not {path}.", {"path": quoted(str(out))}
        )
    try:
        tempfile.TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise BadInput("Cannot write {path}: {cause}.", {"path": out, "cause": error.strerror}) from None


def _pack(path: str) -> "Pack":
    from spacetable import packs

    is_game = path in registry.games() and not Path(path).exists()
    return packs.shipped_pack(path) if is_game else packs.load_pack(path)


def _counts(text: str | None) -> list[int]:
    try:
        return [] if text is None else [int(each) for each in text.split(",")]
    except ValueError:
        raise BadInput("Players are written like 2 or 2,3,4, not {text}.", {"text": quoted(text)}) from None
