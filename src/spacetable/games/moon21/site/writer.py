"""Writing a game as a record that the site loads strictly."""

from itertools import pairwise
from typing import Any

from spacetable.core.errors import N_
from spacetable.core.game import Export
from spacetable.games.moon21.rules import (
    auction,
    corporate_round,
    moves,
    revenue,
    routes,
    stock_round,
    transports,
)
from spacetable.games.moon21.rules.components import CORPORATIONS, PRIVATES
from spacetable.games.moon21.rules.hexes import HEX_NAMES, HEXES
from spacetable.games.moon21.rules.moves import Move, Route
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import AUCTION, CORPORATE, STOCK
from spacetable.games.moon21.rules.setup import SEED_MODULUS
from spacetable.games.moon21.rules.state import MoonState, start
from spacetable.games.moon21.site import share_reader
from spacetable.games.moon21.site.ledger import LaidTile, Ledger, Transport
from spacetable.games.moon21.site.reader import PAR_NAMES, entity_for
from spacetable.games.moon21.site.record import TITLE

Fields = dict[str, Any]

_ROUNDS = {AUCTION: "Auction Round", STOCK: "Stock Round", CORPORATE: "Corporate Round"}
_ENDINGS = {"calendar": "fixed_round", "bankruptcy": "bankrupt", "agreement": "manually_ended"}
_DEAD_ENDS = {
    1: N_(
        "The file stops where a player over the certificate limit could sell nothing. "
        "18xx.games has no move there, so the rest of the game is left out."
    ),
    2: N_(
        "The file stops where a player began a trade with nothing to give. "
        "18xx.games has no move there, so the rest of the game is left out."
    ),
    3: N_(
        "The last operating round had no decision in it, so 18xx.games would not notice the end. "
        "The file ends the game by agreement instead."
    ),
    4: N_(
        "The file stops before a move that 18xx.games cannot process, so the rest of the game is left out."
    ),
}
_RUNS_ON = N_(
    "Nobody has a decision from the last operating round on, so 18xx.games will play further rounds "
    "by itself. Its scores may differ."
)


def write(game: MoonState) -> Export:
    count, dead_end = _portable_moves(game)
    writer = _Writer(start(game.setup))
    for move in game.moves[:count]:
        writer.add(move)
    warning = _DEAD_ENDS[dead_end] if dead_end else writer.warning
    return Export(writer.document(), (warning,) if warning else ())


def _portable_moves(game: MoonState) -> tuple[int, int]:
    """How many of the moves the site can follow, and the dead end that stops it there, or 0."""
    state = start(game.setup)
    for count, move in enumerate(game.moves):
        if move.kind == moves.PASS and (dead_end := stock_round.dead_end(state.position)):
            return count, dead_end
        state.record(move)
        if state.position.crashes_site:
            return count, 4
    return len(game.moves), 0


def _site_waits_after_the_end(ended: Position) -> bool:
    """D3: whether the site, going on to a sixth turn, comes to a decision at which it can be stopped."""
    position = ended.copy()
    stock_round.begin(position)
    if stock_round.advance(position):
        return True
    corporate_round.begin(position)
    return corporate_round.advance(position)


class _Writer:
    def __init__(self, state: MoonState) -> None:
        self.state = state
        self.position = state.position
        self.ledger = Ledger(state)
        self.actions: list[Fields] = []
        self.warning = ""

    def add(self, move: Move) -> None:
        """An offer is written once it is taken up, and a declined one not at all."""
        item = self.position.item
        subject = item or move
        kind, entity = entity_for(self.state, subject)
        by = {"entity": entity + 1 if isinstance(entity, int) else entity, "entity_type": kind}
        transport = self._transport(subject)
        price = move.a if move.kind == moves.PRICE else self.position.offered_price
        action = self._priced(item, price, transport) if item else self._fields(move, transport)
        events = self.ledger.play(move, transport)
        if move.kind == moves.LAY:
            self.ledger.tiles[move.a] = LaidTile(action["tile"], move.b, move.c)
            bases = events[0].data["bases"]
            if bases and not self.position.corporations[CORPORATIONS.index(str(entity))].closed:
                action["auto_actions"] = [{"type": "use_graph", **by, "graph_id": bases}]
        if self.position.item is None and move.kind != moves.DECLINE:
            self._append(action, by)
        if any(event.kind == "quiet_last_round" for event in events):
            self._end_unnoticed()

    def _end_unnoticed(self) -> None:
        if _site_waits_after_the_end(self.position):
            self.warning = _DEAD_ENDS[3]
            self._append({"type": "end_game"}, {})
        elif any(corporation.floated for corporation in self.position.corporations):
            self.warning = _RUNS_ON

    def _append(self, action: Fields, by: Fields) -> None:
        if action["type"] in ("end_game", "message", "log"):
            by = {"entity": self.position.solvent_from(0) + 1, "entity_type": "player"}
        self.actions.append({"type": action["type"], **by, "id": len(self.actions) + 1, **action})

    def document(self) -> Fields:
        position = self.position
        over = self.state.is_over
        players = [
            {"id": seat + 1, "name": name} for seat, name in enumerate(_distinct(self.state.setup.players))
        ]
        seed = int(self.state.setup.seed) % SEED_MODULUS
        document = {
            "id": f"hs_spacetable_{seed}",
            "title": TITLE,
            "description": "",
            "user": {"id": 0, "name": "You"},
            "players": players,
            "min_players": len(players),
            "max_players": len(players),
            "settings": {"seed": seed, "optional_rules": []},
            "status": "finished" if over else "active",
            "turn": position.turn,
            "round": _ROUNDS.get(position.round, "Operating Round"),
            "acting": [] if self.state.to_move is None else [self.state.to_move + 1],
            "result": {str(seat + 1): score for seat, score in enumerate(self.state.scores())}
            if over
            else {},
            "loaded": True,
            "actions": self.actions,
        }
        if over:
            document["game_end_reason"] = _ENDINGS[
                "agreement" if self.warning == _DEAD_ENDS[3] else position.ending
            ]
        return document

    def _transport(self, move: Move) -> Transport | None:
        if move.kind == moves.TRANSFER:
            return self.ledger.matching(self.position.queue[0], move.a, 1 - move.b)[0]
        if move.kind == moves.BUY_TRANSPORT and move.b != moves.DEPOT:
            return self.ledger.matching(move.b >> 1, move.a, move.b & 1)[0]
        return None

    def _priced(self, item: Move, price: int, transport: Transport | None) -> Fields:
        if transport:
            return {"type": "buy_train", "train": transport.name, "price": price, "slots": [item.c]}
        return {
            "type": "bid" if item.kind == moves.BID else "buy_company",
            "company": PRIVATES[item.a],
            "price": price,
        }

    def _fields(self, move: Move, transport: Transport | None) -> Fields:
        match move.kind:
            case moves.PASS if self.position.stalled:
                return {"type": "log", "message": "…"}
            case moves.PASS | moves.BANKRUPT | moves.END_GAME:
                return {"type": str(move)}
            case moves.SETTLE:
                return {"type": "message", "message": "…"}
            case moves.BUY_FIRST:
                return {
                    "type": "bid",
                    "company": PRIVATES[move.a],
                    "price": auction.price(self.position, move.a),
                }
            case moves.PAR:
                return {"type": "par", "corporation": CORPORATIONS[move.a], "share_price": PAR_NAMES[move.b]}
            case moves.BUY | moves.TRADE | moves.EXCHANGE | moves.SELL | moves.PRESIDENT_SELL | moves.ISSUE:
                return self._shares(move)
            case moves.GIVE:
                return {"type": "choose", "choice": CORPORATIONS[move.a]}
            case moves.DEPOT_ADD | moves.DEPOT_REMOVE:
                return {"type": "choose", "choice": f"{'+' if move.kind == moves.DEPOT_ADD else '-'}{move.a}"}
            case moves.TRANSFER if transport:
                return {
                    "type": "choose",
                    "choice": str(self.ledger.fleets[self.position.queue[0]].index(transport)),
                }
            case moves.LAY:
                tile = self.ledger.free_copies(move.b)[0]
                return {"type": "lay_tile", "hex": HEX_NAMES[move.a], "tile": tile, "rotation": move.c}
            case moves.TOKEN:
                return self._token(move.a)
            case moves.LAB:
                return {"type": "assign", "target": HEX_NAMES[move.a], "target_type": "hex"}
            case moves.RUN:
                return {"type": "run_routes", "routes": self._routes(move), "extra_revenue": 0, "subsidy": 0}
            case moves.BUY_TRANSPORT if move.b == moves.DEPOT:
                train = {"train": self.ledger.next_in_depot(move.a), "variant": str(move.a)}
                return {
                    "type": "buy_train",
                    **train,
                    "price": transports.depot_price(self.position),
                    "slots": [move.c],
                }
        return {}  # it only names an item, and its price comes next

    def _shares(self, move: Move) -> Fields:
        numbers = share_reader.certificates_moved(self.position, move)
        name = CORPORATIONS[self.position.queue[0] if move.kind == moves.ISSUE else move.a]
        listed = [f"{name}_{number}" for number in numbers]
        if move.kind in (moves.BUY, moves.TRADE, moves.EXCHANGE):
            return {"type": "buy_shares", "shares": listed, "percent": 10 if numbers[0] else 20}
        return {
            "type": "sell_shares",
            "shares": listed,
            "percent": 10 * (move.a if move.kind == moves.ISSUE else move.b),
        }

    def _token(self, stop: int) -> Fields:
        board = self.position.board
        city = {
            "type": "place_token",
            "city": self.ledger.city(board, stop),
            "slot": board.tokens[stop].bit_count(),
        }
        if self.position.round == AUCTION:
            return {**city, "tokener": "OLS", "cost": 0}
        return {**city, "tokener": CORPORATIONS[self.position.queue[0]]}

    def _routes(self, move: Move) -> list[Fields]:
        idle = list(self.ledger.fleets[self.position.queue[0]])
        written = []
        for route in move.routes:
            transport = next(each for each in idle if (each.size, each.base) == (route.size, route.base))
            idle.remove(transport)
            written.append({"train": transport.name, **self._route(route)})
        return written

    def _route(self, route: Route) -> Fields:
        places = [HEXES[point >> 1] for point in route.waypoints]
        at_stops = [index for index, place in enumerate(places) if place.stop_count]
        hexes = [places[index].name for index in at_stops]
        stops = routes.stops_of(route)
        bonuses = ["E/W"] * revenue.joins_east_and_west(stops) + ["Term"] * revenue.joins_terminal_and_east(
            stops
        )
        return {
            "connections": [
                [place.name for place in places[start : end + 1]] for start, end in pairwise(at_stops)
            ],
            "hexes": hexes,
            "revenue": routes.value(self.position, route),
            "revenue_str": "-".join(hexes) + (f" + {'+'.join(bonuses)}" if bonuses else ""),
            "nodes": [
                self.ledger.node(self.position.board, places[index].first_stop + (route.waypoints[index] & 1))
                for index in at_stops
            ],
        }


def _distinct(names: tuple[str, ...]) -> list[str]:
    """The site tells players apart by name."""
    distinct: list[str] = []
    for seat, name in enumerate(names):
        while name in distinct:
            name = f"{name[:36]} {seat + 1}" if name == names[seat] else f"{seat + 1}{name[:39]}"
        distinct.append(name)
    return distinct
