"""Bringing a database's schema up to date."""

import threading

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, inspect, select

from spacetable.tables import schema
from spacetable.tables.database.places import cannot_use

MIGRATION_LOCK = int.from_bytes(b"spacetbl")

_alembic = threading.Lock()  # it keeps the migration under way in globals


def migrate(connection: Connection, revision: str = "head") -> None:
    """Upgrade inside the caller's writing transaction. Any other server waits, and then finds it done."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        _check_encoding(connection)
    check_known(connection)
    with _alembic:
        command.upgrade(_config(connection), revision)


def revision_of(connection: Connection) -> str | None:
    """The last migration that the database has had."""
    return "+".join(map(str, MigrationContext.configure(connection).get_current_heads())) or None


def is_known(revision: str | None) -> bool:
    scripts = ScriptDirectory.from_config(_config(None)).walk_revisions()
    return revision is None or any(script.revision == revision for script in scripts)


def check_known(connection: Connection) -> None:
    if is_known(revision_of(connection)):
        return
    if inspect(connection).has_table(schema.tables.name):
        raise cannot_use(connection.engine.url, "it was written by a newer Spacetable, so upgrade this one")
    raise cannot_use(connection.engine.url, "it belongs to another program")  # which also uses Alembic


def _check_encoding(connection: Connection) -> None:
    """Any other would refuse most alphabets' names and messages. A database that is in use still opens."""
    encoding = connection.scalar(select(func.current_setting("server_encoding")))
    if encoding not in ("UTF8", "SQL_ASCII") and revision_of(connection) is None:
        raise cannot_use(
            connection.engine.url, f"its encoding is {encoding}. Make one with createdb -E UTF8 -T template0"
        )


def _config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "spacetable.tables:migrations")
    return config
