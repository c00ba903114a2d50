"""Where the coach's suggestions stand on the table: which hex, share, private or transport each is about."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from spacetable.games.moon21.rules import moves as kinds
from spacetable.games.moon21.rules.components import BASES, CORPORATIONS, PRIVATES
from spacetable.games.moon21.rules.hexes import STOP_HEXES
from spacetable.games.moon21.rules.moves import Move, parse
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.referee import to_move
from spacetable.games.moon21.rules.rounds import AUCTION, OVER, STOCK

# A kind of thing, then what tells one from another, such as ("pool", "LG").
Subject = tuple[str | int, ...]


class Marks:
    """The numbers of the hints that are about each subject."""

    def __init__(self, position: Position, hints: Sequence[Sequence[str]]) -> None:
        self._hints = hints
        self._numbers: dict[Subject, list[int]] = {}
        for number, hint in enumerate(hints, 1):
            subjects = (subject for text in hint for subject in _subjects(position, parse(text)))
            for subject in dict.fromkeys(subjects):
                self._numbers.setdefault(subject, []).append(number)

    def __call__(self, *subject: str | int) -> list[int]:
        return self._numbers.get(subject, [])

    def first(self, *subject: str | int) -> int:
        return next(iter(self(*subject)), 0)

    def hexes(self) -> dict[int, list[int]]:
        return {int(subject[1]): numbers for subject, numbers in self._numbers.items() if subject[0] == "hex"}

    def price(self, item: Move | str | None) -> int:
        """The price that the best hint names for an item, or 0. `None` stands for the item already named."""
        wanted = str(item or "")
        pairs = (pair for hint in self._hints for pair in pairwise(("", *hint)))
        return next(
            (parse(then).a for text, then in pairs if text == wanted and then.startswith("price ")), 0
        )


def _subjects(position: Position, move: Move) -> Iterator[Subject]:
    seat = to_move(position)
    acting = "" if position.round in (AUCTION, STOCK, OVER) else CORPORATIONS[position.queue[0]]
    match move.kind:
        case kinds.LAY:
            yield from (("hex", move.a), ("tile", move.a, move.b))
        case kinds.TOKEN:
            yield "hex", STOP_HEXES[move.a]
        case kinds.LAB:
            yield from (("hex", move.a), ("lab",))
        case kinds.BUY_FIRST | kinds.BID:
            yield "private", PRIVATES[move.a]
        case kinds.BUY_PRIVATE:
            yield from (("private", PRIVATES[move.a]), ("privates",))
        case kinds.PAR:
            yield "charter", CORPORATIONS[move.a]
        case kinds.BUY:
            yield "ipo" if move.b == kinds.FROM_IPO else "pool", CORPORATIONS[move.a]
        case kinds.ISSUE:
            yield "ipo", acting
        case kinds.SELL | kinds.PRESIDENT_SELL:
            seller = acting if acting and move.kind == kinds.SELL else seat
            yield from (("stake", seller, CORPORATIONS[move.a]), ("sale", CORPORATIONS[move.a]), ("sales",))
        case kinds.TRADE:
            yield from (("stake", CORPORATIONS[move.b], CORPORATIONS[move.a]), ("trades",))
        case kinds.GIVE:
            yield "stake", seat, CORPORATIONS[move.a]
        case kinds.EXCHANGE:
            yield from (("pool", CORPORATIONS[move.a]), ("private", "TC"), ("exchange",))
        case kinds.DEPOT_ADD | kinds.DEPOT_REMOVE:
            yield "depot", move.a
        case kinds.TRANSFER:
            yield from (("transport", acting, BASES[1 - move.b], move.a), ("transfers",))
        case kinds.BUY_TRANSPORT if move.b == kinds.DEPOT:
            yield "depot", move.a
        case kinds.BUY_TRANSPORT:
            yield from (("transport", CORPORATIONS[move.b >> 1], BASES[move.b & 1], move.a), ("used",))
        case kinds.RUN:
            for route in move.routes:
                yield "transport", acting, BASES[route.base], route.size
