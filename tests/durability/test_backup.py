"""`spacetable backup` and `spacetable restore`, with no server running."""

import json
import os
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from durability.playing import connected
from sqlalchemy import MetaData, inspect, make_url, select

from spacetable import BadInput, cli
from spacetable.tables import Host, Seat, UnreadableTable
from spacetable.tables.backup import back_up, restore, rows

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[1] / "tables"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "Zoë's #1?.backup"


@pytest.fixture
def made(sqlite_db, file):
    """A backup of two tables."""
    fill(sqlite_db)
    back_up(sqlite_db, file)
    return file


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = cli.run([str(each) for each in arguments])
        out, err = capsys.readouterr()
        assert status == 0, err
        return out + err

    return run


@pytest.fixture
def refusal(capsys):
    def refusal(*arguments):
        status = cli.run([str(each) for each in arguments])
        out, err = capsys.readouterr()
        assert (status, out) == (2, "") and err[:-1].isprintable()
        return err

    return refusal


def fill(db, count=2):
    with Host(db) as host:
        host.key("signing")
        tables = [host.create("21moon", [Seat("Zoë 星"), Seat("\\N 'Bo' %s")]) for _ in range(count)]
        for table in tables * 2:
            move(host, table)
        return tables


def move(host, created):
    table = host.table(created.id)
    token = created.seats[table.state.to_move].token
    return host.play(table.id, token, table.version, [str(table.state.legal_moves()[0])])


def execute(db, statement):
    with connected(db) as connection:
        connection.exec_driver_sql(statement)


def contents(db):
    with connected(db) as connection:
        metadata = MetaData()
        metadata.reflect(connection)
        return {
            name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }


def url_of(file):
    return make_url("sqlite://").set(database=str(file))


def watching(step):
    """A progress bar that calls `step` after each batch of rows."""

    @contextmanager
    def progress(_total):
        yield lambda _steps: step()

    return progress


def interrupt():
    raise KeyboardInterrupt


def test_every_row_comes_back(any_db, other_db, file, run, monkeypatch):
    monkeypatch.setattr(rows, "BATCH", 4)
    tables = fill(any_db)
    assert run("backup", file, "--db", any_db) == "Backed up 2 tables.\n"
    assert list(file.parent.iterdir()) == [file]
    assert run("restore", file, "--db", other_db) == "Restored 2 tables.\n"
    assert contents(other_db) == contents(any_db)
    with Host(other_db) as host:
        assert move(host, tables[0]).version == 3


def test_json_counts_what_was_copied(sqlite_db, file, run):
    fill(sqlite_db)
    counts = {"tables": 2, "rows": sum(map(len, contents(sqlite_db).values())) - 1}
    assert json.loads(run("backup", file, "--db", sqlite_db, "--json")) == counts
    restored = run("restore", file, "--db", sqlite_db, "--replace", "--json")
    assert json.loads(restored) == counts | {"damaged_rows": 0}


def test_without_db_both_use_the_data_folder(made, tmp_path, run, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / "data")
    run("restore", made)
    assert (tmp_path / "data" / "spacetable.db").is_file()
    assert run("backup", tmp_path / "again") == "Backed up 2 tables.\n"


def test_a_backup_is_of_one_moment_and_holds_up_no_move(any_db, file):
    (table,) = fill(any_db, 1)
    with Host(any_db) as host:
        before = contents(any_db)
        back_up(any_db, file, progress=watching(lambda: move(host, table)))
        assert host.table(table.id).version > 3
    assert contents(url_of(file)) == before


def test_another_programs_tables_are_neither_copied_nor_touched(any_db, file):
    fill(any_db)
    execute(any_db, "CREATE TABLE recipes AS SELECT 1 AS eggs")
    back_up(any_db, file)
    restore(file, any_db, overwrite=True)
    assert "recipes" not in contents(url_of(file)) and contents(any_db)["recipes"] == [(1,)]


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_backup_is_private(made):
    assert made.stat().st_mode & 0o777 == 0o600


def test_a_file_is_written_over_only_when_asked(sqlite_db, file, run, refusal):
    fill(sqlite_db)
    file.write_text("last week's")
    assert "--replace" in refusal("backup", file, "--db", sqlite_db)
    assert file.read_text() == "last week's"
    run("backup", file, "--db", sqlite_db, "--replace")
    assert contents(url_of(file)) == contents(sqlite_db)


def test_a_file_that_appears_meanwhile_is_kept(sqlite_db, file):
    fill(sqlite_db)
    with pytest.raises(BadInput, match="exists already"):
        back_up(sqlite_db, file, progress=watching(lambda: file.write_text("another's")))
    assert file.read_text() == "another's"


def test_an_interrupted_backup_leaves_the_old_one_and_nothing_else(made, sqlite_db):
    before = made.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        back_up(sqlite_db, made, overwrite=True, progress=watching(interrupt))
    assert list(made.parent.iterdir()) == [made] and made.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("games.db", "the database itself"),
        ("games.db-wal", "the database itself"),
        ("other.db", "in use"),
        (".", "not a plain file"),
        ("missing/backup", "No such file"),
    ],
)
def test_a_backup_needs_a_place_of_its_own(sqlite_db, tmp_path, refusal, name, words):
    with Host(sqlite_db), Host(f"sqlite:///{tmp_path}/other.db"):
        assert words in refusal("backup", tmp_path / name, "--db", sqlite_db, "--replace")


def test_a_backup_never_makes_its_source(any_db, file, tmp_path, refusal):
    assert "Cannot use the database" in refusal("backup", file, "--db", any_db)
    assert [path.name for path in tmp_path.rglob("*")] == ["backups"]
    with connected(any_db) as connection:
        assert inspect(connection).get_table_names() == []


def test_a_newer_database_is_not_backed_up_in_part(any_db, file, refusal):
    fill(any_db)
    execute(any_db, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer Spacetable" in refusal("backup", file, "--db", any_db)
    assert not file.exists()


@pytest.mark.parametrize("sample", sorted(path.name for path in SAMPLES.glob("schema_*.sql")))
def test_an_older_database_is_upgraded_only_where_it_is_restored(sample, sqlite_db, other_db, file, tmp_path):
    source = tmp_path / "games.db"
    with closing(sqlite3.connect(source)) as connection:
        connection.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
    old = source.read_bytes()
    back_up(sqlite_db, file)
    backup = file.read_bytes()
    restore(file, other_db)
    assert (source.read_bytes(), file.read_bytes()) == (old, backup)
    with Host(other_db) as host:
        tables = [host.table(row.id) for row in contents(sqlite_db)["game_tables"]]
    assert tables and all(table.steps for table in tables)


def test_tables_are_replaced_only_when_asked(made, sqlite_db, other_db, run, refusal):
    fill(other_db, 1)
    before = contents(other_db)
    assert "already holds tables (1). Add --replace" in refusal("restore", made, "--db", other_db)
    assert contents(other_db) == before
    run("restore", made, "--db", other_db, "--replace")
    assert contents(other_db) == contents(sqlite_db)


def test_a_database_that_was_only_started_counts_as_empty(made, sqlite_db, other_db):
    fill(other_db, 0)
    restore(made, other_db)
    assert contents(other_db) == contents(sqlite_db)


def test_an_interrupted_restore_changes_nothing(made, other_db):
    fill(other_db, 1)
    before = contents(other_db)
    with pytest.raises(KeyboardInterrupt):
        restore(made, other_db, overwrite=True, progress=watching(interrupt))
    assert contents(other_db) == before


def test_a_restore_that_postgresql_refuses_halfway_changes_nothing(made, postgres_db, refusal):
    fill(postgres_db, 1)
    execute(postgres_db, "CREATE UNIQUE INDEX no_room ON seats (name)")
    before = contents(postgres_db)
    assert "no_room" in refusal("restore", made, "--db", postgres_db, "--replace")
    assert contents(postgres_db) == before


def test_a_database_in_use_is_not_restored_over(made, other_db, refusal, monkeypatch):
    monkeypatch.setattr("spacetable.tables.backup.access.LEAVING_SECONDS", 0.1)
    monkeypatch.setattr("spacetable.tables.database.LOCK_SECONDS", 0.1)
    with Host(other_db) as host:
        host.key("signing")
        assert "Stop its servers" in refusal("restore", made, "--db", other_db, "--replace")


def test_a_restore_needs_a_database_that_will_last(made, tmp_path, refusal):
    assert "in memory" in refusal("restore", made, "--db", "sqlite://")
    assert "the database itself" in refusal(
        "restore", tmp_path / "games.db", "--db", f"sqlite:///{tmp_path}/games.db"
    )
    (tmp_path / "ruin.db").write_text("All that is left. " * 50)
    assert "Move it aside" in refusal("restore", made, "--db", f"sqlite:///{tmp_path}/ruin.db", "--replace")


def edit(file, *statements):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        for statement in ("PRAGMA user_version=0", *statements):
            connection.execute(statement)


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-4096])


def cut_short_without_checksum(file):
    edit(file)
    cut_short(file)


SPOILERS = {
    "missing": (Path.unlink, "There is no file"),
    "empty": (lambda file: file.write_bytes(b""), "not a Spacetable backup"),
    "text": (lambda file: file.write_text("{}"), "not a Spacetable backup"),
    "foreign": (lambda file: edit(file, "ALTER TABLE game_tables RENAME TO x"), "not a Spacetable backup"),
    "newer": (lambda file: edit(file, "UPDATE alembic_version SET version_num='9999'"), "newer Spacetable"),
    "one letter": (lambda file: file.write_bytes(file.read_bytes().replace(b"Zo", b"Jo")), "is damaged"),
    "cut short": (cut_short, "is damaged"),
    "cut short, with no checksum": (cut_short_without_checksum, "is damaged"),
    "partial": (lambda file: edit(file, "ALTER TABLE entries DROP COLUMN forced"), "is damaged"),
}


@pytest.mark.parametrize("kind", SPOILERS)
def test_a_bad_file_is_refused_before_the_database_is_touched(made, tmp_path, refusal, kind):
    spoil, words = SPOILERS[kind]
    spoil(made)
    assert words in refusal("restore", made, "--db", f"sqlite:///{tmp_path}/new.db")
    assert not (tmp_path / "new.db").exists()


def test_a_servers_own_file_can_be_restored_even_if_it_was_once_a_backup(sqlite_db, other_db, tmp_path):
    (table,) = fill(sqlite_db, 1)
    back_up(sqlite_db, tmp_path / "served.db")
    with Host(f"sqlite:///{tmp_path}/served.db") as host:
        move(host, table)
    restore(tmp_path / "served.db", other_db)
    with Host(other_db) as host:
        assert host.table(table.id).version == 3


@pytest.mark.parametrize(
    ("damage", "unfit_for_postgres"),
    [
        ("UPDATE entries SET moves = '[' WHERE table_id = '{}'", 0),
        ("UPDATE entries SET moves = CAST(x'5bff' AS TEXT) WHERE table_id = '{}'", 0),
        ("UPDATE entries SET moves = CAST(x'5b00' AS TEXT) WHERE table_id = '{}'", 3),
        ("UPDATE entries SET version = 'one' WHERE version = 1 AND table_id = '{}'", 1),
        ("UPDATE game_tables SET rules = 1e12, updated = 'never', one_screen = 7 WHERE id = '{}'", 1),
    ],
)
def test_a_damaged_table_comes_along(sqlite_db, other_db, file, damage, unfit_for_postgres):
    bad, good = fill(sqlite_db)
    execute(sqlite_db, damage.format(bad.id))
    back_up(sqlite_db, file)
    copied = restore(file, other_db)
    assert copied.damaged_rows == (0 if other_db.startswith("sqlite") else unfit_for_postgres)
    with Host(other_db) as host:
        assert move(host, good).version == 3
        with pytest.raises(UnreadableTable):
            host.table(bad.id)


def test_a_number_that_only_postgresql_can_hold_stops_no_backup(postgres_db, file):
    fill(postgres_db)
    execute(postgres_db, "UPDATE game_tables SET updated = 'NaN'")
    assert back_up(postgres_db, file).tables == 2


def test_rows_that_belong_to_no_table_are_left_out_and_counted(sqlite_db, other_db, file, run):
    lost, _ = fill(sqlite_db)
    before = sum(map(len, contents(sqlite_db).values()))
    execute(sqlite_db, f"DELETE FROM game_tables WHERE id = '{lost.id}'")
    back_up(sqlite_db, file)
    said = run("restore", file, "--db", other_db)
    orphans = before - 1 - sum(map(len, contents(other_db).values()))
    assert said == f"Restored 1 table.\n{orphans} damaged rows had to be altered or left out.\n"
