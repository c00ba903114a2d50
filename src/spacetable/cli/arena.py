"""`spacetable arena`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spacetable.cli import output
from spacetable.cli.arguments import INTERRUPTED, AsJson, Cluster, Jobs, Options, game_options
from spacetable.cli.progress import progress
from spacetable.core import registry

if TYPE_CHECKING:
    from spacetable.lab.standings import Standings


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game to play.")],
    bots: Annotated[
        str, typer.Option(metavar="A,B,...", help="One for each seat: LEVEL or MODULE:NAME, then @SECONDS.")
    ],
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")],
    seed: Annotated[int, typer.Option(metavar="S", help="Fixes the deals and the bots' luck.")] = 0,
    seconds: Annotated[
        float | None, typer.Option(metavar="T", help="Every bot's seconds for a decision.")
    ] = None,
    clock_scale: Annotated[
        float | None, typer.Option(metavar="F", help="Multiply each bot's own clock.")
    ] = None,
    effort: Annotated[
        int | None, typer.Option(metavar="N", help="Work for a decision, in place of time: repeatable.")
    ] = None,
    option: Options = None,
    pack: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Play with your own cards.", readable=False)
    ] = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save every game in this folder.", readable=False)
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, with seats rotated, and show who wins."""
    from spacetable.lab.arena import play
    from spacetable.lab.entrants import Clock
    from spacetable.lab.match import plan
    from spacetable.lab.standings import Standings
    from spacetable.lab.workers import workers
    from spacetable.packs import load_pack

    names = [name.strip() for name in bots.split(",")]
    options = game_options(game, option or ())
    clock, cards = Clock(seconds, clock_scale, effort), load_pack(pack) if pack else None
    standings = Standings(plan(game, names, games, seed, options, clock, cards))
    try:
        with workers(jobs, cluster) as pool, progress("Games", games) as advance:
            play(standings, pool, records, advance)
    except KeyboardInterrupt:
        output.note(f"Stopped after {standings.report()['games']:,} of {games:,} games.")
        _show(standings, as_json)
        raise typer.Exit(INTERRUPTED) from None
    _show(standings, as_json)


def _show(standings: "Standings", as_json: bool) -> None:
    report = standings.report()
    if as_json:
        output.json_lines([report])
    elif report["games"]:
        output.line(_heading(report))
        bots = report["bots"]
        output.table(
            ("Bot", "Wins", "95% interval", "Mean score"), list(map(_wins_row, bots)), right=(1, 2, 3)
        )
        if len(bots) > 1:
            _show_seats(report)
        times = [_time_row(standings, index, bot) for index, bot in enumerate(bots)]
        output.table(("Time to decide", "Limit", "Mean", "Longest"), times, right=(1, 2, 3))


def _heading(report: dict[str, Any]) -> str:
    count, scale = report["games"], report["clock"]["scale"]
    title = registry.find_game(report["game"]).title
    heading = f"{title}, {count:,} {'game' if count == 1 else 'games'}, seed {report['seed']}"
    return f"{heading}, clocks scaled by {scale:g}" if scale else heading


def _wins_row(bot: dict[str, Any]) -> list[str]:
    low, high = bot["interval"]
    return [bot["name"], f"{bot['win_rate']:.1%}", f"{low:.1%}-{high:.1%}", f"{bot['mean_score']:,.1f}"]


def _time_row(standings: "Standings", index: int, bot: dict[str, Any]) -> list[str]:
    thinking = standings.thinking(index)
    clock = f"{bot['seconds']:g} s" if bot["seconds"] else "none"
    return [
        bot["name"],
        f"effort {bot['effort']}" if bot["effort"] else clock,
        f"{thinking.seconds / max(1, thinking.decisions) * 1000:,.1f} ms",
        f"{thinking.longest * 1000:,.0f} ms",
    ]


def _show_seats(report: dict[str, Any]) -> None:
    seats = range(len(report["bots"]))
    rows = [*((bot["name"], bot["by_seat"]) for bot in report["bots"]), ("all", report["by_seat"])]
    output.table(
        ("Wins by seat", *(f"Seat {seat}" for seat in seats)),
        [(name, *map(_seat_cell, figures)) for name, figures in rows],
        right=[seat + 1 for seat in seats],
    )


def _seat_cell(figures: dict[str, Any]) -> str:
    if not figures["games"]:
        return ""
    low, high = figures["interval"]
    return f"{figures['win_rate']:.0%} ({low * 100:.0f}-{high:.0%})"
