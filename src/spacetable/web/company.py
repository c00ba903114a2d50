"""The API for all that people do at a table besides moving."""

from litestar import get, post
from litestar.params import FromPath, FromQuery, JSONBody

from spacetable.tables import Host, Table, WrongToken, agreements, chat, lobby, orders, stand_ins
from spacetable.tables.changes import Change, check_version
from spacetable.tables.host import SeatDeed
from spacetable.tables.messages import Message
from spacetable.tables.papers import Notes
from spacetable.web import bodies, site
from spacetable.web.callers import AnyRequest, TableId, TheHost, owner_of, token_of
from spacetable.web.language import VARY, language_for, translations_for
from spacetable.web.limits import STARTS_A_TABLE
from spacetable.web.standing import Standing, standing

SeatNumber = FromPath[int]


@get("/{table_id:str}/affairs", sync_to_thread=True, response_headers=VARY)
def show_affairs(request: AnyRequest, host: TheHost, table_id: TableId) -> Standing:
    """Who is here, the clocks, what has been asked, and the seat's own orders."""
    table, token = host.table(table_id), token_of(request)
    return standing(request, host, table, None if token is None else table.seat_of(token))


@post("/{table_id:str}/join", status_code=200, sync_to_thread=True)
def join(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.Joining]
) -> bodies.SeatGiven:
    """Take an open seat, with the code at the end of the invitation."""
    return _given(request, *host.join(table_id, data.code, data.name, data.seat, owner_of(request)))


@post("/{table_id:str}/seats/{seat:int}/link", status_code=200, sync_to_thread=True)
def reissue(request: AnyRequest, host: TheHost, table_id: TableId, seat: SeatNumber) -> bodies.SeatGiven:
    """As the host, give a seat a new link. Its old ones stop working, and the table is told."""
    return _given(request, *host.reissue(table_id, token_of(request), seat))


@post("/{table_id:str}/seats/{seat:int}/vacate", status_code=200, sync_to_thread=True)
def vacate(request: AnyRequest, host: TheHost, table_id: TableId, seat: SeatNumber) -> Standing:
    """Before the start, leave a seat, or as the host open one again."""
    return _act(request, host, table_id, lambda table, by: lobby.vacate(table, by, seat))


@post("/{table_id:str}/seats/{seat:int}/bot", status_code=200, sync_to_thread=True)
def seat_bot(
    request: AnyRequest, host: TheHost, table_id: TableId, seat: SeatNumber, data: JSONBody[bodies.BotWanted]
) -> Standing:
    """Give a free seat to a bot, or once play has begun have one hold a seat until its player returns."""

    def deed(table: Table, by: int) -> Change:
        if table.has_started:
            return stand_ins.hand_over(table, by, seat, data.bot)
        return lobby.seat_bot(table, by, seat, data.bot, translations_for(request).gettext)

    return _act(request, host, table_id, deed)


@post("/{table_id:str}/return", status_code=200, sync_to_thread=True)
def come_back(request: AnyRequest, host: TheHost, table_id: TableId) -> Standing:
    """Take the seat back from a bot, or take the one that a rematch has kept."""

    def deed(table: Table, seat: int) -> Change | None:
        return (stand_ins.take_back if table.has_started else lobby.accept)(table, seat)

    return _act(request, host, table_id, deed)


@post("/{table_id:str}/resign", status_code=200, sync_to_thread=True)
def resign(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.BotWanted]
) -> Standing:
    """Leave the seat to a bot for good."""
    return _act(request, host, table_id, lambda table, seat: stand_ins.resign(table, seat, data.bot))


@post("/{table_id:str}/proposals", status_code=200, sync_to_thread=True)
def propose(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.Proposing]
) -> Standing:
    """Ask the others to undo back to the seat's last decision, or to end the game."""
    return _act(
        request, host, table_id, lambda table, seat: agreements.propose(table, seat, data.version, data.kind)
    )


@post("/{table_id:str}/answers", status_code=200, sync_to_thread=True)
def answer(request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.Answer]) -> Standing:
    """Agree to a proposal, decline it, or withdraw one's own."""
    return _act(
        request, host, table_id, lambda table, seat: agreements.answer(table, seat, data.proposal, data.agree)
    )


@post("/{table_id:str}/rematch", status_code=200, sync_to_thread=True, guards=STARTS_A_TABLE)
def rematch(request: AnyRequest, host: TheHost, table_id: TableId) -> bodies.SeatGiven:
    """Offer a rematch, or accept the one that has been offered."""
    token = token_of(request)
    return _given(request, host.rematch(table_id, token), token or "")


@get("/{table_id:str}/messages", sync_to_thread=True)
def show_messages(host: TheHost, table_id: TableId, after: FromQuery[int] = 0) -> list[Message]:
    """The chat and the table's notices. Spectators may read them too."""
    return host.messages(host.table(table_id), after)


@post("/{table_id:str}/messages", status_code=200, sync_to_thread=True)
def say(request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.Chat]) -> Standing:
    """Say something to the table."""
    return _act(request, host, table_id, lambda table, seat: chat.say(table, seat, data.text))


@get("/{table_id:str}/notes", sync_to_thread=True)
def show_notes(request: AnyRequest, host: TheHost, table_id: TableId) -> Notes:
    """The seat's private notes."""
    return host.notes(table_id, token_of(request))


@post("/{table_id:str}/notes", status_code=200, sync_to_thread=True)
def write_notes(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.NotesEdit]
) -> Notes:
    """Replace the notes, naming the revision that was edited."""
    return host.write_notes(table_id, token_of(request), Notes(data.text, data.revision))


@post("/{table_id:str}/orders", status_code=200, sync_to_thread=True)
def give_order(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.NewOrder]
) -> Standing:
    """Give a standing order."""

    def deed(table: Table, seat: int) -> Change:
        if data.version is not None:
            check_version(table, data.version)
        return orders.give(table, seat, data.order)

    return _act(request, host, table_id, deed)


@post("/{table_id:str}/orders/cancel", status_code=200, sync_to_thread=True)
def cancel_order(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.OrderKind]
) -> Standing:
    """Cancel a standing order, or dismiss the word of why it stopped."""
    return _act(request, host, table_id, lambda table, seat: orders.cancel(table, seat, data.kind))


@post("/{table_id:str}/alerts", status_code=200, sync_to_thread=True)
def direct_alerts(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.AlertAddress]
) -> Standing:
    """Send the seat's turn alerts to an Apprise address, in the request's language. `null` stops them."""
    address, language = (data.address or "").strip(), language_for(request)
    return _act(
        request, host, table_id, lambda table, seat: host.outbox.direct(table, seat, address, language)
    )


def _act(request: AnyRequest, host: Host, table_id: str, deed: SeatDeed) -> Standing:
    token = token_of(request)
    table = host.act(table_id, token, deed)
    try:
        return standing(request, host, table, table.seat_of(token))
    except WrongToken:  # they have just left their seat
        return standing(request, host, table, None)


def _given(request: AnyRequest, table: Table, token: str) -> bodies.SeatGiven:
    return bodies.SeatGiven(table.id, table.seat_of(token), token, site.seat_link(request, table.id, token))


HANDLERS = (
    *(show_affairs, join, reissue, vacate, seat_bot, come_back, resign, propose, answer, rematch),
    *(show_messages, say, show_notes, write_notes, give_order, cancel_order, direct_alerts),
)
