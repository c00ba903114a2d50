"""The alerts that wait to be sent. Each is queued, or dropped, in the transaction that calls for it."""

import time
from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, select, update

from spacetable.tables import rematches
from spacetable.tables.affairs import Call
from spacetable.tables.changes import Change
from spacetable.tables.schema import alerts
from spacetable.tables.table import Table

USUAL_DELAY = 30.0


def row_of(id: str, seat: int) -> ColumnElement[bool]:
    return and_(alerts.c.table_id == id, alerts.c.seat == seat)


def follow(connection: Connection, before: Table, change: Change, delay: float) -> None:
    table = change.table
    for seat in {*before.affairs.alerts} - {*table.affairs.alerts}:
        connection.execute(delete(alerts).where(row_of(table.id, seat)))
    if table.affairs.alerts:
        arm(connection, table, before.calls, delay)
    if change.address:
        seat, address = change.address
        connection.execute(delete(alerts).where(row_of(table.id, seat)))
        greeting = {"table_id": table.id, "seat": seat, "address": address, "due": time.time(), "tries": 0}
        connection.execute(insert(alerts), greeting)


def arm(connection: Connection, table: Table, earlier: Mapping[int, Call], delay: float) -> None:
    calls = table.calls
    for seat in table.affairs.alerts:
        if (call := calls.get(seat)) != earlier.get(seat):
            waiting = {"call": call.value, "due": time.time() + delay, "tries": 0} if call else {"due": None}
            connection.execute(update(alerts).where(row_of(table.id, seat)).values(waiting))


def carry_over(connection: Connection, old: Table, new: Table, delay: float) -> None:
    for row in connection.execute(select(alerts).where(alerts.c.table_id == old.id)).all():
        seat = rematches.next_seat(old, row.seat)
        connection.execute(
            insert(alerts), {"table_id": new.id, "seat": seat, "address": row.address, "tries": 0}
        )
    arm(connection, new, {}, delay)
