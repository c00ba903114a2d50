"""`spacetable routes`"""

from pathlib import Path
from typing import Annotated, Any

import typer

from spacetable.cli import output
from spacetable.cli.arguments import AsJson, GameFile
from spacetable.core import documents, records, registry
from spacetable.core.errors import BadInput
from spacetable.core.game import HasRoutes


def routes(
    file: GameFile,
    at: Annotated[
        int, typer.Option(metavar="N", help="After the action with this id; in our records, after N moves.")
    ],
    as_json: AsJson = False,
    svg: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Also draw the run on the map.", readable=False)
    ] = None,
) -> None:
    """Find the best run in a position of a saved game."""
    state = records.from_document(documents.read_document(file), until=at)
    game = registry.find_game(state.setup.game)
    if not isinstance(game, HasRoutes):
        raise BadInput("{title} has no routes.", {"title": game.title})
    best = game.best_routes(state)
    if svg is not None:
        output.save(svg, game.routes_svg(state).encode(), source=file)
    if as_json:
        output.json_lines([best])
    else:
        _show(best)


def _show(best: dict[str, Any]) -> None:
    verdict = "proven best" if best["proven"] else "the best found, not proven"
    milliseconds = best["seconds"] * 1000
    output.line(f"{best['corporation']} earns {best['revenue']:,} ({verdict}, {milliseconds:,.1f} ms)")
    if best["routes"]:
        output.table(
            ("Base", "Transport", "Earns", "Route"),
            [
                (each["base"], each["size"], each["revenue"], " ".join(each["path"]))
                for each in best["routes"]
            ],
        )
