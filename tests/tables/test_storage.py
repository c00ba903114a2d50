"""Nothing is lost, and a fault in the database is reported plainly."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy.dialects import postgresql
from sqlalchemy.schema import CreateTable
from tables.hosting import PEOPLE, eventually, failing_writes, play, sql

from spacetable import BadInput
from spacetable.tables import Host, NoSuchTable, StorageFailed, UnreadableTable, schema
from spacetable.tables.database import open_database


def test_a_table_is_the_same_after_a_restart(db):
    with Host(db) as host:
        created = host.create("dice", PEOPLE, {"goal": 20}, one_screen=True, moves=["imported"])
        play(host, created, "roll", "gift", "bet")
        before = host.set_pace(created.id, created.seats[0].token, 1.5)
        key = host.key("signing")
    with Host(db) as host:
        after = host.table(created.id)
        assert host.key("signing") == key != host.key("another")
    assert (after.version, after.seats, after.pace, after.one_screen) == (3, PEOPLE, 1.5, True)
    assert [after.seat_of(seat.token) for seat in created.seats] == [0, 1]
    assert (after.steps, after.state.setup, after.last_mover) == (before.steps, before.state.setup, 0)


def test_a_move_is_committed_before_it_is_announced(host, db):
    heard = []
    host.subscribe(lambda id, version: heard.append((version, sql(db, "SELECT count(*) FROM entries"))))
    table = host.create("dice", PEOPLE, one_screen=True)
    play(host, table, "take")
    host.delete(table.id, table.seats[0].token)
    assert heard == [(1, [(2,)]), (None, [(0,)])]


def test_a_move_that_cannot_be_stored_is_not_made(host, db):
    heard = []
    host.subscribe(lambda id, version: heard.append(version))
    table = host.create("dice", PEOPLE)
    with failing_writes(db), pytest.raises(StorageFailed, match=r"disk is full.*nothing has changed"):
        play(host, table, "take")
    assert (host.table(table.id).version, heard) == (0, [])
    assert play(host, table, "pass").state.history() == ["pass"]


def test_a_table_in_memory_can_be_seen_while_the_database_is_away(host, db):
    table = play(host, host.create("dice", PEOPLE), "take")
    sql(db, "ALTER TABLE game_tables RENAME TO away")
    assert host.table(table.id) is table
    with pytest.raises(StorageFailed):
        host.summaries(None)


@pytest.mark.parametrize("one_screen", [False, True])
def test_tokens_and_owners_are_stored_only_as_digests(host, db, one_screen):
    table = host.create("dice", PEOPLE, owner="my browser", one_screen=one_screen)
    stored = str([sql(db, f"SELECT * FROM {name}") for name in schema.metadata.tables])
    assert table.id in stored
    assert not any(secret in stored for secret in ("my browser", *(seat.token for seat in table.seats)))
    assert host.table(table.id).seat_of(table.seats[1].token) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET moves = '[\"fly\"]' WHERE table_id = :id",
        "UPDATE entries SET moves = '[' WHERE table_id = :id",
        "UPDATE entries SET kind = 'future' WHERE table_id = :id",
        "DELETE FROM entries WHERE version = 1 AND table_id = :id",
        "UPDATE game_tables SET game = 'uninstalled' WHERE id = :id",
        "UPDATE game_tables SET rules = 99 WHERE id = :id",
        "UPDATE game_tables SET options = '', scores = '' WHERE id = :id",
        "UPDATE game_tables SET affairs = '{', pending_since = 0, deadline = 0 WHERE id = :id",
    ],
)
def test_an_unreadable_table_harms_no_other_and_can_be_deleted(host, db, damage):
    bad, good = (host.create("dice", PEOPLE, one_screen=True) for _ in range(2))
    play(host, bad, "take", "take")
    sql(db, damage, id=bad.id)
    with Host(db) as restarted:
        with pytest.raises(UnreadableTable):
            restarted.table(bad.id)
        assert play(restarted, good, "take").version == 1
        assert restarted.summaries(None)[0].id == good.id
        restarted.delete(bad.id, bad.seats[0].token)
        with pytest.raises(NoSuchTable):
            restarted.table(bad.id)


def test_a_table_of_a_game_that_was_uninstalled_is_not_called_damaged(host, db_path):
    table = host.create("dice", PEOPLE)
    sql(db_path, "UPDATE game_tables SET game = 'gone'")
    with Host(f"sqlite:///{db_path}") as restarted, pytest.raises(UnreadableTable, match="is not installed"):
        restarted.table(table.id)


def test_a_revision_that_is_no_whole_number_is_damage(host, db_path):
    table = host.create("dice", PEOPLE)
    sql(db_path, "UPDATE game_tables SET revision = 0.5")
    with pytest.raises(UnreadableTable):
        host.play(table.id, table.seats[0].token, 0, ["take"])


def test_sqlite_commits_reach_the_disk(sqlite_db):
    engine = open_database(sqlite_db)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    engine.dispose()


def test_the_migrations_build_the_declared_schema(db):
    engine = open_database(db)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    engine.dispose()


def test_postgresql_would_number_no_column_by_itself():
    tables = schema.metadata.sorted_tables
    ddl = "".join(str(CreateTable(table).compile(dialect=postgresql.dialect())) for table in tables)
    assert "PRIMARY KEY (table_id, version)" in ddl
    assert "SERIAL" not in ddl


def test_a_failed_migration_leaves_nothing_half_made(db, db_path):
    sql(db_path, "CREATE TABLE entries (of_another_program)")
    with pytest.raises(BadInput, match="already exists"):
        Host(db)
    assert sql(db_path, "SELECT name FROM sqlite_master") == [("entries",)]


def test_a_database_from_a_newer_version_is_refused(db):
    Host(db).close()
    sql(db, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(BadInput, match="newer Spacetable"):
        Host(db)


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("games.db", "not a URL"),
        ("postgresql://me:hunter2@localhost:port/games", "not a URL"),
        ("abacus:///games", "no kind of database"),
        ("sqlite://me:hunter2@localhost/games", "malformed"),
        ("sqlite+pysqlcipher:///{folder}/games.db", "driver .* is missing"),
        ("sqlite:///{folder}/missing/games.db", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
    ],
)
def test_a_bad_database_gets_one_plain_line(tmp_path, address, words):
    (tmp_path / "notes.txt").write_text("These are not games. " * 50)
    with pytest.raises(BadInput, match=words) as refusal:
        Host(address.format(folder=tmp_path))
    assert "\n" not in str(refusal.value) and "hunter2" not in str(refusal.value)


def test_the_default_database_is_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / "data" / name)
    Host().close()
    assert (tmp_path / "data" / "spacetable" / "spacetable.db").is_file()


def test_a_data_folder_that_cannot_be_made_says_what_to_do(tmp_path, monkeypatch):
    (tmp_path / "data").touch()
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / "data" / name)
    with pytest.raises(BadInput, match=r"Cannot make the data folder.*--db"):
        Host()


def test_a_database_in_memory_works():
    with Host("sqlite://") as host:
        assert play(host, host.create("dice", PEOPLE), "take").version == 1


@pytest.mark.slow
@pytest.mark.parametrize("lands", ["at once", "later"])
def test_a_commit_that_goes_unanswered_is_not_denied_and_its_watchers_hear_of_it(
    postgres_db, monkeypatch, lands
):
    import psycopg
    from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

    heard, cut_off, notices = [], [], spy_on_notices(monkeypatch)

    def lose_the_answer(dialect, pooled):
        cut_off.append(pooled.driver_connection)
        if lands == "at once":
            pooled.commit()
            eventually(lambda: notices)
        raise psycopg.OperationalError("the server has stopped answering")

    with Host(postgres_db) as host, monkeypatch.context() as patch:
        table = host.create("dice", PEOPLE)
        host.follow(lambda bulletin: heard.append(bulletin.version), lambda: [table.id])
        eventually(lambda: sql(postgres_db, "SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"))
        patch.setattr(PGDialect_psycopg, "do_commit", lose_the_answer)
        patch.setattr(PGDialect_psycopg, "is_disconnect", lambda *_: True)
        patch.setattr(PGDialect_psycopg, "do_terminate", lambda *_: None)
        patch.setattr(PGDialect_psycopg, "do_close", lambda *_: None)
        heard.clear()
        with pytest.raises(StorageFailed, match="Look whether that was done"):
            play(host, table, "take")
        if lands == "later":
            eventually(lambda: 0 in heard)
        with cut_off[0]:  # commits, and closes
            pass
        eventually(lambda: 1 in heard)
        assert host.table(table.id).version == 1


def spy_on_notices(patch):
    """The notices that the relay has finished with."""
    import psycopg

    notices, notifies = [], psycopg.Connection.notifies

    def spy(connection, **options):
        for notice in notifies(connection, **options):
            yield notice
            notices.append(notice)

    patch.setattr(psycopg.Connection, "notifies", spy)
    return notices
