"""The position and legal moves after each of the site's actions, in a form that two engines can compare."""

from collections.abc import Mapping
from typing import Any

from spacetable.games.moon21.rules import auction, moves, offers, routes, transports
from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.components import PRIVATES
from spacetable.games.moon21.rules.hexes import HEXES, STOP_HEXES, STOP_NAMES
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.state import MoonState
from spacetable.games.moon21.rules.tiles import EDGES_OF
from spacetable.games.moon21.site.reader import Reader

Line = dict[str, Any]


def lines(document: Mapping[str, Any]) -> list[Line]:
    reader = Reader(document)
    traced = [{"action": 0, "auto": 0, "type": "start", **describe(reader.state)}]
    for played in reader.play():
        if played.type not in ("message", "log"):
            position = describe(reader.state)
            if played.type == "use_graph":
                traced[-1].update(position)
            traced.append({"action": played.id, "auto": played.auto, "type": played.type, **position})
    return traced


def describe(state: MoonState) -> Line:
    view = state.view(None)
    board = state.position.board
    best = state.best_runs()
    return {
        **{key: view[key] for key in ("round", "bank", "depot", "tiles", "lab", "minerals", "reserved")},
        "phase": str(view["phase"]),
        "to_act": _to_act(state, view),
        "priority": _seat(view["priority"]),
        "auction": {
            private: {
                "price": lot["price"],
                "bids": {_seat(seat): bid for seat, bid in enumerate(lot["bids"]) if bid},
            }
            for private, lot in view["auction"].items()
        },
        "players": {
            _seat(seat): {**_possessions(player), "bankrupt": player["bankrupt"]}
            for seat, player in enumerate(view["players"])
        },
        "corporations": {name: _corporation(board, each) for name, each in view["corporations"].items()},
        "ols_token": view["ols_token"] and _spot(board, view["ols_token"]),
        "result": {_seat(seat): score for seat, score in enumerate(state.scores())}
        if state.is_over
        else None,
        "legal": _legal(state),
        "best_revenue": best
        and routes.takings(state.position, state.position.acting(), best.total.routes).total,
        "proven": best and best.proven,
    }


def _to_act(state: MoonState, view: Line) -> str | None:
    waiting: list[str] = view["waiting"]
    if (
        state.position.stalled
        and waiting
        and view["step"] == "privates"
        and not state.position.acting().in_receivership
    ):
        return waiting[-1]  # D5: the site has gone on to the last of them, though all have closed
    acting: str | None = view["acting"]
    return acting or _seat(view["to_move"])


def _legal(state: MoonState) -> list[str]:
    listed = {_notation(state, move) for move in state.legal_moves()}
    # The pass that ends a stall stands for a line of chat, and a trace does not list those (D5).
    return sorted(listed - {"pass"} if state.position.stalled else listed)


def _seat(holder: int | str | None) -> str | None:
    return f"P{holder + 1}" if isinstance(holder, int) else holder


def _possessions(holder: Line) -> Line:
    return {"cash": holder["cash"], "shares": holder["shares"], "privates": sorted(holder["privates"])}


def _corporation(board: Board, corporation: Line) -> Line:
    if corporation["closed"]:
        return corporation
    return {
        **{key: corporation[key] for key in ("closed", "floated", "market", "ipo", "pool", "transports")},
        **_possessions(corporation),
        "president": _seat(corporation["president"]),
        "tokens": sorted(_spot(board, stop) for stop in corporation["tokens"]),
        "bonuses": sorted(corporation["end_tokens"]),
    }


def _spot(board: Board, name: str) -> str:
    stop = STOP_NAMES.index(name)
    place = HEXES[STOP_HEXES[stop]]
    return name if place.stop_count == 1 else f"{place.name}:{''.join(map(str, EDGES_OF[board.exits(stop)]))}"


def _notation(state: MoonState, move: Move) -> str:
    position = state.position
    if offers.needs_price(move):
        after = state.clone()
        after.apply(move)
        prices = after.legal_moves()
        return f"{move} {prices[0].a}..{prices[-1].a}"
    match move.kind:
        case moves.BUY_FIRST:
            price = auction.price(position, move.a)
            return f"bid {PRIVATES[move.a]} {price}..{price}"
        case moves.BUY_TRANSPORT:
            return f"{move} {transports.depot_price(position)}..{transports.depot_price(position)}"
        case moves.TOKEN:
            return f"token {_spot(position.board, STOP_NAMES[move.a])}"
        case moves.RUN:
            return "run"
    return str(move)
