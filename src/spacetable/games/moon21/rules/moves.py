"""Moves and their notation. A move is a kind and up to four small numbers."""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.core.errors import IllegalMove, quoted
from spacetable.games.moon21.rules.components import BASES, CERTIFICATES, CORPORATIONS, PRIVATES, SIZES
from spacetable.games.moon21.rules.hexes import HEX_INDEX, HEX_NAMES, HEXES, NOWHERE, STOP_NAMES
from spacetable.games.moon21.rules.market import PAR_CELLS
from spacetable.games.moon21.rules.tiles import ROTATIONS, TILES

PASS: Final = 0
BUY_FIRST: Final = 1
BID: Final = 2
PRICE: Final = 3
PAR: Final = 4
BUY: Final = 5
SELL: Final = 6
ISSUE: Final = 7
TRADE: Final = 8
GIVE: Final = 9
EXCHANGE: Final = 10
LAY: Final = 11
TOKEN: Final = 12
LAB: Final = 13
BUY_PRIVATE: Final = 14
DEPOT_ADD: Final = 15
DEPOT_REMOVE: Final = 16
TRANSFER: Final = 17
RUN: Final = 18
BUY_TRANSPORT: Final = 19
PRESIDENT_SELL: Final = 20
BANKRUPT: Final = 21
ACCEPT: Final = 22
DECLINE: Final = 23
# Only a record may hold these.
END_GAME: Final = 24
SETTLE: Final = 25

FROM_IPO: Final = 0
FROM_POOL: Final = 1
# Any other seller of a transport is corporation * 2 + base.
DEPOT: Final = 14
MAX_PRICE_DIGITS: Final = 6


def _numbered(words: list[str]) -> dict[int, str]:
    return dict(enumerate(words))


_CORPORATION: Final = _numbered(CORPORATIONS)
_PRIVATE: Final = _numbered(PRIVATES)
_HEX: Final = _numbered(HEX_NAMES)
_BASE: Final = _numbered(BASES)
_PERCENT: Final = {shares: str(shares * 10) for shares in range(1, 11)}
_SIZE: Final = {size: str(size) for size in SIZES}
SELLERS: Final = _numbered([f"{name}:{base}" for name in CORPORATIONS for base in BASES] + ["depot"])

# For each kind: its word, then the words that each of its numbers can be written as.
_GRAMMAR: Final[dict[int, tuple[str, list[dict[int, str]]]]] = {
    PASS: ("pass", []),
    BUY_FIRST: ("buy", [_PRIVATE]),
    BID: ("bid", [_PRIVATE]),
    PRICE: ("price", []),
    PAR: ("par", [_CORPORATION, {price: str(price) for price in PAR_CELLS}]),
    BUY: ("buy", [_CORPORATION, _numbered(["ipo", "pool"]), _PERCENT]),
    SELL: ("sell", [_CORPORATION, _PERCENT]),
    ISSUE: ("issue", [_PERCENT]),
    TRADE: ("trade", [_CORPORATION, _CORPORATION]),
    GIVE: ("give", [_CORPORATION]),
    EXCHANGE: ("exchange", [_CORPORATION, _PERCENT]),
    LAY: ("lay", [_HEX, _numbered(TILES), _numbered(list("012345"))]),
    TOKEN: ("token", [_numbered(STOP_NAMES)]),
    LAB: ("lab", [_HEX]),
    BUY_PRIVATE: ("buy_private", [_PRIVATE]),
    DEPOT_ADD: ("depot_add", [_SIZE]),
    DEPOT_REMOVE: ("depot_remove", [_SIZE]),
    TRANSFER: ("transfer", [_SIZE, _BASE]),
    RUN: ("run", []),
    BUY_TRANSPORT: ("buy_transport", [_SIZE, SELLERS, _BASE]),
    PRESIDENT_SELL: ("president_sell", [_CORPORATION, _PERCENT]),
    BANKRUPT: ("bankrupt", []),
    ACCEPT: ("accept", []),
    DECLINE: ("decline", []),
    END_GAME: ("end_game", []),
    SETTLE: ("settle", []),
}
_KINDS: Final[dict[str, int]] = {f"{word}/{len(fields)}": kind for kind, (word, fields) in _GRAMMAR.items()}
_READINGS: Final[dict[int, list[dict[str, int]]]] = {
    kind: [{word: number for number, word in field.items()} for field in fields]
    for kind, (_, fields) in _GRAMMAR.items()
}
_NAMES_CERTIFICATES: Final = (BUY, SELL, ISSUE, TRADE, EXCHANGE, PRESIDENT_SELL)
_CERTIFICATE: Final = {f"#{number}": number for number in range(CERTIFICATES)}


@mypyc_attr(serializable=True)
class Route:
    """One transport's way over the map. Each waypoint is hex * 2 + city, for every hex crossed."""

    def __init__(self, base: int, size: int, waypoints: tuple[int, ...]) -> None:
        self.base = base
        self.size = size
        self.waypoints = waypoints

    def is_like(self, other: "Route") -> bool:
        return self.base == other.base and self.size == other.size and self.waypoints == other.waypoints

    def __str__(self) -> str:
        return f"{BASES[self.base]}{self.size}:" + "-".join(
            [waypoint_name(point) for point in self.waypoints]
        )


@mypyc_attr(serializable=True)
class Move:
    """`a`, `b` and `c` stand for the words after the first, in order. Never changed once made.

    Only an imported record names `certificates`; otherwise M31 says which ones move.
    """

    def __init__(
        self,
        kind: int,
        a: int = 0,
        b: int = 0,
        c: int = 0,
        certificates: tuple[int, ...] = (),
        routes: tuple[Route, ...] = (),
    ) -> None:
        self.kind = kind
        self.a = a
        self.b = b
        self.c = c
        self.certificates = certificates
        self.routes = routes

    def __str__(self) -> str:
        word, fields = _GRAMMAR[self.kind]
        numbers = [self.a, self.b, self.c]
        words = [word] + [field[numbers[index]] for index, field in enumerate(fields)]
        if self.kind == PRICE:
            words.append(str(self.a))
        words.extend([f"#{number}" for number in self.certificates])
        words.extend([str(route) for route in self.routes])
        return " ".join(words)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return False
        if self.kind != other.kind or self.a != other.a or self.b != other.b or self.c != other.c:
            return False
        if self.certificates != other.certificates or len(self.routes) != len(other.routes):
            return False
        return all(route.is_like(other.routes[index]) for index, route in enumerate(self.routes))

    def __hash__(self) -> int:
        return ((self.a * 64 + self.b) * 64 + self.c) * 32 + self.kind

    def only_in_records(self) -> bool:
        return self.kind >= END_GAME or len(self.certificates) > 0


_COMMON_PRICES: Final[list[Move]] = [Move(PRICE, amount) for amount in range(2000)]


def prices(low: int, high: int) -> list[Move]:
    rare = [Move(PRICE, amount) for amount in range(max(low, len(_COMMON_PRICES)), high + 1)]
    return _COMMON_PRICES[low : high + 1] + rare


def waypoint_name(waypoint: int) -> str:
    place = HEXES[waypoint >> 1]
    return STOP_NAMES[place.first_stop + (waypoint & 1)] if place.stop_count else place.name


def parse_waypoint(word: str) -> int:
    """The waypoint that a word names, or `NOWHERE`. A hex with two cities needs its `a` or `b`."""
    place = HEX_INDEX.get(word.removesuffix("a").removesuffix("b"), NOWHERE)
    if place == NOWHERE:
        return NOWHERE
    waypoint = place * 2 + (1 if word.endswith("b") and HEXES[place].stop_count == 2 else 0)
    return waypoint if waypoint_name(waypoint) == word else NOWHERE


def parse(text: str) -> Move:
    words = text.split()
    if not words:
        raise _unreadable(text)
    if words[0] == "run":
        return Move(RUN, 0, 0, 0, (), tuple([parse_route(word) for word in words[1:]]))
    if words[0] == "price":
        if len(words) != 2 or not (words[1].isascii() and words[1].isdigit()):
            raise _unreadable(text)
        if len(words[1]) > MAX_PRICE_DIGITS:
            raise IllegalMove("Nobody has that much money.", None, "M8")
        return Move(PRICE, int(words[1]))
    certificates: list[int] = []
    while len(words) > 1 and words[-1] in _CERTIFICATE:
        certificates.append(_CERTIFICATE[words.pop()])
    certificates.reverse()
    kind = _KINDS.get(f"{words[0]}/{len(words) - 1}")
    if kind is None or (certificates and kind not in _NAMES_CERTIFICATES):
        raise _unreadable(text)
    numbers = [0, 0, 0]
    for index, reading in enumerate(_READINGS[kind]):
        word = words[index + 1]
        if word not in reading:
            raise IllegalMove(
                "{word} has no meaning in {move}.", {"word": quoted(word), "move": quoted(text)}, "M81"
            )
        numbers[index] = reading[word]
    if kind == LAY:
        numbers[2] = ROTATIONS[numbers[1]][numbers[2]].rotation
    return Move(kind, numbers[0], numbers[1], numbers[2], tuple(certificates))


def parse_route(word: str) -> Route:
    transport, _, path = word.partition(":")
    waypoints = [parse_waypoint(name) for name in path.split("-")]
    if transport[:2] not in BASES or transport[2:] not in _SIZE.values() or NOWHERE in waypoints:
        raise IllegalMove(
            "{route} is not a route. Write the base, the size and every hex crossed, as in SP3:E9-E7-E5a.",
            {"route": quoted(word)},
            "M81",
        )
    return Route(BASES.index(transport[:2]), int(transport[2:]), tuple(waypoints))


def _unreadable(text: str) -> IllegalMove:
    return IllegalMove("{move} is not a 21Moon move.", {"move": quoted(text)}, "M81")
