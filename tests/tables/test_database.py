"""Opening either database, and what players and the operator are told when it fails."""

import os
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from sqlalchemy import event, insert, make_url, select, text
from sqlalchemy.exc import SQLAlchemyError
from tables.hosting import sql

from spacetable import BadInput
from spacetable.tables import database, schema
from spacetable.tables.backup.files import uri_of
from spacetable.tables.database import cause_of, detail_of, open_database, writing


@contextmanager
def opened(url):
    engine = open_database(url)
    try:
        yield engine
    finally:
        engine.dispose()


def write(engine, purpose, value="value"):
    with writing(engine) as connection:
        connection.execute(insert(schema.keys), {"purpose": purpose, "value": value})


def ask(engine, statement):
    with engine.connect() as connection:
        return connection.exec_driver_sql(statement).scalar()


def failure(action, *arguments):
    with pytest.raises(SQLAlchemyError) as raised:
        action(*arguments)
    return raised.value


def at_once(action, count):
    start = threading.Barrier(count)

    def run(number):
        start.wait()
        return action(number)

    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(run, range(count)))


@pytest.mark.parametrize("scheme", ["postgresql", "postgres", "postgresql+psycopg2"])
def test_every_postgresql_url_uses_psycopg(postgres_db, scheme):
    with opened(postgres_db.replace("postgresql+psycopg", scheme)) as engine:
        assert engine.dialect.driver == "psycopg"


def test_a_missing_psycopg_names_the_extra(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadInput, match=r'pip install "spacetable\[postgres\]"'):
        open_database(f"postgresql:///games?host={tmp_path}")


def test_other_databases_are_refused():
    with pytest.raises(BadInput, match=r"no kind of database called “mysql”.*postgresql://"):
        open_database("mysql:///games")


def test_servers_that_start_at_once_all_find_the_schema(any_db):
    def start(number):
        with opened(any_db) as engine:
            write(engine, f"server {number}")
            return ask(engine, "SELECT count(*) FROM alembic_version")

    assert at_once(start, 4) == [1] * 4


def test_a_start_waits_for_another_that_is_switching_the_file_to_wal(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "games.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(database.sqlite.time, "sleep", lambda _: other.rollback())
        with opened(f"sqlite:///{tmp_path}/games.db") as engine:
            assert ask(engine, "PRAGMA journal_mode") == "wal"


def test_a_migration_may_take_longer_than_a_statement(postgres_db, monkeypatch):
    monkeypatch.setattr(database.postgres, "STATEMENT_SECONDS", 0.05)
    monkeypatch.setattr(database.postgres, "SILENCE_SECONDS", 0.05)
    monkeypatch.setattr(
        database, "migrate", lambda connection: connection.execute(text("SELECT pg_sleep(0.3)"))
    )
    with opened(postgres_db) as engine:
        monkeypatch.undo()
        assert "statement timeout" in detail_of(failure(ask, engine, "SELECT pg_sleep(60)"))


def test_a_write_that_is_locked_out_is_refused_as_busy(any_db, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.1)
    with opened(any_db) as ours, opened(any_db) as theirs:
        with writing(theirs) as connection:
            connection.execute(insert(schema.keys), {"purpose": "same", "value": ""})
            errors = [failure(write, engine, "same") for engine in (ours, theirs)]
            connection.rollback()
        assert [str(cause_of(error)) for error in errors] == ["the database is busy"] * 2
        assert not any("statement timeout" in detail_of(error) for error in errors)
        write(ours, "same")


def test_sqlite_writers_of_one_process_never_meet_sqlites_lock(sqlite_db):
    with opened(sqlite_db) as engine:
        event.listen(engine, "checkout", lambda connection, *_: connection.execute("PRAGMA busy_timeout=0"))
        at_once(lambda thread: [write(engine, f"{thread} {each}") for each in range(5)], 8)
        assert ask(engine, "SELECT count(*) FROM server_keys") == 40


def test_a_full_sqlite_says_so_and_recovers(sqlite_db):
    with opened(sqlite_db) as engine:
        ask(engine, "PRAGMA max_page_count=1")
        assert str(cause_of(failure(write, engine, "long", "x" * 100_000))) == "the disk is full"
        ask(engine, "PRAGMA max_page_count=1000")
        write(engine, "long", "x" * 100_000)


@pytest.mark.parametrize(
    ("condition", "cause"),
    [
        ("disk_full", "the disk is full"),
        ("io_error", "the disk is full or failing"),
        ("too_many_connections", "the database is busy"),
        ("read_only_sql_transaction", "the database cannot be written to"),
        ("data_corrupted", "the database is damaged"),
        ("undefined_table", "the database reported a fault"),
    ],
)
def test_players_get_a_plain_cause_and_the_operator_the_detail(postgres_db, condition, cause):
    with opened(postgres_db) as engine:
        error = failure(ask, engine, f"DO $$ BEGIN RAISE {condition} USING MESSAGE = 'in /srv/pg'; END $$")
    assert (str(cause_of(error)), detail_of(error)) == (cause, "in /srv/pg")


def test_a_cause_is_translated_with_its_message(sqlite_db):
    with opened(sqlite_db) as engine:
        cause = cause_of(failure(ask, engine, "SELECT * FROM nowhere"))
    words = {"No: {cause}.": "Nein: {cause}.", "the database reported a fault": "ein Fehler"}
    assert BadInput("No: {cause}.", {"cause": cause}).translated(words.get) == "Nein: ein Fehler."


def test_a_start_with_postgresql_away_gives_the_place_but_no_password(tmp_path):
    with pytest.raises(BadInput, match="Cannot use the database postgresql") as refusal:
        open_database(f"postgresql://me:hunter2@/games?host={tmp_path}&password=hunter2")
    assert str(tmp_path) in str(refusal.value) and "hunter2" not in str(refusal.value)


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["stopped", "frozen"])
def test_a_postgresql_that_is_away_is_given_up_on_and_found_again(postgres, postgres_db, monkeypatch, fault):
    with opened(postgres_db) as engine, ThreadPoolExecutor(1) as thread:
        write(engine, "before")
        with getattr(postgres, fault)(), monkeypatch.context() as patch:
            patch.setattr(database.postgres, "SILENCE_SECONDS", 0.2)
            error = thread.submit(failure, write, engine, "during").result(60)
        assert str(cause_of(error)) == "the database cannot be reached"
        write(engine, "after")
        assert ask(engine, "SELECT count(*) FROM server_keys") == 2


def test_a_listener_may_hear_nothing_for_long(postgres_db, monkeypatch):
    with opened(postgres_db) as engine, closing(engine.raw_connection()) as listener:
        with monkeypatch.context() as patch:
            patch.setattr(database.postgres, "SILENCE_SECONDS", 0.0)
            assert list(listener.driver_connection.notifies(timeout=0.3)) == []
        assert not listener.driver_connection.closed


def test_postgresql_commits_reach_the_disk_whatever_its_default(postgres_db):
    with opened(postgres_db) as engine, writing(engine) as connection:
        connection.exec_driver_sql(f"ALTER DATABASE {engine.url.database} SET synchronous_commit = off")
    with opened(postgres_db) as engine:
        assert ask(engine, "SHOW synchronous_commit") == "on"


def test_the_urls_own_settings_are_kept(postgres_db):
    url = make_url(postgres_db).update_query_dict({"application_name": "club", "options": "-c work_mem=5MB"})
    with opened(url.render_as_string()) as engine:
        assert (ask(engine, "SHOW application_name"), ask(engine, "SHOW work_mem")) == ("club", "5MB")


def test_what_is_deleted_leaves_the_sqlite_file(sqlite_db, tmp_path, monkeypatch):
    connect = sqlite3.dbapi2.connect

    def as_most_builds_do(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete=OFF")
        return connection

    monkeypatch.setattr(sqlite3.dbapi2, "connect", as_most_builds_do)
    with opened(sqlite_db) as engine:
        write(engine, "gone", "a private note")
        write(engine, "kept", "a public note")
        with writing(engine) as connection:
            connection.execute(schema.keys.delete().where(schema.keys.c.purpose == "gone"))
    stored = (tmp_path / "games.db").read_bytes()
    assert b"a public note" in stored and b"a private note" not in stored


def test_sqlites_log_shrinks_again_after_a_long_read(sqlite_db, tmp_path):
    log, limit = tmp_path / "games.db-wal", 16 * 1024**2
    with opened(sqlite_db) as engine:
        with engine.connect() as backup:
            backup.execute(select(schema.keys)).all()
            write(engine, "long", "x" * limit)
        assert log.stat().st_size > limit
        for purpose in ("copies the log", "starts it anew"):
            write(engine, purpose)
        assert log.stat().st_size <= limit


def test_another_programs_database_is_named_as_such(any_db):
    sql(any_db, "CREATE TABLE alembic_version (version_num text)")
    sql(any_db, "INSERT INTO alembic_version VALUES ('3f2a9c')")
    with pytest.raises(BadInput, match="belongs to another program"):
        open_database(any_db)


def test_a_host_that_cannot_be_spelt_gets_one_line():
    pytest.importorskip("psycopg")
    with pytest.raises(BadInput, match="Cannot use the database"):
        open_database("postgresql://a..invalid/games")  # refused before any look-up


@pytest.mark.slow
def test_a_new_postgresql_database_must_hold_every_alphabet(postgres):
    with (
        postgres.database("ENCODING LATIN1 TEMPLATE template0") as url,
        pytest.raises(BadInput, match="UTF8"),
    ):
        open_database(url)


def test_a_backup_may_be_on_a_windows_share():
    assert uri_of(PureWindowsPath(r"\\nas\games\a b.db")) == "file:////nas/games/a%20b.db"
    assert uri_of(PurePosixPath("/srv/a?.db")) == "file:///srv/a%3F.db"


def test_a_damaged_byte_fails_no_query(sqlite_db):
    with opened(sqlite_db) as engine, writing(engine) as connection:
        connection.exec_driver_sql("INSERT INTO server_keys VALUES ('damaged', CAST(x'41ff' AS TEXT))")
        assert connection.scalar(select(schema.keys.c.value)) == "A\ufffd"


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
@pytest.mark.parametrize("form", ["sqlite:///{}/games.db", "sqlite:///file:{}/games.db?uri=true"])
def test_a_new_sqlite_file_is_private_and_an_old_one_keeps_its_mode(tmp_path, form):
    with opened(form.format(tmp_path)):
        assert [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()] == [0o600] * 3
    (tmp_path / "games.db").chmod(0o640)
    with opened(form.format(tmp_path)):
        assert (tmp_path / "games.db").stat().st_mode & 0o777 == 0o640
