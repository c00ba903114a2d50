"""The laws of conservation that every position must keep."""

from collections import Counter
from collections.abc import Iterator

from spacetable.games.moon21.rules import register
from spacetable.games.moon21.rules.components import (
    BANK_CASH,
    CERTIFICATES,
    CORPORATIONS,
    FLOAT_AT,
    PRESIDENTS_CERTIFICATE,
    SHARES,
    TRANSPORTS_PER_BASE,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import STOP_NAMES
from spacetable.games.moon21.rules.holders import BANK, HOLDER_COUNT, IPO, NOBODY
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.tiles import FACES, TILE_COUNTS, TILES


def broken_laws(position: Position) -> Iterator[str]:
    if sum(position.cash) != BANK_CASH:
        yield f"there is {sum(position.cash)} in the game, not {BANK_CASH}"
    if min(position.cash[:BANK]) < 0:
        yield "somebody other than the bank is in debt"
    if any(
        position.is_bankrupt(seat) and position.certificate_count(seat) for seat in range(position.deal.seats)
    ):
        yield "a bankrupt player still holds certificates or privates"
    for corporation in position.corporations:
        yield from (f"{CORPORATIONS[corporation.index]} {fault}" for fault in _faults(position, corporation))
    board = position.board
    laid = Counter(FACES[face].tile for face in board.faces)
    for tile, name in enumerate(TILES):
        if board.supply[tile] < 0 or board.supply[tile] + laid[tile] != TILE_COUNTS[tile]:
            yield f"copies of tile {name} are not accounted for"
    for stop, name in enumerate(STOP_NAMES):
        if board.free_slots(stop) < 0:
            yield f"{name} has more tokens than slots"


def _faults(position: Position, corporation: Corporation) -> Iterator[str]:
    numbers = [
        number for holder in range(HOLDER_COUNT) for number in position.certificates(holder, corporation)
    ]
    if sorted(numbers) != list(range(0 if corporation.closed else CERTIFICATES)):
        yield "has lost or gained certificates"
    tokens = len(position.board.token_stops(corporation.index))
    if corporation.closed:
        if tokens or position.cash[corporation.treasury] or position.certificate_count(corporation.treasury):
            yield "has closed but still owns something"
        return
    yield from _stock_faults(position, corporation)
    if tokens - corporation.tokens_used not in (2, 3):  # both bases, and perhaps the Old Landing Site
        yield "has lost or gained tokens"
    if max(len(corporation.at_home), len(corporation.at_port)) > TRANSPORTS_PER_BASE:
        yield "has too many transports at a base"


def _stock_faults(position: Position, corporation: Corporation) -> Iterator[str]:
    total = sum(position.shares(holder, corporation) for holder in range(HOLDER_COUNT))
    beside = position.certificates(corporation.presidents_certificate_at, corporation)
    if total != SHARES or PRESIDENTS_CERTIFICATE not in beside:
        yield "does not have ten shares"
    if sum(corporation.owed) != 0 or (corporation.owed and corporation.owed[IPO]):
        yield "does not have ten shares in its register"
    unsold = position.shares(IPO, corporation)
    if corporation.founded != (unsold < SHARES) or corporation.floated != (unsold <= FLOAT_AT):
        yield "is not founded or floated as its IPO says"
    if corporation.founded and not _rightly_presided(position, corporation):
        yield "has the wrong president"


def _rightly_presided(position: Position, corporation: Corporation) -> bool:
    """The president's certificate can stray (F5, F10), so the law is that nobody is due to take over."""
    seats = range(position.deal.seats)
    stakes = [register.stake(position, seat, corporation) for seat in seats]
    able = [seat for seat in seats if stakes[seat] == max(stakes) and position.shares(seat, corporation) >= 2]
    if corporation.president == NOBODY:
        return not able or bool(corporation.owed)
    return stakes[corporation.president] == max(stakes) or not able
