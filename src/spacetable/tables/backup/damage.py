"""Rows that a backup holds and a database would refuse. One of them must not stop the whole restore."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Column, Connection, Table, sql

from spacetable.tables.backup.rows import untyped


def blank_unfit(copy: Connection, table: Table) -> int:
    """SQLite keeps any value in any column. Blank what PostgreSQL would refuse, and count the rows."""
    checks = [(column, _check_for(column)) for column in table.columns]
    rowid: sql.ColumnElement[int] = sql.literal_column("rowid")
    damaged = {
        number: unfit
        for number, *values in copy.execute(sql.select(rowid, untyped(table)))
        if (
            unfit := [column for (column, fits), value in zip(checks, values, strict=True) if not fits(value)]
        )
    }
    for number, columns in damaged.items():
        if any(column.primary_key or column.foreign_keys for column in columns):
            copy.execute(table.delete().where(rowid == number))
        else:
            blanks = {
                column.name: None if column.nullable else column.type.python_type() for column in columns
            }
            copy.execute(table.update().where(rowid == number).values(blanks))
    return len(damaged)


def _check_for(column: Column[Any]) -> Callable[[Any], bool]:
    kind = column.type.python_type
    length = getattr(column.type, "length", None) or float("inf")
    bound = 2 ** {"SMALLINT": 15, "BIGINT": 63}.get(str(column.type), 31)
    checks: dict[type, Callable[[Any], bool]] = {
        bool: lambda value: value in (0, 1),
        int: lambda value: isinstance(value, int) and -bound <= value < bound,
        str: lambda value: isinstance(value, str) and len(value) <= length and "\0" not in value,
    }
    fits = checks.get(kind, lambda value: isinstance(value, kind))
    return lambda value: value is None or fits(value)


def drop_orphans(copy: Connection) -> int:
    dropped = 0
    while orphans := {
        (name, number) for name, number, *_ in copy.exec_driver_sql("PRAGMA foreign_key_check")
    }:
        for name, number in orphans:
            copy.execute(sql.table(name).delete().where(sql.literal_column("rowid") == number))
        dropped += len(orphans)
    return dropped
