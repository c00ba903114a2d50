"""A database from each released schema still opens. The samples are never edited."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tables.hosting import sql

from spacetable.tables import Clock, Host, agreements


def restore_sample(name, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def test_a_one_screen_game_from_schema_0001_goes_on(db, db_path):
    restore_sample("schema_0001.sql", db_path)
    with Host(db) as host:
        (summary,) = host.summaries("sample browser")
        table = host.table(summary.id)
        assert [(seat.name, seat.bot) for seat in table.seats] == [("Zoë 星", None), ("Kepler", "random")]
        assert (table.version, table.pace, table.state.scores()) == (16, 0.5, [286, 315])
        assert [step.automatic for step in table.steps] == [False] * 12 + [True, False]
        assert len(host.undo(table.id, summary.seats[0].token, 16).steps) == 11


def test_a_token_from_schema_0001_still_opens_its_seat(db, db_path):
    restore_sample("schema_0001.sql", db_path)
    with Host(db) as host:
        table = host.table("fed32c46cdc431cb973a3628")
    assert table.seat_of("zBJ8eJ_SnE3TXJ6ShWlIpCQ73TatcaH6") == 1
    assert (table.state.history(), table.state.setup.options) == (["buy OLS"], {"consent": False})


def test_a_known_solo_deal_from_schema_0002_goes_on(db, db_path):
    restore_sample("schema_0002.sql", db_path)
    with Host(db) as host:
        (summary,) = host.summaries("sample browser")
        table = host.table(summary.id)
    assert (summary.known_deal, summary.is_over, table.state.setup.seed) == (True, False, "4")
    assert (len(table.steps), table.state.view(0)["hand"]) == (9, ["G20", "R36", "B17", "B22"])


def test_an_old_one_screen_link_still_works_and_its_token_has_left_the_file(db, db_path):
    restore_sample("schema_0002.sql", db_path)
    token = "3FOEat06E5LZw4v69e1ItZ5ReOacepeH"
    with Host(db) as host:
        (summary,) = host.summaries("sample browser")
        assert host.summaries("sample browser") == [summary]
        assert [host.table(summary.id).seat_of(each) for each in (token, summary.seats[0].token)] == [0, 0]
    assert token.encode() not in db_path.read_bytes()
    with Host(db) as host:
        host.delete(summary.id, token)
    assert sql(db, "SELECT * FROM seats") == []


def test_an_online_game_from_schema_0003_goes_on(db, db_path):
    restore_sample("schema_0003.sql", db_path)
    zoe = "rlBzipANIkL8yS3z-4lQfNh3ZZj4fjaG"
    with Host(db) as host:
        (summary,) = host.summaries("sample browser")
        table = host.table(summary.id)
        assert (summary.call, table.affairs.rules.clock) == ("answer", Clock(86400, 3600, "bot"))
        assert [placed.text for placed in table.affairs.orders] == ["hire none always"]
        assert (host.messages(table)[2].text, host.notes(table.id, zoe).text) == ("Good luck", "Build early")
        assert host.outbox.setting(table, 1).service == "json"
        for token in (summary.seats[0].token, zoe):
            table = host.act(table.id, token, lambda table, seat: agreements.answer(table, seat, 4, True))
    assert (len(table.steps), table.state.view(0)["hand"][:3]) == (0, ["C08", "C15", "C29"])


def test_a_game_with_a_pack_from_schema_0004_goes_on(db, db_path):
    restore_sample("schema_0004.sql", db_path)
    with Host(db) as host:
        (summary,) = host.summaries("sample browser")
        table = host.table(summary.id)
    assert (summary.pack_name, table.state.setup.pack.sheets["compartments"][-1]["Id"]) == ("Zoë’s 星", "Z1")
    assert (len(table.steps), table.state.view(0)["hand"][:3]) == (12, ["C13", "C18", "C20"])
