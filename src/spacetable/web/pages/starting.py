"""The ways a table begins from a page: new, imported, as a rematch or by a code."""

from collections.abc import Sequence
from typing import Annotated

from litestar import Router, post
from litestar.di import NamedDependency
from litestar.exceptions import HTTPException
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Meta, Struct

from spacetable.core import deal_codes, documents, records, registry
from spacetable.core.errors import N_, BadInput
from spacetable.core.game import State
from spacetable.tables import Host, HouseRules, Seat
from spacetable.tables.seats import fill_seats
from spacetable.web import bodies
from spacetable.web.callers import AnyRequest, TheHost, owner_of
from spacetable.web.language import translations_for
from spacetable.web.limits import STARTS_A_TABLE
from spacetable.web.pages.rendering import path_to

DEFAULT_PACE = 0.6


class Opened(Struct):
    url: str


class NewTable(bodies.NewTable):
    online: bool = False


class Deal(Struct):
    code: Annotated[str, Meta(max_length=200)]
    name: str


@post("/new", sync_to_thread=True, request_max_body_size=documents.MAX_BYTES)
def new_table(request: AnyRequest, host: TheHost, data: JSONBody[NewTable]) -> Opened:
    return open_table(request, host, data, data.online)


def open_table(
    request: AnyRequest, host: Host, data: bodies.NewTable, online: bool, seed: str | None = None
) -> Opened:
    seats = seats_for(data.seats, online)
    table = host.create(
        data.game,
        fill_seats(seats, translations_for(request).gettext),
        data.options,
        one_screen=not online,
        owner=owner_of(request),
        pace=DEFAULT_PACE,
        house_rules=data.house_rules,
        seed=seed,
        pack=data.own_cards,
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
    return go_on(request, host, state, [Seat(name) for name in state.setup.players])


@post("/tables/{table_id:str}/rematch", sync_to_thread=True)
def rematch(request: AnyRequest, host: TheHost, table_id: FromPath[str]) -> Opened:
    """The same players on a new deal, with the seats moved round by one."""
    return Opened(path_to(host.rematch_at_one_screen(table_id, owner_of(request))))


@post("/deals", sync_to_thread=True)
def play_deal(request: AnyRequest, host: TheHost, data: JSONBody[Deal]) -> Opened:
    state = registry.start(deal_codes.decode(data.code, data.name.strip()))
    return go_on(request, host, state, [Seat(state.setup.players[0])])


def seats_for(wanted: Sequence[bodies.SeatWanted], online: bool) -> list[Seat]:
    if online and sum(not seat.bot and not seat.open for seat in wanted) != 1:
        raise BadInput(N_("Take one seat yourself, and leave the others to friends or bots."))
    if all(seat.bot for seat in wanted):
        raise BadInput(N_("At least one seat needs a person."))
    return [Seat((seat.name or "").strip(), seat.bot, open=seat.open) for seat in wanted]


def go_on(
    request: AnyRequest,
    host: Host,
    state: State,
    seats: Sequence[Seat],
    rules: HouseRules | None = None,
    online: bool = False,
    origin: str | None = None,
) -> Opened:
    setup = state.setup
    table = host.create(
        setup.game,
        fill_seats(seats, translations_for(request).gettext),
        setup.options,
        one_screen=not online,
        house_rules=rules,
        origin=origin,
        owner=owner_of(request),
        pace=DEFAULT_PACE,
        moves=state.history(),
        seed=setup.seed,
        rules=setup.rules,
        pack=setup.pack,
    )
    return Opened(path_to(table))


ACTIONS: list[ControllerRouterHandler] = [
    Router("/", route_handlers=[new_table, rematch, play_deal], guards=STARTS_A_TABLE),
    import_table,
]
