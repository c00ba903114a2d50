"""`spacetable review`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spacetable.cli import output
from spacetable.cli.arguments import INTERRUPTED, AsJson, GameFile, Jobs
from spacetable.cli.progress import progress
from spacetable.core import languages, records

if TYPE_CHECKING:
    from spacetable.lab.report import Report


def review(
    file: GameFile,
    effort: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="The work for each decision. With it, the clock is never read."
        ),
    ] = None,
    as_json: AsJson = False,
    html: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write the review as one HTML file.", readable=False)
    ] = None,
    language: Annotated[
        str, typer.Option(metavar="TAG", help="The language of the text and the HTML.")
    ] = "en",
    jobs: Jobs = None,
) -> None:
    """Judge every decision of a finished game: the chances, the turning points and the worst moves."""
    from spacetable.lab import review as reviewing
    from spacetable.lab.report import Report
    from spacetable.lab.report_text import as_text

    state = records.load(file)
    words = languages.translations(language, state.setup.game)
    try:
        with progress("Moves", len(state.history())) as advance:
            judged = reviewing.review(state, effort, jobs, advance)
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    if as_json:
        output.json_lines([{"moves": judged.entries()}])
    if html:
        _save(Report(state, judged, words), html, file)
    elif not as_json:
        output.line(as_text(Report(state, judged, words)))


def _save(report: "Report", path: Path, source: Path) -> None:
    from spacetable.web.pages.review import as_file

    output.save(path, as_file(report).encode(), source)
    output.note(f"The review is in {path}.")
