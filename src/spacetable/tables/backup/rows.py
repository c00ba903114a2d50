"""Copying rows between two databases of one schema.

The copy follows what the migrations build, so nothing here lists columns. Values are never decoded, which
lets a damaged table come along.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, MetaData, NullPool, Table, create_engine, sql
from sqlalchemy.exc import SQLAlchemyError

from spacetable.tables import database, schema

BATCH = 2000

Advance = Callable[[int], object]
Progress = Callable[[int], AbstractContextManager[Advance]]  # from a count of rows


@dataclass(frozen=True, slots=True)
class Copied:
    tables: int  # games, not the database's tables
    rows: int
    damaged_rows: int = 0  # altered or left out, since the database could not take them as they were


def tables_at(revision: str) -> list[Table]:
    """The tables that the migrations make, each after those that it refers to."""
    metadata = MetaData()
    with create_engine("sqlite://", poolclass=NullPool).begin() as connection:
        database.migrate(connection, revision)
        metadata.reflect(connection, only=lambda name, _: name != "alembic_version")
    return metadata.sorted_tables


def copy(source: Connection, target: Connection, tables: Sequence[Table], progress: Progress) -> Copied:
    """Replace the target's rows. A failure of the source is a `BadInput`, to tell it from the target's."""
    for table in reversed(tables):
        target.execute(table.delete())
    with database.reporting(source.engine.url):
        counts = {table.name: count(source, table) for table in tables}
    with progress(sum(counts.values())) as advance:
        for table in tables:
            for rows in _batches(source, table):
                _insert(target, table, rows)
                advance(len(rows))
    return Copied(counts[schema.tables.name], sum(counts.values()))


def count(connection: Connection, table: Table) -> int:
    return connection.execute(sql.select(sql.func.count()).select_from(table)).scalar_one()


def untyped(table: Table) -> sql.TableClause:
    return sql.table(table.name, *(sql.column(column.name) for column in table.columns))


def _batches(source: Connection, table: Table) -> Iterator[Sequence[Sequence[Any]]]:
    with database.reporting(source.engine.url):
        yield from source.execute(sql.select(untyped(table)).execution_options(yield_per=BATCH)).partitions()


def _insert(target: Connection, table: Table, rows: Sequence[Sequence[Any]]) -> None:
    quote = target.dialect.identifier_preparer.quote
    into = f"{quote(table.name)} ({', '.join(quote(column.name) for column in table.columns)})"
    if target.dialect.name == "sqlite":
        marks = ", ".join("?" * len(table.columns))
        # SQLite would store PostgreSQL's NaN as NULL, which the column may not take.
        values = [tuple(value if value == value else "NaN" for value in row) for row in rows]
        target.exec_driver_sql(f"INSERT INTO {into} VALUES ({marks})", values)
        return
    try:
        cursor: Any = target.connection.cursor()
        with cursor, cursor.copy(f"COPY {into} FROM STDIN") as stream:
            for row in rows:
                stream.write_row(row)
    except target.dialect.loaded_dbapi.Error as error:
        raise SQLAlchemyError(str(error)) from None
