"""The JSON that the API takes and gives."""

from typing import Annotated, Any, Literal

import msgspec
from litestar import Request
from litestar.exceptions import ClientException, HTTPException, InternalServerException
from msgspec import Meta, Struct

from spacetable.core import pack_checks
from spacetable.core.errors import N_
from spacetable.core.game import OptionValue
from spacetable.core.packs import Pack
from spacetable.tables import Clock, HouseRules
from spacetable.tables.stand_ins import USUAL_LEVEL
from spacetable.web.errors import MalformedRequest
from spacetable.web.limits import MAX_BODY_BYTES

MoveText = Annotated[str, Meta(max_length=2000)]


class SeatWanted(Struct):
    name: str | None = None
    bot: str | None = None
    open: bool = False


class NewTable(Struct):
    game: str
    seats: Annotated[list[SeatWanted], Meta(max_length=100)]
    options: dict[str, OptionValue] | None = None
    undo: Literal["agreed", "never"] = "agreed"
    clock: Clock | None = None
    hints: bool = False
    pack: dict[str, Any] | None = None

    @property
    def own_cards(self) -> Pack | None:
        return None if self.pack is None else pack_checks.from_document(self.game, self.pack)

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules(self.undo, self.clock, self.hints)


class Submission(Struct):
    version: int
    move: MoveText | None = None
    moves: Annotated[list[MoveText], Meta(max_length=50)] | None = None

    def all_moves(self) -> list[str]:
        if self.move is not None and self.moves is None:
            return [self.move]
        if self.move is None and self.moves:
            return self.moves
        raise MalformedRequest(N_("Give either “move” or a list of “moves”."))


class Undo(Struct):
    version: int


class Pace(Struct):
    seconds: float


class SeatAccess(Struct):
    token: str | None
    url: str | None


class CreatedTable(Struct):
    id: str
    seats: list[SeatAccess]
    invitation: str | None = None


class SeatShown(Struct):
    name: str
    bot: str | None


class Position(Struct):
    game: str
    version: int
    seats: list[SeatShown]
    to_move: int | None
    view: dict[str, Any]
    legal_moves: list[str]
    is_over: bool
    scores: list[int]
    winners: list[int]
    pack: str | msgspec.UnsetType = msgspec.UNSET


class Joining(Struct):
    code: str
    name: str
    seat: int | None = None


class SeatGiven(Struct):
    id: str
    seat: int
    token: str
    url: str


class BotWanted(Struct):
    bot: str = USUAL_LEVEL


class Proposing(Struct):
    version: int
    kind: Literal["undo", "end"]


class Answer(Struct):
    proposal: int
    agree: bool


class Chat(Struct):
    text: str


class NotesEdit(Struct):
    text: str
    revision: int


class NewOrder(Struct):
    order: MoveText
    version: int | None = None


class OrderKind(Struct):
    kind: str


class AlertAddress(Struct):
    address: str | None


class StrictRequest(Request[Any, Any, Any]):
    """Reads a handler's `data` strictly. Litestar would take "3" for 3, and fail on deep nesting."""

    async def body(self) -> bytes:
        try:
            return await super().body()
        except InternalServerException as error:  # the sender has gone, which is no fault of the server's
            raise ClientException from error

    async def json(self) -> Any:
        shape = self.route_handler.parsed_fn_signature.parameters["data"].annotation
        body = await self.body()
        if len(body) > MAX_BODY_BYTES and issubclass(shape, NewTable) and b'"pack"' not in body:
            raise HTTPException(status_code=413)  # only a pack needs the room that its route allows
        try:
            return msgspec.json.decode(body or b"{}", type=shape)
        except msgspec.ValidationError as error:
            raise MalformedRequest(N_("The request is malformed: {cause}."), {"cause": error}) from None
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise MalformedRequest(N_("The request’s body is not valid JSON.")) from None
