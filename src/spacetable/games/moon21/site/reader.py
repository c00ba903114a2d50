"""Playing the site's actions as our moves, checking each."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from spacetable.core import documents, registry
from spacetable.core.errors import BadInput, BadRecord, IllegalMove, quoted
from spacetable.core.game import Setup
from spacetable.games.moon21.rules import auction, closing, moves, operating_round, referee, track, transports
from spacetable.games.moon21.rules.components import CORPORATIONS, LB, PRIVATES, SP
from spacetable.games.moon21.rules.hexes import HEX_INDEX
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.market import PAR_CELLS, WIDTH
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.rounds import AUCTION, NO_EXTRA, OPERATING, STOCK, TERMINAL_TOKEN
from spacetable.games.moon21.rules.state import MoonState, as_moon
from spacetable.games.moon21.rules.tiles import ROTATIONS, TILES
from spacetable.games.moon21.site import record, route_reader, share_reader
from spacetable.games.moon21.site.ledger import LaidTile, Ledger, Transport
from spacetable.games.moon21.site.record import Action

T = TypeVar("T")
RULES_VERSION = 1
PAR_NAMES = {price: f"{price},{cell // WIDTH},{cell % WIDTH}" for price, cell in PAR_CELLS.items()}


class Played(NamedTuple):
    """An action that has just been played. `auto` counts its parent's automatic actions, from 1."""

    id: int
    auto: int
    type: str


def read(document: Mapping[str, Any], until: int | None) -> MoonState:
    reader = Reader(document)
    if until is not None:
        ids = [number for number, _ in reader.actions]
        if until != 0 and until not in ids:
            raise BadRecord("The record has no action {id}, or that action was undone.", {"id": until})
        del reader.actions[ids.index(until) + 1 if until in ids else 0 :]
    for _ in reader.play():
        pass
    return reader.state


def entity_for(state: MoonState, move: Move) -> tuple[str, int | str]:
    """The site's type and id of whoever makes a move. A player's id is given as a seat."""
    position = state.position
    if move.kind == moves.EXCHANGE:
        return "company", "TC"
    if move.kind == moves.LAB:
        return "company", "RL"
    if position.round == AUCTION and position.extra != NO_EXTRA:
        return "minor", "OLS"
    if position.round in (AUCTION, STOCK) or move.kind == moves.PRESIDENT_SELL:
        return "player", referee.to_move(position)
    if position.extra == TERMINAL_TOKEN or (
        move.kind == moves.LAY and track.by_terminal_private(position, move.a)
    ):
        return "company", "T"
    return "corporation", CORPORATIONS[position.queue[0]]


class Reader:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self.header = record.header(document)
        self.actions = record.surviving(self.header.actions)
        names = tuple(player.name for player in self.header.players)
        self.state = as_moon(registry.start(Setup("21moon", RULES_VERSION, names, str(self.header.seed), {})))
        self.position = self.state.position
        self.ledger = Ledger(self.state)
        self.first_lay_from = ""
        self.handlers: dict[str, Callable[[Action], None]] = {
            "pass": lambda action: self._play(action, Move(moves.PASS)),
            "bankrupt": lambda action: self._play(action, Move(moves.BANKRUPT)),
            "buy_shares": lambda action: self._play(
                action, share_reader.read_purchase(self.position, action)
            ),
            "sell_shares": lambda action: self._play(action, share_reader.read_sale(self.position, action)),
            "assign": lambda action: self._play(action, Move(moves.LAB, _hex(action.target))),
            "bid": self._bid,
            "par": self._par,
            "choose": self._choose,
            "lay_tile": self._lay_tile,
            "use_graph": self._use_graph,
            "place_token": self._place_token,
            "run_routes": self._run_routes,
            "buy_train": self._buy_train,
            "buy_company": self._buy_company,
            "end_game": self._end_game,
        }

    def play(self) -> Iterator[Played]:
        for number, written in self.actions:
            for auto, each in enumerate([written, *(written.get("auto_actions") or ())]):
                try:
                    action = documents.typed(_with_numeric_slots(each), Action)
                    if auto and action.auto_actions:
                        raise IllegalMove("An automatic action cannot carry others.", None, "M81")
                    self._dispatch(action)
                except BadInput as error:
                    raise self._refused(number, auto, each, error) from None
                yield Played(number, auto, action.type)

    def _refused(self, number: int, auto: int, written: object, error: BadInput) -> BadRecord:
        kind = written.get("type") if isinstance(written, dict) else None
        details = {"id": number, "auto": auto, "type": quoted(kind), "reason": error}
        if self.header.settings and self.header.settings.pin:
            details["reason"] = BadRecord(
                "{reason} The game was played under older rules.", {"reason": error}
            )
        if auto:
            return BadRecord("Action {id}, automatic action {auto} ({type}), is not legal. {reason}", details)
        return BadRecord("Action {id} ({type}) is not legal. {reason}", details)

    def _dispatch(self, action: Action) -> None:
        if handler := self.handlers.get(action.type):
            if self.state.is_over and action.type not in ("end_game", "use_graph"):
                raise IllegalMove("The game is over.", None, "M76")
            handler(action)
        elif action.type in ("message", "log") or action.type.startswith("program_"):
            self._aside(action)
        else:
            raise IllegalMove("21Moon has no action of that type.", None, "M81")

    def _aside(self, action: Action) -> None:
        """Chat, a note or a standing order. On the site, this is what ends a stall (D5)."""
        if self.position.stalled:
            ends_round = action.type == "message" and self.position.round == OPERATING
            self.ledger.play(Move(moves.SETTLE if ends_round else moves.PASS))
        else:
            self._settle()

    def _settle(self) -> None:
        """F1: even an action that is no move lets a worthless corporation close."""
        if not self.state.is_over and closing.any_worthless(self.position):
            self.ledger.play(Move(moves.SETTLE))

    def _play(self, action: Action, move: Move, transport: Transport | None = None) -> None:
        kind, entity = entity_for(self.state, move)
        name = self.header.players[entity].name if isinstance(entity, int) else entity
        expected = self.header.players[entity].entity if isinstance(entity, int) else entity
        if str(action.entity) != expected:
            raise IllegalMove(
                "That is for {expected} to do now, not {entity}.",
                {"expected": quoted(name), "entity": quoted(self._name_of(action.entity))},
                "M81",
            )
        if action.entity_type not in (kind, None):
            raise IllegalMove(
                "Its entity_type should be {expected}, not {stated}.",
                {"expected": quoted(kind), "stated": quoted(action.entity_type)},
                "M81",
            )
        events = self.ledger.play(move, transport)
        self.first_lay_from = events[0].data["bases"] if move.kind == moves.LAY else ""

    def _name_of(self, entity: object) -> object:
        return next((player.name for player in self.header.players if player.entity == str(entity)), entity)

    def _play_at_price(self, action: Action, item: Move, transport: Transport | None = None) -> None:
        self._play(action, item)
        self.ledger.play(Move(moves.PRICE, _given(action.price, "price")), transport)
        if self.position.offered_price:
            self.ledger.play(Move(moves.ACCEPT), transport)  # on the site, sellers agree in chat

    def _bid(self, action: Action) -> None:
        private = _index(PRIVATES, action.company)
        position = self.position
        if (
            position.round != AUCTION
            or private != position.auction.first
            or auction.contestant(position) != NOBODY
        ):
            self._play_at_price(action, Move(moves.BID, private))
            return
        _check_price(action, auction.price(position, private), "M14")
        self._play(action, Move(moves.BUY_FIRST, private))

    def _par(self, action: Action) -> None:
        price = list(PAR_NAMES)[_index(list(PAR_NAMES.values()), action.share_price)]
        self._play(action, Move(moves.PAR, _index(CORPORATIONS, action.corporation), price))

    def _choose(self, action: Action) -> None:
        choice = str(_given(action.choice, "choice"))
        if self.position.round != OPERATING:
            self._play(action, Move(moves.GIVE, _index(CORPORATIONS, choice)))
        elif choice[:1] in ("+", "-"):
            self._play(action, moves.parse(f"depot_{'add' if choice[0] == '+' else 'remove'} {choice[1:]}"))
        else:
            fleet = self.ledger.fleets[self.position.queue[0]]
            transport = fleet[_index([str(place) for place in range(len(fleet))], choice)]
            self._play(action, Move(moves.TRANSFER, transport.size, 1 - transport.base), transport)

    def _lay_tile(self, action: Action) -> None:
        place = _hex(action.hex)
        name = _given(action.tile, "tile")
        tile = _index(TILES, name.rpartition("-")[0])
        rotation = _index(list(range(6)), action.rotation)
        free = name in self.ledger.free_copies(tile)
        self._play(action, Move(moves.LAY, place, tile, ROTATIONS[tile][rotation].rotation))
        if not free:
            raise IllegalMove("The tile {name} is not in the supply.", {"name": quoted(name)}, "M43")
        self.ledger.tiles[place] = LaidTile(name, tile, rotation)

    def _use_graph(self, action: Action) -> None:
        if action.graph_id != self.first_lay_from or not action.graph_id:
            raise IllegalMove("It does not name the bases that the turn's first tile came from.", None, "M45")
        self._settle()

    def _place_token(self, action: Action) -> None:
        stop = self.ledger.stop_named(self.position.board, _given(action.city, "city"))
        if stop is None:
            raise _meaningless(action.city)
        self._play(action, Move(moves.TOKEN, stop))

    def _run_routes(self, action: Action) -> None:
        if action.extra_revenue or action.subsidy:
            raise IllegalMove("21Moon has no extra revenue and no subsidy.", None, "M55")
        due = operating_round.wants_run(self.position)
        written = _given(action.routes, "routes")
        self._play(action, route_reader.read_run(self.ledger, written) if due else Move(moves.RUN))

    def _buy_train(self, action: Action) -> None:
        name = _given(action.train, "train")
        base = _index([[LB], [SP]], _given(action.slots, "slots"))
        if found := self.ledger.owner_of(name):
            seller, transport = found
            item = Move(moves.BUY_TRANSPORT, transport.size, seller * 2 + transport.base, base)
            self._play_at_price(action, item, transport)
            return
        size = transports.next_size(self.position)
        on_sale = self.ledger.next_in_depot(size)
        if name != on_sale:
            raise IllegalMove(
                "No corporation has a transport {name}, and the depot's next is {on_sale}.",
                {"name": quoted(name), "on_sale": quoted(on_sale)},
                "M60",
            )
        _check_price(action, transports.depot_price(self.position), "M60")
        self._play(action, Move(moves.BUY_TRANSPORT, size, moves.DEPOT, base))

    def _buy_company(self, action: Action) -> None:
        self._play_at_price(action, Move(moves.BUY_PRIVATE, _index(PRIVATES, action.company)))

    def _end_game(self, action: Action) -> None:
        if not self.state.is_over:  # after D3, this is how the site is told
            self.ledger.play(Move(moves.END_GAME))


def _with_numeric_slots(written: Any) -> Any:
    """The site writes a transport's base as a number, or as text if it was picked from the drop-down."""
    if isinstance(written, dict) and written.get("slots") in (["0"], ["1"]):
        return {**written, "slots": [int(written["slots"][0])]}
    return written


def _given(value: T | None, field: str) -> T:
    if value is None:
        raise IllegalMove("Its field “{field}” is missing.", {"field": field}, "M81")
    return value


def _index(known: list[Any], value: object) -> int:
    try:
        return known.index(value)
    except ValueError:
        raise _meaningless(value) from None


def _meaningless(value: object) -> IllegalMove:
    return IllegalMove("{value} has no meaning there.", {"value": quoted(value)}, "M81")


def _hex(name: str | None) -> int:
    if name not in HEX_INDEX:
        raise IllegalMove("There is no hex {name}.", {"name": quoted(name)}, "M1")
    return HEX_INDEX[name]


def _check_price(action: Action, price: int, rule: str) -> None:
    if _given(action.price, "price") != price:
        raise IllegalMove(
            "The price is {price}, not {stated}.", {"price": price, "stated": quoted(action.price)}, rule
        )
