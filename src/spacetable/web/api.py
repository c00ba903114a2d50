"""The HTTP API. Handlers that call the host run on threads, since it blocks."""

import re
from typing import Any
from urllib.parse import quote

from litestar import Response, Router, delete, get, head, post
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import NotFoundException
from litestar.params import FromQuery, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import UNSET

from spacetable.core import documents, pack_checks, records
from spacetable.core.errors import N_
from spacetable.core.game import Export
from spacetable.tables import NotAllowed, Seat, Table
from spacetable.web import bodies, coaching, company, site
from spacetable.web.callers import AnyRequest, TableId, TheHost, token_of
from spacetable.web.language import translations_for
from spacetable.web.limits import STARTS_A_TABLE
from spacetable.web.live import live


@get("/health")
async def health() -> dict[str, str]:
    """Answers while the server is up."""
    return {"status": "ok"}


@head("/health", include_in_schema=False)
async def health_for_monitors() -> None:
    """Litestar does not answer HEAD for a GET route."""


@post("/", sync_to_thread=True, guards=STARTS_A_TABLE, request_max_body_size=documents.MAX_BYTES)
def create_table(request: AnyRequest, host: TheHost, data: JSONBody[bodies.NewTable]) -> bodies.CreatedTable:
    """Start a table. Its seats' tokens are given only here."""
    seats = [Seat(seat.name or "", seat.bot, open=seat.open) for seat in data.seats]
    table = host.create(data.game, seats, data.options, house_rules=data.house_rules, pack=data.own_cards)
    accesses = [
        bodies.SeatAccess(seat.token, seat.token and site.seat_link(request, table.id, seat.token))
        for seat in table.seats
    ]
    return bodies.CreatedTable(table.id, accesses, site.invitation_link(request, host, table))


@get("/{table_id:str}", sync_to_thread=True)
def show_table(request: AnyRequest, host: TheHost, table_id: TableId) -> bodies.Position:
    """The table as the token's seat sees it, or as a spectator does."""
    return _position(host.table(table_id), token_of(request))


@post("/{table_id:str}/moves", status_code=200, sync_to_thread=True)
def play(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.Submission]
) -> bodies.Position:
    """Make one move, or several that stand or fall together."""
    token = token_of(request)
    return _position(host.play(table_id, token, data.version, data.all_moves()), token)


@post("/{table_id:str}/undo", status_code=200, sync_to_thread=True)
def undo(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.Undo]
) -> bodies.Position:
    """Take back the seat's last decision, where nobody need agree."""
    token = token_of(request)
    return _position(host.undo(table_id, token, data.version), token)


@post("/{table_id:str}/pace", status_code=200, sync_to_thread=True)
def set_pace(
    request: AnyRequest, host: TheHost, table_id: TableId, data: JSONBody[bodies.Pace]
) -> bodies.Position:
    """Set the pause before each bot's decision."""
    token = token_of(request)
    return _position(host.set_pace(table_id, token, data.seconds), token)


@delete("/{table_id:str}", sync_to_thread=True)
def delete_table(request: AnyRequest, host: TheHost, table_id: TableId) -> None:
    """Delete a table, as its host."""
    host.delete(table_id, token_of(request))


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


@get("/{table_id:str}/pack", sync_to_thread=True)
def show_pack(host: TheHost, table_id: TableId) -> dict[str, Any]:
    """The cards of a table that plays a pack, as `POST /api/tables` takes them."""
    setup = host.table(table_id).state.setup
    if setup.pack is None:
        raise NotFoundException
    return {"game": setup.game, **pack_checks.to_document(setup.pack)}


def _position(table: Table, token: str | None) -> bodies.Position:
    seat = None if token is None else table.seat_of(token)
    state = table.state
    if not table.has_started:
        seat = None  # or somebody could see one hand, leave, and take another seat
    return bodies.Position(
        game=state.setup.game,
        version=table.version,
        seats=[bodies.SeatShown(each.name, each.bot) for each in table.seats],
        to_move=table.to_move,
        view=state.view(seat),
        legal_moves=[str(move) for move in table.legal_moves] if seat == table.to_move else [],
        is_over=table.is_over,
        scores=state.scores(),
        winners=table.winners,
        pack=state.setup.pack.name if state.setup.pack else UNSET,
    )


def _file_name(table: Table, format_name: str | None) -> str:
    words = [table.state.setup.game, table.id[:6], f"move-{len(table.steps)}", format_name or ""]
    return re.sub(r"[^A-Za-z0-9]+", "-", " ".join(words)).strip("-") + ".json"


_HANDLERS = (create_table, show_table, play, undo, set_pace, delete_table, download_record, show_pack, live)

ROUTES: list[ControllerRouterHandler] = [
    health,
    health_for_monitors,
    Router(
        "/api/tables",
        route_handlers=[*_HANDLERS, *company.HANDLERS, *coaching.HANDLERS],
        cache_control=CacheControlHeader(no_store=True),
    ),
]
