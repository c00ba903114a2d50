"""Backups of every released schema, with no checksum to refuse them for the change alone."""

import json
import sqlite3
from contextlib import closing, nullcontext, suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from fuzz import campaigns, mutations, oracles
from fuzz.campaigns import REFUSED, attempt

from spacetable import BadInput
from spacetable.tables import Host
from spacetable.tables.backup import restore

SCHEMAS = sorted((Path(__file__).parents[1] / "tables").glob("schema_*.sql"))
# Long enough to count as a hang, and yet with an end, since no signal can stop SQLite.
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1e8) SELECT count(*) FROM n"
ALTERATIONS = (
    "DROP TABLE {table}",
    "DELETE FROM {table}",
    "DELETE FROM {table} WHERE rowid = 1",
    "ALTER TABLE {table} RENAME COLUMN {column} TO other",
    "ALTER TABLE {table} ADD COLUMN other REFERENCES missing (id)",
    "ALTER TABLE {table} RENAME TO t; CREATE TABLE {table} AS SELECT * FROM t UNION ALL SELECT * FROM t",
    "ALTER TABLE {table} RENAME TO old; CREATE VIEW {table} AS SELECT * FROM old WHERE ({endless})",
    "CREATE TRIGGER extra BEFORE UPDATE ON {table} BEGIN {endless}; END",
    "CREATE TABLE other (id PRIMARY KEY REFERENCES {table}) WITHOUT ROWID; INSERT INTO other VALUES (7)",
    "CREATE TABLE other (id REFERENCES {table} ({column})); INSERT INTO other VALUES (7)",
)


@cache
def sample(path):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(path.read_text(encoding="utf-8"))
        return connection.serialize()


def changed_value(luck, value):
    with suppress(TypeError, ValueError):
        if luck.random() < 0.7 and isinstance(data := json.loads(value), dict | list) and data:
            mutations.tree(luck, data)
            return json.dumps(data)
    if isinstance(value, str) and luck.random() < 0.5:
        return mutations.text(luck, value)
    return luck.choice([None, b"\xff", "", "x", "[" * 2000, 0, -1, 1, 9, 1.5, 1e300, float("inf"), 2**63 - 1])


def change(luck, connection):
    names = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
    [table] = luck.choice([*names, ("tables",), ("tables",)])
    rows = connection.execute(f"SELECT rowid, * FROM {table}")
    at = luck.randrange(1, len(rows.description))
    column, found = f'"{rows.description[at][0]}"', rows.fetchall()
    if found and luck.random() < 0.8:
        row = luck.choice(found)
        value = changed_value(luck, row[at])
        connection.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (value, row[0]))
    else:
        connection.executescript(luck.choice(ALTERATIONS).format(table=table, column=column, endless=ENDLESS))


def backups(parent, luck):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.deserialize(sample(luck.choice(SCHEMAS)))
        connection.set_progress_handler(lambda: True, 100_000)
        for _ in mutations.few(luck):
            with suppress(sqlite3.Error, ValueError):  # not every change can be made
                change(luck, connection)
        data = connection.serialize()
    with TemporaryDirectory(dir=parent) as folder:
        path, db = Path(folder, "backup"), f"sqlite:///{Path(folder, 'games.db')}"
        path.write_bytes(mutations.raw(luck, data) if luck.random() < 0.3 else data)
        if attempt(restore, path, db) is REFUSED:
            return False
        with Host(db) as host:
            for summary in host.summaries(None) + host.summaries("sample browser"):
                table = attempt(host.table, summary.id)
                if table is not REFUSED:
                    oracles.check_sound(table.state)
                    host.messages(table)
    return True


@pytest.mark.slow
def test_backups(tmp_path):
    campaigns.run(partial(backups, tmp_path), 25)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        (f"CREATE TRIGGER extra BEFORE UPDATE ON alembic_version BEGIN {ENDLESS}; END", None),
        ("UPDATE alembic_version SET version_num = x'ff'", "newer Spacetable"),
        (
            f"DROP TABLE alembic_version; CREATE VIEW alembic_version AS SELECT ({ENDLESS}) AS version_num",
            "not a Spacetable backup",
        ),
    ],
    ids=["trigger", "blob", "view"],
)
def test_nothing_in_a_backup_is_run_or_trusted(change, refusal, tmp_path, sqlite_db):
    (tmp_path / "backup").write_bytes(sample(SCHEMAS[0]))
    with closing(sqlite3.connect(tmp_path / "backup")) as connection:
        connection.executescript(change)
    outcome = pytest.raises(BadInput, match=refusal) if refusal else nullcontext()
    with campaigns.time_limit(campaigns.PATIENCE), outcome:
        assert restore(tmp_path / "backup", sqlite_db).tables > 0
