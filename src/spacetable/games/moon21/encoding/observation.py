"""The table as arrays. Seats run clockwise from the observer. docs/adapters.md lists the parts."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from spacetable.core.encoding import Parts, Shapes, Spelling
from spacetable.games.moon21.encoding.actions import RUNS, runs
from spacetable.games.moon21.rules import auction, buying, moves, offers, routes
from spacetable.games.moon21.rules.board import BLACK_TOKEN
from spacetable.games.moon21.rules.components import (
    BANK_CASH,
    BASES,
    COLOURS,
    CORPORATION_COUNT,
    DEPOT_COUNTS,
    GROUPS,
    LAST_TURN,
    MINERALS,
    OPERATING_ROUNDS,
    PRIVATE_COUNT,
    SHARES,
    SIZES,
    TOKEN_COSTS,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import HEX_INDEX, HEXES, NOWHERE, STOP_COUNT
from spacetable.games.moon21.rules.holders import BANK, IPO, NOBODY, POOL, TREASURY
from spacetable.games.moon21.rules.market import PRICES, WIDTH
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import (
    AUCTION,
    CORPORATE,
    OPERATING,
    OVER,
    STOCK,
    TERMINAL_TOKEN,
    TURN_DONE,
)
from spacetable.games.moon21.rules.state import MoonState
from spacetable.games.moon21.rules.tiles import FACES, TILE_COUNTS, TILES, Face

# What counts as 1.
MONEY = 1000
WORTH = 10_000
PRICE = 500


def _bits(mask: int, count: int) -> list[int]:
    return [mask >> bit & 1 for bit in range(count)]


def _face_row(face: Face) -> list[float]:
    cities, slots = [*face.cities, 0, 0], [*face.slots, 0, 0]
    return [
        *[face.colour == colour for colour in range(len(COLOURS))],
        *[face.links[start] >> end & 1 for start, end in combinations(range(6), 2)],
        *_bits(cities[0], 6),
        *_bits(cities[1], 6),
        *[min(count, 4) / 4 for count in slots[:2]],
    ]


_FACE_ROWS = np.array([_face_row(face) for face in FACES], np.float32)
_OWNERS = np.arange(BLACK_TOKEN + 1)


def shapes(seats: int) -> Shapes:
    holders = seats + CORPORATION_COUNT
    return {
        "round": (OVER + 1,),
        "step": (TURN_DONE + 1,),
        "extra": (TERMINAL_TOKEN + 1,),
        "phase": (len(SIZES),),
        "clock": (4,),
        "turn": (11,),
        "players": (seats, 8),
        "corporations": (CORPORATION_COUNT, 16 + len(GROUPS)),
        "transports": (CORPORATION_COUNT, len(BASES), len(SIZES)),
        "shares": (holders + 2, CORPORATION_COUNT),
        "presidents": (seats, CORPORATION_COUNT),
        "sold": (holders, CORPORATION_COUNT),
        "privates": (PRIVATE_COUNT, holders),
        "auction": (PRIVATE_COUNT, 1 + seats),
        "depot": (len(DEPOT_COUNTS),),
        "end_tokens": (len(GROUPS),),
        "tile_supply": (len(TILES),),
        "track": (len(HEXES), _FACE_ROWS.shape[1]),
        "minerals": (len(HEXES), len(MINERALS)),
        "marks": (len(HEXES), 3),
        "tokens": (STOP_COUNT, len(_OWNERS)),
        "runs": (len(RUNS), 3),
        "offer_private": (PRIVATE_COUNT,),
        "offer_size": (len(SIZES),),
        "offer_seller": (CORPORATION_COUNT, len(BASES)),
        "offer_base": (len(BASES),),
        "price": (5,),
    }


def observe(state: MoonState, seat: int, begun: Spelling, parts: Parts) -> None:
    position = state.position
    seats = [(seat + place) % position.deal.seats for place in range(position.deal.seats)]
    _calendar(position, parts)
    _players(state, seats, parts)
    _holdings(position, seats, parts)
    for corporation in position.corporations:
        _corporation(position, corporation, parts)
    _map(position, begun, parts)
    _offer(position, begun, parts)
    if (best := state.best_runs()) is not None:
        for row, run in zip(parts["runs"], runs(best), strict=True):
            takings = routes.takings(position, position.acting(), run.routes)
            row[:] = takings.payout / MONEY, takings.treasury / MONEY, takings.end_tokens.bit_count() / 2


def _calendar(position: Position, parts: Parts) -> None:
    parts["round"][position.round] = parts["extra"][position.extra] = 1
    parts["phase"][SIZES.index(position.phase)] = 1
    parts["clock"][:] = [
        position.turn / LAST_TURN,
        position.operating_round / max(OPERATING_ROUNDS),
        position.cash[BANK] / BANK_CASH,
        position.deal.consent,
    ]
    parts["depot"][:] = [position.depot[size] / count for size, count in DEPOT_COUNTS.items()]
    parts["end_tokens"][:] = [left / 2 for left in position.end_tokens_left]
    turn, seats, operating = parts["turn"], position.deal.seats, position.operating
    if position.round == AUCTION:
        turn[0] = position.auction.passes / seats
    elif position.round == STOCK:
        turn[:2] = position.stock.passes / seats, position.stock.acted
    elif position.round == OPERATING:
        parts["step"][operating.step] = 1
        turn[2:6] = [*_bits(operating.first_lay, 2), *_bits(operating.supplied, 2)]
        turn[6:9] = operating.transferred, operating.emergency, len(operating.declined) / 4
    turn[9:] = position.issued_this_turn != 0, position.stalled


def _players(state: MoonState, seats: Sequence[int], parts: Parts) -> None:
    position, scores = state.position, state.scores()
    for row, seat in zip(parts["players"], seats, strict=True):
        row[:] = [
            seat == state.to_move,
            seat == position.solvent_from(position.priority),
            position.round == STOCK and seat == position.stock.last_to_act,
            position.is_bankrupt(seat),
            position.cash[seat] / MONEY,
            scores[seat] / WORTH,
            scores[seat] / max(1, *scores),
            position.certificate_count(seat) / position.deal.certificate_limit,
        ]


def _holdings(position: Position, seats: Sequence[int], parts: Parts) -> None:
    corporations, holders = position.corporations, [*seats, *range(TREASURY, POOL)]
    parts["shares"][:] = [
        [position.shares(holder, each) / SHARES for each in corporations] for holder in [*holders, POOL, IPO]
    ]
    parts["presidents"][:] = [[each.president == seat for each in corporations] for seat in seats]
    parts["sold"][:] = [_bits(position.sold_this_round[holder], CORPORATION_COUNT) for holder in holders]
    parts["privates"][:] = [[owner == holder for holder in holders] for owner in position.owners]
    for private in range(position.auction.first, PRIVATE_COUNT) if position.round == AUCTION else ():
        bids = [position.auction.bids[private * len(seats) + seat] for seat in seats]
        parts["auction"][private] = [amount / PRICE for amount in (auction.price(position, private), *bids)]


def _corporation(position: Position, corporation: Corporation, parts: Parts) -> None:
    index, stock = corporation.index, position.stock
    queue = position.queue if position.round in (CORPORATE, OPERATING) else ()
    trading = position.round == STOCK and stock.take_from != NOBODY
    row, column = divmod(corporation.cell, WIDTH) if corporation.founded else (0, 0)
    parts["corporations"][index] = [
        corporation.founded,
        corporation.floated,
        corporation.operated,
        corporation.closed,
        corporation.in_receivership,
        buying.is_reserved(position, corporation),
        queue[:1] == (index,),
        (queue.index(index) + 1) / CORPORATION_COUNT if index in queue else 0,
        position.cash[corporation.treasury] / MONEY,
        corporation.price / PRICE,
        row / (len(PRICES) // WIDTH),
        column / WIDTH,
        (len(TOKEN_COSTS[index]) - corporation.tokens_used) / 4,
        corporation.traded.bit_count() / SHARES,
        trading and index == stock.take_corporation,
        trading and index == stock.take_from,
        *_bits(corporation.end_tokens, len(GROUPS)),
    ]
    for base in range(len(BASES)):
        for size in corporation.transports(base):
            parts["transports"][index, base, SIZES.index(size)] += 0.5


def _map(position: Position, begun: Spelling, parts: Parts) -> None:
    board = position.board
    parts["track"][:] = _FACE_ROWS[board.faces]
    parts["tokens"][:] = np.array(board.tokens)[:, None] >> _OWNERS & 1
    parts["tile_supply"][:] = np.array(board.supply) / TILE_COUNTS
    for place, mineral in position.deal.minerals.items():
        parts["minerals"][place, mineral] = 1
    chosen = HEX_INDEX.get(begun[0].removeprefix("lay "), NOWHERE) if begun else NOWHERE
    for mark, place in enumerate([position.lab, position.landing_hex, chosen]):
        if place != NOWHERE:
            parts["marks"][place, mark] = 1


def _offer(position: Position, begun: Spelling, parts: Parts) -> None:
    """What waits for a price or for consent, and the digits so far."""
    if (item := position.item) is None:
        return
    if item.kind == moves.BUY_TRANSPORT:
        parts["offer_size"][SIZES.index(item.a)] = parts["offer_base"][item.c] = 1
        parts["offer_seller"][divmod(item.b, len(BASES))] = 1
    else:
        parts["offer_private"][item.a] = 1
    typed = int("0" + "".join([name.removeprefix("digit ") for name in begun]))
    amounts = (*offers.price_range(position, item), position.offered_price, typed)
    parts["price"][:] = [*[amount / MONEY for amount in amounts], len(begun) / 4]
