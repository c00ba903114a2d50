"""Hosting games: seats, turns, undo, clocks, storage and bots. Nothing here knows HTTP or a game by name."""

from spacetable.tables.affairs import Clock, HouseRules
from spacetable.tables.errors import (
    CannotUndo,
    NeedsAgreement,
    NoSuchTable,
    NotAllowed,
    NoToken,
    NotYourTurn,
    SeatTaken,
    StaleVersion,
    StorageFailed,
    TooFast,
    TooManyTables,
    UnreadableTable,
    WrongToken,
)
from spacetable.tables.host import Host
from spacetable.tables.listing import Summary
from spacetable.tables.opening import MAX_PACE
from spacetable.tables.seats import Seat
from spacetable.tables.table import Table
from spacetable.tables.timeline import Step

__all__ = [
    "MAX_PACE",
    "CannotUndo",
    "Clock",
    "Host",
    "HouseRules",
    "NeedsAgreement",
    "NoSuchTable",
    "NoToken",
    "NotAllowed",
    "NotYourTurn",
    "Seat",
    "SeatTaken",
    "StaleVersion",
    "Step",
    "StorageFailed",
    "Summary",
    "Table",
    "TooFast",
    "TooManyTables",
    "UnreadableTable",
    "WrongToken",
]
