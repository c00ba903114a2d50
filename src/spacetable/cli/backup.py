"""`spacetable backup` and `spacetable restore`"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from spacetable.cli import output
from spacetable.cli.arguments import AsJson, Database
from spacetable.cli.progress import progress


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to write.", readable=False)],
    db: Database = None,
    replace: Annotated[bool, typer.Option("--replace", help="Write over FILE if it exists.")] = False,
    as_json: AsJson = False,
) -> None:
    """Copy every table to one file, even while people play."""
    from spacetable.tables.backup import back_up

    copied = back_up(db, file, overwrite=replace, progress=partial(progress, "Backing up"))
    if as_json:
        output.json_lines([{"tables": copied.tables, "rows": copied.rows}])
    else:
        output.line(f"Backed up {_counted(copied.tables, 'table')}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to read.", readable=False)],
    db: Database = None,
    replace: Annotated[bool, typer.Option("--replace", help="Delete the tables that are there.")] = False,
    as_json: AsJson = False,
) -> None:
    """Bring a backup back, on SQLite or PostgreSQL. Stop the server first."""
    from spacetable.tables import backup

    copied = backup.restore(file, db, overwrite=replace, progress=partial(progress, "Restoring"))
    if as_json:
        output.json_lines(
            [{"tables": copied.tables, "rows": copied.rows, "damaged_rows": copied.damaged_rows}]
        )
        return
    output.line(f"Restored {_counted(copied.tables, 'table')}.")
    if copied.damaged_rows:
        output.note(f"{_counted(copied.damaged_rows, 'damaged row')} had to be altered or left out.")


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
