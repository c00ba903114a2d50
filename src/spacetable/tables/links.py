"""Changes to which tokens open a seat."""

from dataclasses import replace

from spacetable.core.errors import N_, BadInput
from spacetable.tables import keys
from spacetable.tables.changes import Change, aside
from spacetable.tables.keys import Key
from spacetable.tables.messages import Notice
from spacetable.tables.table import Table


def tokens_of(table: Table, browser: str) -> dict[int, str]:
    """A browser's token for each seat that it has opened."""
    return {key.seat: token for key in table.keys if (token := key.token_for(browser))}


def knows(table: Table, seat: int, browser: str) -> bool:
    seats = tokens_of(table, browser)
    return seat in seats or (table.one_screen and bool(seats))


def remember(table: Table, seat: int, browser: str) -> Change | None:
    """List the table on this browser's front page."""
    if knows(table, seat, browser):
        return None
    return aside(replace(table, keys=keys.with_key(table.keys, keys.cut(seat, browser)[0])))


def reissue(table: Table, by: int | None, key: Key) -> Change:
    """Make `key` its seat's only one, and tell the table. `by` is `None` for the server's operator."""
    if by is not None:
        table.check_host(by)
    table.check_person(key.seat)
    if table.seats[key.seat].open:
        raise BadInput(N_("Nobody has that seat."))
    others = () if table.one_screen else (each for each in table.keys if each.seat != key.seat)
    notice = Notice.LINK_BY_OPERATOR if by is None else Notice.LINK_REISSUED
    # Whoever had the old link may have set where the seat's alerts go.
    alerts = tuple(seat for seat in table.affairs.alerts if seat != key.seat)
    return aside(replace(table, keys=(*others, key)), alerts=alerts).telling(
        notice, by, table.seats[key.seat].name
    )
