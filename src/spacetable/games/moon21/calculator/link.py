"""A position as the text in a link. This is a stored format, which docs/calculator.md defines."""

import re
import string
import zlib
from collections.abc import Container

from spacetable.core.errors import BadInput
from spacetable.games.moon21.calculator.tabletop import PORT_VALUES, STATUSES, Charter, Tabletop
from spacetable.games.moon21.rules.board import BLACK_TOKEN
from spacetable.games.moon21.rules.components import (
    CORPORATION_COUNT,
    GROUPS,
    MINERALS,
    SIZES,
    TRANSPORTS_PER_BASE,
)
from spacetable.games.moon21.rules.hexes import HEXES, LAB_HEXES, MINERAL_HEXES, NOWHERE, STOP_COUNT
from spacetable.games.moon21.rules.tiles import ROTATIONS, TILES

VERSION = 1
LONGEST = 1000  # a tile on every hex and every token in every city take less
# Letters and digits only, which no chat program mistakes for markup or for the end of the link.
DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
BASE = len(DIGITS)
LAB_PLACES = [NOWHERE, *LAB_HEXES]
IN_MAP_ORDER = sorted(MINERAL_HEXES)
BAY = (0, *SIZES)


def write(top: Tabletop) -> str:
    if top == Tabletop():
        return ""
    parts = [
        [top.phase, top.port_value // 10, LAB_PLACES.index(top.lab)],
        [top.minerals.get(place, -1) + 1 for place in IN_MAP_ORDER],
        [
            digit
            for place, face in sorted(top.tiles.items())
            for digit in (*divmod(place * 6 + face.rotation, BASE), face.tile)
        ],
        [digit for token in sorted(top.tokens) for digit in token],
        [
            digit
            for owner, charter in enumerate(top.charters)
            if charter != Charter()
            for digit in (owner, *_bays(charter), charter.end_tokens, charter.status)
        ],
    ]
    return sealed("-".join([str(VERSION), *("".join(DIGITS[digit] for digit in part) for part in parts)]))


def sealed(text: str) -> str:
    """The text with its check digits, which tell a link that was cut short from a smaller position."""
    check = zlib.crc32(text.encode())
    return text + "-" + "".join(DIGITS[check // BASE**power % BASE] for power in range(3))


def read(text: str) -> Tabletop:
    if not text:
        return Tabletop()
    _check_wrapping(text)
    parts = text.split("-")[1:-1]
    if len(parts) != 5 or len(parts[0]) != 3 or len(parts[1]) != len(IN_MAP_ORDER):
        raise _meaningless()
    [(phase, port, lab)] = _records(
        parts[0], SIZES, [value // 10 for value in PORT_VALUES], range(len(LAB_PLACES))
    )
    top = Tabletop(phase, port * 10, LAB_PLACES[lab])
    minerals = zip(IN_MAP_ORDER, _records(parts[1], range(len(MINERALS) + 1)), strict=True)
    top.minerals = {place: mineral - 1 for place, (mineral,) in minerals if mineral}
    for high, low, tile in _records(parts[2], range(BASE), range(BASE), range(len(TILES))):
        place, rotation = divmod(high * BASE + low, 6)
        if place >= len(HEXES):
            raise _meaningless()
        if place in top.tiles:
            raise BadInput("The link is damaged: it puts two tiles on {hex}.", {"hex": HEXES[place].name})
        top.tiles[place] = ROTATIONS[tile][rotation]
    tokens = _records(parts[3], range(STOP_COUNT), range(BLACK_TOKEN + 1))
    top.tokens = {(stop, owner) for stop, owner in tokens}
    charters = _records(parts[4], range(CORPORATION_COUNT), *[BAY] * 4, range(1 << len(GROUPS)), STATUSES)
    for owner, *bays, end_tokens, status in charters:
        bases = [sorted(filter(None, base)) for base in (bays[:2], bays[2:])]
        top.charters[owner] = Charter(bases, end_tokens, status)
    return top


def _bays(charter: Charter) -> list[int]:
    return [size for base in charter.transports for size in [*base, 0, 0][:TRANSPORTS_PER_BASE]]


def _check_wrapping(text: str) -> None:
    start = re.match("([1-9][0-9]{0,3})-", text)
    if start and int(start[1]) > VERSION:
        raise BadInput("The link was made by a newer version of Spacetable than this server has.")
    if len(text) > LONGEST:
        raise BadInput("The link is too long to be a position.")
    if not start:
        raise BadInput("The link does not hold a position for this calculator.")
    if not re.fullmatch("[0-9A-Za-z-]+", text) or sealed(text.rpartition("-")[0]) != text:
        raise BadInput("The link is damaged: part of it is missing or has been changed. Ask for it again.")


def _records(part: str, *fields: Container[int]) -> list[list[int]]:
    """A part as records with one digit for each field, which must be one of those given."""
    digits = [DIGITS.index(digit) for digit in part]
    width = len(fields)
    if len(digits) % width or any(digit not in fields[at % width] for at, digit in enumerate(digits)):
        raise _meaningless()
    return [digits[start : start + width] for start in range(0, len(digits), width)]


def _meaningless() -> BadInput:
    return BadInput("The link is damaged: it names something that is not in the game.")
