"""The position as plain JSON data. 21Moon has no secrets, so every seat sees the same."""

from typing import Any, Final

from spacetable.games.moon21.rules import auction, buying, calendar, referee, scoring
from spacetable.games.moon21.rules.board import BLACK_TOKEN
from spacetable.games.moon21.rules.components import (
    CORPORATIONS,
    DEPOT_COUNTS,
    GROUPS,
    MINERALS,
    PRIVATE_COUNT,
    PRIVATES,
    TOKEN_COSTS,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import HEX_NAMES, NOWHERE, STOP_NAMES
from spacetable.games.moon21.rules.holders import BANK, IPO, NOBODY, POOL, holder_name
from spacetable.games.moon21.rules.market import WIDTH
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import AUCTION, CORPORATE, NO_EXTRA, OPERATING, STOCK
from spacetable.games.moon21.rules.tiles import FACES, PRINTED, TILES

_STEPS: Final = ["track", "token", "run", "transports", "privates"]
_EXTRAS: Final = ["", "landing_tile", "landing_city", "contract", "terminal_token"]


def view(position: Position, names: tuple[str, ...]) -> dict[str, Any]:
    board = position.board
    black = board.token_stops(BLACK_TOKEN)
    reserved = position.corporations[position.deal.reserved]
    by_corporations = position.round in (CORPORATE, OPERATING)
    return {
        "round": calendar.round_name(position),
        "step": step_name(position),
        "phase": position.phase,
        "to_move": holder_name(referee.to_move(position)),
        "acting": CORPORATIONS[position.queue[0]] if by_corporations else None,
        "waiting": [CORPORATIONS[index] for index in position.queue[1:]] if by_corporations else [],
        "pending": _pending(position),
        "priority": position.solvent_from(position.priority),
        "ending": position.ending or None,
        "bank": position.cash[BANK],
        "auction": _auction(position),
        "players": [_player(position, seat, name) for seat, name in enumerate(names)],
        "corporations": {
            CORPORATIONS[each.index]: _corporation(position, each) for each in position.corporations
        },
        "market_order": [CORPORATIONS[index] for index in position.market_order()],
        "depot": {str(size): position.depot[size] for size in DEPOT_COUNTS},
        "end_tokens_left": dict(zip(GROUPS, position.end_tokens_left, strict=True)),
        "tiles": {
            HEX_NAMES[place]: [TILES[FACES[face].tile], FACES[face].rotation]
            for place, face in enumerate(board.faces)
            if FACES[face].tile != PRINTED
        },
        "ols_token": STOP_NAMES[black[0]] if black else None,
        "lab": None if position.lab == NOWHERE else HEX_NAMES[position.lab],
        "minerals": {
            HEX_NAMES[place]: MINERALS[mineral] for place, mineral in sorted(position.deal.minerals.items())
        },
        "reserved": CORPORATIONS[reserved.index] if buying.is_reserved(position, reserved) else None,
    }


def step_name(position: Position) -> str | None:
    """The kind of decision that is due."""
    if position.item is not None:
        return "consent" if position.offered_price else "price"
    if position.extra != NO_EXTRA:
        return _EXTRAS[position.extra]
    if position.round == AUCTION:
        return "auction" if auction.contestant(position) == NOBODY else "contest"
    if position.round == STOCK:
        return "stock" if position.stock.take_from == NOBODY else "give"
    if position.round == CORPORATE:
        return "corporate"
    return _STEPS[position.operating.step] if position.round == OPERATING else None


def _pending(position: Position) -> dict[str, Any] | None:
    """The first half of a decision that takes two moves."""
    stock = position.stock
    if position.item is not None:
        return {"move": str(position.item), "price": position.offered_price or None}
    if position.round == STOCK and stock.take_from != NOBODY:
        return {
            "move": f"trade {CORPORATIONS[stock.take_corporation]} {CORPORATIONS[stock.take_from]}",
            "price": None,
        }
    return None


def _auction(position: Position) -> dict[str, Any]:
    return {
        PRIVATES[private]: {
            "price": auction.price(position, private),
            "bids": auction.bids_on(position, private),
        }
        for private in range(position.auction.first, PRIVATE_COUNT)
    }


def _possessions(position: Position, holder: int) -> dict[str, Any]:
    return {
        "cash": position.cash[holder],
        "shares": {
            CORPORATIONS[held.index]: position.shares(holder, held) * 10
            for held in position.corporations
            if position.shares(holder, held)
        },
        "privates": [PRIVATES[private] for private, owner in enumerate(position.owners) if owner == holder],
    }


def _player(position: Position, seat: int, name: str) -> dict[str, Any]:
    return {
        "name": name,
        **_possessions(position, seat),
        "bankrupt": position.is_bankrupt(seat),
        "score": scoring.score(position, seat),
    }


def _corporation(position: Position, corporation: Corporation) -> dict[str, Any]:
    if corporation.closed:
        return {"closed": True}
    return {
        "closed": False,
        "floated": corporation.floated,
        "operated": corporation.operated,
        "president": holder_name(POOL if corporation.in_receivership else corporation.president),
        "price": corporation.price if corporation.founded else None,
        "market": [corporation.cell // WIDTH, corporation.cell % WIDTH] if corporation.founded else None,
        "ipo": position.shares(IPO, corporation) * 10,
        "pool": position.shares(POOL, corporation) * 10,
        **_possessions(position, corporation.treasury),
        "transports": {"LB": list(corporation.at_home), "SP": list(corporation.at_port)},
        "tokens": [STOP_NAMES[stop] for stop in position.board.token_stops(corporation.index)],
        "token_costs": TOKEN_COSTS[corporation.index][corporation.tokens_used :],
        "end_tokens": [name for group, name in enumerate(GROUPS) if corporation.end_tokens >> group & 1],
    }
