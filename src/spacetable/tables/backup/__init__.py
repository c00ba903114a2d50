"""Copying a whole database to one SQLite file, and back."""

from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from spacetable.core.errors import BadInput
from spacetable.tables import database, schema
from spacetable.tables.backup import access, damage, files, rows
from spacetable.tables.backup.rows import Advance, Copied, Progress

__all__ = ["Copied", "back_up", "restore"]


def _unseen(_total: int) -> nullcontext[Advance]:
    return nullcontext(lambda _steps: None)


def back_up(
    address: str | None, path: Path, *, overwrite: bool = False, progress: Progress = _unseen
) -> Copied:
    """Write the database as it is at one moment, leaving it untouched. Raises `BadInput`."""
    url = database.locate(address)
    files.check_apart(path, url)
    with access.snapshot(url) as (source, revision), files.drafting(path, overwrite) as target:
        database.migrate(target, revision)
        return rows.copy(source, target, rows.tables_at(revision), progress)


def restore(
    path: Path, address: str | None, *, overwrite: bool = False, progress: Progress = _unseen
) -> Copied:
    """Make the database hold what the backup holds, or else change nothing. Raises `BadInput`."""
    url = database.locate(address)
    files.check_apart(path, url)
    tables = rows.tables_at("head")
    with files.upgraded_copy(path) as source:
        damaged = 0 if database.is_sqlite(url) else sum(damage.blank_unfit(source, table) for table in tables)
        damaged += damage.drop_orphans(source)
        with access.alone_in(url) as target:
            database.migrate(target)
            if not overwrite and (held := rows.count(target, schema.tables)):
                raise BadInput(
                    "{place} already holds tables ({count}). Add --replace to delete them, or choose another"
                    " database with --db.",
                    {"place": database.place_of(url), "count": held},
                )
            return replace(rows.copy(source, target, tables, progress), damaged_rows=damaged)
