"""Playing on from a position at a new table. While a game has secrets, the branch is dealt afresh."""

import secrets
from typing import Literal

from litestar import Response, Router, get, post
from litestar.concurrency import sync_to_thread
from litestar.params import FromPath, FromQuery, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from spacetable.core import registry
from spacetable.core.errors import N_, BadInput
from spacetable.tables import Clock, Host, HouseRules, NotAllowed, Table
from spacetable.web import bodies
from spacetable.web.callers import AnyRequest, TheHost
from spacetable.web.limits import STARTS_A_TABLE
from spacetable.web.pages.rendering import knowing_browser, page
from spacetable.web.pages.starting import Opened, go_on, seats_for
from spacetable.web.site import TABLE_PATHS


class Branch(Struct):
    at: int
    seats: list[bodies.SeatWanted]
    online: bool = False
    undo: Literal["agreed", "never"] = "agreed"
    clock: Clock | None = None
    hints: bool = False


@get([f"{path}/branch" for path in TABLE_PATHS])
async def branch_page(
    request: AnyRequest, host: TheHost, table_id: FromPath[str], at: FromQuery[int]
) -> Response[str]:
    table = await sync_to_thread(host.table, table_id)
    _check_point(table, at)
    seat = _seat_of(request, table)
    drawn = page(
        request,
        "branch.html",
        table=table,
        at=at,
        own=table.state.to_move if seat is None else seat,
        game=registry.find_game(table.state.setup.game),
        online="online" in request.query_params,
        action=request.url.path.removesuffix("/branch") + "/branches",
    )
    return knowing_browser(request, drawn)


@post([f"{path}/branches" for path in TABLE_PATHS])
async def branch_table(
    request: AnyRequest, host: TheHost, table_id: FromPath[str], data: JSONBody[Branch]
) -> Opened:
    return await sync_to_thread(lambda: _branch(request, host, host.table(table_id), data))


def _branch(request: AnyRequest, host: Host, table: Table, wanted: Branch) -> Opened:
    _check_point(table, wanted.at)
    state, seat = table.state_at(wanted.at), _seat_of(request, table)
    if len(wanted.seats) != len(state.setup.players):
        raise BadInput(N_("A game goes on with as many players as it had."))
    if table.record_is_secret:
        if wanted.online:  # its friends would not know that its host had seen a hand
            raise NotAllowed(N_("Until a game with secrets is over, a branch of it is for one screen only."))
        state = state.sample(seat, secrets.randbits(registry.SEED_BITS))
    rules = (
        HouseRules(wanted.undo, wanted.clock, wanted.hints)
        if wanted.online
        else HouseRules(hints=wanted.hints)
    )
    seats, origin = seats_for(wanted.seats, wanted.online), None if wanted.online else table.id
    return go_on(request, host, state, seats, rules, wanted.online, origin)


def _seat_of(request: AnyRequest, table: Table) -> int | None:
    """Before the start nobody may look at a hand."""
    token = request.path_params.get("token")
    return table.seat_of(token) if token and table.has_started else None


def _check_point(table: Table, at: int) -> None:
    if not 0 <= at <= len(table.steps):
        raise BadInput(N_("This game has no move {number}."), {"number": at})


ACTIONS: list[ControllerRouterHandler] = [Router("/", route_handlers=[branch_table], guards=STARTS_A_TABLE)]
