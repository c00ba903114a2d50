"""Playing at real servers through the HTTP API."""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
from servers import PATIENCE, running_server
from sqlalchemy import NullPool, create_engine, select

from spacetable.tables import schema

GAMES = ("21moon", "mars-dice", "star-architect")
PEOPLE = ({"name": "Ann"}, {"name": "Zoë 星"})
PERSON_AND_BOT = ({"name": "Ann"}, {"bot": "random"})
BOTS = ({"bot": "random"},) * 2


@contextmanager
def serving(db, *flags, start=running_server):
    """A server and a client of it."""
    with (
        start(db, "--no-rate-limit", *flags) as server,
        httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client,
    ):
        yield server, client


class Party:
    """The people at one table, who play at random and remember what the server acknowledged."""

    def __init__(self, client, game, seats=PEOPLE, **settings):
        response = client.post("/api/tables", json={"game": game, "seats": seats, **settings})
        assert response.status_code == 201, response.text
        self.game, self.seats, self.created = game, seats, response.json()
        self.id = self.created["id"]
        self.path = f"/api/tables/{self.id}"
        self.acknowledged = {}  # each move, by the version that it made
        self._chance = random.Random(0)

    def headers(self, seat):
        token = None if seat is None else self.created["seats"][seat]["token"]
        return {"Authorization": f"Bearer {token}"} if token else {}

    def look(self, client, seat=None):
        response = client.get(self.path, headers=self.headers(seat))
        assert response.status_code == 200, response.text
        return response.json()

    def version(self, client):
        return self.look(client)["version"]

    def views(self, client):
        """All that anybody may see of the game."""
        seen = [self.look(client, seat) for seat in (None, *range(len(self.seats)))]
        return [{key: each[key] for key in ("version", "to_move", "view", "legal_moves")} for each in seen]

    def choose(self, client):
        """The seat to move and a submission for it, or None if no person is to move."""
        seat = self.look(client)["to_move"]
        if not self.headers(seat):
            return None
        position = self.look(client, seat)
        return seat, {"version": position["version"], "move": self._chance.choice(position["legal_moves"])}

    def submit(self, client, seat, submission):
        response = client.post(f"{self.path}/moves", json=submission, headers=self.headers(seat))
        if response.status_code == 200:
            assert submission["version"] + 1 not in self.acknowledged
            self.acknowledged[submission["version"] + 1] = submission["move"]
        return response

    def move(self, client):
        """Make a move if a person is to, and say whether one was."""
        if chosen := self.choose(client):
            response = self.submit(client, *chosen)
            assert response.status_code == 200, response.text
        return bool(chosen)

    def lost_moves(self, db):
        stored = {entry.version: json.loads(entry.moves) for entry in log_of(db, self.id)}
        return {version: move for version, move in self.acknowledged.items() if stored.get(version) != [move]}


@contextmanager
def connected(db):
    with create_engine(db, poolclass=NullPool).begin() as connection:
        yield connection


def log_of(db, id):
    """Read from the database, since the API keeps a record with secrets until its game is over."""
    entries = schema.entries
    with connected(db) as connection:
        return connection.execute(select(entries).filter_by(table_id=id).order_by(entries.c.version)).all()


@contextmanager
def playing_on(client, parties):
    """Each party plays on a thread of its own, until the block ends or the server is gone."""
    done = threading.Event()

    def play(party):
        try:
            while not done.is_set():
                if not party.move(client):
                    done.wait(0.02)
        except httpx.TransportError:
            return

    with ThreadPoolExecutor(len(parties)) as threads:
        playing = [threads.submit(play, party) for party in parties]
        try:
            yield
        finally:
            done.set()
            for each in playing:
                each.result()


def moves_made(parties):
    return sum(len(party.acknowledged) for party in parties)
