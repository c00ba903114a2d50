"""Setting up (M9 to M11), with 18xx.games' draws so that a seed means the same game in both."""

from typing import Final

from spacetable.games.moon21.rules.board import starting_board
from spacetable.games.moon21.rules.components import (
    BANK_CASH,
    CERTIFICATES,
    CORPORATION_COUNT,
    DEPOT_COUNTS,
    END_TOKENS_PER_GROUP,
    GROUPS,
    LARGEST,
    MINERAL_COUNTS,
    PRIVATE_COUNT,
    STARTING_CASH,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import MINERAL_HEXES
from spacetable.games.moon21.rules.holders import BANK, HOLDER_COUNT, IPO, NOBODY
from spacetable.games.moon21.rules.position import Deal, Position
from spacetable.games.moon21.rules.rounds import Auction, OperatingTurn, StockRound

SEED_MODULUS: Final = 2**31


def draws(seed: int, count: int) -> list[int]:
    drawn: list[int] = []
    for _ in range(count):
        seed = (1103515245 * seed + 12345) % SEED_MODULUS
        drawn.append(seed)
    return drawn


def deal(seats: int, seed: int, consent: bool) -> Deal:
    """M10."""
    drawn = draws(seed % SEED_MODULUS, len(MINERAL_HEXES) + CORPORATION_COUNT)
    by_draw = [pair[1] for pair in sorted(zip(drawn, MINERAL_HEXES, strict=False))]
    minerals = [mineral for mineral, count in enumerate(MINERAL_COUNTS) for _ in range(count)]
    for_corporations = drawn[len(MINERAL_HEXES) :]
    reserved = for_corporations.index(min(for_corporations))
    return Deal(seats, dict(zip(by_draw, minerals, strict=True)), reserved, consent)


def starting_position(seats: int, seed: int, consent: bool) -> Position:
    """M9."""
    holdings: list[tuple[int, ...]] = [()] * (HOLDER_COUNT * CORPORATION_COUNT)
    for corporation in range(CORPORATION_COUNT):
        holdings[IPO * CORPORATION_COUNT + corporation] = tuple(range(CERTIFICATES))
    position = Position(
        deal(seats, seed, consent),
        starting_board(),
        [Corporation(index) for index in range(CORPORATION_COUNT)],
        [0] * BANK + [BANK_CASH],
        holdings,
        [NOBODY] * PRIVATE_COUNT,
        [DEPOT_COUNTS.get(size, 0) for size in range(LARGEST + 1)],
        [END_TOKENS_PER_GROUP] * len(GROUPS),
        [0] * BANK,
        [0] * BANK,
        Auction([0] * (PRIVATE_COUNT * seats)),
        StockRound(0),
        OperatingTurn(),
    )
    for seat in range(seats):
        position.pay(BANK, seat, STARTING_CASH[seats])
    return position
