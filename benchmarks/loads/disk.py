"""How much a database holds."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, NullPool, create_engine, inspect, text
from sqlalchemy.exc import SQLAlchemyError

from spacetable import BadInput
from spacetable.tables.database import cause_of

# With indexes and unfilled pages, and without the write-ahead log, which does not grow with the tables.
SIZES = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()",
    "postgresql": "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables",
}


def check_empty(db: str) -> str:
    """Refuse a database that may hold somebody's games. Return its kind."""
    if re.split("[+:]", db)[0] not in SIZES:
        raise BadInput("Give the URL of an SQLite or PostgreSQL database.")
    with _connected(db) as connection:
        if inspect(connection).get_table_names():
            raise BadInput("The database is not empty, and this would fill it with tables.")
        return connection.dialect.name


def size(db: str) -> int:
    with _connected(db) as connection:
        return int(connection.scalar(text(SIZES[connection.dialect.name])))


@contextmanager
def _connected(db: str) -> Iterator[Connection]:
    try:
        with create_engine(db, poolclass=NullPool).connect() as connection:
            yield connection
    except SQLAlchemyError as error:
        raise BadInput("Cannot use the database: {cause}.", {"cause": cause_of(error)}) from None
