"""Of many submissions for one position, one is accepted."""

import itertools
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from durability.playing import GAMES, Party

pytestmark = pytest.mark.slow

AT_ONCE = 50
ROUNDS = 3


def race(party, clients):
    seat, submission = party.choose(clients[0])
    moves = itertools.cycle(party.look(clients[0], seat)["legal_moves"])
    start = threading.Barrier(AT_ONCE)

    def submit(client, move):
        start.wait()
        return party.submit(client, seat, submission | {"move": move}).status_code

    with ThreadPoolExecutor(AT_ONCE) as threads:
        return Counter(threads.map(submit, itertools.islice(itertools.cycle(clients), AT_ONCE), moves))


def check_races(db, clients):
    for game in GAMES:
        party = Party(clients[0], game)
        first = party.version(clients[0])
        for _ in range(ROUNDS):
            assert race(party, clients) == {200: 1, 409: AT_ONCE - 1}
        assert party.version(clients[-1]) == first + ROUNDS
        assert party.views(clients[0]) == party.views(clients[-1])
        assert party.lost_moves(db) == {}


def test_at_one_server(serve, any_db):
    with serve(any_db) as (_, client):
        check_races(any_db, [client])


def test_at_two_servers(serve, postgres_db):
    with serve(postgres_db) as (_, one), serve(postgres_db) as (_, other):
        check_races(postgres_db, [one, other])
