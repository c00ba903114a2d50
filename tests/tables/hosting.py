"""What the tests of tables and of the API share."""

import sqlite3
import time
from contextlib import closing, contextmanager

from tables.dice_game import DiceGame

from spacetable.core import registry
from spacetable.tables import Seat

PEOPLE = (Seat("Ann"), Seat("Bo"))
PERSON_AND_BOT = (Seat("Ann"), Seat(bot="random"))
PATIENCE = 60  # only so that a broken test ends


def install_dice_game(monkeypatch):
    games = {**registry.games(), "dice": DiceGame()}
    monkeypatch.setattr(registry, "games", lambda: games)


def eventually(condition):
    """Wait for `condition()` to be true, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def play(host, created, *moves):
    """Submit each move in turn, for whichever seat is to move."""
    table = host.table(created.id)
    for move in moves:
        table = host.play(table.id, created.seats[table.state.to_move].token, table.version, [move])
    return table


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


@contextmanager
def failing_writes(path):
    """Make a move fail halfway through its transaction, with its entry already written."""
    sql(
        path, "CREATE TRIGGER fail BEFORE UPDATE ON game_tables BEGIN SELECT RAISE(FAIL, 'disk is full'); END"
    )
    yield
    sql(path, "DROP TRIGGER fail")
