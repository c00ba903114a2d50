"""The one standing order that every game has: make the seat's move whenever it has no choice.

The table does that unasked only where all can see that the move is forced. Elsewhere a prompt move may
hint at a hand, so it is for the player to allow.
"""

from collections.abc import Sequence
from gettext import NullTranslations

from spacetable.core.errors import N_, IllegalMove
from spacetable.core.events import Event
from spacetable.core.game import State
from spacetable.core.orders import Order, Ruling

FORCED = "forced"


class ForcedMoves:
    def give(self, state: State, seat: int, text: str) -> Order:
        if text != FORCED:
            raise IllegalMove(N_("The order “forced” takes no other words."))
        return Order(FORCED)

    def review(self, order: Order, state: State, seat: int, since: Sequence[Event]) -> Ruling:
        moves = state.legal_moves() if state.to_move == seat and state.choice_is_secret else ()
        return Ruling(moves=(str(moves[0]),)) if len(moves) == 1 else Ruling()

    def describe(self, order: Order, state: State, translations: NullTranslations) -> str:
        return translations.gettext("Make any move that I have no choice about.")
