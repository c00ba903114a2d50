"""The HTTP API. Handlers that call the host run on threads, since it blocks."""

import re
from typing import Any
from urllib.parse import quote

from litestar import Request, Response, Router, delete, get, post
from litestar.datastructures import CacheControlHeader
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody
from litestar.types import ControllerRouterHandler

from spacetable.core import documents, records
from spacetable.core.errors import N_
from spacetable.core.game import Export
from spacetable.tables import Host, NotAllowed, NoToken, Seat, Table
from spacetable.web import bodies
from spacetable.web.language import translations_for
from spacetable.web.live import live

AnyRequest = Request[Any, Any, Any]
TheHost = NamedDependency[Host]
TableId = FromPath[str]


@get("/health")
async def health() -> dict[str, str]:
    """Answers while the server is up."""
    return {"status": "ok"}


@post("/", sync_to_thread=True)
def create_table(request: AnyRequest, host: TheHost, data: JSONBody[bodies.NewTable]) -> bodies.CreatedTable:
    """Start a table. Its seats' tokens are given only here."""
    seats = [Seat(seat.name or "", seat.bot) for seat in data.seats]
    table = host.create(data.game, seats, data.options)
    return bodies.CreatedTable(table.id, [_access(request, table, seat) for seat in table.seats])


@get("/{table_id:str}", sync_to_thread=True)
def show_table(request: AnyRequest, host: TheHost, table_id: TableId) -> bodies.Position:
    """The table as the token's seat sees it, or as a spectator does."""
    return _position(host.table(table_id), _token(request))


@post("/{table_id:str}/moves", status_code=200, sync_to_thread=True)
def play(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.Submission]
) -> bodies.Position:
    """Make one move, or several that stand or fall together."""
    token = _token(request)
    return _position(host.play(table_id, token, data.version, data.all_moves()), token)


@post("/{table_id:str}/undo", status_code=200, sync_to_thread=True)
def undo(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.Undo]
) -> bodies.Position:
    """Take back the seat's last submission."""
    token = _token(request)
    return _position(host.undo(table_id, token, data.version), token)


@post("/{table_id:str}/pace", status_code=200, sync_to_thread=True)
def set_pace(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.Pace]
) -> bodies.Position:
    """Set the pause before each bot's decision."""
    token = _token(request)
    return _position(host.set_pace(table_id, token, data.seconds), token)


@delete("/{table_id:str}", sync_to_thread=True)
def delete_table(request: AnyRequest, host: TheHost, table_id: TableId) -> None:
    """Delete a table that is played at one screen."""
    host.delete(table_id, _token(request))


@get("/{table_id:str}/record", sync_to_thread=True)
def download_record(
    request: AnyRequest, host: TheHost, table_id: TableId, to: FromQuery[str | None] = None
) -> Response[bytes]:
    """The game as a file, in our format or in the one named by `to`."""
    table = host.table(table_id)
    if table.record_is_secret:
        raise NotAllowed(N_("The record holds secrets, so it can be saved only once the game is over."))
    state = table.state.clone()
    export = records.find_format(state, to).write(state) if to else Export(records.to_document(state))
    headers = {"Content-Disposition": f'attachment; filename="{_file_name(table, to)}"'}
    if export.warnings:
        headers["Spacetable-Warning"] = quote(
            " ".join(map(translations_for(request).gettext, export.warnings))
        )
    return Response(
        documents.encode_document(export.document), media_type="application/json", headers=headers
    )


def _token(request: AnyRequest) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise NoToken(N_("Send a seat’s token as “Authorization: Bearer TOKEN”."))
    return token.strip()


def _access(request: AnyRequest, table: Table, seat: Seat) -> bodies.SeatAccess:
    site = f"{request.scope['scheme']}://{request.headers['host']}"
    return bodies.SeatAccess(seat.token, seat.token and f"{site}/tables/{table.id}/seats/{seat.token}")


def _position(table: Table, token: str | None) -> bodies.Position:
    seat = None if token is None else table.seat_of(token)
    state = table.state
    return bodies.Position(
        game=state.setup.game,
        version=table.version,
        seats=[bodies.SeatShown(each.name, each.bot) for each in table.seats],
        to_move=state.to_move,
        view=state.view(seat),
        legal_moves=[str(move) for move in table.legal_moves] if seat == state.to_move else [],
        is_over=state.is_over,
        scores=state.scores(),
        winners=state.winners(),
    )


def _file_name(table: Table, format_name: str | None) -> str:
    words = [table.state.setup.game, table.id[:6], f"move-{len(table.steps)}", format_name or ""]
    return re.sub(r"[^A-Za-z0-9]+", "-", " ".join(words)).strip("-") + ".json"


ROUTES: list[ControllerRouterHandler] = [
    health,
    Router(
        "/api/tables",
        route_handlers=[create_table, show_table, play, undo, set_pace, delete_table, download_record, live],
        request_class=bodies.StrictRequest,
        cache_control=CacheControlHeader(no_store=True),
    ),
]
