"""Arguments that several commands take."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from spacetable.core import registry
from spacetable.core.errors import BadInput, quoted
from spacetable.core.game import OptionValue

INTERRUPTED = 130  # the exit status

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
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="An option of the game. May be repeated."),
]
Database = Annotated[
    str | None,
    typer.Option("--db", metavar="URL", help="An SQLAlchemy URL. Without it, SQLite in your data folder."),
]


def game_options(game: str, texts: Iterable[str]) -> dict[str, OptionValue]:
    return dict(_option(game, text) for text in texts)


def _option(game: str, text: str) -> tuple[str, OptionValue]:
    """A name or a value that the game does not know is passed on, for the registry to refuse."""
    name, equals, written = text.partition("=")
    if not equals:
        raise BadInput("An option is written NAME=VALUE, not {option}.", {"option": quoted(text)})
    known = (value for each in registry.find_game(game).options if each.name == name for value in each.values)
    return name, next((value for value in known if str(value).lower() == written.lower()), written)
