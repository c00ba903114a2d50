"""What the tests of tables and of the API share."""

import time
from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine, text
from tables.dice_game import DiceGame

from spacetable.core import registry
from spacetable.tables import Seat

PEOPLE = (Seat("Ann"), Seat("Bo"))
THREE_PEOPLE = (*PEOPLE, Seat("Cy"))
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


def act(host, created, seat, deed, *arguments):
    """Do `deed(table, seat, *arguments)` with a seat's token."""
    return host.act(created.id, created.seats[seat].token, lambda table, by: deed(table, by, *arguments))


def notices(host, created):
    return [message.kind for message in host.messages(host.table(created.id))]


def wait_for(host, created, condition):
    return eventually(lambda: condition(table := host.table(created.id)) and table)


def sql(db, statement, **values):
    """Run a statement on the database at a URL, or in an SQLite file."""
    engine = create_engine(db if isinstance(db, str) else f"sqlite:///{db}", poolclass=NullPool)
    with engine.begin() as connection:
        result = connection.execute(text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else []


@contextmanager
def failing_writes(db):
    """Make a move fail halfway through its transaction, with its table's row already written."""
    if str(db).startswith("postgres"):
        refuse = "BEGIN RAISE disk_full; END"
        sql(db, f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS '{refuse}'")
        sql(db, "CREATE TRIGGER fail BEFORE INSERT ON entries EXECUTE FUNCTION fail()")
        yield
        sql(db, "DROP FUNCTION fail CASCADE")
    else:
        sql(db, "CREATE TRIGGER fail BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'disk is full'); END")
        yield
        sql(db, "DROP TRIGGER fail")
