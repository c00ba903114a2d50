"""`spacetable export`"""

from pathlib import Path
from typing import Annotated

import typer

from spacetable.cli import output
from spacetable.cli.arguments import GameFile
from spacetable.core import documents, records


def export(
    file: GameFile,
    to: Annotated[str, typer.Option(metavar="FORMAT", help="The other program, such as 18xx.games.")],
    out: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT", help="The file to write.", readable=False)
    ],
) -> None:
    """Write a saved game in another program's format."""
    state = records.load(file)
    exported = records.find_format(state, to).write(state)
    output.save(out, documents.encode_document(exported.document), source=file)
    for warning in exported.warnings:
        output.note(warning)
