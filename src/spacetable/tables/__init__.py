"""Hosting games: seats, turns, undo, storage and bot workers. Nothing here knows HTTP or a game by name."""

from spacetable.tables.errors import (
    CannotUndo,
    NoSuchTable,
    NotAllowed,
    NoToken,
    NotYourTurn,
    StaleVersion,
    StorageFailed,
    TooManyTables,
    UnreadableTable,
    WrongToken,
)
from spacetable.tables.host import MAX_PACE, Host
from spacetable.tables.seats import Seat
from spacetable.tables.table import Summary, Table
from spacetable.tables.timeline import Step

__all__ = [
    "MAX_PACE",
    "CannotUndo",
    "Host",
    "NoSuchTable",
    "NoToken",
    "NotAllowed",
    "NotYourTurn",
    "Seat",
    "StaleVersion",
    "Step",
    "StorageFailed",
    "Summary",
    "Table",
    "TooManyTables",
    "UnreadableTable",
    "WrongToken",
]
