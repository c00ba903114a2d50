"""A backup taken while people play is restored on either database, and they play on there."""

import subprocess

import pytest
from durability.playing import GAMES, PERSON_AND_BOT, Party, log_of, moves_made, playing_on
from servers import PATIENCE, SPACETABLE
from tables.hosting import eventually

pytestmark = pytest.mark.slow


def spacetable(*arguments):
    ran = subprocess.run([*SPACETABLE, *arguments], capture_output=True, text=True, timeout=PATIENCE)
    return ran.returncode, ran.stdout + ran.stderr


def test_people_play_on_with_their_own_tokens(serve, any_db, other_db, tmp_path):
    file = tmp_path / "backup.db"
    with serve(any_db) as (_, client):
        resting = [Party(client, game) for game in GAMES]
        assert all(party.move(client) for party in resting * 5)
        views = [party.views(client) for party in resting]
        busy = [*(Party(client, game) for game in GAMES), Party(client, GAMES[0], PERSON_AND_BOT)]
        with playing_on(client, busy):
            eventually(lambda: all(party.acknowledged for party in busy[:-1]))
            versions, made = [party.version(client) for party in busy], moves_made(busy)
            assert spacetable("backup", file, "--db", any_db) == (0, "Backed up 7 tables.\n")
            assert moves_made(busy) > made
    assert spacetable("restore", file, "--db", other_db) == (0, "Restored 7 tables.\n")
    for party, version in zip(busy, versions, strict=True):
        restored = log_of(other_db, party.id)
        assert len(restored) > version and restored == log_of(any_db, party.id)[: len(restored)]
        party.acknowledged.clear()
    with serve(other_db) as (_, client):
        assert [party.views(client) for party in resting] == views
        assert all(party.move(client) for party in resting)
        for party in busy:
            eventually(lambda party=party: party.move(client) or party.look(client)["is_over"])
