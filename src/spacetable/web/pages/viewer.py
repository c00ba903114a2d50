"""Whose eyes a table's page has. At one screen they pass from person to person."""

from dataclasses import dataclass

from spacetable.tables import Table, keys

# A page makes its seat's forced move after a pause in this range, so that it looks like a choice.
THINKING_SECONDS = (1.2, 3.0)


@dataclass(frozen=True, slots=True)
class Viewer:
    """The page shows what `seat` may see, and moves and undoes with the tokens.

    While a `curtain` is down, it is the seat that the screen waits for, and the page is a spectator's.
    """

    seat: int | None = None
    token: str | None = None
    undo_seat: int | None = None
    undo_token: str | None = None
    curtain: int | None = None


def viewer_at(table: Table, token: str | None, lifted: str | None) -> Viewer:
    """`lifted` names the seat whose player has said that they have the screen."""
    if token is None:
        return Viewer()
    own = table.seat_of(token)
    if not table.one_screen:
        return Viewer(own, token, own, token)
    last = own if table.last_mover is None else table.last_mover
    seat = last if table.to_move is None or table.to_move not in table.people else table.to_move
    tokens = keys.sibling(token, seat), last, keys.sibling(token, last)
    if table.record_is_secret and len(table.people) > 1 and lifted != str(seat):
        return Viewer(None, *tokens, curtain=seat)
    return Viewer(seat, *tokens)


def pause_before_forced_move(table: Table) -> tuple[float, float]:
    """The least and most seconds. Bots draw no conclusions, so among them it is only time to read."""
    return THINKING_SECONDS if len(table.people) > 1 else (table.pace, table.pace)
