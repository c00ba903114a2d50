"""A server that is killed in the middle of play loses no move and leaves no process."""

import os
import random
import time
from contextlib import suppress

import psutil
import pytest
from durability.playing import GAMES, PEOPLE, PERSON_AND_BOT, Party, moves_made, playing_on
from tables.hosting import eventually

pytestmark = pytest.mark.slow


def workers_of(server):
    """The living processes that the server started, which share its session even as orphans."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if os.getsid(process.pid) == server.process.pid and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process.pid)
    return [pid for pid in found if pid != server.process.pid]


def play_and_kill(server, client, parties, chance, wait_for_a_bot):
    with_bots = [party for party in parties if party.seats == PERSON_AND_BOT]

    def bot_moves():
        return sum(max(party.acknowledged, default=0) - len(party.acknowledged) for party in with_bots)

    enough, by_bots = moves_made(parties) + 6, bot_moves()
    with playing_on(client, parties):
        eventually(lambda: moves_made(parties) >= enough)
        if wait_for_a_bot:  # at the other kills, the workers are still starting
            eventually(lambda: bot_moves() > by_bots and workers_of(server))
        time.sleep(chance.uniform(0, 0.05))
        server.process.kill()
    eventually(lambda: not workers_of(server))
    assert "Traceback" not in server.output()


@pytest.mark.parametrize(("any_db", "kills"), [("sqlite", 100), ("postgres", 10)], indirect=["any_db"])
def test_every_acknowledged_move_is_there_after_each_kill(any_db, kills, serve, record_property):
    chance = random.Random(1)
    with serve(any_db) as (_, client):
        parties = [Party(client, game, seats) for game in GAMES for seats in (PEOPLE, PERSON_AND_BOT)]
    everyone = list(parties)
    for kill in range(kills):
        with serve(any_db) as (server, client):
            for place, party in enumerate(parties):
                position = party.look(client)
                assert position["version"] >= max(party.acknowledged, default=0)
                if position["is_over"]:
                    parties[place] = Party(client, party.game, party.seats)
                    everyone.append(parties[place])
            play_and_kill(server, client, parties, chance, wait_for_a_bot=kill % 20 == 5)
    with serve(any_db) as (_, client):
        for party in everyone:
            assert party.version(client) >= max(party.acknowledged, default=0)
            assert party.lost_moves(any_db) == {}
    assert {party.game for party in everyone if party.acknowledged} == set(GAMES)
    record_property("acknowledged moves", moves_made(everyone))
