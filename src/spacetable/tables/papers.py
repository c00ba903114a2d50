"""What is written at a table and read only when asked for: its messages, and each seat's notes."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select, update

from spacetable.core.errors import N_
from spacetable.tables.errors import StaleVersion
from spacetable.tables.messages import MAX_NOTES_LENGTH, Message, Notice, check_text
from spacetable.tables.schema import messages, seats
from spacetable.tables.storage import Storage
from spacetable.tables.table import Table

_AFTER = (
    select(messages)
    .where(messages.c.table_id == bindparam("id"), messages.c.number > bindparam("after"))
    .where(messages.c.kind.in_([notice.value for notice in Notice]))
    .order_by(messages.c.number)
)


@dataclass(frozen=True, slots=True)
class Notes:
    text: str
    revision: int


def read_messages(storage: Storage, table: Table, after: int) -> list[Message]:
    if after >= table.affairs.news:
        return []
    with storage.reading() as connection:
        found = connection.execute(_AFTER, {"id": table.id, "after": max(after, 0)})
        return [
            Message(Notice(row.kind), row.seat, row.name, row.text, row.number, row.created) for row in found
        ]


def read_notes(storage: Storage, id: str, seat: int) -> Notes:
    query = select(seats.c.notes, seats.c.notes_revision).where(
        seats.c.table_id == id, seats.c.number == seat
    )
    with storage.reading() as connection:
        return Notes(*(connection.execute(query).first() or ("", 0)))


def write_notes(storage: Storage, id: str, seat: int, notes: Notes) -> Notes:
    """`notes.revision` is that of the text which was edited, so that one device never wipes another's."""
    check_text(notes.text, MAX_NOTES_LENGTH)
    if notes.revision == read_notes(storage, id, seat).revision:
        edited = seats.c.table_id == id, seats.c.number == seat, seats.c.notes_revision == notes.revision
        with storage.writing() as connection:
            saving = update(seats).where(*edited).values(notes=notes.text, notes_revision=notes.revision + 1)
            if connection.execute(saving).rowcount:
                return Notes(notes.text, notes.revision + 1)
    raise StaleVersion(N_("Your notes have been changed on another device."))
