"""Speaking at a table, and how often."""

from spacetable.core.errors import N_, BadInput
from spacetable.tables.changes import Change, aside
from spacetable.tables.errors import TooFast
from spacetable.tables.messages import MAX_CHAT_LENGTH, MOST_MESSAGES, Notice, check_text
from spacetable.tables.table import Table

MINUTE = 60


def say(table: Table, seat: int, text: str) -> Change:
    check_text(text, MAX_CHAT_LENGTH)
    if not text.strip():
        raise BadInput(N_("The message is empty."))
    if table.affairs.news >= MOST_MESSAGES:
        raise BadInput(N_("A table holds at most {limit} messages."), {"limit": MOST_MESSAGES})
    return aside(table).telling(Notice.CHAT, seat, text.strip())


def ration(change: Change, seat: int, a_minute: int, now: float) -> Change:
    """Count what a seat makes the table say or send. It may use a whole minute's worth at once."""
    quiet_at = change.table.affairs.quiet_at
    ahead = max(quiet_at.get(seat, 0.0) - now, 0.0) + MINUTE / a_minute
    if ahead > MINUTE:
        raise TooFast(
            N_("A seat may send {limit} messages and requests a minute. Wait a moment."), {"limit": a_minute}
        )
    return change.amend(quiet_at=quiet_at | {seat: now + ahead})
