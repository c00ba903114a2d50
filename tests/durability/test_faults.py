"""A full disk, a database that is away and a damaged table give clear refusals and do no lasting harm."""

import resource
import time
from contextlib import contextmanager

import pytest
from durability.playing import BOTS, GAMES, Party, connected, log_of, serving
from sqlalchemy import make_url, update
from tables.hosting import eventually

from spacetable.tables import schema

pytestmark = pytest.mark.slow

OUTAGE_SECONDS = 3  # for the bots' workers to start, and their moves to fail


@contextmanager
def full_disk(server, wal):
    """The kernel cuts the server's next write to the database short, and refuses the rest."""
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (wal.stat().st_size + 1000, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


def check_outage(db, server, client, fault, cause):
    parties = [Party(client, game) for game in GAMES]
    for party in parties:
        party.move(client)
    before = [party.views(client) for party in parties]
    chosen = [party.choose(client) for party in parties]
    bots = [Party(client, game, BOTS) for game in GAMES]
    with fault:
        time.sleep(OUTAGE_SECONDS)
        refusals = [party.submit(client, *move) for party, move in zip(parties, chosen, strict=True)]
        refusals.append(client.post("/api/tables", json={"game": GAMES[0], "seats": BOTS}))
        assert [party.views(client) for party in parties] == before
        stuck = [party.version(client) for party in bots]
    for refusal in refusals:
        assert refusal.status_code == 503 and f"({cause})" in refusal.json()["detail"]
    # Nobody looks at the bots' tables, which might be what wakes them.
    for party, version in zip(bots, stuck, strict=True):
        eventually(lambda party=party, version=version: log_of(db, party.id)[-1].version > version + 1)
    assert [party.views(client) for party in parties] == before
    for party, move in zip(parties, chosen, strict=True):
        assert party.submit(client, *move).status_code == 200
    assert "Traceback" not in server.output() and "random move is made" not in server.output()
    return parties


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_play_resumes_when_the_disk_has_room_again(sqlite_db, tmp_path):
    with serving(sqlite_db) as (server, client):
        fault = full_disk(server, tmp_path / "games.db-wal")
        parties = check_outage(sqlite_db, server, client, fault, "the disk is full or failing")
        server.process.kill()
        assert "disk I/O error" in server.output()
    assert [party.lost_moves(sqlite_db) for party in parties] == [{}] * len(GAMES)
    with connected(sqlite_db) as connection:
        assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"


def test_play_resumes_when_postgresql_is_back(postgres, postgres_db):
    with serving(postgres_db) as (server, client):
        check_outage(postgres_db, server, client, postgres.stopped(), "the database cannot be reached")
        assert make_url(postgres_db).query["host"] in server.output()


DAMAGE = (
    (schema.entries.c.table_id, {"moves": '["fly to Venus"]'}),
    (schema.tables.c.id, {"options": "{", "scores": ""}),
    (schema.tables.c.id, {"game": "uninstalled"}),
)


def test_an_unreadable_table_harms_no_other(serve, any_db):
    with serve(any_db) as (_, client):
        good = [Party(client, game) for game in GAMES]
        bad = [Party(client, game) for game in GAMES]
        for party in good + bad:
            party.move(client)
        bad += [Party(client, game, BOTS) for game in GAMES]  # a server looks at these when it starts
        before = [party.views(client) for party in good]
    with connected(any_db) as connection:
        for party, (column, values) in zip(bad, DAMAGE * 2, strict=True):
            connection.execute(update(column.table).where(column == party.id).values(values))
    with serve(any_db) as (server, client):
        for party in bad:
            refusal = client.get(party.path)
            assert refusal.status_code == 500 and "This table cannot be opened" in refusal.json()["detail"]
            assert party.id in server.output()
        assert [party.views(client) for party in good] == before
        assert all(party.move(client) for party in good)
        bots = Party(client, GAMES[0], BOTS)
        eventually(lambda: bots.version(client) > 2)
        assert client.get("/").status_code == 200
        assert "Traceback" not in server.output()
