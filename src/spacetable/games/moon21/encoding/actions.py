"""The actions. A price is its digits and `enter`, a lay is a hex and then a tile, and a run is an aim."""

from collections.abc import Iterable
from functools import cache
from itertools import product

from spacetable.core.encoding import Spelling
from spacetable.games.moon21.rules import moves
from spacetable.games.moon21.rules.components import (
    BASES,
    CORPORATION_COUNT,
    PRIVATE_COUNT,
    SHARES,
    SIZES,
)
from spacetable.games.moon21.rules.hexes import HEX_NAMES, HEXES, LAB_HEXES, STOP_COUNT
from spacetable.games.moon21.rules.market import PAR_CELLS
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.route_search import BestRuns
from spacetable.games.moon21.rules.state import MoonState
from spacetable.games.moon21.rules.tiles import FACES, PRINTED, TILES

RUNS = ("run total", "run payout", "run treasury", "run end_tokens", "run none")


def names() -> list[str]:
    return [
        *[f"digit {digit}" for digit in range(10)],
        "enter",
        *RUNS,
        *[str(move) for move in _whole_moves()],
        *[f"lay {place.name}" for place in HEXES if place.first_tiles],
        *[f"tile {TILES[face.tile]} {face.rotation}" for face in FACES if face.tile != PRINTED],
    ]


def _whole_moves() -> list[Move]:
    corporations, privates, bases = range(CORPORATION_COUNT), range(PRIVATE_COUNT), range(len(BASES))
    block, certificate = range(1, SHARES + 1), (1, 2)
    numbers: dict[int, list[Iterable[int]]] = {
        moves.PASS: [],
        moves.ACCEPT: [],
        moves.DECLINE: [],
        moves.BANKRUPT: [],
        moves.BUY_FIRST: [privates],
        moves.BID: [privates],
        moves.BUY_PRIVATE: [privates],
        moves.PAR: [corporations, PAR_CELLS],
        moves.BUY: [corporations, [moves.FROM_IPO, moves.FROM_POOL], certificate],
        moves.SELL: [corporations, block],
        moves.PRESIDENT_SELL: [corporations, block],
        moves.ISSUE: [block],
        moves.TRADE: [corporations, corporations],
        moves.GIVE: [corporations],
        moves.EXCHANGE: [corporations, certificate],
        moves.TOKEN: [range(STOP_COUNT)],
        moves.LAB: [LAB_HEXES],
        moves.DEPOT_ADD: [SIZES],
        moves.DEPOT_REMOVE: [SIZES],
        moves.TRANSFER: [SIZES, bases],
        moves.BUY_TRANSPORT: [SIZES, moves.SELLERS, bases],
    }
    return [_move(kind, *each) for kind, fields in numbers.items() for each in product(*fields)]


def _move(kind: int, a: int = 0, b: int = 0, c: int = 0) -> Move:
    return Move(kind, a, b, c)


def runs(best: BestRuns) -> list[Move]:
    """In the order of `RUNS`. One run often serves several aims."""
    return [best.total, best.payout, best.treasury, best.end_tokens, Move(moves.RUN)]


def spellings(state: MoonState) -> dict[Spelling, Move]:
    spelt = {_spell(move): move for move in state.legal_moves() if move.kind != moves.RUN}
    if (best := state.best_runs()) is not None:
        spelt |= {(name,): run for name, run in zip(RUNS, runs(best), strict=True)}
    return spelt


def _spell(move: Move) -> Spelling:
    if move.kind == moves.PRICE:
        return _price(move.a)
    if move.kind == moves.LAY:
        return f"lay {HEX_NAMES[move.a]}", f"tile {TILES[move.b]} {move.c}"
    return (str(move),)


@cache
def _price(amount: int) -> Spelling:
    return *[f"digit {digit}" for digit in str(amount)], "enter"
