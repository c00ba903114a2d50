"""What the workshop's page asks of the server. Each request brings its pack, and none is kept."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from litestar import Response, Router, delete, get, post
from litestar.concurrency import sync_to_thread
from litestar.exceptions import HTTPException
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Meta, Struct

from spacetable import packs
from spacetable.core import documents, pack_checks
from spacetable.core.game import OptionValue
from spacetable.core.packs import too_large
from spacetable.packs import printing
from spacetable.tables.workshop import PRINTING, STUDY, Bench, Jobs, dealing, tasks
from spacetable.tables.workshop.jobs import Product
from spacetable.web import bodies
from spacetable.web.callers import AnyRequest, TheHost
from spacetable.web.language import language_for
from spacetable.web.limits import STARTS_A_TABLE, address_of
from spacetable.web.pages import starting
from spacetable.web.pages.workshop import MOST_FACES, STUDY_SIZES, find_game

T = TypeVar("T")

MOST_FILES = 200
MOST_SHEETS = 50
Sheets = Annotated[dict[str, list[dict[str, str]]], Meta(max_length=MOST_SHEETS)]


class Draft(Struct):
    sheets: Sheets
    name: Annotated[str, Meta(max_length=1000)] = ""


class File(Struct):
    name: Annotated[str, Meta(max_length=1000)]
    data: bytes


class Upload(Struct):
    files: Annotated[list[File], Meta(max_length=MOST_FILES)]


class Checking(Struct):
    pack: Draft
    thorough: bool = False


class Card(Struct):
    sheet: str
    cells: dict[str, str]


class Cards(Struct):
    rows: Annotated[list[Card], Meta(max_length=MOST_FACES)]
    others: Sheets = {}


class SheetWanted(Struct):
    pack: Draft
    sheet: str


class Download(Struct):
    pack: Draft
    form: Literal["xlsx", "zip", "empty"]


class PrintOrder(Struct):
    pack: Draft
    order: printing.Order = printing.Order()


class StudyOrder(Struct):
    """With no `players`, every number of them plays."""

    pack: Draft
    games: Annotated[int, Meta(ge=1, le=max(STUDY_SIZES))]
    players: int = 0
    options: dict[str, OptionValue] | None = None
    against: Draft | None = None
    against_shipped: bool = False


class OwnTable(bodies.NewTable):
    """Always at one screen: friends online could not tell that the deal was picked."""

    online: Literal[False] = False


class Dealt(Struct):
    """With no `url`, no such deal was found and no table was started."""

    url: str | None


class Started(Struct):
    id: str


class News(Struct):
    share: float
    has_ended: bool
    notes: tuple[str, ...]


class PackRequest(bodies.StrictRequest):
    async def body(self) -> bytes:
        try:
            return await super().body()
        except HTTPException as error:
            raise too_large() from error


async def _at_the_bench(request: AnyRequest, task: Callable[..., T], *arguments: object) -> T:
    bench: Bench = request.app.state.bench
    return await bench.do(address_of(request), partial(task, *arguments, language_for(request)))


def _jobs(request: AnyRequest) -> Jobs:
    jobs: Jobs = request.app.state.jobs
    return jobs


def _typed(name: str, draft: Draft) -> tasks.Typed:
    return tasks.Typed(find_game(name).name, draft.name, draft.sheets)


@post("/{name:str}/open", status_code=200)
async def open_pack(request: AnyRequest, name: FromPath[str], data: JSONBody[Upload]) -> dict[str, Any]:
    files = {file.name: file.data for file in data.files}
    return await _at_the_bench(request, tasks.read, files, find_game(name).name)


@post("/{name:str}/check", status_code=200)
async def check_pack(request: AnyRequest, name: FromPath[str], data: JSONBody[Checking]) -> dict[str, Any]:
    return await _at_the_bench(request, tasks.check, _typed(name, data.pack), data.thorough)


@post("/{name:str}/faces", status_code=200)
async def draw_faces(request: AnyRequest, name: FromPath[str], data: JSONBody[Cards]) -> list[str]:
    rows = [(card.sheet, card.cells) for card in data.rows]
    return await _at_the_bench(request, tasks.faces, find_game(name).name, rows, data.others)


@post("/{name:str}/pictures", status_code=200)
async def draw_sheet(request: AnyRequest, name: FromPath[str], data: JSONBody[SheetWanted]) -> list[str]:
    return await _at_the_bench(request, tasks.pictures, _typed(name, data.pack), data.sheet)


@post("/{name:str}/download", status_code=200)
async def download_pack(
    request: AnyRequest, name: FromPath[str], data: JSONBody[Download]
) -> Response[bytes]:
    return _file(await _at_the_bench(request, tasks.download, _typed(name, data.pack), data.form))


@post("/deals", status_code=200, guards=STARTS_A_TABLE)
async def deal_own_cards(request: AnyRequest, host: TheHost, data: JSONBody[OwnTable]) -> Dealt:
    """Start a table at which the first person sees a new or changed card. Its seed stays here."""
    pack = pack_checks.from_document(find_game(data.game).name, data.pack or {})
    seats = starting.seats_for(data.seats, online=False)
    person = next(number for number, seat in enumerate(seats) if not seat.bot)
    bench: Bench = request.app.state.bench
    search = partial(dealing.showing_seed, pack, len(seats), person, data.options)
    if (seed := await bench.do(address_of(request), search)) is None:
        return Dealt(None)
    return Dealt((await sync_to_thread(starting.open_table, request, host, data, False, seed)).url)


@post("/{name:str}/print", status_code=202, sync_to_thread=True)
def start_printing(request: AnyRequest, name: FromPath[str], data: JSONBody[PrintOrder]) -> Started:
    task = partial(tasks.print_out, _typed(name, data.pack), data.order, language_for(request))
    return Started(_jobs(request).start(address_of(request), PRINTING, task))


@post("/{name:str}/study", status_code=202, sync_to_thread=True)
def start_study(request: AnyRequest, name: FromPath[str], data: JSONBody[StudyOrder]) -> Started:
    pack, against = _typed(name, data.pack), _typed(name, data.against) if data.against else None
    if data.against_shipped:
        against = tasks.Typed(name, "", packs.shipped_pack(name).sheets)
    task = partial(tasks.study, pack, against, data.games, data.players, data.options, language_for(request))
    return Started(_jobs(request).start(address_of(request), STUDY, task))


@get("/jobs/{id:str}", sync_to_thread=False)
def show_job(request: AnyRequest, id: FromPath[str]) -> News:
    job = _jobs(request).find(id)
    outcome = job.outcome
    return News(
        job.progress.share, outcome is not None, outcome.notes if isinstance(outcome, Product) else ()
    )


@post("/jobs/{id:str}/wrap-up", status_code=204, sync_to_thread=False)
def wrap_up_job(request: AnyRequest, id: FromPath[str]) -> None:
    _jobs(request).find(id).progress.must_wrap_up = True


@post("/jobs/{id:str}/result", status_code=200, sync_to_thread=True)
def collect_job(request: AnyRequest, id: FromPath[str]) -> Response[bytes]:
    return _file(_jobs(request).collect(id).data)


@delete("/jobs/{id:str}", sync_to_thread=True)
def drop_job(request: AnyRequest, id: FromPath[str]) -> None:
    _jobs(request).drop(id)


def _file(data: bytes) -> Response[bytes]:
    """The page names it."""
    return Response(data, media_type="application/octet-stream")


ACTIONS: list[ControllerRouterHandler] = [
    Router(
        "/workshop",
        route_handlers=[
            *(open_pack, check_pack, draw_faces, draw_sheet, download_pack, start_printing, start_study),
            *(deal_own_cards, show_job, wrap_up_job, collect_job, drop_job),
        ],
        request_class=PackRequest,
        request_max_body_size=documents.MAX_BYTES,
    )
]
