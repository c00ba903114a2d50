"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

GameFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="A saved game: ours, or another program's.", readable=False)
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Jobs = Annotated[
    int | None, typer.Option("--jobs", metavar="J", help="How many workers to use. Without it, all cores.")
]
Cluster = Annotated[
    str | None,
    typer.Option("--cluster", metavar="URL", help="Work on the Dask cluster with this scheduler."),
]
Database = Annotated[
    str | None,
    typer.Option("--db", metavar="URL", help="An SQLAlchemy URL. Without it, SQLite in your data folder."),
]
