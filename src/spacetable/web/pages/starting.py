"""The ways a one-screen table begins: new, imported, played on from a position, as a rematch or by a code."""

from collections.abc import Sequence
from typing import Annotated

from litestar import Response, Router, get, post
from litestar.di import NamedDependency
from litestar.exceptions import HTTPException
from litestar.params import FromPath, FromQuery, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Meta, Struct

from spacetable.core import deal_codes, documents, records, registry
from spacetable.core.errors import N_, BadInput
from spacetable.core.game import State
from spacetable.tables import Host, NotAllowed, Seat, Table
from spacetable.web import bodies
from spacetable.web.pages.front import owner_of
from spacetable.web.pages.rendering import AnyRequest, page, path_to

TheHost = NamedDependency[Host]
DEFAULT_PACE = 0.6


class Opened(Struct):
    url: str


class Branch(Struct):
    at: int
    seats: list[bodies.SeatWanted]


class Deal(Struct):
    code: Annotated[str, Meta(max_length=200)]
    name: str


@post("/new", sync_to_thread=True)
def new_table(request: AnyRequest, host: TheHost, data: JSONBody[bodies.NewTable]) -> Opened:
    seats = _seats(data.seats)
    table = host.create(
        data.game, seats, data.options, one_screen=True, owner=owner_of(request), pace=DEFAULT_PACE
    )
    return Opened(path_to(table))


async def _upload(request: AnyRequest) -> bytes:
    try:
        return await request.body()
    except HTTPException as error:
        raise documents.too_large() from error


@post(
    "/import",
    sync_to_thread=True,
    request_max_body_size=documents.MAX_BYTES,
    dependencies={"upload": _upload},
)
def import_table(request: AnyRequest, host: TheHost, upload: NamedDependency[bytes]) -> Opened:
    state = records.from_document(documents.parse_document(upload))
    return _go_on(request, host, state, [Seat(name) for name in state.setup.players])


@get("/tables/{table_id:str}/branch", sync_to_thread=True)
def branch_page(
    request: AnyRequest, host: TheHost, table_id: FromPath[str], at: FromQuery[int]
) -> Response[str]:
    table = host.table(table_id)
    state = _branch_point(table, at)
    return page(
        request, "branch.html", table=table, at=at, state=state, game=registry.find_game(state.setup.game)
    )


@post("/tables/{table_id:str}/branches", sync_to_thread=True)
def branch_table(
    request: AnyRequest, host: TheHost, table_id: FromPath[str], data: JSONBody[Branch]
) -> Opened:
    state = _branch_point(host.table(table_id), data.at)
    if len(data.seats) != len(state.setup.players):
        raise BadInput(N_("A game goes on with as many players as it had."))
    return _go_on(request, host, state, _seats(data.seats))


@post("/tables/{table_id:str}/rematch", sync_to_thread=True)
def rematch(request: AnyRequest, host: TheHost, table_id: FromPath[str]) -> Opened:
    """The same players on a new deal, with the next seat starting."""
    old = host.table(table_id)
    setup = old.state.setup
    seats = [*old.seats[1:], old.seats[0]]
    table = host.create(
        setup.game, seats, setup.options, one_screen=True, owner=owner_of(request), pace=old.pace
    )
    return Opened(path_to(table))


@post("/deals", sync_to_thread=True)
def play_deal(request: AnyRequest, host: TheHost, data: JSONBody[Deal]) -> Opened:
    state = registry.start(deal_codes.decode(data.code, data.name.strip()))
    return _go_on(request, host, state, [Seat(state.setup.players[0])])


def _seats(wanted: Sequence[bodies.SeatWanted]) -> list[Seat]:
    if all(seat.bot for seat in wanted):
        raise BadInput(N_("At least one seat needs a person."))
    return [Seat((seat.name or "").strip(), seat.bot) for seat in wanted]


def _branch_point(table: Table, at: int) -> State:
    if table.record_is_secret:
        raise NotAllowed(N_("A game with secrets can be played on from the past only once it is over."))
    if not 0 <= at <= len(table.steps):
        raise BadInput(N_("This game has no move {number}."), {"number": at})
    return table.state_at(at)


def _go_on(request: AnyRequest, host: Host, state: State, seats: Sequence[Seat]) -> Opened:
    setup = state.setup
    table = host.create(
        setup.game,
        seats,
        setup.options,
        one_screen=True,
        owner=owner_of(request),
        pace=DEFAULT_PACE,
        moves=state.history(),
        seed=setup.seed,
        rules=setup.rules,
    )
    return Opened(path_to(table))


ACTIONS: list[ControllerRouterHandler] = [
    Router(
        "/", route_handlers=[new_table, branch_table, rematch, play_deal], request_class=bodies.StrictRequest
    ),
    import_table,
]
