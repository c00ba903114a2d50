"""The ways a table begins from a page: new, imported, from a position, as a rematch or by a code."""

from collections.abc import Sequence
from typing import Annotated, Literal

from litestar import Response, Router, get, post
from litestar.di import NamedDependency
from litestar.exceptions import HTTPException
from litestar.params import FromPath, FromQuery, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Meta, Struct

from spacetable.core import deal_codes, documents, records, registry
from spacetable.core.errors import N_, BadInput
from spacetable.core.game import State
from spacetable.tables import Clock, Host, HouseRules, NotAllowed, Seat, Table
from spacetable.web import bodies
from spacetable.web.callers import AnyRequest, TheHost, owner_of
from spacetable.web.limits import STARTS_A_TABLE
from spacetable.web.pages.rendering import knowing_browser, page, path_to

DEFAULT_PACE = 0.6


class Opened(Struct):
    url: str


class NewTable(bodies.NewTable):
    online: bool = False


class Branch(Struct):
    at: int
    seats: list[bodies.SeatWanted]
    online: bool = False
    undo: Literal["agreed", "never"] = "agreed"
    clock: Clock | None = None


class Deal(Struct):
    code: Annotated[str, Meta(max_length=200)]
    name: str


@post("/new", sync_to_thread=True)
def new_table(request: AnyRequest, host: TheHost, data: JSONBody[NewTable]) -> Opened:
    table = host.create(
        data.game,
        _seats(data.seats, data.online),
        data.options,
        one_screen=not data.online,
        owner=owner_of(request),
        pace=DEFAULT_PACE,
        house_rules=data.house_rules,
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
    guards=STARTS_A_TABLE,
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
    game, online = registry.find_game(state.setup.game), "online" in request.query_params
    return knowing_browser(
        request, page(request, "branch.html", table=table, at=at, game=game, online=online)
    )


@post("/tables/{table_id:str}/branches", sync_to_thread=True)
def branch_table(
    request: AnyRequest, host: TheHost, table_id: FromPath[str], data: JSONBody[Branch]
) -> Opened:
    state = _branch_point(host.table(table_id), data.at)
    if len(data.seats) != len(state.setup.players):
        raise BadInput(N_("A game goes on with as many players as it had."))
    house_rules = HouseRules(data.undo, data.clock) if data.online else None
    return _go_on(request, host, state, _seats(data.seats, data.online), house_rules)


@post("/tables/{table_id:str}/rematch", sync_to_thread=True)
def rematch(request: AnyRequest, host: TheHost, table_id: FromPath[str]) -> Opened:
    """The same players on a new deal, with the seats moved round by one."""
    return Opened(path_to(host.rematch_at_one_screen(table_id, owner_of(request))))


@post("/deals", sync_to_thread=True)
def play_deal(request: AnyRequest, host: TheHost, data: JSONBody[Deal]) -> Opened:
    state = registry.start(deal_codes.decode(data.code, data.name.strip()))
    return _go_on(request, host, state, [Seat(state.setup.players[0])])


def _seats(wanted: Sequence[bodies.SeatWanted], online: bool) -> list[Seat]:
    if online and sum(not seat.bot and not seat.open for seat in wanted) != 1:
        raise BadInput(N_("Take one seat yourself, and leave the others to friends or bots."))
    if all(seat.bot for seat in wanted):
        raise BadInput(N_("At least one seat needs a person."))
    return [Seat((seat.name or "").strip(), seat.bot, open=seat.open) for seat in wanted]


def _branch_point(table: Table, at: int) -> State:
    if table.record_is_secret:
        raise NotAllowed(N_("A game with secrets can be played on from the past only once it is over."))
    if not 0 <= at <= len(table.steps):
        raise BadInput(N_("This game has no move {number}."), {"number": at})
    return table.state_at(at)


def _go_on(
    request: AnyRequest, host: Host, state: State, seats: Sequence[Seat], online: HouseRules | None = None
) -> Opened:
    setup = state.setup
    table = host.create(
        setup.game,
        seats,
        setup.options,
        one_screen=online is None,
        house_rules=online,
        owner=owner_of(request),
        pace=DEFAULT_PACE,
        moves=state.history(),
        seed=setup.seed,
        rules=setup.rules,
    )
    return Opened(path_to(table))


ACTIONS: list[ControllerRouterHandler] = [
    Router(
        "/",
        route_handlers=[new_table, branch_table, rematch, play_deal],
        request_class=bodies.StrictRequest,
        guards=STARTS_A_TABLE,
    ),
    import_table,
]
