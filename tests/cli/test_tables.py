import json

import pytest

from spacetable.tables import Host, NoSuchTable, Seat


def test_the_operator_finds_a_table_issues_a_link_and_deletes_it(command, sqlite_db):
    assert "no such file" in command("tables", "list", "--db", sqlite_db).refusal
    with Host(sqlite_db) as host:
        id = host.create("21moon", [Seat("[b]Zoë"), Seat(open=True)]).id
        assert f"{id}  21moon" in (listed := command("tables", "list", "--db", sqlite_db).out)
        assert "0 [b]Zoë, 1 (open)" in listed
        assert json.loads(command("tables", "list", "--json", "--db", sqlite_db).out)["id"] == id
        link = command(
            "tables", "link", id, 0, "--db", sqlite_db, "--public-url", "https://games.example/"
        ).out
        assert (
            host.table(id).seat_of(link.strip().removeprefix(f"https://games.example/tables/{id}/seats/"))
            == 0
        )
        assert "not a person’s seat" in command("tables", "link", id, 5, "--db", sqlite_db).refusal
        assert command("tables", "delete", id, "--db", sqlite_db).status == 0
        with pytest.raises(NoSuchTable):
            host.table(id)
    assert "no such table" in command("tables", "delete", id, "--db", sqlite_db).refusal


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--public-url", "games.example"], "must be like https://"),
        (["--public-url", "https://games.example/play"], "no path"),
        (["--alert-service", "json"], "any server"),
        (["--alert-delay", "nan"], "delay is from 0"),
    ],
)
def test_bad_flags_for_online_play_start_no_server(command, sqlite_db, flags, words):
    assert words in command("serve", "--port", 0, "--no-browser", "--db", sqlite_db, *flags).refusal
