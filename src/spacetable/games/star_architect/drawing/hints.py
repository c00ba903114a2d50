"""Where the coach's suggestions are marked. Each answer lists their numbers, from 1."""

from collections.abc import Callable, Sequence

from spacetable.games.star_architect.rules.cards import Card
from spacetable.games.star_architect.rules.grid import NOWHERE
from spacetable.games.star_architect.rules.moves import BID, BUILD, OPEN, PAY, TRICK, Move, parse
from spacetable.games.star_architect.rules.position import Position


class Hints:
    def __init__(self, position: Position, hints: Sequence[Sequence[str]]) -> None:
        self._position = position
        self._hints = [[parse(move) for move in hint] for hint in hints]

    def _with(self, wanted: Callable[[Move], bool]) -> list[int]:
        return [number for number, moves in enumerate(self._hints, 1) if any(map(wanted, moves))]

    def on_card(self, seat: int, card: Card) -> list[int]:
        """A card in that seat's hand, or one of its heroes."""
        return self._with(lambda move: move.card == card.id and seat == self._position.seat)

    def on_event(self) -> list[int]:
        return self._with(lambda move: move.kind == PAY or move.card == self._position.event().id)

    def on_pile(self, pile: int) -> list[int]:
        """`pile` counts from 1, as in a move."""
        if (auction := self._position.auction) is not None:
            return self._with(lambda move: move.kind == BID and pile == auction.pile + 1)
        return self._with(lambda move: move.kind == OPEN and move.number == pile)

    def on_rival(self, seat: int) -> list[int]:
        return self._with(lambda move: move.kind == TRICK and move.number == seat)

    def on_cells(self, seat: int, in_hand: Card | None = None) -> dict[int, list[int]]:
        """Once a card is picked up, only the cells that are suggested for it."""
        cells: dict[int, list[int]] = {}
        for number, moves in enumerate(self._hints, 1):
            for move in moves:
                owner = move.number if move.kind == TRICK else self._position.seat
                is_aside = move.kind == BUILD and in_hand is not None and move.card != in_hand.id
                if move.cell != NOWHERE and owner == seat and not is_aside:
                    cells.setdefault(move.cell, []).append(number)
        return cells

    def bid(self, opening: Sequence[str]) -> int | None:
        """The best suggested bid that follows those moves."""
        for moves in self._hints:
            *before, last = moves[: len(opening) + 1]
            if last.kind == BID and list(map(str, before)) == list(opening):
                return last.number
        return None
